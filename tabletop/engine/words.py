"""Small pieces of English that facts and prompts share."""

from collections.abc import Iterable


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
