"""What a release wrote, and what was written against it, keeps working."""

import json
import shutil
from pathlib import Path
from zlib import crc32

import pytest

import tabletop
from tabletop.store import shelf
from tabletop.store.preferences import Choices, Preferences
from tests.test_plug_ins import install, run

RELEASE = Path(__file__).parent / "released" / "5ce41c4"
OUTCOMES = json.loads((RELEASE / "outcomes.json").read_bytes())


def test_the_released_files_are_untouched():
    paths = sorted(RELEASE.rglob("*.*"), key=Path.as_posix)
    assert crc32(b"".join(path.read_bytes().replace(b"\r", b"") for path in paths)) == 0x437077F5


@pytest.mark.parametrize("name", OUTCOMES)
def test_a_released_save_opens_whole_and_is_scored_as_it_was(name):
    path = RELEASE / "saves" / name
    written, match, sitting = json.loads(path.read_bytes()), tabletop.load(path), shelf.take(path)
    assert [match.actor, match.result and match.result.scores] == OUTCOMES[name]
    assert (match.revision, match.result and match.result.winners) == (1, written["winners"])
    assert [list(step) for step in match.steps] == written["steps"]
    assert match.options.items() >= written["options"].items()
    assert written["seats"] in ([], [{"name": one.name, "bot": one.bot} for one in sitting.players])
    assert sitting.practice == written.get("practice", False)


def test_released_settings_open_whole(home):
    home.mkdir()
    shutil.copy(RELEASE / "settings.json", home)
    kept, trouble = Preferences.load()
    assert (kept.volume, kept.speed, kept.larger_text, trouble) == (0.3, "fast", True, "")
    assert (kept.felt, kept.back, kept.opened) == ("claret", "rings", ["versus", "gaido"])
    assert kept.names[:2] == ["Ada", "Zoë"]
    assert kept.games["versus"] == Choices([None, "hard"], {"deck": 50}, 1)


def test_the_released_plug_in_passes_every_check(tmp_path):
    source = shutil.copytree(RELEASE / "kuhn", tmp_path / "source", copy_function=shutil.copy)
    site = install(source, tmp_path / "site")
    checked = run(site, "-m", "tabletop", "check", "kuhn")
    assert checked.returncode == 0, checked.stdout
