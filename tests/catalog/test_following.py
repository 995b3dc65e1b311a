"""Each built-in game answers a newcomer's questions at the table."""

import re
from collections import Counter
from functools import cache, partial
from itertools import chain, takewhile

import pytest

import tabletop
from tabletop.checks.case import Case
from tabletop.checks.tables import laid
from tabletop.checks.twins import heard
from tabletop.engine.facts import who
from tabletop.engine.foretelling import as_told
from tabletop.engine.rules import OVER
from tabletop.engine.story import Story
from tabletop.host.lessons import Lesson
from tabletop.scenes.play.notes import due
from tabletop.scenes.snapshot import settled
from tabletop.stage.controls import Controls
from tabletop.stage.pointing import found, show_gesture
from tabletop.stage.routes import button_for, route
from tabletop.table.games import glossary
from tabletop.table.looks.pages import markdown
from tests import recording
from tests.matches import every_game

LONGEST = "bottle-imp digger-trader-conqueror kyoto-kitten poker-gulch stained-glass subdivision tagged"
LONGEST = [*LONGEST.split(), "tuscan-vineyard"]


@cache
def recorded(game):
    """The latest revision's playthroughs, each as its case and its moves."""
    matches = recording.read(recording.path_of(game, game.revision))
    return [(Case(game, players, options), moves) for players, options, moves in matches]


def states(game):
    for case, moves in recorded(game):
        story = Story(game.rules(case.setup))
        for move in moves:
            yield story
            story.read([move])
        yield story


@every_game
def test_it_shows_how_it_ends_and_warns_in_time(game):
    warned = False
    for story in states(game):
        endings = story.state.endings()
        assert 1 <= len(endings) <= 3
        assert all(one.of > 0 and one.tip for one in endings)
        warned |= story.state.actor >= 0 and any(one.warning for one in endings)
    assert warned


@every_game
def test_its_result_has_parts_and_its_facts_are_sentences(game):
    for story in (story for story in states(game) if story.state.actor == OVER):
        assert story.state.reckoning()
        texts = [story.state.result().why, *(fact.text for fact in story.facts)]
        bare = re.escape(who(0)).replace("0", r"\d") + r":? (\(|[-−+$]?\d+(,| and <|\.$))"
        assert not {text for text in texts if re.search(bare, text)}


@every_game
def test_its_rules_have_pictures_a_glossary_and_a_heading_for_each_kind_of_move(game):
    entries = glossary(game)
    assert len({entry.name for entry in entries}) == len(entries) > 0
    blocks = markdown(game.page(), 1, entries)
    assert any(block.pictures for block in blocks)
    verbs = {
        move.split()[0] for story in states(game) if story.state.actor >= 0 for move in story.state.moves()
    }
    assert not verbs - {verb for block in blocks for verb in block.verbs}


def choices(game):
    """Each kind of move in the playthroughs, early and later, with its match and its tables by draft."""
    met = Counter()
    for case, moves in recorded(game):
        match = case.match()
        for move in moves:
            met[verb := move.split()[0]] += 1
            if isinstance(seat := match.actor, int) and match.moves()[1:] and met[verb] in (1, 4, 13, 40):
                yield match, move, partial(laid, case, settled(match, seat), seat)
            match.play(move)


@every_game
def test_a_click_within_a_hints_ring_presses_what_it_means(game):
    controls = Controls(None)
    for _, move, table_for in choices(game):
        source, _ = route(table_for, {}, move)[0]
        controls.layout = table = table_for({})
        if table.sling:  # a throw is shown by an arrow
            continue
        [box] = show_gesture(table, "hint", (source, None))
        pressed = {controls.pick(box.at(across / 4, down / 4)) for across in (1, 2, 3) for down in (1, 2, 3)}
        assert pressed - {""} == {source}, move


@every_game
def test_a_move_can_be_named_by_its_button_or_as_the_log_will_tell_it(game):
    for match, move, table_for in choices(game):
        state = match._state
        if words := as_told(game, state.view(state.actor), move):
            facts = heard(state, move, state.actor)[1] + heard(state, move, None)[1]
            assert words in [fact.text for fact in facts]
        else:
            assert button_for(table_for({}), move), move


@every_game
def test_its_lesson_points_at_how_it_ends(game):
    assert any(pattern.startswith("ending") for page in Lesson.of(game).pages for pattern in page.at)


@pytest.mark.parametrize(
    "game", [game for game in tabletop.catalog() if game.id in LONGEST], ids=lambda g: g.id
)
def test_each_first_time_note_comes_up_and_points_at_something(game):
    waiting = set(Lesson.of(game).script.notes)
    assert len(waiting) >= 3
    more = Case(game, game.players[-1], game.recommended)
    randomly = ((more, [move for _, move in more.finished(seed).steps]) for seed in range(12))
    for case, moves in takewhile(lambda _: waiting, chain(recorded(game), randomly)):
        match = case.match()
        for move in moves:
            if waiting and isinstance(match.actor, int):
                sight = settled(match, match.actor)
                for note in due(list(waiting), sight):
                    if all(found(laid(case, sight, match.actor), pattern) for pattern in note.at):
                        waiting.remove(note)
            match.play(move)
    assert not waiting
