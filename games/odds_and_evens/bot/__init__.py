"""Easy says what it rolled, and doubts what is rare. Medium plays each turn's equilibrium by a plain count,
with lapses. Hard plays the whole game's equilibrium, by every position's solved worth (solving.py).
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import product

from tabletop.bots import Turn
from tabletop.bots.network import Duel, Labelled, one_of
from tabletop.bots.solver import Valued
from tabletop.engine import parse
from tabletop.engine.chance import draw

from ..rules import FEWEST_DICE, NEEDS, Phase, State, Terms, View, chance_of, hands, patterns
from .reasons import reason
from .stakes import HORIZON, PASS, Judge, Position, Stakes, by_count, effects, equilibrium, penalties
from .values import perfectly, title

BEST_FIRST = ("pairs", "even", "triple", "odd", "straight")
PHASES, CLAIMS = tuple(Phase)[1:], tuple(NEEDS)
LAPSES = 0.6  # how often medium claims or pays as easy would; without them it is all but perfect
KEEN = 20  # scales a chance of winning up to a trait


class GameBrain(Duel[State, View], Valued):
    labels = ("pass", *(f"claim {claim}" for claim in NEEDS), "allow", "challenge", "tidy")
    traits = 4
    stakes = 0.5
    pace = 10_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.PENALTY:  # a beginner counts tokens, and thinks little of a die
            return turn.moves[-1] if turn.view.bluff_tokens <= 1 else turn.moves[0]
        return _plain(turn, bluffs=0.15, doubts=lambda odds, wins: 0.7 if wins or odds < 0.2 else 0.1)

    def medium(self, turn: Turn[View]) -> str:
        lapses = turn.view.phase is not Phase.ANSWER and turn.rng.random() < LAPSES
        return self.easy(turn) if lapses else _balanced(turn, by_count)

    def hard(self, turn: Turn[View]) -> str:
        return _balanced(turn, perfectly)

    def values(self) -> Mapping[str, str]:
        from .solving import solved  # late, as only solving needs numpy

        totals = [2 * int(tokens) + 2 for tokens in self.game.options["tokens"]]
        variants = product((False, True), (FEWEST_DICE, 0), totals)
        return {title(Terms(free, safe), n): solved(Terms(free, safe), n) for free, safe, n in variants}

    def features(self, view: View) -> list[float]:
        at = _stakes(view, perfectly).at
        return [
            *one_of(view.phase, PHASES),
            *one_of(view.claim, CLAIMS),
            *(n / 5 for n in at),
            view.turn / 100,
        ]

    def labelled(self, view: View, moves: Sequence[str]) -> Labelled:
        """The attacker is given the solved worths, and `hard`'s own rate of challenge."""
        stakes = _stakes(view, perfectly)
        if view.phase in (Phase.SHIFT, Phase.PENALTY):
            worths = _tidyings(view, stakes)
            return {move: ("tidy", (5 * KEEN * (worths[move] - max(worths.values())),)) for move in moves}
        rates = equilibrium(stakes).challenges
        if view.phase is Phase.ANSWER:
            return {
                "allow": ("allow", ()),
                "challenge": ("challenge", (0, 0, 0, 4 * rates.get(view.claim, 1))),
            }
        choices: dict[str, tuple[str, Sequence[float]]] = {"pass": ("pass", ())}
        worths = _claim_worths(view, stakes)
        for claim in rates:
            gain, allowed = worths[claim] - worths[PASS], stakes.outcomes(claim)[0] - worths[PASS]
            choices[_say(claim)] = (
                _say(claim),
                (5 * KEEN * gain, KEEN * allowed, claim in patterns(view.roll)),
            )
        return choices

    def truths(self, state: State) -> list[float]:
        """The solved worth of the turn, to the seat that acts."""
        at, _, terms, left = _stakes(state.view(None), perfectly)
        chance = perfectly(at, terms, left + 1)
        return [
            state.claim in patterns(state.roll),
            (2 * chance - 1) * (1 if state.actor == state.turn % 2 else -1),
        ]

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def by_odds(odds: float, wins: bool) -> float:
            return 1 if wins or odds < 0.25 else 0.35 if odds < 0.5 else 0

        return {
            "always-challenge": partial(_plain, bluffs=0.5, doubts=lambda *_: 1),
            "never-challenge": partial(_plain, bluffs=0.5, doubts=lambda *_: 0),
            "always-lie": partial(_plain, bluffs=1, doubts=by_odds),
            "never-lie": partial(_plain, bluffs=0, doubts=by_odds),
            "crafty": partial(_plain, bluffs=0.3, doubts=by_odds),
            "farm-copy": _by_a_copy,
        }


def _stakes(view: View, judge: Judge) -> Stakes:
    me, rival = view.claimer, 1 - view.claimer
    piles = view.centre, view.bluff_tokens, view.bluff_dice
    at = Position(view.tokens[me], view.tokens[rival], view.dice[me], view.dice[rival], *piles)
    left = 2 * view.rounds - view.turn - 1
    return Stakes(at, judge, view.terms, min(HORIZON, left) if judge is by_count else left)


def _impossible(view: View) -> bool:
    return NEEDS[view.claim] > view.dice[view.claimer]


def _say(claim: str) -> str:
    return f"claim {claim}" if claim else "pass"


def _answer(challenge: bool) -> str:
    return "challenge" if challenge else "allow"


def _balanced(turn: Turn[View], judge: Judge) -> str:
    view, stakes = turn.view, _stakes(turn.view, judge)
    if view.phase is Phase.CLAIM:
        return _say(draw(equilibrium(stakes).claims[patterns(view.roll)], turn.rng))
    if view.phase is Phase.ANSWER:
        return _answer(_impossible(view) or turn.rng.random() < equilibrium(stakes).challenges[view.claim])
    return _tidy(turn, stakes)


def _by_a_copy(turn: Turn[View]) -> str:
    """The best reply to how often a copy of `hard` lies, or challenges."""
    view, stakes = turn.view, _stakes(turn.view, perfectly)
    if view.phase is Phase.CLAIM:
        worths = _claim_worths(view, stakes)
        return _say(max(worths, key=worths.__getitem__))
    if view.phase is not Phase.ANSWER:
        return _tidy(turn, stakes)
    says, (allowed, proved, caught) = equilibrium(stakes).claims, stakes.outcomes(view.claim)
    gains = (
        chance * says[true].get(view.claim, 0) * (allowed - (proved if view.claim in true else caught))
        for true, chance in hands(stakes.at.dice).items()
    )
    return _answer(sum(gains) >= 0)


def _claim_worths(view: View, stakes: Stakes) -> dict[str, float]:
    """What each claim is worth with this roll, as `hard` answers them."""
    worths = {PASS: stakes.worth(stakes.at)}
    for claim, rate in equilibrium(stakes).challenges.items():
        allowed, proved, caught = stakes.outcomes(claim)
        worths[claim] = allowed + rate * ((proved if claim in patterns(view.roll) else caught) - allowed)
    return worths


def _tidyings(view: View, stakes: Stakes) -> dict[str, float]:
    """What each shift or penalty is worth to the seat that has to choose."""
    if view.phase is Phase.SHIFT:
        after = stakes.worth if view.loser is None else stakes.proved
        return {move: after(at) for move, at in effects(stakes.at, "straight").items()}
    if view.actor == view.claimer:
        return {move: stakes.worth(at) for move, at in penalties(stakes.at, view.terms).items()}
    return {
        move: -stakes.worth(at.turned()) for move, at in penalties(stakes.at.turned(), view.terms).items()
    }


def _tidy(turn: Turn[View], stakes: Stakes) -> str:
    return max(turn.moves, key=_tidyings(turn.view, stakes).__getitem__)


def _plain(turn: Turn[View], bluffs: float, doubts: Callable[[float, bool], float]) -> str:
    """Play by rule of thumb. `doubts` is given a claim's odds, and whether it would win."""
    view = turn.view
    if view.phase is Phase.CLAIM:
        return _say(_best(patterns(view.roll)) or ("even" if turn.rng.random() < bluffs else PASS))
    if view.phase is Phase.ANSWER:
        wins = view.tokens[view.claimer] == 1 and view.claim in ("even", "pairs")
        return _answer(turn.rng.random() < doubts(chance_of(view.claim, view.dice[view.claimer]), wins))
    return _tidy(turn, _stakes(view, by_count))


def _best(true: frozenset[str]) -> str:
    return next((claim for claim in BEST_FIRST if claim in true), PASS)
