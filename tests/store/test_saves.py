import copy
import json
import os
from random import Random

import pytest

import tabletop
from tabletop.engine.players import Player
from tabletop.store import saves, shelf
from tabletop.store.preferences import Preferences
from tests.matches import finished, played

BARE = {
    "format": 1,
    "game": "hidden-war",
    "revision": 1,
    "players": 2,
    "options": {},
    "steps": [[0, "play k"], [0, "claim q"]],
}


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else json.dumps(content).encode())
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_six_keys_open_a_match_in_any_order_spacing_and_encoding(tmp_path, encoding):
    text = json.dumps(dict(reversed(BARE.items())), indent=4).replace("\n", "\r\n")
    match = tabletop.load(written(tmp_path / "a.JSON", text.encode(encoding)))
    assert (match.steps, match.actor) == ([(0, "play k"), (0, "claim q")], 1)


DAMAGE = {
    "is empty": b"",
    "cut short": json.dumps(BARE).encode()[:-9],
    "not valid JSON": b"hello",
    "not text": b"\x80\x81\x82\x83\x84",
    "nested too deeply": b"[" * 100_000,
    "too large": b" " * 8_000_001,
    "not a Tabletop save": [],
    "newer version": {**BARE, "format": 2},
    "revision 2": {**BARE, "revision": 2},
    "unknown game 'go'": {**BARE, "game": "go"},
    "not 5": {**BARE, "players": 5},
    "no option 'x'": {**BARE, "options": {"x": 1}},
    "`steps`": {key: value for key, value in BARE.items() if key != "steps"},
    "step 2, 'claim z', is an illegal move": {**BARE, "steps": [[0, "play k"], [0, "claim z"]]},
    "step 1 is by 1": {**BARE, "steps": [[1, "play k"]]},
    "too many steps": {**BARE, "steps": [0] * 200_001},
    "names 1 seats": {**BARE, "seats": [{"name": "Ada"}]},
}


@pytest.mark.parametrize("cause", DAMAGE)
def test_a_damaged_save_is_named_with_its_cause_and_left_alone(tmp_path, cause):
    path = written(tmp_path / "bad.json", DAMAGE[cause])
    before = path.read_bytes()
    with pytest.raises(tabletop.SaveError, match=f"bad.json.*{cause}"):
        tabletop.load(path)
    assert path.read_bytes() == before


def test_mangled_saves_and_settings_open_or_are_refused_and_nothing_else(tmp_path, home):
    rng, junk = (
        Random(0),
        [None, True, -1, 1.5, 10**30, "", "x", [], [[]], {}, {"name": 3}, [[0, 0]], ["chance"]],
    )
    whole = {
        **BARE,
        "seats": [{"name": "Ada"}, {"name": "Bo", "bot": "hard"}],
        "winners": None,
        "progress": "",
    }
    refused = 0
    for _ in range(300):
        raw = bytearray(json.dumps({**whole, rng.choice(list(whole)): rng.choice(junk)}).encode())
        if rng.random() < 0.3:
            raw[rng.randrange(len(raw))] = rng.randrange(256)
        try:
            assert len(shelf.take(written(tmp_path / "a.json", bytes(raw))).players) == 2
        except tabletop.SaveError:
            refused += 1
        written(home / "settings.json", {rng.choice(list(vars(Preferences()))): rng.choice(junk)})
        assert isinstance(Preferences.load()[0], Preferences)
    assert 150 < refused < 300


def test_a_failed_write_leaves_the_old_save_whole(tmp_path, monkeypatch):
    path = tmp_path / "folder" / "a.json"
    tabletop.save(played("hidden-war", "play k"), path)

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(tabletop.SaveError, match="No space left"):
        tabletop.save(finished("hidden-war"), path)
    assert tabletop.load(path).steps == [(0, "play k")]
    assert list(path.parent.iterdir()) == [path]


def test_a_save_keeps_who_plays_and_holds_no_seed():
    sitting = shelf.Sitting.new(played("hidden-war", "play k"), [Player("Zoë"), Player("Basil", "hard")])
    sitting.save()
    assert shelf.take(sitting.path).players == sitting.players
    assert "seed" not in sitting.path.read_text(encoding="utf-8")


def test_a_new_match_never_takes_the_name_of_another(monkeypatch):
    marks = iter([b"aa", b"aa", b"bb"])
    monkeypatch.setattr(shelf.os, "urandom", lambda _: next(marks))
    monkeypatch.setattr(shelf.time, "strftime", lambda _: "noon")
    for _ in range(2):
        sitting = shelf.Sitting.new(played("hidden-war", "play k"), [Player("Ada"), Player("Basil")])
        taken_for_a_copy = sitting.save()
        assert not taken_for_a_copy
    assert len(shelf.files()) == 2


def test_the_latest_match_is_found_past_finished_and_damaged_ones(home):
    tabletop.save(finished("versus"), home / "saves" / "over.json")
    paths = [written(home / "saves" / "old.json", BARE), written(home / "saves" / "new.json", BARE)]
    paths += [written(home / "saves" / "bad.json", b"{"), home / "saves" / "over.json"]
    for age, path in enumerate(paths):
        os.utime(path, (age, age))
    sitting, damaged = shelf.latest()
    assert (sitting.path.name, [error.path.name for error in damaged]) == ("new.json", ["bad.json"])


def test_damaged_settings_are_set_aside_not_lost(home):
    written(home / "settings.json", b"{oops")
    preferences, message = Preferences.load()
    assert preferences == Preferences()
    assert "settings.damaged" in message
    assert (home / "settings.damaged").read_bytes() == b"{oops"


def test_a_loaded_match_is_saved_with_all_that_its_file_held(tmp_path):
    bot = {"name": "Basil", "bot": "hard", "colour": 2}
    further = {
        "seats": [{"name": "A name of many letters", "bot": None, "colour": 5}, bot],
        "saved": "2021-01-01T00:00:00+00:00",
        "practice": True,
        "events": [{"step": 1, "kind": "seat", "seat": 1, "was": bot | {"bot": None}, "now": bot}],
        'a "later" key': [1],
    }
    path = written(tmp_path / "a.json", BARE | further)
    tabletop.save(match := tabletop.load(path), path)
    assert json.loads(path.read_bytes()).items() >= further.items()
    (twin := copy.copy(match)).play(match.moves()[0])
    tabletop.save(twin, path)
    after = json.loads(path.read_bytes())
    assert [key for key in further if after[key] != further[key]] == ["saved"]


def test_an_early_choice_is_kept_until_its_turn_has_come(tmp_path):
    for game in tabletop.catalog():
        match = tabletop.Match(game, seed=1)
        while match.actor == "chance":
            match.roll()
        if others := set(match._state.together()) - {match.actor}:
            break
    (state := match._state.copy()).turn_to(seat := others.pop())
    early, path = [(seat, min(state.moves()))], tmp_path / "a.json"
    saves.write(match, (), path, early=early)
    tabletop.save(match := tabletop.load(path), path)
    assert shelf.take(path).early == early
    while match.actor != seat:
        match.play(match.moves()[0])
    tabletop.save(match, path)
    assert shelf.take(path).early == []


@pytest.mark.parametrize("key", ["game", "options", "events", "steps"])
def test_no_text_in_a_save_is_shown_at_any_length(tmp_path, key):
    long = "x" * 10_000
    event = {"step": 0, "kind": "resign", "seat": 0, "was": {"name": long}}
    junk = {"game": long, "options": {long: 1}, "events": [event], "steps": [[0, long]]}
    try:
        shown = shelf.take(written(tmp_path / "a.json", BARE | {key: junk[key]})).events[0].sentence
    except tabletop.SaveError as error:
        shown = error.cause
    assert "xxx" in shown and len(shown) <= 200
