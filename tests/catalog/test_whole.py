"""What a built-in game has, beyond what any game must."""

import gzip
import json
import re
from pathlib import Path

import pytest

import tabletop
from tests.matches import every_game

VECTORS = sorted((Path(__file__).parents[1] / "vectors").glob("*.jsonl.gz"))
SAVES = Path(__file__).parents[2] / "saves"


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
