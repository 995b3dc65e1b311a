"""Small pieces of English that facts and prompts share."""

import unicodedata
from collections.abc import Iterable

from tabletop.engine.facts import who

_FRACTIONS = ((1, 10), (1, 8), (1, 6), (1, 5), (1, 4), (1, 3), (2, 5), (1, 2), (3, 5), (2, 3), (3, 4), (5, 6))
_NUMBERS = {1: "one", 2: "two", 3: "three", 4: "four", 5: "five", 6: "six", 8: "eight", 10: "ten"}


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 card', '3 cards'."""
    return f"1 {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """'1, 2 and 3'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def each(verb: str, figures: Iterable[object]) -> str:
    """'Ada scores 5 and Ben scores 3', from a figure for each seat."""
    return listed(f"{who(seat)} {verb} {figure}" for seat, figure in enumerate(figures))


def signed(number: int) -> str:
    """'+2', '0', '−1'."""
    return f"+{number}" if number > 0 else str(number).replace("-", "−")


def often(share: float) -> str:
    """'about one time in three'."""
    part, whole = _fraction(share)
    times = f"{_NUMBERS[part]} time{'s' * (part > 1)} in {_NUMBERS[whole]}"
    return f"about {'half the time' if whole == 2 else times}"


def odds(share: float) -> str:
    """'1 in 3'."""
    part, whole = _fraction(share)
    return f"{part} in {whole}"


def _fraction(share: float) -> tuple[int, int]:
    return min(_FRACTIONS, key=lambda fraction: abs(fraction[0] / fraction[1] - share))


def plain(text: str) -> str:
    """Without case, accents or apostrophes."""
    letters = unicodedata.normalize("NFKD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter) and letter not in "'’")
