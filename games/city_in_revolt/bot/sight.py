"""What the ladder's learnt attacker is told. A district is given by how it lies, and never by name."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.bots.network import Labelled, one_of, remembered
from tabletop.engine import OVER

from ..rules import AGITATORS, IMPERIAL, NOWHERE, RADICAL, Attack, Night, Phase, State, View, suspects
from ..rules.city import (
    AXES,
    AXIS,
    BLANK,
    CITY,
    DISTRICTS,
    GATES,
    LOTS,
    NUMBER,
    PEOPLE,
    Symbols,
    fitting,
    members,
    name,
    raidable,
)

LABELS = ("agitate", "show", "done", "suspect", "pass", "raid", "infiltrate", "strike", "withdraw")
PHASES = tuple(Phase)[:-1]
LATELY = 10  # the nights by which a rival's habits are judged
_GATES = sum(1 << gate for gate in GATES)
_UNPICKED = [0.0] * 8
_AGITATE, _SUSPECT = ([f"{verb} {name(one)}" for one in members(CITY)] for verb in ("agitate", "suspect"))


def features(view: View) -> list[float]:
    me, revolts, own = view.actor, view.revolts, view.picks[view.actor]
    open_, need, clues = (
        raidable(revolts, view.soldiers),
        view.goal - revolts.bit_count(),
        view.clues[RADICAL],
    )
    probe = fitting(view.clues[IMPERIAL]) >> own & 1 if view.phase is Phase.REPLY else 0
    return [
        *one_of(view.phase, PHASES),
        *one_of(view.captures, (0, 1, 2, 3)),
        *one_of(view.spies, (0, 1, 2)),
        *one_of(view.soldiers, (0, 1)),
        *one_of(need, (1, 2, 3)),
        min(need, 10) / 4 - 1,
        view.spies / 3,
        min(1.5, 3 * need / (view.last_night - len(view.past))),
        (view.calm & ~open_).bit_count() >= need,
        *_among(view.calm, open_),
        *_among(view.calm & fitting(clues), open_),
        *[bool(clue) for clue in clues],
        *(_lie(revolts, open_, own, clues) if own >= 0 else _UNPICKED),
        probe,
        *_habits(view.past, 1 - me)[2],
    ]


@lru_cache(maxsize=65536)
def _among(districts: int, open_: int) -> list[float]:
    """How many there are: in all, open to a raid, beyond one, and gates."""
    whole, near, far = (part.bit_count() for part in (districts, districts & open_, districts & ~open_))
    scarce = [2 / count if count else 0.0 for count in (whole, near, far)]
    return [whole / 8, near / 8, far / 4, (districts & _GATES).bit_count() / 2, not near, not far, *scarce]


@lru_cache(maxsize=65536)
def cut_off(revolts: int, district: int) -> int:
    """The other districts that a revolt here would put beyond the soldiers."""
    return raidable(revolts, 1) & ~raidable(revolts | 1 << district, 1) & ~(1 << district)


@lru_cache(maxsize=65536)
def _lie(revolts: int, open_: int, district: int, clues: Symbols) -> list[float]:
    """A district's worth to the Radical, the risk to a soldier there, and the company that it hides in."""
    calm, near = CITY & ~revolts, open_ >> district & 1
    cut = (cut_off(revolts, district) & open_).bit_count()
    traps = sum(cut_off(revolts, other) >> district & 1 for other in members(fitting(clues) & open_))
    kin = calm & fitting(plus(BLANK, DISTRICTS[district][PEOPLE]))
    land = calm >> district // LOTS * LOTS & (1 << LOTS) - 1
    company = (kin & ~open_).bit_count() / 2 * (not near), (kin & open_).bit_count() / 4 * near
    return [
        near,
        district in GATES,
        cut / 3,
        traps,
        *company,
        kin.bit_count() / 3 - 2,
        near * land.bit_count() / 4,
    ]


def plus(clues: Symbols, symbol: str) -> Symbols:
    axis = AXIS[symbol]
    return (*clues[:axis], symbol, *clues[axis + 1 :])


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """A spy never strikes where the clues say that nobody is."""
    phase, revolts, me = view.phase, view.revolts, view.actor
    open_, clues = raidable(revolts, view.soldiers), view.clues[RADICAL]
    if phase is Phase.AGITATE or phase is Phase.SUSPECT:
        last, times, _ = _habits(view.past, 1 - me)
        label, named = ("suspect", _SUSPECT) if me else ("agitate", _AGITATE)
        districts = suspects(clues, revolts, view.spies, view.soldiers) if me else view.calm
        choices: dict[str, tuple[str, Sequence[float]]] = {
            named[one]: (label, [*_lie(revolts, open_, one, clues), one == last, times[one]])
            for one in members(districts)
        }
        return choices | {"pass": ("pass", ())} if me else choices
    if phase is Phase.STRIKE and not fitting(clues) >> view.picks[me] & 1:
        moves = ["withdraw"]
    return {
        move: ("show", _clue(view, open_, move[5:])) if move[:5] == "show " else (move, ()) for move in moves
    }


def _clue(view: View, open_: int, symbol: str) -> list[float]:
    """The districts that a clue would leave, and whether it fits what the rival has shown."""
    left, theirs = view.calm & fitting(plus(view.clues[view.actor], symbol)), view.clues[1 - view.actor]
    whole, near, far, gates, _, _, *scarce = _among(left, open_)
    told = theirs[AXIS[symbol]]
    return [2 * whole, 2 * near, far, gates, *scarce, symbol in AXES[PEOPLE], told == symbol, bool(told)]


def truths(state: State) -> list[float]:
    (target, suspect), open_ = state.picks, raidable(state.revolts, state.soldiers)
    theirs = state.picks[1 - state.actor]
    shared = len(set(DISTRICTS[target]) & set(DISTRICTS[suspect])) if suspect >= 0 else 0
    lie = _lie(state.revolts, open_, theirs, state.opening) if theirs >= 0 else _UNPICKED
    return [*lie, *one_of(shared, (2, 3)), lead(state), lead(state) * state.actor]


def lead(state: State) -> float:
    """A win is worth the same by any margin."""
    if state.actor == OVER:
        first, second = state.result().shares()
        return (first - second) / 2
    return state.revolts.bit_count() / state.goal - state.captures / AGITATORS


@remembered
def _habits(past: tuple[Night, ...], rival: int) -> tuple[int, list[float], list[float]]:
    """The rival's last pick, how often it has lately picked each district, and its leanings."""
    lately = past[-LATELY:]
    picks = [NUMBER.get(old.clues[rival], NOWHERE) for old in lately]
    known, times = [pick for pick in picks if pick != NOWHERE], [0.0] * len(DISTRICTS)
    for pick in known:
        times[pick] += 0.5
    habits = (
        len(known) - len(set(known)),
        sum([pick in GATES for pick in known]),
        sum([old.attack is Attack.NONE for old in lately]),
    )
    return picks[-1] if picks else NOWHERE, times, [3 * count / (len(lately) + 4) for count in habits]
