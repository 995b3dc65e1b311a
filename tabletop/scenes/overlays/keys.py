"""Every key, on one sheet."""

import sys

from tabletop.scenes.manager import Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Label, Tag, Tone
from tabletop.table.theme import BODY, CREAM, GOLD, HEADING, INK

_COMMAND = "Cmd" if sys.platform == "darwin" else "Ctrl"
KEYS = (
    (
        ("", "Making a move"),
        ("Tab, arrows", "move the focus, or aim a throw"),
        ("Enter", "pick up, put down, or press"),
        ("Esc", "put back; otherwise the menu"),
        (f"{_COMMAND}+Z", "undo, while nobody has learned anything"),
        ("H", "a hint from the hard bot"),
        ("", "Sharing the laptop"),
        ("O", "open your side, when it is passed to you"),
        ("Q, P", "side by side: hold for the left or right tray"),
        ("1 to 4", "hold to peek, in a game with no hand-off"),
    ),
    (
        ("", "Watching, and finding out"),
        ("Space", "hurry what is shown, or go on"),
        ("S", "skip the bots' turns"),
        ("F1 or ?", "the rules"),
        ("A", "see the rivals' last turns again"),
        ("I", "look round the table, with the arrows"),
        ("L", "all that has happened"),
        ("← →", "turn a page, or step through a past match"),
        ("", "Anywhere"),
        ("F2", "these keys"),
        ("F11", "full screen"),
        (f"{_COMMAND}+Q", "quit; every move is already saved"),
    ),
)


class Keys(Scene):
    overlay = True

    def lay_out(self) -> Layout:
        page, box = sheet((1080, 620))
        page.put(
            "title",
            Label("Keys", HEADING + 6, CREAM, TITLE, (400, 46), "left"),
            (box.left + 238, box.top + 48),
        )
        columns = Box(box.left + 40, box.top + 88, box.width - 80, 500).columns(2, 24)
        for column, lines in zip(columns, KEYS, strict=True):
            for row, (key, does) in zip(column.rows(12), lines, strict=False):
                if not key:
                    page.put(does, Label(does, BODY, GOLD, BOLD, row.size, "left"), row.centre)
                    continue
                cap = Tag(key, fill=CREAM, ink=INK)
                page.put(key, cap, (row.left + cap.size[0] / 2, row.y))
                words = Label(does, BODY, CREAM, box=(row.width - 116, row.height), align="left")
                page.put(does, words, (row.x + 58, row.y))
        offer(
            page, Button("Close", tone=Tone.QUIET, key="Esc"), (box.right - 100, box.top + 48), self.app.pop
        )
        page.hotkeys["f2"] = self.app.pop
        return page
