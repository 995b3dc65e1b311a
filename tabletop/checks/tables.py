"""What holds for the table of every game: it can be read, and its gestures are its moves."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from random import Random

from tabletop.checks.case import Case, expect, in_every_setup, once
from tabletop.checks.driver import Driver
from tabletop.engine.players import seated
from tabletop.engine.rules import OVER
from tabletop.engine.story import Beat, Sight, Story
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.menus.set_up import SetUp
from tabletop.scenes.snapshot import settled
from tabletop.stage.legibility import flaws, writing
from tabletop.stage.routes import Values, gestures, routes, with_draft
from tabletop.stage.sound import SOUNDS
from tabletop.table.geometry import Box, Viewport
from tabletop.table.layout import Draft
from tabletop.table.table import Table
from tabletop.table.theme import PLAY

LONG_NAMES = ["Maximilianne", "Bartholomäus", *(f"Wilhelmina {n}" for n in range(7))]
BOUNDS = [Viewport(size).bounds for size in ((1024, 640), (1920, 1080))]
MOMENTS = 60


def laid(case: Case, sight: Sight, me: int, draft: Values | None = None, bounds: Box = BOUNDS[1]) -> Table:
    company = seated([None] * case.players, LONG_NAMES)
    return set_table(case.game, Table(sight, company, me, draft), sight, company, bounds, Bars())


@in_every_setup
def all_text_can_be_read_and_no_piece_is_off_the_table(case: Case) -> None:
    found: dict[str, object] = {}
    rng = Random(0)
    for sight, me, bounds in sights(case):
        draft: Values = {}
        for _ in range(4):  # the table as it comes, and with a move partly built
            table = laid(case, sight, me, draft, bounds)
            for flaw in flaws(table, bounds, PLAY):
                found.setdefault(flaw, (sight.progress, sight.fact and sight.fact.text, sight.view.seat))
            texts = [line.text for piece in table.pieces.values() for line in writing(piece.look)]
            for text in filter(re.compile(r"<\d>").search, texts + [p.tip for p in table.pieces.values()]):
                found.setdefault(f"{text!r} has a seat's number for its name", sight.progress)
            expect(set(table.sounds) <= SOUNDS, f"there are no sounds {set(table.sounds) - SOUNDS}")
            drafts = [action for *_, action in gestures(table) if isinstance(action, Draft)]
            if not drafts:
                break
            draft = with_draft(draft, rng.choice(drafts))
    expect(not found, "\n".join(f"{flaw}  at {where}" for flaw, where in islice(found.items(), 25)))


@in_every_setup
def each_legal_move_has_a_gesture_and_each_gesture_a_legal_move(case: Case) -> None:
    met: dict[frozenset[str], int] = {}
    for step, match in enumerate(case.random_play()):
        kind, seat = frozenset(move.split()[0] for move in match.moves()), match.actor
        if not isinstance(seat, int) or (met.get(kind, 0) > 1 and step % 23):
            continue
        met[kind] = met.get(kind, 0) + 1
        own = settled(match, seat)
        reach_every_move(case, own, seat)
        if not match._state.private():  # it may be played in the open, from anyone's side of the table
            reach_every_move(case, replace(settled(match, None), moves=own.moves), (seat + 1) % case.players)


@once
def the_set_up_can_be_read(case: Case) -> None:
    game, driver = case.game, Driver((1024, 640))
    driver.app.preferences.names = LONG_NAMES
    driver.app.push(SetUp(driver.app, game))
    for players in game.players[:: max(1, len(game.players) - 1)]:
        if len(game.players) > 1:
            driver.click(f"Players: {players}")
        for row in range(players):
            driver.click(f"seat {row}: None")
        driver.expect_legible()
    driver.app.draw()
    if game.variants:
        driver.click("Rules: ")
        driver.expect_legible()
        driver.key("escape")


def reach_every_move(case: Case, sight: Sight, me: int) -> None:
    table, legal = laid(case, sight, me), set(sight.moves)
    expect(table.instruction, f"there is no prompt for {sorted(legal)[:3]}")
    both = table.clicks.keys() & table.drags.keys()
    expect(not both, f"{sorted(both)} are both clicked and dragged")
    missing = {key for source, target, _ in gestures(table) for key in (source, target)} - {
        None,
        *table.pieces,
    }
    expect(not missing, f"gestures name {missing}, which are not on the table")
    sources = {source for source, *_ in gestures(table)}
    expect(table.focus in {"", *sources}, f"the focus starts on {table.focus!r}, which leads to no move")
    reached = set()
    for move, _ in routes(partial(laid, case, sight, me)):
        reached.add(move)
        if reached >= legal:
            break
    expect(reached >= legal, f"no gesture makes {sorted(legal - reached)[:6]}")
    expect(reached <= legal, f"a gesture makes the illegal {sorted(reached - legal)[:6]}")


def sights(case: Case) -> Iterator[tuple[Sight, int, Box]]:
    """Moments of a random match from several seats, each with its side of the table and a window."""
    story, beats = _moments(case, seed=case.players + len(str(case.options)))
    for number, (beat, bounds) in enumerate(zip(beats, cycle(BOUNDS), strict=False)):
        state, other = beat.state, number % case.players
        for seat in {state.actor if state.actor >= 0 else other, other if number % 3 else None}:
            sight = story.sight(beat, seat)
            acts = state.actor >= 0 and (seat == state.actor or (seat is None and not state.private()))
            if not beat.fact and state.actor == OVER:
                sight = replace(sight, result=state.result())
            elif not beat.fact and acts:
                sight = replace(sight, moves=tuple(sorted(state.moves())))
            yield sight, other if seat is None else seat, bounds


def _moments(case: Case, seed: int) -> tuple[Story, list[Beat]]:
    """The first beat of every kind, the last, and others spread between."""
    story = Story(case.game.rules(case.setup))
    beats = [story.now(0), *(beat for _, move in case.finished(seed).steps for beat in story.watch(move))]
    kinds: dict[object, int] = {}
    for number, beat in enumerate(beats):
        verbs = not beat.fact and beat.state.actor >= 0 and {move.split()[0] for move in beat.state.moves()}
        told = beat.fact and (beat.fact.cue, *re.findall(r"[A-Za-z]+", beat.fact.text)[:2])
        kinds.setdefault(told or frozenset(verbs or ()), number)
    chosen = {*kinds.values(), len(beats) - 1, *range(0, len(beats), len(beats) // MOMENTS + 1)}
    return story, [beats[number] for number in sorted(chosen)]
