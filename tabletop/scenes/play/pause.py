"""The menu at the table."""

from collections.abc import Callable

from tabletop.engine.match import Match
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.overlays.keys import Keys
from tabletop.scenes.overlays.reader import Reader
from tabletop.scenes.overlays.settings import Settings
from tabletop.table.fonts import TITLE
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tone
from tabletop.table.theme import BAD, CREAM, HEADING, MUTED, SMALL


class Pause(Scene):
    """`note` says how the match is kept. It is None if the match could not be saved."""

    overlay = True

    def __init__(self, app: Manager, match: Match, note: str | None, review: Callable[[], None]) -> None:
        super().__init__(app)
        self._match, self._note, self._review = match, note, review

    def lay_out(self) -> Layout:
        app = self.app
        page, box = sheet((400, 526))
        page.put("title", Label("Paused", HEADING + 6, CREAM, TITLE), (box.x, box.top + 46))
        note = Label(self._note or "The last moves could not be saved.", SMALL, MUTED if self._note else BAD)
        page.put("note", note, (box.x, box.top + 84))
        choices = [
            ("Back to the table", "Esc", app.pop),
            (
                "How to play",
                "F1",
                lambda: app.push(Reader.of_rules(app, self._match.game, self._match.revision)),
            ),
            ("Keys", "F2", lambda: app.push(Keys(app))),
            ("Look back", "", self._review),
            ("Settings", "", lambda: app.push(Settings(app))),
            ("Leave for the library", "", app.go_home),
            ("Quit", "", app.quit),
        ]
        for number, (text, key, action) in enumerate(choices):
            look = Button(text, tone=Tone.QUIET if number else Tone.MAIN, width=310, key=key)
            offer(page, look, (box.x, box.top + 140 + 55 * number), action)
        return page
