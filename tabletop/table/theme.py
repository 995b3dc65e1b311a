"""Colours, type sizes, spacing and durations. A colour is "#rrggbb", or "#rrggbbaa" to let light through."""

from functools import lru_cache

from tabletop.table.geometry import TABLE, Box

Colour = str

CREAM = "#f7f1e3"
MUTED = "#f7f1e3bb"
FAINT = "#f7f1e333"
INK = "#1e1f29"
GOLD = "#e3b65b"
WHITE = "#ffffff"
BLACK = "#000000"
SHADE = "#00000066"
NIGHT = "#16232b"
SLATE = "#1e2a31"
RED = "#b8322f"
ORANGE = "#d9742a"
GREEN = "#2e8555"
BLUE = "#2f7cc0"
GOOD = "#8fdca4"  # these two are for text on a dark ground
BAD = "#ff9d8f"

# Each seat has a shape as well as a colour, so that no colour carries meaning alone.
SEAT_COLOURS = (BLUE, ORANGE, "#3c9a5f", "#b8478f", "#b39317", "#7a62d0", "#c8403c", "#1f9aa0", "#77808c")
SEAT_SHAPES = (
    "circle",
    "rhombus",
    "triangle",
    "square",
    "star",
    "hexagon",
    "heart",
    "moon_waning_crescent",
    "plus_thick",
)

SMALLEST, SMALL, BODY, LARGE, HEADING, DISPLAY = 12, 14, 16, 19, 26, 54

GAP, MARGIN, CORNER = 12, 20, 12
TOP_BAR, PROMPT_BAR = 44, 58
PLAY = Box(0, TOP_BAR, TABLE.width, TABLE.height - TOP_BAR - PROMPT_BAR)  # what the bars leave to a game

# Seconds.
GLIDE, SLOW_GLIDE = 0.32, 0.7
TIP_DELAY, NOTICE_TIME, SHAKE_TIME, DOUBLE_CLICK = 0.45, 3.5, 0.5, 0.3


@lru_cache(maxsize=2048)
def rgba(colour: Colour) -> tuple[int, int, int, int]:
    red, green, blue, alpha = bytes.fromhex(colour[1:].ljust(8, "f"))
    return red, green, blue, alpha


def mix(first: Colour, second: Colour, part: float) -> Colour:
    """So far from the first colour to the second."""
    channels = zip(rgba(first), rgba(second), strict=True)
    return "#" + bytes(round(a + (b - a) * part) for a, b in channels).hex()


def darker(colour: Colour, part: float = 0.3) -> Colour:
    return mix(colour, BLACK, part)


def lighter(colour: Colour, part: float = 0.3) -> Colour:
    return mix(colour, WHITE, part)


def fade(colour: Colour, opacity: float) -> Colour:
    return f"{colour[:7]}{round(255 * opacity):02x}"
