"""A quick, seeded look at the bots' strength. docs/bots.md has the real figures."""

import pytest

from tabletop.cli import main
from tabletop.engine.catalog import find
from tabletop.lab import ladder
from tabletop.lab.arena import Share, arena
from tests.matches import every_game


@every_game
def test_medium_does_better_than_weak_play(game):
    seats = next(seats for seats in game.players if seats > 1)
    if game.cooperative:
        medium, random = (arena(game.id, [name] * seats, 8, jobs=1) for name in ("medium", "random"))
        assert medium.entrants[0].share > random.entrants[0].share
    else:
        matches, rival = (10, "random") if game.minutes > 5 else (60, "easy")  # a short game is mostly luck
        assert (
            arena(game.id, ["medium", *[rival] * (seats - 1)], matches, jobs=1).entrants[0].share > 1 / seats
        )


def test_a_figure_that_falls_short_is_bold_and_named():
    row = ladder.Row(["versus", "400"])
    row.add(Share("easy", 0.58, 0.53, 0.63), holds=False)
    assert (str(row), row.misses) == ("| versus | 400 | **58.0 (53–63)** |", ["easy v random: 58.0 (53–63)"])


def test_a_duel_is_attacked_in_its_first_revision_and_as_recommended_too():
    setups = ladder.attacked(find("bluffers-park")).values()
    assert [(one.revision, one.options["steal"]) for one in setups] == [
        (2, "always"),
        (1, "always"),
        (2, "last"),
    ]
    assert len(ladder.attacked(find("hidden-war"))) == 1


def test_the_command_rewrites_only_the_rows_that_it_measured(tmp_path):
    page = tmp_path / "bots.md"
    page.write_text(
        "\n".join(["Before", *ladder.heading(), "| gaido | 1 |", "| last-glass | 1 |", "", "After"])
    )
    assert main(["ladder", "last-glass", "--matches", "4", "--jobs", "1", "--update", str(page)]) == 0
    before, _, _, gaido, glass, _, after = page.read_text(encoding="utf-8").splitlines()
    assert (before, gaido, after) == ("Before", "| gaido | 1 |", "After")
    assert glass.startswith("| last-glass | 4 | ")
    assert "farm-copy" in glass
    assert glass.count("|") == len(ladder.HEADINGS) + 1
    with pytest.raises(ValueError, match="no table"):
        ladder.updated("Nothing here", [])
