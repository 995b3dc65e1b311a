"""A short message over the screen, with a button or two."""

from collections.abc import Callable

from tabletop.scenes.manager import Manager, Scene
from tabletop.table.fonts import TITLE
from tabletop.table.geometry import TABLE, Box, Point, Size
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Panel, Tone
from tabletop.table.theme import BODY, CREAM, DOUBLE_CLICK, FAINT, GOLD, HEADING, MUTED, SLATE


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
