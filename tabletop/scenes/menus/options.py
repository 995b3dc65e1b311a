"""A game's single options, behind its presets."""

from functools import partial

from tabletop.engine.catalog import Game
from tabletop.engine.rules import OptionValue
from tabletop.engine.words import count
from tabletop.scenes.forms import question
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label
from tabletop.table.theme import BODY, CREAM, GOLD, HEADING

ROW = 56


class Options(Scene):
    """It changes `chosen` in place."""

    overlay = True

    def __init__(self, app: Manager, game: Game, players: int, chosen: dict[str, OptionValue]) -> None:
        super().__init__(app)
        self._game, self._players, self._chosen = game, players, chosen

    def lay_out(self) -> Layout:
        game, chosen = self._game, self._chosen
        page, box = sheet((960, 180 + ROW * len(game.variants)))
        page.put(
            "title",
            Label("Options", HEADING + 6, CREAM, TITLE, (400, 46), "left"),
            (box.left + 236, box.top + 48),
        )
        rows = Box(box.left + 36, box.top + 86, box.width - 60, ROW * len(game.variants)).rows(
            len(game.variants)
        )
        for option, row in zip(game.variants, rows, strict=True):
            choose = partial(chosen.__setitem__, option.name)
            question(page, option.label, row, dict(option.values), chosen[option.name], choose)
        name = game.preset_of(chosen).capitalize() or "House rules"
        note = Label(f"{name} · about {count(game.minutes_for(self._players, chosen), 'minute')}", BODY, GOLD)
        page.put("note", note, (box.left + 36 + note.size[0] / 2, box.bottom - 46))
        page.focus = offer(page, Button("Done", key="Esc"), (box.right - 100, box.bottom - 46), self.app.pop)
        return page
