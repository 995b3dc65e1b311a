"""Turning pages."""

from functools import partial

from tabletop.table.geometry import Point, shifted
from tabletop.table.layout import Layout
from tabletop.table.looks import IconButton, Label


class Pager:
    """Which page is open, and the arrows, keys and wheel that turn it."""

    def __init__(self, page: int = 0) -> None:
        self.page = page

    def turn(self, layout: Layout, pages: int, at: Point) -> int:
        """Put the controls for so many pages, if there is more than one. Returns the open page."""
        self.page = max(0, min(self.page, pages - 1))
        if pages > 1:
            layout.put("page", Label(f"{self.page + 1} / {pages}"), at)
            for way, side, wheel in ((-1, "left", "up"), (1, "right", "down")):
                live = 0 <= self.page + way < pages
                layout.put(f"page {side}", IconButton(f"chevron_{side}"), shifted(at, way * 52), dim=not live)
                if live:
                    go = partial(self._open, self.page + way)
                    layout.click(f"page {side}", go, side)
                    layout.hotkeys |= {f"wheel {wheel}": go, f"page {wheel}": go}
        return self.page

    def _open(self, page: int) -> None:
        self.page = page
