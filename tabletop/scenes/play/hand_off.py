"""The screen between two people's turns. It is opaque, and shows only what is public."""

from collections.abc import Callable

from tabletop.engine.facts import named
from tabletop.host.session import Session
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.paging import Pager
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Panel, SeatToken
from tabletop.table.looks.pages import columns, sentences
from tabletop.table.theme import BODY, CREAM, DISPLAY, GOLD, LARGE, MUTED, SEAT_COLOURS, SMALL, darker

GUARD = 0.7  # seconds before it can be entered: longer than any double click
RECAP = Box.around((TABLE.x, 428), (660, 256))


class HandOff(Scene):
    def __init__(
        self,
        app: Manager,
        session: Session,
        saved: bool,
        enter: Callable[[], None],
        pause: Callable[[], None],
    ) -> None:
        super().__init__(app, GUARD)
        self._session, self._saved, self._enter, self._pause = session, saved, enter, pause
        self._pager = Pager()
        self._open = False

    def lay_out(self) -> Layout:
        session, seat = self._session, self._session.incoming
        names = [player.name for player in session.players]
        page = Layout(darker(SEAT_COLOURS[seat], 0.6), focus="enter")
        others = [names[person] for person in session.people if person != seat]
        away = f"{others[0]}, look away." if len(others) == 1 else "Everyone else, look away."
        again = seat == session.anchor and session.has_played(seat) and not session.resumed
        title = f"{'Back' if again else 'Pass'} to {names[seat]}"
        if not session.private:
            title, away = f"{names[session.actor]} is next", "Everyone may look."
        told = [named(fact.text, names) for fact in session.recap()]
        sheets = columns(
            sentences(told, (BODY + 1) * self.app.style.text), (RECAP.width - 48, RECAP.height - 60)
        )
        height = RECAP.height if len(sheets) > 1 else sheets[0].used + 60 if told else 0
        top = RECAP.top + (RECAP.height - height) / 2 - 10
        page.put("seat", SeatToken(seat), (TABLE.x, top - 190), scale=2)
        page.put("title", Label(title, DISPLAY, CREAM, TITLE, (1100, 76)), (TABLE.x, top - 96))
        page.put("away", Label(away, LARGE + 1, MUTED), (TABLE.x, top - 42))
        if told:
            box = Box(RECAP.left, top, RECAP.width, height)
            heading = Label(
                "Since your last turn" if session.has_played(seat) else "So far", SMALL, GOLD, BOLD
            )
            page.put("recap", Panel(box.size), box.centre)
            page.put("heading", heading, (box.left + 22 + heading.size[0] / 2, top + 24))
            sheet = sheets[self._pager.turn(page, len(sheets), (box.right - 84, top + 24))]
            page.put("told", sheet, (box.x, top + 46 + sheet.size[1] / 2))
        button = Button("Show my side" if session.private else "Go on", key="Space", width=240)
        page.put("enter", button, (TABLE.x, top + height + 48), dim=not self._open)
        if self._open:
            page.click("enter", self._go_in, "space")
        status = [session.match.game.title, session.progress, "saved" if self._saved else "not saved"]
        page.put("status", Label("  ·  ".join(status), SMALL + 1), (TABLE.x, TABLE.bottom - 36))
        page.hotkeys["escape"] = self._pause
        return page

    def update(self) -> None:
        if not self._open and self.app.now >= self.deaf_until:
            self._open = True
            self.refresh()
            self.stage.controls.focus = "enter"

    def wake(self) -> float:
        return super().wake() if self._open else self.deaf_until

    def _go_in(self) -> None:
        self.app.pop()
        self._enter()
