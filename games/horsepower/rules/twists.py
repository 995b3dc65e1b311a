"""The nine symbols, the twists that each one announces, and the conditions of overtime."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from .flight import LOW_CEILING, Court

MEANINGS = {
    "lob": "It must go high.",
    "muscle": "A heavy ball, a high release, or a throw that must be flat or hard.",
    "contact": "A low release, a rival's hand to clear, or no touching the rim.",
    "bounce": "Off the table, off a wall, or under a low ceiling.",
    "spin": "Backspin floats and checks; topspin dips and kicks on.",
    "blind": "The bucket vanishes as you start to aim, sometimes leaving a chalk mark.",
    "distance": "The bucket is further away.",
    "balance": "Your aim sways, so choose your moment.",
    "speed": "The power rises and falls by itself, or the bucket rolls away as you throw.",
}
SYMBOLS = tuple(MEANINGS)


class Twist(NamedTuple):
    title: str  # for a twist of a card, its symbol
    rule: str
    applied: Callable[[Court], Court]


def _further(by: int) -> Callable[[Court], Court]:
    return lambda court: replace(court, distance=court.distance + by)


TWISTS = {
    "high": Twist("lob", "Throw it high", lambda court: replace(court, lowest=46)),
    "sky": Twist("lob", "Throw it very steeply", lambda court: replace(court, lowest=60)),
    "tall": Twist("muscle", "From full stretch", lambda court: replace(court, height=185)),
    "heavy": Twist("muscle", "A heavy ball", lambda court: replace(court, lightness=88)),
    "flat": Twist("muscle", "Throw it flat", lambda court: replace(court, highest=32)),
    "full": Twist("muscle", "No soft throws", lambda court: replace(court, softest=50)),
    "low": Twist("contact", "Knuckles on the table", lambda court: replace(court, height=30)),
    "hand": Twist("contact", "Clear a rival's hand", lambda court: replace(court, hand=True)),
    "swish": Twist("contact", "Never touch the rim", lambda court: replace(court, swish=True)),
    "roof": Twist("bounce", "Mind the low ceiling", lambda court: replace(court, ceiling=LOW_CEILING)),
    "table": Twist("bounce", "Bounce it off the table", lambda court: replace(court, bounce=True)),
    "wall": Twist("bounce", "Bank it off the wall", lambda court: replace(court, bank=True)),
    "back": Twist("spin", "Backspin: it floats", lambda court: replace(court, spin=-1)),
    "top": Twist("spin", "Topspin: it dips", lambda court: replace(court, spin=1)),
    "mark": Twist("blind", "Aim by a chalk mark", lambda court: replace(court, hidden=True, marked=True)),
    "dark": Twist("blind", "Aim from memory", lambda court: replace(court, hidden=True)),
    "step": Twist("distance", "From a step away", _further(50)),
    "far": Twist("distance", "From far away", _further(130)),
    "sway": Twist("balance", "Your aim sways", lambda court: replace(court, sway=3)),
    "teeter": Twist("balance", "Your aim lurches", lambda court: replace(court, sway=7)),
    "roll": Twist("speed", "The bucket rolls away", lambda court: replace(court, rolling=True)),
    "meter": Twist("speed", "Time your power", lambda court: replace(court, meter=3)),
    "rush": Twist("speed", "Time it, fast", lambda court: replace(court, meter=5)),
}

CONDITIONS = {
    "off-hand": Twist("Off-hand", "Up and down are mirrored", lambda court: replace(court, mirrored=True)),
    "step-back": Twist("A step back", "The bucket is further", _further(60)),
    "eyes-shut": Twist(
        "Eyes shut", "The bucket vanishes", lambda court: replace(court, hidden=True, marked=False)
    ),
    "one-leg": Twist("One leg", "Your aim sways more", lambda court: replace(court, sway=court.sway + 4)),
    "crosswind": Twist("Crosswind", "A gust in your face", lambda court: replace(court, wind=court.wind - 2)),
    "small-bucket": Twist(
        "Small bucket", "A narrower mouth", lambda court: replace(court, mouth=court.mouth - 8)
    ),
    "on-your-knees": Twist(
        "On your knees", "Throw from lower down", lambda court: replace(court, height=min(court.height, 76))
    ),
    "all-net": Twist("All net", "Never touch the rim", lambda court: replace(court, swish=True)),
    "quick-draw": Twist(
        "Quick draw", "Time a faster meter", lambda court: replace(court, meter=court.meter + 3)
    ),
}
