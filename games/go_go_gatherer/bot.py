"""Bots for Go Go Gatherer.

A uniformly random command is this game's equilibrium: whatever the rival shouts, every pile is then as
likely. So all that can be won is won by predicting the rival, at the price of being a little predictable in
turn.

`easy` mostly steers as if it were alone, and takes anything on its card. `medium` takes only what it needs,
and mixes random commands with the answer to a rival who steers alone. `hard` weighs theories of the rival's
village and way of steering against each other, and leaves the equilibrium only as far as they foretell.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabletop.bots import Brain, Turn
from tabletop.bots.habits import mixed
from tabletop.bots.theories import credence, shares
from tabletop.engine.chance import draw

from .rules import (
    COMMANDS,
    GOODS,
    TURNS,
    WISHES,
    Day,
    Phase,
    State,
    View,
    favoured,
    heading,
    met,
    possible_homes,
)

Belief = dict[str, float]  # village -> chance

EASY_STEERS, MEDIUM_STEERS = 0.7, 0.6  # how often each aims, rather than shouting at random
GREED = {0.03: 0.5, 0.4: 0.3, 0.97: 0.2}  # how often a rival takes what it does not need -> how usual that is
TAKES_ITS_WISH = 0.97
STYLES = {"random": 0.3, "alone": 0.15, "counter": 0.15, "echo": 0.06, "again": 0.04} | dict.fromkeys(
    COMMANDS, 0.025
)
FIDELITIES = (0.55, 0.95)  # how often a rival keeps to its style
TEMPERATURE = 0.03  # in wishes
_BY_TURN = {TURNS[command] % len(GOODS): command for command in COMMANDS}


def _wish(village: str, row: str) -> int:
    """The pile that a village wants next."""
    return GOODS.index(village[min(met(village, row), WISHES - 1)])


def _aim(facing: int, pile: int, reply: str = "stay") -> str:
    """The command that reaches a pile if the rival gives this reply."""
    return _BY_TURN[(pile - heading(facing, reply)) % len(GOODS)]


def _beliefs(villages: Sequence[str], past: Sequence[Day], seat: int) -> list[Belief]:
    """What a seat's takes and passes say of its village: before each turn, and now."""
    weights = {(village, greed): usual for village in villages for greed, usual in GREED.items()}
    beliefs = [dict.fromkeys(villages, 1 / len(villages))]
    for day in past:
        pile = heading(day.facing, *day.commands)
        if day.choices[seat]:
            for village, greed in weights:
                takes = TAKES_ITS_WISH if _wish(village, day.rows[seat]) == pile else greed
                weights[village, greed] *= takes if day.choices[seat] == "take" else 1 - takes
        beliefs.append(shares({village: sum(weights[village, g] for g in GREED) for village in villages}))
    return beliefs


def _rival_belief(view: View) -> Belief:
    rival = 1 - view.actor
    return _beliefs([view.villages[place] for place in possible_homes(view, rival)], view.past, rival)[-1]


def _wants(belief: Belief, row: str) -> list[float]:
    """The chance that each pile is the next wish."""
    wants = [0.0] * len(GOODS)
    for village, chance in belief.items():
        wants[_wish(village, row)] += chance
    return wants


def _forecast(view: View) -> dict[tuple[str, int], float]:
    """The chance of each pair of the rival's next command and next wish."""
    me, rival = view.actor, 1 - view.actor
    days = [*view.past, Day(view.facing, view.rows, ("", ""), ("", ""))]
    beliefs = _beliefs(view.villages, view.past, me)
    my_wants = [_wants(belief, day.rows[me]) for belief, day in zip(beliefs, days, strict=True)]

    def chance(theory: tuple[str, str, float], number: int, command: str) -> float:
        village, style, fidelity = theory
        day, last = days[number], days[number - 1].commands if number else ("stay", "stay")
        pile = _wish(village, day.rows[rival])
        kept: float
        match style:
            case "random":
                kept = 1 / len(COMMANDS)
            case "alone":
                kept = command == _aim(day.facing, pile)
            case "counter":  # it expects me to steer alone, to the pile that this command would make up for
                kept = my_wants[number][(pile - TURNS[command]) % len(GOODS)]
            case "echo":
                kept = command == _aim(day.facing, pile, last[me])
            case "again":
                kept = command == last[rival]
            case _:
                kept = command == style
        return fidelity * kept + (1 - fidelity) / len(COMMANDS)

    priors = {
        (village, style, fidelity): likely * usual
        for village, likely in _rival_belief(view).items()
        for style, usual in STYLES.items()
        for fidelity in FIDELITIES
    }
    believed = credence(
        priors, lambda theory: (chance(theory, n, day.commands[rival]) for n, day in enumerate(view.past))
    )
    forecast = {(command, pile): 0.0 for command in COMMANDS for pile in range(len(GOODS))}
    for theory, weight in believed.items():
        for command in COMMANDS:
            pair = command, _wish(theory[0], view.rows[rival])
            forecast[pair] += weight * chance(theory, len(view.past), command)
    return forecast


def _own_wish(view: View) -> int:
    return _wish(view.villages[view.homes[view.actor]], view.rows[view.actor])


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
        threatened = _wish(village, view.rows[rival]) == pile and favoured(view.rows) == me
        going_on += chance * (0.5 + 0.17 * (wishes - wanted - theirs[0] - threatened))
    return "take" if ending > going_on else "pass"


def _free_decoy(view: View) -> bool:
    """A leader may drain the piles, and hide its village, while the rival has wasted more tokens."""
    own, other = view.rows[view.actor], view.rows[1 - view.actor]
    mine = met(view.villages[view.homes[view.actor]], own)
    theirs = sum(chance * met(village, other) for village, chance in _rival_belief(view).items())
    return view.piles[view.facing] > 1 and mine >= theirs and len(own) - mine + 2 < len(other) - theirs


class GameBrain(Brain[State, View]):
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
        theirs = _wish(draw(_rival_belief(view), turn.rng), view.rows[1 - turn.seat])
        answer = _aim(view.facing, _own_wish(view), _aim(view.facing, theirs))
        return answer if turn.rng.random() < MEDIUM_STEERS else turn.rng.choice(COMMANDS)

    def hard(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.CHOOSE:
            return "take" if _free_decoy(view) else _sound_choice(view)
        mine, worth = _own_wish(view), dict.fromkeys(COMMANDS, 0.0)
        for (reply, theirs), chance in _forecast(view).items():
            for command in COMMANDS:
                pile = heading(view.facing, command, reply)
                # A wish that both share is worth a little: it must be met some time.
                worth[command] += chance * ((pile == mine) - 0.8 * (pile == theirs))
        return mixed(worth, TEMPERATURE, turn.rng)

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
        }
