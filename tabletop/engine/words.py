"""Small pieces of English that facts and prompts share."""

from collections.abc import Iterable

_FRACTIONS = (
    (1 / 10, "one time in ten"),
    (1 / 8, "one time in eight"),
    (1 / 6, "one time in six"),
    (1 / 5, "one time in five"),
    (1 / 4, "one time in four"),
    (1 / 3, "one time in three"),
    (2 / 5, "two times in five"),
    (1 / 2, "half the time"),
    (3 / 5, "three times in five"),
    (2 / 3, "two times in three"),
    (3 / 4, "three times in four"),
    (5 / 6, "five times in six"),
)


def count(number: int, noun: str, plural: str = "") -> str:
    """'1 card', '3 cards'."""
    return f"1 {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def listed(items: Iterable[object], joint: str = "and") -> str:
    """'1, 2 and 3'."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joint} {words[-1]}"


def signed(number: int) -> str:
    """'+2', '0', '−1'."""
    return f"+{number}" if number > 0 else str(number).replace("-", "−")


def often(share: float) -> str:
    """'about one time in three'."""
    _, words = min(_FRACTIONS, key=lambda fraction: abs(fraction[0] - share))
    return f"about {words}"
