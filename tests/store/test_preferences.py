import json

import pytest

from tabletop.store import shelf
from tabletop.store.preferences import Choices, Preferences
from tabletop.store.roster import Person
from tests.store.test_saves import BARE, written


def test_two_windows_keep_each_others_changes(home):
    people = [{"name": name, "colour": colour} for colour, name in enumerate(["Ada", "Bo", "Cy"])]
    written(home / "settings.json", {"people": people, "of a later version": 1})
    one, other = Preferences.load()[0], Preferences.load()[0]
    one.volume, one.opened, one.games["versus"] = 0.1, ["versus"], Choices([None, "hard"])
    one.roster.rename(one.people[0], "Adele")
    one.roster.enrol("Di", 5)
    other.speed, other.opened, other.games["gaido"] = "fast", ["gaido"], Choices([None, None])
    other.people[1].colour = 7
    del other.people[2]
    for window in (one, other, one):
        window.save()
    both = Preferences.load()[0]
    assert (both.volume, both.speed, both.opened) == (0.1, "fast", ["versus", "gaido"])
    assert both.games.keys() == {"versus", "gaido"}
    by_name = sorted(both.people, key=lambda person: person.name)
    assert by_name == [Person("Adele", 0, ["Ada"]), Person("Bo", 7), Person("Di", 5)]
    assert json.loads((home / "settings.json").read_bytes())["of a later version"] == 1


def test_a_change_of_sides_and_a_change_back_are_both_kept():
    window = Preferences(people=[Person("Ada"), Person("Bo", 1)])
    for _ in range(3):
        window.people.reverse()
        window.larger_text ^= True
        window.save()
        assert Preferences.load() == (window, "")


@pytest.mark.parametrize(
    ("person", "kept"),
    [
        *(({"name": "Bo", "colour": colour}, [Person("Bo", 1)]) for colour in (9, -1, "red", None, True)),
        ({"name": "Bo", "colour": 2, "aliases": [3]}, [Person("Bo", 2)]),
        *((junk, []) for junk in (3, None, {}, {"name": " "}, {"name": 1}, {"name": "ADA"})),
    ],
)
def test_a_damaged_person_costs_nothing_else(person, kept, home):
    stored = {"volume": 0.2, "speed": 3, "people": [{"name": "Ada", "colour": 4}, person]}
    before = written(home / "settings.json", stored).read_bytes()
    preferences, message = Preferences.load()
    assert preferences == Preferences(volume=0.2, people=[Person("Ada", 4), *kept])
    assert "in speed, people" in message
    assert (home / "settings.damaged").read_bytes() == before
    assert Preferences.load() == (preferences, "")


def test_a_name_is_cut_to_length_with_its_accents_and_is_no_damage(home):
    name, cut = "e\u0301" * 10_000, "é" * 12
    written(home / "settings.json", {"people": [{"name": name}], "names": [name]})
    assert Preferences.load() == (Preferences(people=[Person(cut)], names=[cut]), "")
    path = written(home / "a.json", BARE | {"seats": [{"name": name}, {"name": "Bo"}]})
    assert shelf.take(path).players[0].name == cut
