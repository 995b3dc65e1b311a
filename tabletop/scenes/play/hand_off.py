"""The screen between two people's turns. It is opaque, and shows only what is public."""

from collections.abc import Callable, Sequence

from tabletop.engine.facts import named
from tabletop.engine.players import Player, colours
from tabletop.host.sharing import Passing
from tabletop.scenes.bars import DOOR_KEY, put_door
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.paging import Pager
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, IconButton, Label, Panel, SeatToken, Tone
from tabletop.table.looks.pages import columns, sentences
from tabletop.table.theme import (
    BODY,
    CREAM,
    DISPLAY,
    GOLD,
    LARGE,
    MUTED,
    PROMPT_BAR,
    SEAT_COLOURS,
    SMALL,
    darker,
)

GUARD = 0.4  # seconds before it takes any input
RECAP = Box.around((TABLE.x, 490), (660, 256))


class HandOff(Scene):
    """`undo` is for the outgoing person's last move, while it may still be taken back."""

    def __init__(
        self,
        app: Manager,
        laptop: Passing,
        players: Sequence[Player],
        enter: Callable[[], None],
        pause: Callable[[], None],
        undo: Callable[[], None],
    ) -> None:
        super().__init__(app, GUARD)
        assert laptop.door is not None
        self._laptop, self._seat, self._players = laptop, laptop.door, players
        self._enter, self._pause, self._undo = enter, pause, undo
        self._pager = Pager()

    def lay_out(self) -> Layout:
        host, seat, tints = self._laptop.host, self._seat, colours(self._players)
        names = [player.name for player in self._players]
        page = Layout(darker(SEAT_COLOURS[tints[seat]], 0.6), colours=tints)
        others = [names[person] for person in host.people if person != seat]
        away = f"{others[0]}, look away." if len(others) == 1 else "Everyone else, look away."
        played = host.last_step(seat) is not None
        title = (
            f"For {names[seat]} alone" if played and seat == self._laptop.anchor else f"Pass to {names[seat]}"
        )
        told = [named(fact.text, names) for fact in self._laptop.recap(seat)]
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
            heading = Label("Since your last turn" if played else "So far", SMALL, GOLD, BOLD)
            page.put("recap", Panel(box.size), box.centre)
            page.put("heading", heading, (box.left + 22 + heading.size[0] / 2, top + 24))
            sheet = sheets[self._pager.turn(page, len(sheets), (box.right - 84, top + 24))]
            page.put("told", sheet, (box.x, top + 46 + sheet.size[1] / 2))
        bounds = self.app.viewport.bounds
        door = Button("Show my side", icon="eye", key=DOOR_KEY * self.app.parked, width=300)
        put_door(page, door, self._enter, (TABLE.x, bounds.bottom - PROMPT_BAR / 2 - 4))
        status = [host.match.game.title, host.story.state.progress(), "saved" if host.saved else "not saved"]
        page.put("status", Label("  ·  ".join(status), SMALL + 1), (TABLE.x, bounds.top + 24))
        page.put("menu", IconButton("menu"), (bounds.left + 26, bounds.top + 22), tip="Menu (Esc)")
        page.click("menu", self._pause, "escape")
        if made := self._laptop.retractable():
            look = Button(f"Undo {names[made[-1][0]]}'s move", icon="undo", tone=Tone.QUIET)
            page.put("undo", look, (bounds.right - 12 - look.size[0] / 2, bounds.top + 30))
            page.click("undo", self._undo, "ctrl+z")
        page.guarded |= {"menu", "undo"}
        return page

    def key(self, name: str) -> None:
        if name in ("space", "return") and not self.stage.controls.keyboard:
            how = f"Click here, or press {DOOR_KEY[-1]}" if self.app.parked else "Click here"
            self.stage.refuse("door", f"{how}, once nobody else is looking.")
        else:
            super().key(name)
