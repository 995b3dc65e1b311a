"""What holds for the rules of every game."""

import gzip
import json
import re
from itertools import islice
from pathlib import Path
from random import Random

import msgspec
import pytest

import tabletop
from tabletop.engine.checks import check_secrets, legal
from tabletop.engine.rules import parse
from tabletop.engine.story import Story
from tests.matches import every_game, every_setup, finished, random_play

VECTORS = sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl.gz"))


@pytest.mark.parametrize("path", VECTORS, ids=lambda path: path.name.split(".")[0])
def test_the_recorded_matches_replay(path):
    for line in gzip.decompress(path.read_bytes()).splitlines():
        record = json.loads(line)
        match = tabletop.Match(path.name.split(".")[0], record["players"], record["options"])
        for actor, move, offered in record["steps"]:
            assert match.actor == actor
            if isinstance(offered, int):
                assert len(match.moves()) == offered
            else:
                assert (match.odds() if actor == "chance" else match.moves()) == offered
            match.play(move)
        assert (match.result.winners, match.result.scores) == (record["winners"], record["scores"])


@every_setup
def test_random_matches_end_with_winners_scores_and_a_reason(game, players, options):
    for seed in range(10):
        *_, match = islice(random_play(game, players, options, seed), 20_000)
        result = match.result
        assert set(result.winners) <= set(range(players))
        assert [type(score) for score in result.scores] == [int] * players
        assert result.why.endswith((".", "!"))
        assert match.moves() == []


@every_setup
def test_moves_are_short_lower_case_and_distinct_and_weights_are_positive(game, players, options):
    for match in random_play(game, players, options):
        moves = match.moves()
        assert len(set(moves)) == len(moves)
        assert all(re.fullmatch(r"[a-z][a-z0-9 -]{0,39}", move) for move in moves)
        assert all(type(weight) is int and weight > 0 for weight in match.odds().values())


@every_setup
def test_an_illegal_move_changes_nothing(game, players, options):
    pool = sorted({move for _, move in finished(game, players, options, seed=9).steps})
    rng = Random(0)
    for match in islice(random_play(game, players, options), 0, None, 7):
        before = match.steps, match.moves(), vars(match._state.copy())
        for move in ["", "nonsense 1", None, *rng.sample(pool, 2)]:
            if move not in before[1]:
                with pytest.raises(tabletop.IllegalMove):
                    match.play(move)
        assert (match.steps, match.moves(), vars(match._state.copy())) == before


@every_setup
def test_a_match_saved_at_any_step_loads_the_same(game, players, options, tmp_path):
    length = len(finished(game, players, options).steps)
    stops = {0, length, *Random(0).sample(range(length), min(length, 12))}
    for step, match in enumerate(random_play(game, players, options)):
        if step in stops:
            tabletop.save(match, tmp_path / "match.json")
            again = tabletop.load(tmp_path / "match.json")
            assert (again.steps, again.moves(), again.result) == (match.steps, match.moves(), match.result)
            assert again.view(step % players) == match.view(step % players)


@every_setup
def test_an_imagined_state_fits_its_view_and_can_be_played_on(game, players, options):
    rng = Random(0)
    for seed in range(2):
        for step, match in enumerate(random_play(game, players, options, seed)):
            state = match._state
            for seat in {None, step % players, max(state.actor, 0)}:
                view = state.view(seat)
                imagined = game.rules.imagine(view, rng)
                assert imagined.view(seat) == view
                assert hash(imagined.view(seat)) == hash(view)
                if seat == state.actor:
                    assert legal(imagined) == match.moves()
                for _ in range(30 if step % 10 == 0 else 1):
                    if moves := legal(imagined):
                        imagined.step(rng.choice(moves))


@every_setup
def test_a_view_is_plain_json_and_loses_nothing_on_the_way(game, players, options):
    for match in islice(random_play(game, players, options), 0, None, 11):
        for seat in (None, players - 1):
            view = match.view(seat)
            assert json.loads(json.dumps(view)) == view
            assert (view["game"], view["seat"]) == (game.id, seat)
            assert msgspec.convert(view["table"], game.rules.view_type) == match._state.view(seat)


@every_setup
def test_every_step_is_told_and_a_copy_is_untouched_by_later_steps(game, players, options):
    story = Story(game.rules(game.setup(players, options)))
    for actor, move in finished(game, players, options).steps:
        before = story.state.copy()
        remembered = repr(vars(before))
        facts = [beat.fact for beat in story.watch(move) if beat.fact]
        assert any(actor == "chance" or fact.heard_by(actor) for fact in facts), move
        assert repr(vars(before)) == remembered


@every_setup
def test_twin_matches_give_a_seat_the_same_views(game, players, options):
    hidden = check_secrets(game, game.setup(players, options), Random(0), matches=2)
    assert hidden <= game.rules.secret_verbs


@every_game
def test_each_secret_verb_really_keeps_a_secret(game):
    setup = game.setup(game.players[len(game.players) // 2], {})
    kept = set()
    for seed in range(30):
        kept |= check_secrets(game, setup, Random(seed), matches=1)
        if kept >= game.rules.secret_verbs:
            break
    assert kept == game.rules.secret_verbs


@every_setup
def test_undo_and_automatic_moves_give_nothing_away(game, players, options):
    rng = Random(0)
    for match in random_play(game, players, options):
        state, seat = match._state, match._state.actor
        if seat < 0:
            continue
        if state.routine():
            assert {len(legal(game.rules.imagine(state.view(None), rng))) for _ in range(8)} == {1}
        move = rng.choice(match.moves())
        if state.retractable(parse(move)):
            worlds = [state.copy(), *(game.rules.imagine(state.view(seat), rng) for _ in range(4))]
            for world in worlds:
                world.step(move)
            assert len({world.view(seat) for world in worlds}) == 1, f"{move} teaches its seat something"


@every_game
def test_the_rules_page_has_its_parts_in_order(game):
    page = game.file("rules.md").read_text(encoding="utf-8")
    headings = re.findall(r"^## (.+)$", page, re.MULTILINE)
    assert page.startswith(f"# {game.title}\n")
    assert (headings[0], headings[-2:]) == ("Goal", ["Rulings", "Credit"])
    assert "Example" in headings
    assert ("Options" in headings) == bool(game.options)
