"""Easy says what it rolled, and doubts what is rare. Medium plays each turn's equilibrium, judging by a plain
count. Hard knows what dice are worth, and leaves the equilibrium as far as a rival's habits invite it.
"""

from collections.abc import Callable, Mapping
from functools import cache, partial
from itertools import product

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.theories import credence
from tabletop.engine.chance import draw

from ..rules import NEEDS, Phase, Said, State, Terms, View, chance_of, hands, patterns
from .stakes import (
    HORIZON,
    PASS,
    Judge,
    Position,
    Stakes,
    by_count,
    by_experience,
    effects,
    equilibrium,
    penalties,
)

BEST_FIRST = ("pairs", "even", "triple", "odd", "straight")
SLIP = 0.04  # how often anyone acts out of character
COOL = 0.004  # a choice this much worse, in chances of winning, is made e times less often

# A way to claim: how often it bluffs with nothing, with what (or anything), and whether it ignores its roll.
Manner = tuple[float, str, bool]
SOUND = 12.0  # the weight of the theory None: that the rival has no habit
MANNERS: dict[Manner | None, float] = {
    None: SOUND,
    (0.0, "", False): 6.0,
    **dict.fromkeys(product((0.35, 0.7, 1.0), ("even", "pairs", "odd", ""), (False,)), 0.6),
    **dict.fromkeys(product((1.0,), (*NEEDS, ""), (True,)), 0.3),
}
# A way to answer: how often it challenges a likely claim, and an unlikely one.
TEMPERS: dict[tuple[float, float] | None, float] = {
    None: SOUND,
    **dict.fromkeys(product((0.04, 0.3, 0.6, 0.96), (0.04, 0.5, 0.96)), 1.0),
}


class GameBrain(Brain[State, View]):
    pace = 10_000
    matches = 200

    def easy(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.PENALTY:  # a beginner counts tokens, and thinks little of a die
            return turn.moves[-1] if turn.view.bluff_tokens <= 1 else turn.moves[0]
        return _plain(turn, bluffs=0.15, doubts=lambda odds, wins: 0.7 if wins or odds < 0.2 else 0.1)

    def medium(self, turn: Turn[View]) -> str:
        view, stakes = turn.view, _stakes(turn.view, by_count)
        if view.phase is Phase.CLAIM:
            return _say(draw(equilibrium(stakes).claims[patterns(view.roll)], turn.rng))
        if view.phase is Phase.ANSWER:
            return _answer(
                _impossible(view) or turn.rng.random() < equilibrium(stakes).challenges[view.claim]
            )
        return _tidy(turn, stakes)

    def hard(self, turn: Turn[View]) -> str:
        view, stakes = turn.view, _stakes(turn.view, by_experience)
        if view.phase is Phase.CLAIM:
            return _say(_claim(turn, stakes))
        if view.phase is Phase.ANSWER:
            return _answer(_impossible(view) or _challenges(turn, stakes))
        return _tidy(turn, stakes)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def by_odds(odds: float, wins: bool) -> float:
            return 1 if wins or odds < 0.25 else 0.35 if odds < 0.5 else 0

        return {
            "always-challenge": partial(_plain, bluffs=0.5, doubts=lambda *_: 1),
            "never-challenge": partial(_plain, bluffs=0.5, doubts=lambda *_: 0),
            "always-lie": partial(_plain, bluffs=1, doubts=by_odds),
            "never-lie": partial(_plain, bluffs=0, doubts=by_odds),
            "crafty": partial(_plain, bluffs=0.3, doubts=by_odds),
        }


def _stakes(view: View, judge: Judge) -> Stakes:
    me, rival = view.claimer, 1 - view.claimer
    piles = view.centre, view.bluff_tokens, view.bluff_dice
    at = Position(view.tokens[me], view.tokens[rival], view.dice[me], view.dice[rival], *piles)
    return Stakes(at, judge, view.terms, min(HORIZON, 2 * view.rounds - view.turn - 1))


def _impossible(view: View) -> bool:
    return NEEDS[view.claim] > view.dice[view.claimer]


def _say(claim: str) -> str:
    return f"claim {claim}" if claim else "pass"


def _answer(challenge: bool) -> str:
    return "challenge" if challenge else "allow"


def _tidy(turn: Turn[View], stakes: Stakes) -> str:
    """The best shift, or the lightest penalty."""
    view = turn.view
    if view.phase is Phase.SHIFT:
        worths = {move: stakes.worth(at) for move, at in effects(stakes.at, "straight").items()}
    elif turn.seat == view.claimer:
        worths = {move: stakes.worth(at) for move, at in penalties(stakes.at, view.terms).items()}
    else:
        worths = {
            move: -stakes.worth(at.turned()) for move, at in penalties(stakes.at.turned(), view.terms).items()
        }
    return max(turn.moves, key=worths.__getitem__)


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


def _claim(turn: Turn[View], stakes: Stakes) -> str:
    view, sound = turn.view, equilibrium(stakes)
    answered = [said for said in view.past[turn.seat :: 2] if said.claim and NEEDS[said.claim] <= said.dice]

    def rate(temper: tuple[float, float] | None, claim: str, dice: int) -> float:
        if temper is None:
            return min(1 - SLIP, max(SLIP, equilibrium(_usual(dice)).challenges[claim]))
        return temper[_unlikely(claim, dice)]

    def foretold(temper: tuple[float, float] | None) -> list[float]:
        rates = [(rate(temper, said.claim, said.dice), said.true is not None) for said in answered[-25:]]
        return [chance if challenged else 1 - chance for chance, challenged in rates]

    belief = credence(TEMPERS, foretold)
    true = patterns(view.roll)
    if turn.rng.random() < belief[None]:
        return draw(sound.claims[true], turn.rng)
    worths = {PASS: stakes.worth(stakes.at)}
    for claim in sound.challenges:
        allowed, proved, caught = stakes.outcomes(claim)
        odds = sum(
            weight * rate(temper, claim, stakes.at.dice) for temper, weight in belief.items() if temper
        )
        worths[claim] = allowed + odds / (1 - belief[None]) * (
            (proved if claim in true else caught) - allowed
        )
    return mixed(worths, COOL, turn.rng)


def _challenges(turn: Turn[View], stakes: Stakes) -> bool:
    view = turn.view
    spoken = view.past[view.claimer :: 2][-25:]

    def foretold(manner: Manner | None) -> list[float]:
        return [_chance(manner, said) for said in (*spoken, Said(stakes.at.dice, view.claim, None))]

    belief = credence(MANNERS, foretold)
    if turn.rng.random() < belief[None]:
        return turn.rng.random() < equilibrium(stakes).challenges[view.claim]
    lie, any_ = Said(stakes.at.dice, view.claim, False), Said(stakes.at.dice, view.claim, None)
    false = sum(weight * _chance(m, lie) / _chance(m, any_) for m, weight in belief.items() if m) / (
        1 - belief[None]
    )
    allowed, proved, caught = stakes.outcomes(view.claim)
    return mixed({False: -allowed, True: -(false * caught + (1 - false) * proved)}, COOL, turn.rng)


@cache
def _unlikely(claim: str, dice: int) -> bool:
    return chance_of(claim, dice) < 0.25


def _usual(dice: int) -> Stakes:
    """A middling position, to stand for those that past turns were played in."""
    others = min(4, 10 - dice)
    return Stakes(Position(8, 8, dice, others, 4, 2, 10 - dice - others), by_experience, Terms(), HORIZON)


@cache
def _chance(manner: Manner | None, said: Said) -> float:
    """How likely a rival of this manner was to say this, and have it turn out so."""
    choices = [PASS, *(claim for claim, needs in NEEDS.items() if needs <= said.dice)]
    total = 0.0
    for true, share in hands(said.dice).items():
        if said.true is not None and said.true != (said.claim in true):
            continue
        if manner is None:
            says = equilibrium(_usual(said.dice)).claims[true].get(said.claim, 0.0)
        elif true and not manner[2]:
            says = float(said.claim == _best(true))
        else:
            bluffs, lies = manner[0], [manner[1]] if manner[1] in choices[1:] else choices[1:] or [PASS]
            says = bluffs * (said.claim in lies) / len(lies) + (1 - bluffs) * (said.claim == PASS)
        total += share * ((1 - SLIP) * says + SLIP / len(choices))
    return total
