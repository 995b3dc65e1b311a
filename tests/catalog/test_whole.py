"""What a built-in game has, beyond what any game must."""

import gzip
import json
import re
from pathlib import Path
from random import Random

import pytest

import tabletop
from tabletop.checks.case import Case
from tabletop.checks.twins import twins
from tabletop.host.lessons import Lesson
from tabletop.host.retelling import Retelling
from tests.matches import every_game, finished

VECTORS = sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl.gz"))
SAVES = Path(__file__).parents[2] / "saves"


@pytest.mark.parametrize("path", VECTORS, ids=lambda path: path.name.split(".")[0])
def test_the_recorded_matches_replay(path):
    for line in gzip.decompress(path.read_bytes()).splitlines():
        record = json.loads(line)
        match = tabletop.Match(path.name.split(".")[0], record["players"], record["options"], revision=1)
        for actor, move, offered in record["steps"]:
            assert match.actor == actor
            if isinstance(offered, int):
                assert len(match.moves()) == offered
            else:
                assert (match.odds() if actor == "chance" else match.moves()) == offered
            match.play(move)
        assert (match.result.winners, match.result.scores) == (record["winners"], record["scores"])


@every_game
def test_the_rules_page_has_its_parts_in_order(game):
    page = game.file("rules.md").read_text(encoding="utf-8")
    headings = re.findall(r"^## (.+)$", page, re.MULTILINE)
    assert page.startswith(f"# {game.title}\n")
    assert (headings[0], headings[-2:]) == ("Goal", ["Rulings", "Credit"])
    assert "Example" in headings
    assert ("Options" in headings) == bool(game.options)


@every_game
def test_the_example_saves_open_and_can_be_drawn(game):
    going, over = (tabletop.load(SAVES / f"{game.id}{suffix}.json") for suffix in ("", "-finished"))
    assert going.result is None
    assert over.result
    pictures = [tabletop.snapshot(match, 0, (320, 180)) for match in (going, over)]
    assert pictures[0].size == (320, 180)
    assert pictures[0].tobytes() != pictures[1].tobytes()


@every_game
def test_it_has_a_lesson_in_which_the_learner_moves_and_a_chart_of_its_score(game):
    assert sum(bool(page.move) for page in Lesson.of(game).pages) >= 2
    match = finished(game)
    assert [scores[-1] for scores in Retelling(match, None).scores()] == match.result.scores


@every_game
def test_face_up_shows_each_kind_of_secret(game):
    case = Case(game, game.players[len(game.players) // 2])
    kept, shown = set(), set()
    for pair in (pair for seed in range(2) for pair in twins(game, case.setup, Random(seed), forks=2)):
        if pair.seat is not None:
            first, second = (case.match(moves=moves[: pair.fork + 1])._state for moves in pair.moves)
            verb = pair.moves[0][pair.fork].split()[0]
            kept.add(verb)
            shown |= {verb} if first.face_up(pair.seat) != second.face_up(pair.seat) else set()
    assert shown == kept


def test_the_nine_duels_and_the_four_card_games_for_a_group_can_be_printed():
    duels = [game.id for game in tabletop.catalog() if "Bluffing duels" in game.kinds]
    assert len(duels) == 9
    printable = {game.id for game in tabletop.catalog() if game.has("kit")}
    assert printable >= {*duels, "gaido", "bottle-imp", "last-shall-be-first", "last-glass"}
