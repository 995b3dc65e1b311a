"""Why a move is a good one, in the tokens that it would pay."""

from tabletop.engine import parse
from tabletop.engine.words import count

from ..rules import View
from ..rules.cards import CARDS, LANDS, SIDES, Laid, payout
from .instinct import best_turn, code


def reason(view: View, text: str) -> str:
    move, seat = parse(text), view.actor

    def pays(top: Laid, ender: int) -> str:
        tokens = payout(top, ender, view.sides, view.pool)
        mine, rival = tokens[seat], max(won for other, won in enumerate(tokens) if other != seat)
        return f"pays you {count(mine, 'token')}, and a rival {rival}{' at most' * (view.players > 2)}"

    match move.verb:
        case "turn":
            return (
                f"Turned this way, it {pays(view.journeys[view.ended[-1]][-1].turned(move.words[0]), seat)}."
            )
        case "end":
            top = view.journeys[LANDS.index(move.words[0])][-1]
            return f"Turned your way, it {pays(best_turn(code(top), seat, view.sides), seat)}."
        case "play":
            laid = code(Laid(CARDS[" ".join(move.words[:2])], SIDES.index(move.words[2])))
            rival = (seat + 1) % view.players
            return f"Even if the next player ends it, it {pays(best_turn(laid, rival, view.sides), rival)}."
    return "A discard changes no journey, and keeps your other cards for a better moment."
