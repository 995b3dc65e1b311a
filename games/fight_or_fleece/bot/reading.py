"""What the rival is likely to hold and to do: a blend of the solved strategy and some stubborn styles."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from tabletop.bots.solver import STRATEGY_FILE, read_strategy
from tabletop.bots.theories import blended, credence

from ..rules import Phase, Yelling
from ..rules.flocks import CARDS, FRESH, HIDDEN, WOLF, Night, Row, unguarded
from .model import Spot, with_card

Mix = Mapping[str, float]
Hands = Mapping[tuple[Row, str], float]  # a finished row, and the word that ended it

DRAWING = {
    "solved": 0.6,
    "one": 0.05,
    "three": 0.1,
    "until wolf": 0.15,
    "loud": 0.05,
    "cries wolf": 0.05,
    "patient": 0.1,
}
ANSWERING = {"solved": 0.6, "timid": 0.15, "bold": 0.15, "rally": 0.04, "scatter": 0.04, "feast": 0.02}
SLIP = 0.02  # one odd turn does not rule a style out


@cache
def styled(style: str, spot: Spot) -> Mix:
    """What one style does in a spot."""
    actions, wolf = spot.actions(), WOLF in spot.row
    if style == "solved":
        mix = read_strategy(Path(__file__).with_name(STRATEGY_FILE)).get(spot.key())
        return mix or styled("bold" if spot.phase is Phase.ANSWER else "patient", spot)
    if spot.phase is Phase.ANSWER:
        escape = {"timid": "feast", "bold": "scatter"}.get(style)
        return {(escape if unguarded(spot.row) else "rally") if escape else style: 1.0}
    if style == "patient":  # starts short, and otherwise builds a row to rally with
        grows = "draw" in actions and not (spot.starter or unguarded(spot.row))
        return {"draw" if grows else "hold" if "hold" in actions else "yell": 1.0}
    if "draw" in actions and style != "one" and (style in ("three", "loud") or not wolf):
        return {"draw": 1.0}
    yells = style == "loud" or (style == "cries wolf" and wolf) or "hold" not in actions
    return {"yell" if yells and "yell" in actions else "hold": 1.0}


def hands(mix: Callable[[Spot], Mix], flock: Sequence[float], yelling: Yelling, facing: int) -> Hands:
    """The rows that a way of drawing ends with. `facing` is 0 for the starter."""
    phase = Phase.SECOND_ROW if facing else Phase.FIRST_ROW
    ended: dict[tuple[Row, str], float] = defaultdict(float)
    growing: dict[Row, float] = {(): 1.0}
    while growing:
        longer: dict[Row, float] = defaultdict(float)
        for row, reach in growing.items():
            for grown, odds in draws(flock, row):
                for word, share in mix(Spot(yelling, phase, not facing, grown, facing)).items():
                    if word == "draw":
                        longer[grown] += reach * odds * share
                    else:
                        ended[grown, word] += reach * odds * share
        growing = longer
    return ended


def draws(flock: Sequence[float], row: Row) -> list[tuple[Row, float]]:
    """The row with each card that may come next, and its chance."""
    rest = [max(0.0, copies - row.count(card)) for card, copies in zip(CARDS, flock, strict=True)]
    return [(with_card(row, card), n / sum(rest)) for card, n in zip(CARDS, rest, strict=True) if n]


@lru_cache(maxsize=32)
def read(past: tuple[Night, ...], rival: int, yelling: Yelling) -> Callable[[Spot], Mix]:
    """The rival's likely mix in each spot, judged by the turns so far."""

    turns = [(night, number % 2 == rival) for number, night in enumerate(past)]

    def drew(style: str) -> Iterator[float]:
        return (
            SLIP + sum(_fitting(style, night, rival, starter, yelling).values()) for night, starter in turns
        )

    def held(night: Night, starter: bool) -> dict[Spot, float]:
        """Where the rival may have stood when it answered."""
        rows = blended(drawing, lambda style: _fitting(style, night, rival, starter, yelling))
        facing, total = len(night.rows[1 - rival]), sum(rows.values())
        return {Spot(yelling, Phase.ANSWER, starter, row, facing): n / total for row, n in rows.items() if n}

    def answered(style: str) -> Iterator[float]:
        for answer, spots in answers:
            yield SLIP + sum(n * styled(style, spot).get(answer, 0) for spot, n in spots.items())

    drawing = credence(DRAWING, drew)
    answers = [
        (night.answer, held(night, starter)) for night, starter in turns if night.carnivore == 1 - rival
    ]
    answering = credence(ANSWERING, answered)

    @cache
    def mix(spot: Spot) -> Mix:
        return blended(
            answering if spot.phase is Phase.ANSWER else drawing, lambda style: styled(style, spot)
        )

    return mix


@cache
def _usual_hands(style: str, yelling: Yelling, facing: int) -> Hands:
    return hands(lambda spot: styled(style, spot), FRESH[0], yelling, facing)


def _fitting(style: str, night: Night, rival: int, starter: bool, yelling: Yelling) -> dict[Row, float]:
    """The rows of a style that look like the rival's in a past turn."""
    seen = tuple(sorted(night.rows[rival]))
    ending = "yell" if night.carnivore == rival and not starter else "hold"
    usual = _usual_hands(style, yelling, 0 if starter else len(night.rows[1 - rival]))
    return {
        row: odds
        for (row, word), odds in usual.items()
        if word == ending and (len(row) == len(seen) if HIDDEN in seen else row == seen)
    }
