"""Pictures for a phone. They have no address: each goes down the socket whose page shows it."""

from io import BytesIO
from typing import NamedTuple

from tabletop.table.patches import shadowed
from tabletop.table.pen import Look, painted
from tabletop.table.style import Dress

MOST_PIXELS = 1_300_000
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
