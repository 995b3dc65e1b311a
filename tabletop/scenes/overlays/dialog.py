"""A short message over the screen, with a button or two."""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.paging import Pager
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box, Point, Size
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Panel, Tone
from tabletop.table.theme import BODY, CREAM, DOUBLE_CLICK, FAINT, GOLD, HEADING, MUTED, SLATE

_MOST_ROWS = 6


def sheet(size: Size) -> tuple[Layout, Box]:
    """A layout with a panel in the middle, for an overlay to fill."""
    page, box = Layout(), Box.around(TABLE.centre, size)
    page.put("sheet", Panel(size, SLATE, FAINT, 18), box.centre)
    return page, box


def offer(page: Layout, look: Button, at: Point, action: Callable[[], object], tip: str = "") -> str:
    """Put a button, with the hotkey that it names."""
    key = page.put(look.text, look, at, tip=tip)
    page.click(key, action, {"Esc": "escape", "Enter": ""}.get(look.key, look.key.lower()))
    return key


class Dialog(Scene):
    """With `cancel` it is a question. Before something `grave`, the safe answer has the focus."""

    overlay = True

    def __init__(
        self,
        app: Manager,
        title: str,
        text: str,
        yes: str,
        then: Callable[[], None],
        icon: str,
        cancel: str = "",
        grave: bool = False,
    ) -> None:
        super().__init__(app, DOUBLE_CLICK)
        self._title, self._text, self._yes, self._icon, self._cancel = title, text, yes, icon, cancel
        self._then, self._grave = then, grave

    def lay_out(self) -> Layout:
        page, box = sheet((520, 270))
        page.put("icon", Icon(self._icon, 44, GOLD), (box.x, box.top + 46))
        page.put("title", Label(self._title, HEADING + 4, CREAM, TITLE), (box.x, box.top + 98))
        page.put("text", Label(self._text, BODY, MUTED, box=(box.width - 50, 62)), (box.x, box.top + 152))
        y = box.bottom - 48
        if self._cancel:
            offer(
                page,
                Button(self._cancel, tone=Tone.QUIET, width=190, key="Esc"),
                (box.x - 102, y),
                self.app.pop,
            )
            yes = Button(self._yes, tone=Tone.BOLD if self._grave else Tone.MAIN, width=190)
            offer(page, yes, (box.x + 102, y), self._agree)
            page.focus = self._cancel if self._grave else self._yes
        else:
            offer(page, Button(self._yes, key="Space"), (box.x, y), self._agree)
        return page

    def _agree(self) -> None:
        self.app.pop()
        self._then()


class Pick(Scene):
    """A question with several answers, each a button. Any of them closes it first."""

    overlay = True

    def __init__(
        self, app: Manager, title: str, text: str, answers: Mapping[str, Callable[[], object]]
    ) -> None:
        super().__init__(app, DOUBLE_CLICK)
        self._title, self._text, self._answers = title, text, answers
        self._pager = Pager()

    def lay_out(self) -> Layout:
        answers, across = list(self._answers.items()), 1 if len(self._answers) < 5 else 2
        down = min(_MOST_ROWS, -(-len(answers) // across))
        page, box = sheet((620, 210 + 54 * down))
        page.put("title", Label(self._title, HEADING + 4, CREAM, TITLE, (570, 44)), (box.x, box.top + 46))
        page.put("text", Label(self._text, BODY, MUTED, box=(570, 46)), (box.x, box.top + 96))
        cells = Box.around((box.x, box.top + 130 + 27 * down), (280 + 140 * across, 54 * down)).grid(
            across, down
        )
        first = len(cells) * self._pager.turn(
            page, -(-len(answers) // len(cells)), (box.right - 100, box.bottom - 42)
        )
        for (text, action), cell in zip(answers[first:], cells, strict=False):
            look = Button(text, tone=Tone.PLAIN, width=cell.width - 12)
            page.click(page.put(f"answer: {text}", look, cell.centre), partial(self._answer, action))
        offer(page, Button("Cancel", tone=Tone.QUIET, key="Esc"), (box.x, box.bottom - 42), self.app.pop)
        return page

    def _answer(self, action: Callable[[], object]) -> None:
        self.app.pop()
        action()
