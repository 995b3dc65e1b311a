"""Bots for City in Revolt.

`easy` goes back to the same district, is often loud for the extra die, and spends its spies freely.
`medium` mixes by rules of thumb: the quietest clue, and districts as likely as their revolt is costly.
`hard` solves each night as a small game (see `night`), and tilts that mix against a rival whose picks fit
some habit.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from math import exp
from operator import mul

from tabletop.bots import Turn
from tabletop.bots.network import Duel
from tabletop.bots.theories import credence, shares
from tabletop.engine.chance import draw

from ..rules import IMPERIAL, NOWHERE, RADICAL, Attack, Night, Phase, State, View, dice, suspects
from ..rules.city import (
    AXIS,
    BLANK,
    DISTRICTS,
    GATES,
    NUMBER,
    PEOPLE,
    Symbols,
    fitting,
    members,
    name,
    raidable,
)
from . import night, sight
from .night import Position

ITERATIONS = 40
EASY_RETURNS, EASY_IS_LOUD, EASY_SPIES = 0.4, 0.3, 0.25
GATE_WEIGHT, SAFE_WEIGHT = (
    3.0,
    4.0,
)  # how much `medium` prefers a gate, and a district that no soldier can reach
HABITS = {"none": 0.3, "even": 0.1, "gates": 0.15, "safe": 0.1, "both": 0.15} | dict.fromkeys(
    ("again", "elsewhere", "first", "last"), 0.05
)
TILT = 0.05  # a choice that is this many captures better is e times likelier
DOUBT = 0.05  # the share of any mix that is spread over everything, so that a habit can bring a choice back
_BY_NAME = sorted(range(len(DISTRICTS)), key=name)


def _habit(habit: str, choices: Sequence[int], open_: int, last: int) -> dict[int, float]:
    """How someone with this habit picks among some districts."""
    weights = dict.fromkeys(choices, 1.0)
    for district in choices:
        if habit in ("gates", "both", "none") and district in GATES:
            weights[district] = 1.5 if habit == "none" else GATE_WEIGHT * (1 + (habit == "gates"))
        if habit in ("safe", "both", "none") and not open_ >> district & 1:
            weights[district] = 2.0 if habit == "none" else SAFE_WEIGHT * (1 + (habit == "safe"))
    if habit in ("first", "last"):
        weights[(min if habit == "first" else max)(choices, key=_BY_NAME.index)] = 100.0
    elif habit in ("again", "elsewhere") and last in weights:
        weights[last] = 10.0 if habit == "again" else 0.05
    return shares(weights)


def _choices(seat: int, at: Night | Position, opening: Symbols) -> tuple[int, ...]:
    """What a seat picked among. An Imperial's habits are those of its raids, as long as it can raid."""
    calm = fitting(opening) & ~at.revolts
    return members(calm if seat == RADICAL else calm & raidable(at.revolts, at.soldiers))


def _read(view: View) -> tuple[dict[str, float], int]:
    """How far to believe in each of the rival's habits, and its latest known pick."""
    rival, last = 1 - view.actor, NOWHERE
    picks = []
    for old in view.past:
        pick = NUMBER.get(old.clues[rival], NOWHERE)
        if pick != NOWHERE and (rival == RADICAL or old.attack is Attack.RAID):
            seen = _choices(rival, old, old.opening), raidable(old.revolts, old.soldiers), last
            picks.append((seen, pick))
        last = pick
    return credence(HABITS, lambda habit: (_habit(habit, *seen)[pick] for seen, pick in picks)), last


def _expected(view: View, read: tuple[dict[str, float], int], opening: Symbols) -> dict[int, float]:
    """The chance that the rival picks each district out of habit. What is missing from 1 is sound play."""
    habits, last = read
    choices = _choices(1 - view.actor, Position.of(view), opening)
    chances = dict.fromkeys(choices, 0.0)
    for habit, belief in habits.items():
        if habit != "none" and belief > 0.01 and choices:
            for district, share in _habit(
                habit, choices, raidable(view.revolts, view.soldiers), last
            ).items():
                chances[district] += belief * share
    return chances


def _tilted(mix: Sequence[float], gains: Sequence[float], at: Position) -> dict[int, float]:
    """A sound mix, leaning toward what gains most against the rival's habits."""
    capture = night.prospects(at) - night.prospects(at._replace(captures=at.captures + 1))
    best, scale = max(gains), TILT * max(capture, 0.01)
    return {
        index: (share + DOUBT / len(mix)) * exp((gain - best) / scale)
        for index, (share, gain) in enumerate(zip(mix, gains, strict=True))
    }


def _solved(turn: Turn[View]) -> night.Solution:
    return night.solve(Position.of(turn.view), max(2, int(ITERATIONS * turn.effort)))


def _plans(turn: Turn[View]) -> dict[night.Plan, float]:
    """`hard`'s mix of districts and clues."""
    view, at, solution = turn.view, Position.of(turn.view), _solved(turn)
    read, gains = _read(view), []
    for opening, sound in solution.sorties.items():
        found, habitual = night.hunt(at, opening), _expected(view, read, opening)
        raids = sum(share for share, (_, move) in zip(sound, found.sorties, strict=True) if move == "raid")
        left = 1 - sum(habitual.values())
        reply = [
            share * left + raids * habitual[suspect] if move == "raid" else share
            for share, (suspect, move) in zip(sound, found.sorties, strict=True)
        ]
        gains += [sum(map(mul, reply, row)) for row in found.prizes]
    plans = list(solution.plans)
    return {plans[i]: weight for i, weight in _tilted(list(solution.plans.values()), gains, at).items()}


def _targets(turn: Turn[View]) -> dict[int, float]:
    """Where `hard` believes the agitator to be, from the opening clues."""
    view = turn.view
    habitual, plans = _expected(view, _read(view), view.opening), _solved(turn).plans
    sound = shares({district: plans[district, view.opening] + 0.002 for district in habitual})
    left = 1 - sum(habitual.values())
    return {district: chance + left * sound[district] for district, chance in habitual.items()}


def _sorties(turn: Turn[View]) -> dict[night.Sortie, float]:
    """`hard`'s mix of suspects and attacks."""
    view, at = turn.view, Position.of(turn.view)
    found, chances = night.hunt(at, view.opening), list(_targets(turn).values())
    gains = [-sum(map(mul, chances, column)) for column in zip(*found.prizes, strict=True)]
    mix = _tilted(_solved(turn).sorties[view.opening], gains, at)
    return {found.sorties[index]: weight + 1e-12 for index, weight in mix.items()}


def _strike(view: View, targets: Mapping[int, float]) -> str:
    """Strike if the spy is worth more now than later."""
    at, suspect, thrown = Position.of(view), view.picks[IMPERIAL], dice(view.opening)
    left = fitting(view.clues[RADICAL])
    saved = sum(
        chance * (night.unhindered(at, target, thrown) - night.struck(at, target, suspect, thrown))
        for target, chance in targets.items()
        if left >> target & 1
    )
    return "strike" if left >> suspect & 1 and saved >= 0 else "withdraw"


def _reply(turn: Turn[View]) -> str:
    """Show the clue that leaves the most districts, give or take, so that the choice says little."""
    view = turn.view
    left = {move: fitting(_plus(view.opening, move)) & view.calm for move in turn.moves}
    return draw({move: districts.bit_count() ** 3 for move, districts in left.items()}, turn.rng)


def _plus(clues: Symbols, show: str) -> Symbols:
    symbol = show.split()[1]
    return tuple(symbol if axis == AXIS[symbol] else clue for axis, clue in enumerate(clues))


def _by_thumb(habit: str, turn: Turn[View], loud: float = 0.0, spies: float = 0.0) -> str:
    """Pick by one habit. Show the people's clue, at times another; raid if possible, at times infiltrate."""
    view, rng, seat = turn.view, turn.rng, turn.seat
    open_ = raidable(view.revolts, view.soldiers)
    last = NUMBER.get(view.past[-1].clues[seat], NOWHERE) if view.past else NOWHERE
    match view.phase:
        case Phase.AGITATE:
            return f"agitate {name(draw(_habit(habit, members(view.calm), open_, last), rng))}"
        case Phase.CLUES if view.opening == BLANK:
            return f"show {DISTRICTS[view.picks[seat]][PEOPLE]}"
        case Phase.CLUES:
            return (
                rng.choice([move for move in turn.moves if move != "done"]) if rng.random() < loud else "done"
            )
        case Phase.SUSPECT if choices := members(
            suspects(view.opening, view.revolts, view.spies, view.soldiers)
        ):
            return f"suspect {name(draw(_habit(habit, choices, open_, last), rng))}"
        case Phase.ATTACK if len(turn.moves) > 1:
            return "infiltrate" if rng.random() < spies else "raid"
        case Phase.STRIKE:
            return "strike" if fitting(view.clues[RADICAL]) >> view.picks[seat] & 1 else "withdraw"
    return rng.choice(turn.moves)


class GameBrain(Duel[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits = 10
    stakes = 0.4
    pace = 100_000

    def easy(self, turn: Turn[View]) -> str:
        habit = "again" if turn.rng.random() < EASY_RETURNS else "even"
        return _by_thumb(habit, turn, EASY_IS_LOUD, EASY_SPIES)

    def medium(self, turn: Turn[View]) -> str:
        return _by_thumb("both", turn)

    def hard(self, turn: Turn[View]) -> str:
        """A plan takes several moves. Each is drawn from the plans that fit the moves made so far."""
        view, rng, own = turn.view, turn.rng, turn.view.picks[turn.seat]
        match view.phase:
            case Phase.AGITATE:
                return f"agitate {name(draw(_plans(turn), rng)[0])}"
            case Phase.CLUES:
                moves = dict.fromkeys(turn.moves, 1e-12)
                for (target, opening), weight in _plans(turn).items():
                    if target == own and not fitting(opening) & ~fitting(view.opening):
                        # Of two clues the people's goes first, so that the order tells nothing.
                        due = sorted(set(opening) - {*view.opening, ""}, key=lambda s: (AXIS[s] != PEOPLE, s))
                        moves[f"show {due[0]}" if due else "done"] += weight
                return draw(moves, rng)
            case Phase.SUSPECT:
                suspect, _ = draw(_sorties(turn), rng)
                return "pass" if suspect == NOWHERE else f"suspect {name(suspect)}"
            case Phase.ATTACK:
                return draw({move: w for (suspect, move), w in _sorties(turn).items() if suspect == own}, rng)
            case Phase.STRIKE:
                return _strike(view, _targets(turn))
            case Phase.REPLY:
                return _reply(turn)
        return rng.choice(turn.moves)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def crafty(turn: Turn[View]) -> str:
            """Mixed and quiet, but loud where the Imperial has nothing left that could get there."""
            view = turn.view
            target = view.picks[RADICAL]
            safe = target >= 0 and not suspects(BLANK, view.revolts, view.spies, view.soldiers) >> target & 1
            return _by_thumb("both" if view.spies else "safe", turn, loud=safe)

        return {
            "always-loud": partial(_by_thumb, "both", loud=1.0),
            "always-spy": partial(_by_thumb, "both", spies=1.0),
            "always-gates": partial(_by_thumb, "gates"),
            "always-again": partial(_by_thumb, "again"),
            "crafty": crafty,
        }
