"""What the rival is likely to say in a meeting: a blend of the solved strategy and some stubborn styles."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache
from pathlib import Path

from tabletop.bots.solver import STRATEGY_FILE, read_strategy
from tabletop.bots.theories import blended, credence

from ..rules.cards import WORTH
from ..rules.view import UNSAID, Meeting
from .model import ASKED, ASKER, WORTHS, Spot

Mix = Mapping[str, float]

CLAIMING = {"solved": 0.5, "honest": 0.2, "boastful": 0.2, "liar": 0.1}
ANSWERING = {"solved": 0.5, "trusting": 0.2, "wary": 0.15, "show": 0.07, "call": 0.06, "concede": 0.02}
SLIP = 0.03  # one odd word does not rule a style out


@cache
def styled(style: str, spot: Spot, bluff_draws: bool) -> Mix:
    """What one style says in a spot."""
    if style == "solved":
        mix = read_strategy(Path(__file__).with_name(STRATEGY_FILE)).get(spot.key(bluff_draws))
        return mix or styled("honest" if spot.claim == UNSAID else "trusting", spot, bluff_draws)
    if spot.claim == UNSAID:
        if style == "honest" or (style == "boastful" and spot.worth >= 3):
            return {f"claim {spot.worth}": 1.0}
        lies = [worth for worth in WORTHS if worth != spot.worth and (style == "liar" or worth >= 3)]
        return {f"claim {worth}": 1 / len(lies) for worth in lies}
    if style not in ("trusting", "wary"):
        return {style: 1.0}
    if spot.worth + spot.first > spot.heard:
        return {"show": 1.0}
    return {"call": 0.5, "concede": 0.5} if style == "wary" else {"concede": 1.0}


def spot_of(meeting: Meeting, seat: int, worth: int, claiming: bool) -> Spot:
    """Where a seat stood when it made its claim, or when it took its stance."""
    first, own, heard = seat == meeting.first, meeting.claims[seat], meeting.claims[1 - seat]
    if claiming:
        return Spot(meeting.steal, first, worth, UNSAID, UNSAID if first else heard)
    return Spot(meeting.steal, first, worth, own, heard, first and meeting.stances[1 - seat] == "call")


@lru_cache(maxsize=8)
def read(past: tuple[Meeting, ...], rival: int, bluff_draws: bool) -> Callable[[Spot], Mix]:
    """The rival's likely mix in each spot, judged by the meetings so far."""
    contested = [meeting for meeting in past if meeting.claims[rival] != UNSAID]

    def claimed(style: str) -> Iterator[float]:
        return (SLIP + _fit(style, meeting, rival, True, bluff_draws) for meeting in contested)

    def answered(style: str) -> Iterator[float]:
        return (
            SLIP + _fit(style, meeting, rival, False, bluff_draws)
            for meeting in contested
            if meeting.stances[rival]
        )

    claiming, answering = (
        {style: weight for style, weight in credence(prior, fit).items() if weight > 0.01}
        for prior, fit in ((CLAIMING, claimed), (ANSWERING, answered))
    )

    @cache
    def mix(spot: Spot) -> Mix:
        return blended(
            claiming if spot.claim == UNSAID else answering, lambda style: styled(style, spot, bluff_draws)
        )

    return mix


@lru_cache(maxsize=4096)
def _fit(style: str, meeting: Meeting, seat: int, claiming: bool, bluff_draws: bool) -> float:
    """How likely a style is to have said what the seat did. An unshown card may be any that fits."""
    said = f"claim {meeting.claims[seat]}" if claiming else meeting.stances[seat]
    if meeting.shown:
        worths = {WORTH[seat][meeting.shown[seat]]: 1.0}
    else:
        usual = ASKER if (seat == meeting.first) != meeting.steal else ASKED
        worths = dict(enumerate(usual))
        if meeting.bluffed is not None and seat == meeting.winner:
            worths = {w: n for w, n in worths.items() if (w != meeting.claims[seat]) == meeting.bluffed}
    return sum(
        n * styled(style, spot_of(meeting, seat, worth, claiming), bluff_draws).get(said, 0)
        for worth, n in worths.items()
    )
