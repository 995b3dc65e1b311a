import json
import os
import shutil
from datetime import UTC, datetime

import pytest

import tabletop
from tabletop.engine.players import Player
from tabletop.store import saves, shelf
from tabletop.store.evening import Company
from tabletop.store.records import Records
from tabletop.store.roster import Person, Roster
from tabletop.store.summaries import AT_ONCE, Summaries
from tests.matches import finished
from tests.store.test_saves import BARE, written

PAIR = [Player("Ada"), Player("Bo")]


def read():
    summaries = Summaries()
    while summaries.read_on():
        pass
    assert not summaries.unchecked
    return summaries.latest_first


def over(path, players=PAIR, **edits):
    saves.write(finished("hidden-war"), players, path)
    return written(path, json.loads(path.read_bytes()) | edits)


def test_latest_goes_by_a_saves_own_date_unless_it_has_no_likely_one(home):
    dates = {
        "b": "2021-01-01T00:00:00+00:00",
        "a": "2021-01-01T03:00:00+02:00",
        "c": "9999-01-01",
        "d": "soon",
    }
    for (name, date), age in zip(dates.items(), (9e8, 1e8, 3e8, 2e8), strict=True):
        os.utime(written(home / "saves" / f"{name}.json", BARE | {"saved": date}), (age, age))
    assert [one.path.stem for one in read()] == list("abcd")
    assert shelf.latest()[0].path.stem == "a"


def test_a_replay_decides_how_a_match_stands_and_not_the_files_word(home):
    written(home / "saves" / "going.json", BARE | {"winners": [0]})
    written(home / "saves" / "illegal.json", BARE | {"steps": [[0, "play z"]]})
    over(home / "saves" / "over.json", winners=None)
    found = {one.path.stem: (one.going, one.winners, "illegal" in one.damage) for one in read()}
    winners = tuple(finished("hidden-war").result.winners)
    assert found == {
        "going": (True, None, False),
        "illegal": (False, None, True),
        "over": (False, winners, False),
    }
    assert shelf.latest()[0].path.stem == "going"


@pytest.mark.skipif(os.name != "posix", reason="it needs links and pipes")
def test_an_unreadable_entry_hides_no_other(home):
    for number in range(10):
        written(home / "saves" / f"{number}.json", BARE | {"seats": [{"name": "\ud800"}] * 2 * (number % 2)})
        (home / "saves" / f"loop {number}.json").symlink_to(f"loop {number}.json")
    os.mkfifo(home / "saves" / "pipe.json")
    (home / "saves" / "folder.json").mkdir()
    assert sorted(one.going for one in read()) == [False] * 10 + [True] * 10


def test_a_save_is_read_again_only_when_it_or_the_cache_has_changed(home, monkeypatch):
    paths = [written(home / "saves" / f"{number}.json", BARE) for number in range(AT_ONCE + 5)]
    opened, real = [], saves.read
    monkeypatch.setattr(saves, "read", lambda path: opened.append(path) or real(path))
    Summaries()
    assert len(opened) == AT_ONCE
    first = read()
    opened.clear()
    assert (read(), opened) == (first, [])
    over(paths[3])
    assert (sum(one.going for one in read()), set(opened)) == (len(paths) - 1, {paths[3]})
    sound, cache = read(), home / "summaries.bin"
    cache.write_bytes(cache.read_bytes().replace(b"Ada", b"Eve"))
    assert read() == sound


def test_a_fault_in_one_game_marks_its_save_and_no_more(home, monkeypatch):
    written(home / "saves" / "a.json", BARE)
    tabletop.save(tabletop.Match("versus"), home / "saves" / "b.json")
    with monkeypatch.context() as patch:
        patch.setattr(tabletop.Match("hidden-war").game.rules, "play", lambda *_: 1 / 0)
        assert {one.name: one.going for one in read()} == {"a.json": False, "b.json": True}
    assert all(one.going for one in read())


def test_a_copy_counts_once_and_a_former_name_counts_for_its_person(home):
    folder, roster = home / "saves", Roster([Person("Ada", 0, ["Addie"])])
    shutil.copy(over(folder / "a.json", saved="2021-01-01T20:00:00"), folder / "a (copy).json")
    over(folder / "b.json", [Player("addie"), Player("Bo")], saved="2021-01-01T21:00:00")
    over(folder / "c.json", saved="2020-12-25T21:00:00")
    assert Records(roster, read()).by_name["Ada"]["hidden-war"].played == {"people": 3}
    company = Company(PAIR, "versus", roster, datetime(2021, 1, 1, 22, tzinfo=UTC).timestamp(), read())
    assert (company.tonight.played, company.at_this_game.played, company.ever.played) == (2, 0, 3)
