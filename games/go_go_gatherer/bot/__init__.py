"""Bots for Go Go Gatherer.

A uniformly random command is this game's equilibrium: whatever the rival shouts, every pile is then as
likely. So all that can be won is won by predicting the rival, at the price of being a little predictable in
turn.

`easy` mostly steers as if it were alone, and takes anything on its card. `medium` takes only what it needs,
and mixes random commands with the answer to a rival who steers alone. `hard` mixes evenly, and bets
a small purse on a habit that the rival has shown (reading.py).
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Turn
from tabletop.bots.network import Duel
from tabletop.engine.chance import draw

from ..rules import CHOICES, COMMANDS, GOODS, WISHES, Phase, State, View, favoured, heading, met
from . import sight
from .reading import BY_TURN, lean, rival_homes, wish

EASY_STEERS, MEDIUM_STEERS = 0.7, 0.6  # how often each aims, rather than shouting at random


def _aim(facing: int, pile: int, reply: str = "stay") -> str:
    """The command that reaches a pile if the rival gives this reply."""
    return BY_TURN[(pile - heading(facing, reply)) % len(GOODS)]


def _rival_belief(view: View) -> dict[str, float]:
    return dict(zip(view.villages, rival_homes(view), strict=True))


def _own_wish(view: View) -> int:
    return wish(view.villages[view.homes[view.actor]], view.rows[view.actor])


def _sound_choice(view: View) -> str:
    """Take the next wish. Take a pile's last token, which ends the match, only to win by it."""
    me, rival, pile = view.actor, 1 - view.actor, view.facing
    wanted = _own_wish(view) == pile
    if view.piles[pile] > 1:
        return "take" if wanted else "pass"
    wishes = met(view.villages[view.homes[me]], view.rows[me]) + wanted
    if wishes == WISHES:
        return "take"
    mine, ending, going_on = (wishes, -len(view.rows[me]) - 1), 0.0, 0.0
    for village, chance in _rival_belief(view).items():
        theirs = met(village, view.rows[rival]), -len(view.rows[rival])
        ending += chance * ((mine > theirs) + (mine >= theirs)) / 2
        threatened = wish(village, view.rows[rival]) == pile and favoured(view.rows) == me
        going_on += chance * (0.5 + 0.17 * (wishes - wanted - theirs[0] - threatened))
    return "take" if ending > going_on else "pass"


def _free_decoy(view: View) -> bool:
    """A leader may drain the piles, and hide its village, while the rival has wasted more tokens."""
    own, other = view.rows[view.actor], view.rows[1 - view.actor]
    mine = met(view.villages[view.homes[view.actor]], own)
    theirs = sum(chance * met(village, other) for village, chance in _rival_belief(view).items())
    return view.piles[view.facing] > 1 and mine >= theirs and len(own) - mine + 2 < len(other) - theirs


class GameBrain(Duel[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    lead = staticmethod(sight.lead)

    labels = (*COMMANDS, *CHOICES)
    traits = 7
    pace = 15_000

    def easy(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.COMMAND:
            steers = turn.rng.random() < EASY_STEERS
            return _aim(view.facing, _own_wish(view)) if steers else turn.rng.choice(COMMANDS)
        village = view.villages[view.homes[turn.seat]]
        return "take" if GOODS[view.facing] in village[met(village, view.rows[turn.seat]) :] else "pass"

    def medium(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.CHOOSE:
            return _sound_choice(view)
        theirs = wish(draw(_rival_belief(view), turn.rng), view.rows[1 - turn.seat])
        answer = _aim(view.facing, _own_wish(view), _aim(view.facing, theirs))
        return answer if turn.rng.random() < MEDIUM_STEERS else turn.rng.choice(COMMANDS)

    def hard(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.CHOOSE:
            return "take" if _free_decoy(view) else _sound_choice(view)
        leaning = lean(view.villages, view.homes[turn.seat], turn.seat, view.past, view.facing, view.rows)
        return BY_TURN[leaning.choice] if leaning.made(turn.rng) else turn.rng.choice(COMMANDS)

    def truths(self, state: State) -> list[float]:
        return [sight.lead(state) * (-1 if state.actor else 1)]

    def reason(self, turn: Turn[View], move: str) -> str:
        view = turn.view
        if view.phase is Phase.COMMAND:
            return "A rival who can guess your command can send him anywhere, so have no favourite."
        if view.piles[view.facing] == 1:
            return f"It would end the match, with you likely {'ahead' if move == 'take' else 'behind'}."
        if _own_wish(view) == view.facing:
            return "It is your village's next wish."
        decoy = "A token that you do not need hides your village, and your row is short enough."
        return decoy if move == "take" else "It is not your next wish, and the shorter row wins a tie."

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        def tidy(command: Callable[[Turn[View]], str], turn: Turn[View]) -> str:
            if turn.view.phase is Phase.COMMAND:
                return command(turn)
            return "take" if _own_wish(turn.view) == turn.view.facing else "pass"

        return {
            "always-stay": partial(tidy, lambda turn: "stay"),
            "always-aim": partial(tidy, lambda turn: _aim(turn.view.facing, _own_wish(turn.view))),
            "always-take": lambda turn: "take" if "take" in turn.moves else turn.rng.choice(COMMANDS),
            "crafty": partial(tidy, lambda turn: turn.rng.choice(COMMANDS)),
            "farm-second-guess": partial(_farming, _second_guess),
            "farm-copy": partial(_farming, _by_a_copy),
            "farm-lure": partial(_farming, _lure),
        }


def _farming(command: Callable[[Turn[View]], str], turn: Turn[View]) -> str:
    return command(turn) if turn.view.phase is Phase.COMMAND else _sound_choice(turn.view)


def _second_guess(turn: Turn[View]) -> str:
    """Assumes that the rival expects it to steer straight, and counters that."""
    view, own = turn.view, _own_wish(turn.view)
    belief = _rival_belief(view)
    theirs = wish(max(belief, key=belief.__getitem__), view.rows[1 - turn.seat])
    return _aim(view.facing, own, _aim(view.facing, theirs, _aim(view.facing, own)))


def _by_a_copy(turn: Turn[View]) -> str:
    """Asks a copy of `hard` what it would do from each village that it may live in."""
    view, rival, own = turn.view, 1 - turn.seat, _own_wish(turn.view)
    gains = {command: 1e-9 * turn.rng.random() for command in COMMANDS}
    for home, chance in enumerate(rival_homes(view)):
        if chance > 0.01:
            copy = lean(view.villages, home, rival, view.past, view.facing, view.rows)
            theirs, reply = wish(view.villages[home], view.rows[rival]), BY_TURN[copy.choice]
            gains[_aim(view.facing, own, reply)] += chance * copy.stake
            gains[_aim(view.facing, theirs, reply)] -= chance * copy.stake
    return max(gains, key=gains.__getitem__)


def _lure(turn: Turn[View]) -> str:
    """Shows a false habit for four turns, and then turns it against `hard` with a copy."""
    return _by_a_copy(turn) if turn.view.past[3:] else _aim(turn.view.facing, _own_wish(turn.view))
