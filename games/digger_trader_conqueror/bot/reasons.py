"""Why a move is a good one, by the conquest that it works toward."""

from tabletop.engine import parse
from tabletop.engine.words import listed

from ..rules.equipment import NAMES, chances, lacking
from ..rules.planets import PLANET_IDS, PLANET_POINTS, PLANETS
from ..rules.view import View
from .voyages import Navigator

_PLAIN = {
    "conquer": f"Your cube carries the requirement, and a planet is worth {PLANET_POINTS} points.",
    "take": "Of these cards, it does most for your sets and for the tiles that you want.",
    "done": "Nothing else here is worth its price to you.",
    "attach": "Leaving this tile costs you least, for the trouble that it gives the next conqueror.",
    "bargain": "A report costs one card, which is less than a wasted flight.",
    "threaten": "A threat costs nothing, and may bring news of a planet and of their cube.",
    "report": "The card is worth more to you than the report is likely to be to them.",
    "refuse": "A report would help them more than refusing is likely to cost you.",
    "accept": "What you get is worth more to your plans than what you give.",
    "decline": "You would give more than you get, or you cannot pay.",
    "withdraw": "No offer that you could make here would gain you anything.",
    "fit": "This face gives the tile its best use in a fight, and costs you least.",
    "loot": "Their cards are worth more to you than a wrecked tile would cost them.",
    "wreck": "Losing this tile would set them back more than losing two cards.",
}


def reason(view: View, text: str, chart: Navigator) -> str:
    move, ship = parse(text), chart.ship
    if move.verb in _PLAIN:
        return _PLAIN[move.verb]
    if move.verb in ("fight", "peace"):
        won, lost = chances(view.cube(view.actor), view.cube(view.loser))
        verdict = "more" if move.verb == "fight" else "less"
        return f"With {won:.0%} to win and {lost:.0%} to lose, a fight gains {verdict} than it risks."
    if move.verb in ("offer", "give", "ask", "propose"):
        return "An exchange could bring a tile that you want, for less than the market asks."
    voyages = [voyage for voyage in chart.voyages(ship) if chart.pays(voyage)]
    wants = {voyage.target: lacking(ship.tiles, chart.known[voyage.target].needs) for voyage in voyages}
    if move.verb == "buy":
        tile = view.planet(ship.place).market[move.numbers[0] - 1]
        if needed := [PLANETS[target] for target, tiles in wants.items() if tile in tiles]:
            return f"You need a {NAMES[tile]} to conquer {listed(needed[:2], 'or')}."
        return f"A {NAMES[tile]} is worth its price, for fights and for conquests to come."
    goal = PLANET_IDS.index(move.words[0]) if move.verb == "course" else None
    for voyage in voyages:
        if voyage.first in (move.verb, goal) or (move.verb == "move" and isinstance(voyage.first, int)):
            tiles = listed(f"a {NAMES[tile]}" for tile in wants[voyage.target])
            need = f"for which you lack {tiles}" if tiles else "whose requirement you seem to carry"
            return f"It is the next step toward conquering {PLANETS[voyage.target]}, {need}."
    if goal in chart.unknown:
        return "You have not seen this planet, and it may be yours for the taking."
    return {
        "dig": "Cards buy tiles and score in sets, and no conquest calls for haste.",
        "trade": "There are tiles here that are worth their price.",
    }.get(move.verb, "Another planet promises more than this one has left for you.")
