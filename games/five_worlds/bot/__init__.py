"""Partners that can be read: in any world a bot plays its lowest card that fits, and its markers are true.

Easy looks only at the gap that a card leaves. Medium weighs the whole map. Hard also deals the unseen cards
many times, as the markers suggest, and plays each choice on for ten turns.
"""

from collections.abc import Callable, Mapping
from functools import partial
from math import exp
from statistics import fmean, median

from tabletop.bots import Brain, Turn, race

from ..rules import Phase, State, View, marks, unseen
from ..rules.board import CARD_NAMES, NAMES, NO_WORLD, WORLDS, lane, number_of, to_beat, unplayed, world_of
from .burden import LOST
from .reasons import reason
from .rehearsal import FLAG, PASS, PAUSE, WON, Choice, Rehearsal

PLAYOUTS, HORIZON, ENDGAME, CONSIDERED, HOPELESS = 200, 10, 14, 4, 3.0
SOUNDINGS = 5  # playouts that show what burden is usual here
SPREAD = 4.0  # so much more burden makes a win e times less likely
PRIOR = 0.03  # what each unit of the burden at first sight still counts for


class GameBrain(Brain[State, View]):
    pace = 15_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.EXCHANGE and not turn.view.paused:
            return "exchange"
        return _decide(
            turn, lambda choices: min(choices, key=lambda c: _gap(turn.view, c) + turn.rng.random())
        )

    def medium(self, turn: Turn[View]) -> str:
        return _decide(turn, min)

    def hard(self, turn: Turn[View]) -> str:
        return _decide(turn, lambda choices: _rehearsed(turn, choices))

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"crafty": self._crafty}

    def _crafty(self, turn: Turn[View]) -> str:
        """Always the smallest gap, with the checkpoint kept for when no card is close."""
        return _decide(turn, lambda choices: min(choices, key=lambda choice: _gap(turn.view, choice)))


def _decide(turn: Turn[View], pick: Callable[[list[Choice]], Choice]) -> str:
    view = turn.view
    if view.phase is Phase.EXCHANGE:
        return _exchange(turn)
    if view.phase is Phase.MARK:
        return marks(Rehearsal(view).best_world(), _wanting(view))
    choices = sorted(Rehearsal(view).choices())
    _, world, card = pick([choice for choice in choices if choice[0] < LOST - 1] or choices)
    if card in (PAUSE, PASS):
        return "pause" if card == PAUSE else "pass"
    return f"checkpoint {NAMES[world]}" if card == FLAG else f"run {CARD_NAMES[card]}"


def _gap(view: View, choice: Choice) -> float:
    """A beginner's dislike of a choice: the numbers that it skips, and a partner's marker in the way."""
    _, world, card = choice
    if card in (PAUSE, PASS):
        return 6 if card == PAUSE else 1.5
    row, partners = view.rows[world], [seat for seat in range(view.players) if seat != view.turn]
    claimed = any(view.can[seat] == world for seat in partners)
    if card == FLAG:
        return claimed + 1.5 + 0.3 * lane(row).ahead - any(view.needs[seat] == world for seat in partners)
    return claimed + sum(to_beat(row) < number < number_of(card) for number in unplayed(row))


def _rehearsed(turn: Turn[View], choices: list[Choice]) -> Choice:
    view, now = turn.view, Rehearsal(turn.view)
    choices = [choice for choice in choices[:CONSIDERED] if choice[0] < choices[0][0] + HOPELESS]
    _, world, card = choices[0]
    claimed = {marked for seat, marked in enumerate(view.can) if seat != view.turn} - {NO_WORLD}
    if world not in claimed:  # a partner must be able to count on a marker, so no hunch overrules one
        choices = [choice for choice in choices if choice[1] not in claimed]
    if len(choices) == 1 or (card == FLAG and world in view.needs):
        return choices[0]
    turns = 4 * ENDGAME if sum(map(sum, now.lanes)) <= ENDGAME else HORIZON

    def outcome(deal: Rehearsal, choice: Choice) -> float:
        game = deal.copy()
        game.make(*choice[1:])
        return game.outcome(turns)

    def hope(deal: Rehearsal, choice: Choice) -> float:
        return 1 / (1 + exp((outcome(deal, choice) - usual) / SPREAD)) - PRIOR * choice[0]

    deal = partial(now.dealt, view, turn.rng)
    samples = [outcome(deal(), choices[0]) for _ in range(SOUNDINGS)]
    usual = median([left for left in samples if WON < left < LOST] or [0])
    return race(choices, deal, hope, int(PLAYOUTS * turn.effort))


def _wait(view: View, card: int) -> float:
    """How many of its world's cards would best be played before this one."""
    row, number = view.rows[world_of(card)], number_of(card)
    if number > to_beat(row):
        return sum(to_beat(row) < other < number for other in unplayed(row))
    return 1 + 0.7 * lane(row).ahead + sum(other < number for other in unplayed(row))


def _exchange(turn: Turn[View]) -> str:
    """Give up a card that has longer to wait than most, sooner from a world in which the hand is rich.

    An exchange that cost a pause is used in full.
    """
    view = turn.view
    hand, usual = view.hands[view.turn], fmean(_wait(view, card) for card in unseen(view))

    def burden(card: int) -> float:
        return _wait(view, card) + 1.5 * sum(world_of(other) == world_of(card) for other in hand) - 2.5

    worst = max(hand, key=burden)
    move = f"aside {CARD_NAMES[worst]}"
    return move if move in turn.moves and (view.paused or burden(worst) > usual) else "exchange"


def _wanting(view: View) -> int:
    """A world that is nearly out of higher numbers, where the seat has none of them but holds a lower one."""
    wanting = []
    for world in WORLDS:
        row, (_, ahead, checkpoints) = view.rows[world], lane(view.rows[world])
        held = [number_of(card) for card in view.hands[view.turn] if world_of(card) == world]
        if checkpoints and ahead <= 1 and held and max(held) < to_beat(row):
            wanting.append((ahead, -len(held), world))
    return min(wanting)[-1] if wanting else NO_WORLD
