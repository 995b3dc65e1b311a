"""Ways to play a turn: the solved strategy, and some stubborn ones for the scripts."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from tabletop.bots.solver import STRATEGY_FILE, read_strategy

from ..rules import Phase
from ..rules.flocks import WOLF, unguarded
from .model import Spot

Mix = Mapping[str, float]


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
