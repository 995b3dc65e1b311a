"""A page in the making, with what each of its taps does."""

from collections.abc import Callable
from zlib import crc32

from tabletop.phones.pictures import Album, Order
from tabletop.phones.wire import Choice, Page
from tabletop.table.pen import Look
from tabletop.table.style import PLAIN_DRESS

Deed = Callable[[], object]
_SHOWN, _LARGEST = 400, 5.0  # pixels along a thing's longer side, and to the unit


class Sheet:
    """A tap's id is made of what it means and of the `moment`, so a stale or repeated one is void."""

    def __init__(self, album: Album, title: str) -> None:
        self.page, self.album, self.dress = Page(title), album, PLAIN_DRESS
        self.moment: object = None
        self.deeds: dict[str, Deed] = {}

    def tap(self, meaning: object, deed: Deed) -> str:
        self.deeds[name := f"{crc32(repr((self.moment, meaning)).encode()):08x}"] = deed
        return name

    def button(self, text: str, deed: Deed, tone: str = "", note: str = "") -> Choice:
        return Choice(self.tap(text, deed), text, note, tone)

    def thing(self, look: Look, caption: str = "") -> Choice:
        order = Order.of(look, min(_LARGEST, max(3, _SHOWN / max(look.size))), self.dress)
        return Choice(text=caption, picture=self.album.number(order), size=look.size)
