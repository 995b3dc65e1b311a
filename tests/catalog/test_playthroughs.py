"""A revision never changes. To correct a rule, make a new one (docs/toolkit.md)."""

import pytest

import tabletop
from tests.recording import FOLDER, path_of, text_of

REVISIONS = [(game, revision) for game in tabletop.catalog() for revision in range(1, game.revision + 1)]


@pytest.mark.parametrize(("game", "revision"), REVISIONS, ids=lambda value: getattr(value, "id", None))
def test_each_revision_plays_as_it_was_recorded(game, revision):
    recorded = path_of(game, revision).read_text(encoding="utf-8").splitlines()
    for number, (was, now) in enumerate(zip(recorded, text_of(game, revision).splitlines(), strict=True), 1):
        assert now == was, f"line {number} of {path_of(game, revision).name}"


def test_no_recorded_revision_has_been_dropped():
    assert set(FOLDER.iterdir()) == {path_of(*revision) for revision in REVISIONS}
