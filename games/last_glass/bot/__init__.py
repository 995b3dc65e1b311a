"""Bots for The Last Glass.

`easy` keeps the wine for itself, and as a guest mostly trusts its goblet. `medium` plays a course out many
times for each choice, against the habits of a usual table, and mixes its choices by how they fare. `hard`
does the same against the habits that each of these rivals has shown, and leans on them harder. A lone
rival could turn that against it, so in a match for two it tosses a coin, but for a small bet (pennies.py).
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from random import Random

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed, rate, tendencies
from tabletop.engine.chance import draw
from tabletop.engine.words import count

from ..rules import EMPTY, HIDDEN, POISON, WINE, Phase, State, View
from . import pennies

DRINK, ROB_HOST, ROB_GUEST = "drink", "swap with the host", "swap with a guest"
PLAYOUTS = 120  # of each choice
EASY_HABIT = 0.75


@dataclass(frozen=True, slots=True)
class Outlook:
    """What a level expects of strangers, how soon it learns better, and how hard it leans on that."""

    keeps_wine: float  # a host, in its own goblet
    guest: Mapping[str, float]
    trust: float | None  # the sightings that this expectation counts for; None never learns
    temperature: float  # in fair shares of the dinner


MEDIUM = Outlook(0.65, {DRINK: 0.62, ROB_HOST: 0.2, ROB_GUEST: 0.18}, None, 0.9)
HARD = Outlook(0.6, {DRINK: 0.36, ROB_HOST: 0.42, ROB_GUEST: 0.22}, 2.0, 0.4)


def _manner(guest: int, partner: int, host: int) -> str:
    return DRINK if partner == guest else ROB_HOST if partner == host else ROB_GUEST


def _guest_habits(view: View, outlook: Outlook) -> dict[int, Mapping[str, float]]:
    if outlook.trust is None:
        return dict.fromkeys(view.diners, outlook.guest)
    seen = [(g, _manner(g, partner, course.host)) for course in view.past for g, partner in course.choices]
    return {
        seat: tendencies((manner for guest, manner in seen if guest == seat), outlook.guest, outlook.trust)
        for seat in view.diners
    }


def _keeps_wine(view: View, outlook: Outlook) -> float:
    if outlook.trust is None:
        return outlook.keeps_wine
    own = [course.poured[course.host] for course in view.past if course.host == view.host]
    return rate(own.count(WINE), len(own), outlook.keeps_wine, outlook.trust)


def _believed_pour(view: View, keeps_wine: float, rng: Random) -> list[str]:
    """Hosts tend to give their guests whatever they did not give themselves. What was drunk is known."""
    while True:
        own, other = (WINE, POISON) if rng.random() < keeps_wine else (POISON, WINE)
        contrary = rng.choice((0.5, 0.95))
        poured = [EMPTY] * len(view.poured)
        for seat in view.diners:
            poured[seat] = other if seat != view.host and rng.random() < contrary else own
        if other not in poured:
            poured[rng.choice(view.diners[:-1])] = other
        if all(known in (HIDDEN, drink) for known, drink in zip(view.poured, poured, strict=True)):
            return poured


def _believed_ration(view: View, keeps_wine: float, rng: Random) -> list[str]:
    """Hosts tend to use all the poison that they may, and some keep it from their own goblet."""
    poured = list(view.poured)
    hidden = [goblet for goblet in view.diners if poured[goblet] == HIDDEN]
    for left, goblet in zip(range(len(hidden), 0, -1), reversed(hidden), strict=True):
        poisons = min(left, view.most_poison - poured.count(POISON))
        lean = keeps_wine if goblet == view.host else 0.5
        wine, poison = (left - poisons) * lean, poisons * (1 - lean)
        poured[goblet] = WINE if rng.random() * (wine + poison) < wine else POISON
    return poured


def _play_out(
    view: View, habits: Mapping[int, Mapping[str, float]], rng: Random, first: int | None = None
) -> list[int]:
    """Who ends up with which goblet. `first` is the partner of the guest to act."""
    holding = list(view.holding)
    covered = [seat for seat in view.diners if not view.drunk[seat]]
    for guest in view.diners[len(view.choices) : -1]:
        if first is not None:
            partner, first = first, None
        elif (manner := draw(habits[guest], rng)) == ROB_GUEST:
            partner = rng.choice([seat for seat in covered[:-1] if seat != guest] or [guest, view.host])
        else:
            partner = guest if manner == DRINK else view.host
        if partner == guest:
            covered.remove(guest)
        holding[guest], holding[partner] = holding[partner], holding[guest]
    return holding


def _share(view: View, poured: Sequence[str], goblet: int) -> float:
    """The prospects of whoever drinks this goblet, where 1 is a fair share: few survivors are good news."""
    return len(view.diners) / poured.count(WINE) if poured[goblet] == WINE else 0.0


def _as_guest(turn: Turn[View], outlook: Outlook) -> str:
    view, rng = turn.view, turn.rng
    habits, keeps_wine = _guest_habits(view, outlook), _keeps_wine(view, outlook)
    partners = {move: turn.seat if move == "drink" else int(move.split()[1]) for move in turn.moves}
    playouts = max(1, int(PLAYOUTS * turn.effort))
    worth = dict.fromkeys(turn.moves, 0.0)
    for _ in range(playouts):
        poured = (_believed_ration if view.rationed else _believed_pour)(view, keeps_wine, rng)
        for move, partner in partners.items():
            worth[move] += _share(view, poured, _play_out(view, habits, rng, partner)[turn.seat]) / playouts
    return mixed(worth, outlook.temperature, rng)


def _as_host(turn: Turn[View], outlook: Outlook) -> str:
    """Pour as little wine as may be, into the goblets that are likeliest to end up with the host."""
    view, rng = turn.view, turn.rng
    habits = _guest_habits(view, outlook)
    playouts = max(1, int(2 * PLAYOUTS * turn.effort))
    worth = dict.fromkeys(view.diners, 0.0)
    for _ in range(playouts):
        worth[_play_out(view, habits, rng)[view.host]] += len(view.diners) / playouts
    empty = [seat for seat in view.diners if not view.poured[seat]]
    dry = {seat: worth[seat] for seat in empty}
    wines = len(view.diners) - view.most_poison  # each is another try for the host, so it leans less on each
    for _ in range(_wine_to_pour(view)):
        del dry[mixed(dry, outlook.temperature * wines, rng)]
    return _pour(turn, empty[0] not in dry)


def _by_habits(turn: Turn[View], outlook: Outlook) -> str:
    return (_as_host if turn.view.phase is Phase.POUR else _as_guest)(turn, outlook)


def _wine_to_pour(view: View) -> int:
    """The fewest goblets that must still get wine."""
    return len(view.diners) - view.most_poison - view.poured.count(WINE)


def _pour(turn: Turn[View], wine: bool) -> str:
    move = f"pour {WINE if wine else POISON}"
    return move if move in turn.moves else turn.moves[0]


def _stubborn(keeps_wine: bool, swaps: bool, turn: Turn[View]) -> str:
    view = turn.view
    if view.phase is Phase.POUR:
        return _pour(turn, keeps_wine == bool(view.poured[view.diners[-2]]))
    return f"swap {view.host}" if swaps else "drink"


def _by_a_copy(turn: Turn[View]) -> str:
    """Answers a lone rival's bet in the way that costs it most."""
    if len(turn.view.wins) > 2:
        return _by_habits(turn, HARD)
    reply = pennies.bet(turn.view.past, 1 - turn.seat, turn.view.goal).worst_reply()
    return _stubborn(reply, reply, turn)


class GameBrain(Brain[State, View]):
    pace = 40_000
    matches = 4_000

    def easy(self, turn: Turn[View]) -> str:
        habit = _stubborn(True, False, turn)
        others = [move for move in turn.moves if move != habit]
        return turn.rng.choice(others) if others and turn.rng.random() > EASY_HABIT else habit

    def medium(self, turn: Turn[View]) -> str:
        return _by_habits(turn, MEDIUM)

    def hard(self, turn: Turn[View]) -> str:
        if len(turn.view.wins) > 2:
            return _by_habits(turn, HARD)
        bet = pennies.bet(turn.view.past, turn.seat, turn.view.goal)
        choice = bet.choice if bet.made(turn.rng) else turn.rng.random() < 0.5
        return _stubborn(choice, choice, turn)

    def reason(self, turn: Turn[View], move: str) -> str:
        view = turn.view
        if view.phase is Phase.POUR:
            if view.diners[2:]:
                return "Pour the least wine, where swaps are likeliest to bring it to you, but vary it."
            return "A guest who can guess where the poison is will leave it to you, so have no habit."
        if not (own := [course.poured[course.host] for course in view.past if course.host == view.host]):
            return "This host has shown no habit yet, so it is close to a guess: vary your choice."
        return f"This host has kept wine for themselves in {own.count(WINE)} of {count(len(own), 'course')}."

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def crafty(turn: Turn[View]) -> str:
            """The equilibrium: the least wine, in goblets chosen by lot, and a choice by lot."""
            view = turn.view
            if view.phase is not Phase.POUR:
                return turn.rng.choice(turn.moves)
            empty = sum(not view.poured[seat] for seat in view.diners)
            return _pour(turn, turn.rng.random() * empty < _wine_to_pour(view))

        return {
            "always-drink": partial(_stubborn, True, False),
            "always-swap": partial(_stubborn, True, True),
            "always-bait": partial(_stubborn, False, False),
            "crafty": crafty,
            "farm-copy": _by_a_copy,
        }
