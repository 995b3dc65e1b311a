"""Pictures for a phone. They have no address: each goes down the socket whose page shows it."""

import asyncio
from contextlib import suppress
from functools import partial
from io import BytesIO
from typing import NamedTuple

from tabletop.table.looks import Icon, Label
from tabletop.table.patches import shadowed
from tabletop.table.pen import Look, painted
from tabletop.table.studio import Rank, Studio
from tabletop.table.style import PLAIN_DRESS, Dress

MOST_PIXELS = 1_300_000
PATIENCE = 3.0  # seconds
MOST_KEPT = 1_500  # by a phone; then it starts afresh


class Order(NamedTuple):
    look: Look
    scale: float
    dress: Dress
    shadow: bool

    @classmethod
    def of(cls, look: Look, scale: float, dress: Dress, shadow: bool = False) -> "Order":
        most = (MOST_PIXELS / max(1, look.size[0] * look.size[1])) ** 0.5
        return cls(look, round(min(scale, most), 2), dress, shadow)


def paint(order: Order) -> bytes:
    look, scale, dress, shadow = order
    small = look.size[0] * look.size[1] * scale**2 < MOST_PIXELS / 8
    image = painted(look, scale, 1 + small, dress=dress)
    (shadowed(image, scale) if shadow else image).save(encoded := BytesIO(), "webp", quality=82, method=1)
    return encoded.getvalue()


class Painter:
    """Paints in a process of its own, with no cache, so that no seat's wait depends on what another holds."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._studio: Studio[asyncio.Future[bytes | None]] | None = None

    def start(self) -> Studio[asyncio.Future[bytes | None]]:
        fonts = (partial(paint, Order(look, 1, PLAIN_DRESS, False)) for look in (Icon("menu"), Label("A")))
        self._studio = self._studio or Studio(self._stir, *fonts)
        return self._studio

    def close(self) -> None:
        if self._studio:
            self._studio.close()

    async def paint(self, order: Order) -> bytes:
        """What that process cannot paint, a thread does."""
        picture: asyncio.Future[bytes | None] = self._loop.create_future()
        self.start().ask(picture, partial(paint, order), Rank.NOW)
        await asyncio.wait([picture], timeout=PATIENCE)
        return (picture.done() and picture.result()) or await asyncio.to_thread(paint, order)

    def _stir(self) -> None:
        with suppress(RuntimeError):  # the loop has closed
            self._loop.call_soon_threadsafe(self._collect)

    def _collect(self) -> None:
        for picture, result in self.start().results():
            picture.set_result(result)


class Album:
    """Numbers one socket's pictures as they are first shown, so that a number says nothing of other seats."""

    def __init__(self) -> None:
        self.oldest = 1
        self.wanted: dict[int, Order] = {}  # by the page that is being made
        self._numbers: dict[Order, int] = {}

    def turn_page(self) -> None:
        self.wanted = {}
        if len(self._numbers) > MOST_KEPT:
            self.oldest, self._numbers = self.oldest + len(self._numbers), {}

    def number(self, order: Order) -> int:
        number = self._numbers.setdefault(order, self.oldest + len(self._numbers))
        self.wanted[number] = order
        return number
