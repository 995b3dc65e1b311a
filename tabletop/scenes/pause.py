"""The menu at the table."""

from tabletop.engine.catalog import Game
from tabletop.engine.preferences import Preferences
from tabletop.scenes.app import App
from tabletop.scenes.dialog import offer, sheet
from tabletop.scenes.reader import Reader
from tabletop.scenes.scene import Scene
from tabletop.table.fonts import TITLE
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tone
from tabletop.table.theme import BAD, CREAM, HEADING, MUTED, SMALL


class Pause(Scene):
    overlay = True

    def __init__(self, app: App, game: Game, saved: bool) -> None:
        super().__init__(app)
        self._game, self._saved = game, saved

    def lay_out(self) -> Layout:
        app, preferences = self.app, self.app.preferences
        page, box = sheet((400, 470))
        page.put("title", Label("Paused", HEADING + 6, CREAM, TITLE), (box.x, box.top + 46))
        note = (
            "Every move is saved, so you can leave." if self._saved else "The last moves could not be saved."
        )
        page.put("note", Label(note, SMALL, MUTED if self._saved else BAD), (box.x, box.top + 84))
        choices = [
            ("Back to the table", "Esc", app.pop),
            ("How to play", "F1", lambda: app.push(Reader.of_rules(app, self._game))),
            (f"Sound: {'on' if preferences.volume else 'off'}", "", self._toggle_sound),
            (f"Full screen: {'on' if preferences.full_screen else 'off'}", "F11", app.toggle_full_screen),
            ("Leave for the library", "", app.go_home),
            ("Quit", "", app.quit),
        ]
        focus = self.stage.controls.focus.partition(":")[0]
        for number, (text, key, action) in enumerate(choices):
            look = Button(text, tone=Tone.QUIET if number else Tone.MAIN, width=310, key=key)
            offer(page, look, (box.x, box.top + 140 + 55 * number), action)
            if text.partition(":")[0] == focus:  # a switch keeps the focus, though its words change
                page.focus = text
        return page

    def _toggle_sound(self) -> None:
        self.app.preferences.volume = 0 if self.app.preferences.volume else Preferences.volume
        self.app.remember()
