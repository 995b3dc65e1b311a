"""What lets people share a screen: choices made in any order, moves made in the open, and undo."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any

from tabletop.checks.case import Case, expect, in_every_setup, once
from tabletop.checks.tables import BOUNDS, laid, reach_every_move
from tabletop.checks.twins import heard, legal
from tabletop.engine.rules import Rules, parse
from tabletop.engine.story import Sight
from tabletop.stage.legibility import flaws
from tabletop.table.theme import PLAY

State = Rules[Any]
Choice = tuple[int, str, list[str], bool]  # a seat, its move, the moves on offer, and whether it was routine
PHASES, ORDERS = 12, 4  # of choosing at once in a match, and the other orders tried for each
WORLDS = 4  # states imagined from a view
LAID = 3  # tables laid out for each kind of step


@in_every_setup
def seats_that_choose_at_once_may_go_in_any_order(case: Case) -> None:
    rng, before = Random(0), set[int]()
    starts = []
    for state in _choices(case):
        if set(state.together()) - before:
            starts.append(state)
        before = set(state.together())
    for number, start in enumerate(rng.sample(starts, min(PHASES, len(starts)))):
        choices, end, told = _in_order(start, rng)
        for order in range(ORDERS):
            live, said, left = start.copy(), set[str](), list(choices)
            while left:
                waiting = sorted({seat for seat, *_ in left})
                expect(sorted(live.together()) == waiting, f"{waiting} are choosing, not {live.together()}")
                expect(live.actor in waiting, f"seat {live.actor} is to act, but has finished choosing")
                seat = rng.choice(waiting)
                live.turn_to(seat)
                left.remove(choice := next(choice for choice in left if choice[0] == seat))
                _, move, *offer = choice
                expect([legal(live), live.routine()] == offer, f"seat {seat}'s moves depend on the order")
                expect(live.retractable(parse(move)) == bool(left), f"undo is wrong for {move!r}")
                if number < LAID and not order:
                    _lay_out(case, live, seat, seat, legal(live))
                    _lay_out(case, live, None, seat, sorted(live.open_moves()))
                live, facts = _told(live, move)
                said |= facts
            expect(said <= told, f"only in another order is it said that {said - told}")
            ours, theirs = vars(live.copy()), vars(end.copy())
            differ = [name for name in ours if ours[name] != theirs[name]]
            expect(not differ, f"{differ} depend on the order of {[choice[:2] for choice in choices]}")


@in_every_setup
def open_moves_are_public_and_can_be_made_from_either_side(case: Case) -> None:
    rng, met = Random(0), Counter[frozenset[str]]()
    for state in _choices(case):
        listed, moves = sorted(state.open_moves()), legal(state)
        expect(state.private() or listed == moves, f"the step is not private, but only {listed} are open")
        if not state.private():
            continue
        for _ in range(2):
            other = sorted(case.game.rules.imagine(state.view(None), rng).open_moves())
            expect(other == listed, f"a secret decides whether the open moves are {listed} or {other}")
        if not listed:
            continue
        verbs = frozenset(parse(move).verb for move in listed)
        left_out = [move for move in moves if parse(move).verb in verbs and move not in listed]
        expect(not left_out, f"{left_out} are legal, and missing from the open moves {listed}")
        tried = rng.sample(moves, min(8, len(moves)))
        echoes = [(facts, after.view(None)) for after, facts in (heard(state, move, None) for move in tried)]
        for move, echo in zip(tried, echoes, strict=True):
            told = echo[0] and echoes.count(echo) == 1
            expect(told or move not in listed, f"{move!r} is an open move, but is not told to everyone")
        met[verbs] += 1
        for me in (state.actor, (state.actor + 1) % case.players) if met[verbs] <= LAID else ():
            _lay_out(case, state, None, me, listed)


@in_every_setup
def a_step_is_private_only_if_it_has_a_secret(case: Case) -> None:
    for state in _choices(case):
        hiding = any(parse(move).verb in state.secret_verbs for move in state.moves())
        if state.private() and not (hiding or state.routine()):
            knows_more = replace(state.view(state.actor), seat=None) != state.view(None)
            expect(knows_more, f"the step with {legal(state)[:3]} is private, but has no secret")


@once
def a_move_can_be_undone_just_when_it_shows_its_maker_nothing(case: Case) -> None:
    rng, eventful, refused, allowed = Random(0), set(), dict[str, list[State]](), Counter[str]()
    for state in (state for seed in range(3) for state in _choices(case, seed)):
        seat, move = state.actor, parse(rng.choice(legal(state)))
        worlds = [state, *(case.game.rules.imagine(state.view(seat), rng) for _ in range(WORLDS))]
        answers = {world.retractable(move) for world in worlds}
        expect(len(answers) == 1, f"a secret decides whether {move.text!r} can be taken back")
        outcomes = [heard(world, move.text, seat) for world in worlds]
        final = len({(after.view(seat), *facts) for after, facts in outcomes}) > 1 or any(
            after.actor < 0 or any(fact.reveal for fact in facts) for after, facts in outcomes
        )
        if final:
            expect(answers == {False}, f"{move.text!r} can be taken back, but may show its maker something")
            eventful.add(move.verb)
        elif answers == {False}:
            refused.setdefault(move.verb, []).append(state)
        else:
            allowed[move.verb] += 1
    for verb, (state, *others) in refused.items() if offers_undo(case.game.rules) else ():
        if verb in eventful or len(others) < max(allowed[verb], 2):  # a few refusals may be for a rare case
            continue
        thrown = laid(case, _sight(state, state.actor, legal(state)), state.actor).sling  # a feat of the hand
        expect(thrown, f"{verb!r} never shows its maker anything, but cannot be taken back")


def offers_undo(rules: type[State]) -> bool:
    """A game with secrets has no undo until it says which moves show them, and a plug-in need not say."""
    silent = rules.teaches is Rules.teaches and rules.retractable is Rules.retractable
    return not (silent and rules.secret_verbs)


def _choices(case: Case, seed: int = 0) -> Iterator[State]:
    """The states of a random match in which a seat is to act."""
    return (match._state.copy() for match in case.random_play(seed) if match._state.actor >= 0)


def _in_order(state: State, rng: Random) -> tuple[list[Choice], State, set[str]]:
    """Random choices in the rules' order until all have finished, the state then, and what was told."""
    choices, told = [], set()
    while True:
        waiting, move = set(state.together()), rng.choice(legal(state))
        expect(state.actor in waiting, f"{state.actor} acts while {waiting} are choosing at once")
        choices.append((state.actor, move, legal(state), state.routine()))
        state, facts = _told(state, move)
        told |= facts
        if not state.together() or set(state.together()) - waiting:
            return choices, state, told


def _told(state: State, move: str) -> tuple[State, set[str]]:
    """The state after a move, and its public sentences without the names, since anyone may finish first."""
    after, facts = heard(state, move, None)
    return after, {re.sub(r"<\d>", "someone", fact.text) for fact in facts}


def _sight(state: State, seat: int | None, moves: list[str]) -> Sight:
    return Sight(state.view(seat), state.progress(), moves=tuple(moves))


def _lay_out(case: Case, state: State, seat: int | None, me: int, moves: list[str]) -> None:
    sight = _sight(state, seat, moves)
    found = list(flaws(laid(case, sight, me, bounds=BOUNDS[0]), BOUNDS[0], PLAY))
    expect(not found, f"with {moves[:3]} on offer to {seat}, from seat {me}'s side: {found}")
    if moves:
        reach_every_move(case, sight, me)
