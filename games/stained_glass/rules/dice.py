"""A die is a number from 0 to 29: six shades to a colour. Colours and shades count from 0."""

COLOURS = ("red", "yellow", "green", "blue", "purple")
SHADES = 6
COPIES = 18  # of each colour in the bag
NO_DIE = -1
NAMES = tuple(f"{colour} {shade + 1}" for colour in COLOURS for shade in range(SHADES))
DICE = {name: die for die, name in enumerate(NAMES)}


def die_of(colour: int, shade: int) -> int:
    return colour * SHADES + shade


def colour_of(die: int) -> int:
    return die // SHADES


def shade_of(die: int) -> int:
    return die % SHADES


def pips(die: int) -> int:
    return die % SHADES + 1


def flipped(die: int) -> int:
    """The die's opposite face."""
    return die_of(colour_of(die), SHADES - 1 - shade_of(die))
