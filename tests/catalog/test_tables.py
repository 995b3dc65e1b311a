"""What holds for the table of every game."""

import re
from dataclasses import replace
from itertools import cycle, islice
from pathlib import Path
from random import Random

import pygame
import pytest

import tabletop
from tabletop.engine.players import seated
from tabletop.engine.rules import OVER
from tabletop.engine.story import Story
from tabletop.scenes.bars import Bars, set_table
from tabletop.scenes.reader import Reader
from tabletop.scenes.set_up import SetUp
from tabletop.scenes.snapshot import settled
from tabletop.table.geometry import Viewport
from tabletop.table.legibility import flaws, writing
from tabletop.table.routes import gestures, routes, with_draft
from tabletop.table.sound import SOUNDS
from tabletop.table.table import Table
from tabletop.table.theme import PLAY
from tests.driver import Driver
from tests.frames import check_frames
from tests.matches import every_game, every_setup, finished, random_play

LONG_NAMES = ["Maximilianne", "Bartholomäus", *(f"Wilhelmina {n}" for n in range(7))]
BOUNDS = [Viewport(size).bounds for size in ((1024, 640), (1920, 1080))]
SAVES = Path(__file__).parents[2] / "saves"


def laid(game, players, sight, me, draft=None, bounds=BOUNDS[1]):
    company = seated([None] * players, LONG_NAMES)
    return set_table(game, Table(sight, company, me, draft), sight, company, bounds, Bars())


def moments(game, players, options, seed, most=90):
    """Beats of a random match: the first of every kind, the last, and others spread between."""
    match = finished(game, players, options, seed)
    story = Story(game.rules(game.setup(players, options)))
    beats = [story.now(0), *(beat for _, move in match.steps for beat in story.watch(move))]
    kinds = {}
    for number, beat in enumerate(beats):
        verbs = not beat.fact and beat.state.actor >= 0 and {move.split()[0] for move in beat.state.moves()}
        told = beat.fact and (beat.fact.cue, *re.findall(r"[A-Za-z]+", beat.fact.text)[:2])
        kinds.setdefault(told or frozenset(verbs or ()), number)
    chosen = {*kinds.values(), len(beats) - 1, *range(0, len(beats), len(beats) // most + 1)}
    return story, [beats[number] for number in sorted(chosen)]


@every_setup
def test_all_text_can_be_read_and_no_piece_is_off_the_table(game, players, options):
    story, beats = moments(game, players, options, seed=players + len(str(options)))
    found, rng = {}, Random(0)
    for number, (beat, bounds) in enumerate(zip(beats, cycle(BOUNDS), strict=False)):
        state, other = beat.state, number % players
        for seat in {state.actor if state.actor >= 0 else other, other if number % 3 else None}:
            sight = story.sight(beat, seat)
            if not beat.fact and state.actor == OVER:
                sight = replace(sight, result=state.result())
            elif (
                not beat.fact
                and state.actor >= 0
                and (seat == state.actor or (seat is None and not state.private()))
            ):
                sight = replace(sight, moves=tuple(sorted(state.moves())))
            draft = {}
            for _ in range(4):  # the table as it comes, and with a move partly built
                table = laid(game, players, sight, other if seat is None else seat, draft, bounds)
                for flaw in flaws(table, bounds, PLAY):
                    found.setdefault(flaw, (sight.progress, sight.fact and sight.fact.text, seat))
                texts = [line.text for piece in table.pieces.values() for line in writing(piece.look)]
                assert not re.search(
                    r"<\d>", " ".join(texts + [piece.tip for piece in table.pieces.values()])
                )
                assert set(table.sounds) <= SOUNDS
                drafts = [action for *_, action in gestures(table) if hasattr(action, "values")]
                if not drafts:
                    break
                draft = with_draft(draft, rng.choice(drafts))
    assert not found, "\n".join(f"{flaw}  at {where}" for flaw, where in islice(found.items(), 25))


@every_setup
def test_each_legal_move_has_a_gesture_and_each_gesture_a_legal_move(game, players, options):
    met = {}
    for step, match in enumerate(random_play(game, players, options)):
        kind = frozenset(move.split()[0] for move in match.moves())
        if not isinstance(match.actor, int) or (met.get(kind, 0) > 1 and step % 23):
            continue
        met[kind] = met.get(kind, 0) + 1
        sight, legal = settled(match, match.actor), set(match.moves())
        views = [(sight, match.actor)]
        if not match._state.private():  # it may be played in the open, from anyone's side of the table
            views.append((replace(settled(match, None), moves=sight.moves), (match.actor + 1) % players))
        for sight, me in views:
            table = laid(game, players, sight, me)
            assert table.instruction, f"no prompt for {sorted(legal)[:3]}"
            assert not table.clicks.keys() & table.drags.keys(), "a piece is either clicked or dragged"
            assert {key for *keys, _ in gestures(table) for key in keys} <= {None, *table.pieces}
            assert table.focus in {"", *(source for source, *_ in gestures(table))}
            reached = set()
            for move, _ in routes(lambda draft: laid(game, players, sight, me, draft)):  # noqa: B023
                reached.add(move)
                if reached >= legal:
                    break
            assert reached == legal


@every_setup
@pytest.mark.parametrize("how", ["mouse", "keys"])
def test_a_whole_match_is_played_through_input_events(game, players, options, how):
    """By mouse with two people at the laptop, and by keyboard with one; bots take the other seats."""
    people = min(players, 2 if how == "mouse" else 1)
    match = tabletop.Match(game, players, options, seed=2)
    driver = Driver.at_table(
        match, ",".join(["human"] * people + ["easy"] * (players - people)), names=LONG_NAMES
    )
    rng, ways = Random(2), cycle(["drag", "clicks"] if how == "mouse" else ["keys"])
    checked = set()

    def watch():
        if driver.scene is not driver.play and (scene := driver.waiting_for()) not in checked:
            checked.add(scene)
            assert not list(flaws(driver.layout, driver.app.viewport.bounds))

    while driver.until_move(way := next(ways), watch):
        assert driver.play.session.viewer in (None, match.actor)
        assert driver.scene.stage.controls.focus in {source for source, *_ in gestures(driver.layout)}
        driver.make(rng.choice(match.moves()), way)
    assert match.result
    assert "Outcome" in checked
    assert ("HandOff" in checked) <= (people > 1 and bool(game.rules.secret_verbs))
    assert tabletop.load(driver.play.sitting.path).steps == match.steps


@every_setup
def test_random_input_never_crashes_the_table_or_makes_a_move_twice(game, players, options):
    rng = Random(players + len(options))
    match = tabletop.Match(game, players, options, seed=3)
    driver = Driver.at_table(
        match, ",".join(["human", *rng.choices(["human", "easy"], k=players - 1)]), (320, 200)
    )
    session, path, made = driver.play.session, driver.play.sitting.path, []
    play = session.play
    session.play = lambda move: (made.append(session.actor in session.people), play(move))
    keys = [
        "tab",
        "return",
        "return",
        "space",
        "escape",
        "left",
        "right",
        "up",
        "down",
        "s",
        "l",
        "p",
        "r",
        "z",
    ]
    for turn in range(700):
        if getattr(driver.play, "session", None) is not session:
            break
        live = [driver.layout.pieces[key].at for key in driver.scene.stage.controls.stops()]
        point = (
            rng.choice(live)
            if live and rng.random() < 0.8
            else (rng.uniform(-20, 1300), rng.uniform(-20, 740))
        )
        before, dice = sum(made), rng.random()
        if type(driver.scene).__name__ == "Pause":
            driver.key("escape")
        elif dice < 0.55:
            kind = rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION])
            driver.mouse(kind, point, rng.choice([1, 1, 1, 1, 2, 3]))
        elif dice < 0.85:
            key = rng.choice(keys)
            driver.key(key, pygame.KMOD_CTRL * (key == "z"))
        elif dice < 0.87:
            driver.post(rng.choice([pygame.MOUSEWHEEL, pygame.WINDOWFOCUSLOST]), y=rng.choice([-1, 1]))
        elif dice < 0.88:
            driver.resize(rng.choice([(320, 200), (200, 320), (1, 1)]))
            driver.app.draw()
            driver.resize((320, 200))
        else:
            driver.wait(rng.choice([0.05, 0.3, 1.5]))
        assert sum(made) - before <= 1
        if turn % 70 == 0:
            driver.app.draw()
    assert tabletop.load(path).steps == match.steps


@every_game
def test_twin_matches_give_a_seat_the_same_frames_sounds_and_pauses(game):
    compared = check_frames(game, game.setup(game.players[len(game.players) // 2], {}))
    assert bool(compared) == bool(game.rules.secret_verbs)


@every_game
def test_the_set_up_and_rules_pages_can_be_read(game):
    driver = Driver((1024, 640))
    driver.app.preferences.names = LONG_NAMES
    driver.app.push(SetUp(driver.app, game))
    for players in game.players[:: max(1, len(game.players) - 1)]:
        if len(game.players) > 1:
            driver.click(f"Players: {players}")
        for row in range(players):
            driver.click(f"seat {row}: None")
        assert not list(flaws(driver.layout, driver.app.viewport.bounds))
    driver.app.draw()
    driver.key("f1")
    assert isinstance(driver.scene, Reader)
    read = []
    for _ in range(4):
        assert not list(flaws(driver.layout, driver.app.viewport.bounds))
        read += [line.text for piece in driver.layout.pieces.values() for line in writing(piece.look)]
        driver.key("right")
    assert {"Goal", "Example", "Credit"} <= set(read)


@every_game
def test_the_example_saves_open_and_can_be_drawn(game):
    going, over = (tabletop.load(SAVES / f"{game.id}{suffix}.json") for suffix in ("", "-finished"))
    assert going.result is None
    assert over.result
    pictures = [tabletop.snapshot(match, 0, (320, 180)) for match in (going, over)]
    assert pictures[0].size == (320, 180)
    assert pictures[0].tobytes() != pictures[1].tobytes()
