"""Ways to speak in a meeting: the solved strategy, and some stubborn styles."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tabletop.bots.solver import STRATEGY_FILE, read_strategy

from ..rules.view import UNSAID, Meeting
from .model import WORTHS, Spot

Mix = Mapping[str, float]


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
