"""The bots of Tagged.

`easy` goes for the nearest thing that fits one goal at a time, and accuses only when it is obvious. `medium`
works on all its goals at once and accuses on two like stickers, but takes no care over who is watching.
`hard` tags where rivals cannot see and lays false trails where they can, for as long as they are followed. It
weighs each accusation by Bayes' rule, trusts a hidden sticker more than one put on for it to see, grows
warier after a wrong guess, and holds a right one back until it hurts most. It tries its best plans on the
rivals' likely reading of it, and exchanges a goal that they have seen through (mirror.py).
"""

from collections.abc import Callable, Mapping
from dataclasses import replace

from tabletop.bots import Brain, Turn

from ..rules import State
from ..rules.rooms import GRID
from ..rules.suspicion import chances, shared
from ..rules.things import DECKS, GOALS, TRAITS
from ..rules.view import Phase, View
from .mirror import shrewdest, unwanted
from .planner import Planner
from .reading import suspicions
from .reasons import reason

Charge = tuple[float, int, str]  # what an accusation is worth, the rival, and the trait
Judge = Callable[[Turn[View]], list[Charge]]

CAUTION, CURIOSITY = 0.25, 2.0
PRIZE, SETBACK = 4.8, 6.0  # what a right accusation gains, and what it costs the accused
PER_TAG = 1.5  # that cost, by each sticker that is wasted
PATIENCE = 3.6  # the worth of waiting for more clues, when nobody else can pounce first
ERRAND = 9.0  # the worth of getting rid of a goal that cannot be met
FEWEST = {trait: min(GOALS[goal].need for goal in DECKS[2] if GOALS[goal].trait == trait) for trait in TRAITS}


class GameBrain(Brain[State, View]):
    pace = 3_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        view = turn.view
        hands = tuple(hand[:1] if seat == turn.seat else hand for seat, hand in enumerate(view.hands))
        return _play(replace(turn, view=replace(view, hands=hands)), 0, _counted(3))

    def medium(self, turn: Turn[View]) -> str:
        return _play(turn, 0, _counted(2))

    def hard(self, turn: Turn[View]) -> str:
        return _play(turn, CAUTION, _read, CURIOSITY, mirrors=True)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        """`crafty` races and accuses well. The rest are `hard` with no mirror, and one habit changed."""
        return {
            "crafty": lambda turn: _play(turn, 0, _weighed),
            "open": lambda turn: _play(turn, 0, _read, CURIOSITY),
            "blind": lambda turn: _play(turn, CAUTION, _blind, CURIOSITY),
            "silent": lambda turn: _play(turn, CAUTION, lambda _: []),
        }


def _play(turn: Turn[View], caution: float, judge: Judge, curiosity: float = 0, mirrors: bool = False) -> str:
    view = turn.view
    if view.phase is Phase.USE:
        return min(turn.moves, key=lambda move: _other_uses(view, GRID.named[move.split()[1]]))
    if view.phase is Phase.NAME:
        charges = [charge for charge in judge(turn) or _weighed(turn) if charge[1] == view.turn.suspect]
        return f"name {max(charges)[2] if charges else TRAITS[0]}"
    planner, me = Planner(view, caution, curiosity), view.people[turn.seat]
    hopeless = {goal for goal in planner.have if not me.exchanged and planner.hopeless(goal)}
    if not (view.turn.walked and view.turn.tagged):
        plans = planner.plans(ERRAND * bool(hopeless))
        if steps := (shrewdest(turn, plans, planner.hope) if mirrors else max(plans)).moves:
            return steps[0]
    if mirrors and any(move.startswith("exchange") for move in turn.moves):
        hopeless.update(unwanted(turn))
    if (exchange := " ".join(("exchange", *sorted(hopeless)))) in turn.moves:
        return exchange
    worth, rival, _ = max(judge(turn) if me.stickers else (), default=(0, 0, ""))
    return f"accuse {rival}" if worth > 0 else "end"


def _other_uses(view: View, cell: int) -> float:
    return sum(view.fit(cell, GOALS[goal].trait) for goal in view.hands[view.actor])


def _rivals(turn: Turn[View]) -> list[int]:
    return [seat for seat in range(len(turn.view.people)) if seat != turn.seat]


def _untried(view: View, rival: int, trait: str) -> bool:
    them = view.people[rival]
    return trait not in them.denied and all(GOALS[goal].trait != trait for goal in them.lost)


def _counted(enough: int) -> Judge:
    """Accuses whoever was seen to tag so many things with one trait."""
    return lambda turn: [
        (seen - enough + 1 - TRAITS.index(trait) / 100, rival, trait)
        for rival in _rivals(turn)
        for trait, seen in shared(turn.view, turn.view.open_tags(rival))
        if _untried(turn.view, rival, trait)
    ]


def _weighed(turn: Turn[View]) -> list[Charge]:
    rivals = _rivals(turn)
    gain = PRIZE + SETBACK / len(rivals)
    return [
        (chance * gain - (1 - chance) * (turn.view.penalty + gain * chance * 0.5), rival, trait)
        for rival in rivals
        for trait, chance in chances(turn.view, rival).items()
    ]


def _read(turn: Turn[View]) -> list[Charge]:
    """Accuses by `suspicions`, and the more readily for each sticker that a right guess would waste.

    A lone rival is left to waste tags until the next could meet the goal. In a crowd, others pounce.
    """
    view, rivals, charges = turn.view, _rivals(turn), []
    lone = len(rivals) == 1
    for rival in rivals:
        tags = view.open_tags(rival)
        unseen = view.people[rival].unused - len(tags)
        for trait, chance in suspicions(view, rival).items():
            fits = [view.fit(cell, trait) for cell in tags]
            if lone and unseen + sum(fit > 0 for fit in fits) + 1 < FEWEST[trait]:
                continue
            wasted = min(4, sum(fits) + unseen / len(view.hands[rival]))
            gain = PRIZE + PER_TAG * wasted / len(rivals) - PATIENCE * lone
            charges.append((chance * gain - (1 - chance) * view.penalty, rival, trait))
    return charges


def _blind(turn: Turn[View]) -> list[Charge]:
    return [
        (turn.rng.random() + (trait not in turn.view.people[rival].denied), rival, trait)
        for rival in _rivals(turn)
        for trait in TRAITS
    ]
