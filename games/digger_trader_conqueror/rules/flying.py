"""The rules of the Move action, and of the fights that a landing may start."""

from tabletop.engine import CHANCE, Move, Pace, who
from tabletop.engine.words import count

from .cargo import cargo_of, cargo_words
from .equipment import NAMES, NONE, SCANNER, fitted, strength
from .planets import PLANETS
from .position import Position
from .view import Phase


def fly(state: Position, planet: int) -> None:
    seat, hosts = state.turn, state.crew(planet)
    state.remember(seat, state.here)
    for other in state.crew(state.here):
        state.glimpse(other, seat)
    state.places[seat], state.plans[seat] = planet, ""
    state.tell(f"{who(seat)} lands on {PLANETS[planet]}.", cue="land")
    state.describe(seat, planet)
    state.whisper(hosts, state.cube_line(seat), pace=Pace.BRISK)
    if SCANNER in state.cubes[seat]:
        beyond = (planet + 1) % len(state.planets)
        state.remember(seat, beyond)
        state.whisper(seat, f"{who(seat)}’s scanner sweeps {PLANETS[beyond]}.")
        state.describe(seat, beyond)
    state.meetings = (*((seat, host) for host in hosts), *((host, seat) for host in hosts))
    _next_meeting(state)


def _next_meeting(state: Position) -> None:
    state.rolls = ()
    if state.meetings:
        state.go(Phase.MEET, state.meetings[0][0])
    else:
        state.acted = True


def on_peace(state: Position, _: Move) -> None:
    seat, other = state.meetings[0]
    state.tell(f"{who(seat)} leaves {who(other)} in peace.")
    state.meetings = state.meetings[1:]
    _next_meeting(state)


def on_fight(state: Position, _: Move) -> None:
    seat, other = state.meetings[0]
    if state.spurned[seat] == other:
        state.spurned[seat] = NONE
    state.go(Phase.ROLL, CHANCE)
    state.tell(f"{who(seat)} attacks {who(other)}!", cue="attack")


def on_roll(state: Position, move: Move) -> None:
    seat, before = state.meetings[0][len(state.rolls)], state.rolls
    foe = sum(state.meetings[0]) - seat
    for shown, pips in enumerate(move.numbers, 1):
        state.rolls = (*before, tuple(number - 1 for number in move.numbers[:shown]))
        tile = state.cubes[seat][pips - 1]
        again = ", and rolls again" if shown < len(move.numbers) else ""
        roll = f"{pips}{f' with a {NAMES[tile]}' * (tile != NONE)}"
        state.locally(f"{who(seat)} rolls {roll} against {who(foe)}{again}…", "", Pace.SLOW)
    if len(state.rolls) < 2:
        return
    (own, other), (one, two) = (state.cubes[s] for s in state.meetings[0]), (r[-1] for r in state.rolls)
    first, second = strength(own, one, other[two]), strength(other, two, own[one])
    if first == second:
        words = " and ".join(map(who, state.meetings[0])) + " tie%s, which changes nothing."
        state.locally(words % f" at {first}", words % " their fight", Pace.SLOW)
        _end_fight(state)
        return
    winner, loser = state.meetings[0][:: 1 if first > second else -1]
    state.go(Phase.SPOILS, winner)
    words = f"{who(winner)} beats {who(loser)}"
    state.locally(f"{words}, {max(first, second)} to {min(first, second)}.", f"{words}.", Pace.SLOW, "hit")


def outcome(state: Position) -> tuple[int, int]:
    """The looter and the looted."""
    return state.other, sum(state.meetings[0]) - state.other


def on_loot(state: Position, _: Move) -> None:
    state.other = state.actor
    state.go(Phase.SEIZE, CHANCE)
    state.tell(f"{who(state.other)} breaks into the hold.", Pace.BRISK)


def on_seize(state: Position, move: Move) -> None:
    (winner, loser), loot = outcome(state), cargo_of(move.words)
    state.hand_over(loser, winner, loot)
    words = f"{who(winner)} loots %s from {who(loser)}."
    state.whisper((winner, loser), words % cargo_words(loot), words % count(sum(loot), "resource"))
    _end_fight(state)


def on_wreck(state: Position, move: Move) -> None:
    loser, face = sum(state.meetings[0]) - state.actor, move.numbers[0]
    words, tile = f"{who(state.actor)} wrecks {who(loser)}’s %s.", state.cubes[loser][face - 1]
    state.cubes[loser] = fitted(state.cubes[loser], face - 1, NONE)
    state.locally(words % f"{NAMES[tile]} on face {face}", words % "equipment")
    _end_fight(state)


def _end_fight(state: Position) -> None:
    pair, state.other = set(state.meetings[0]), NONE
    state.meetings = tuple(meeting for meeting in state.meetings if set(meeting) != pair)
    _next_meeting(state)
