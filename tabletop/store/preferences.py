"""What the app remembers between runs, besides matches."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import msgspec

from tabletop.engine.players import MOST_SEATS, Level, tidied
from tabletop.store.files import config_folder, write_atomically
from tabletop.store.roster import Person, Roster, folded


@dataclass
class Choices:
    """How a game was last set up."""

    seats: list[Level | None] = field(default_factory=list)
    options: dict[str, int | str] = field(default_factory=dict)
    starter: int | None = 0  # None is at random


@dataclass
class Preferences:
    format: int = 1
    volume: Annotated[float, msgspec.Meta(ge=0, le=1)] = 0.6
    full_screen: bool = False
    window: tuple[int, int, int, int] | None = None  # its left, top, width and height when last closed
    speed: str = "normal"
    larger_text: bool = False
    felt: str = "own"
    back: str = "diamonds"
    opened: list[str] = field(default_factory=list)  # the games whose lesson has been offered
    names: list[str] = field(default_factory=list)  # by row of the set-up screen
    games: dict[str, Choices] = field(default_factory=dict)
    people: list[Person] = field(default_factory=list)
    side_by_side: bool = False  # where it can be had; otherwise the laptop is passed
    trays_taught: bool = False
    notes: bool = True  # whether what a lesson left out is explained, the first time that it matters
    noted: list[str] = field(default_factory=list)  # and those that have been

    def __post_init__(self) -> None:
        self._stored = msgspec.to_builtins(self)  # as this window last read or wrote them

    @property
    def roster(self) -> Roster:
        return Roster(self.people)

    @classmethod
    def load(cls) -> tuple["Preferences", str]:
        """The stored preferences, and a message if not all could be read. A damaged file is kept aside."""
        try:
            sound, damage = _read()
        except OSError as error:
            return cls(), f"The settings cannot be read: {error.strerror}."
        said = f"The settings were damaged ({damage:.120}), and are kept as {_path().stem}.damaged."
        return msgspec.convert(sound, cls), damage and said

    def save(self) -> None:
        """Write what this window has changed, and leave what any other has."""
        now, (stored, _) = msgspec.to_builtins(self), _read()
        for key, value in now.items():
            if key not in stored:
                stored[key] = value
            elif value != self._stored[key]:
                stored[key] = _merged(key, self._stored[key], value, stored[key])
        _write(stored)
        self._stored = now


def _merged(key: str, before: Any, ours: Any, theirs: Any) -> Any:
    """Games, lessons and people change one by one; any other setting, as a whole."""
    if key == "games":
        return _changed(before, ours, theirs)
    if key in ("opened", "noted"):
        return list(_changed(*map(dict.fromkeys, (before, ours, theirs))))
    if key == "people":
        by_name = ({folded(one["name"]): one for one in people} for people in (before, ours, theirs))
        return list(_changed(*by_name).values())
    return ours


def _changed(before: dict[str, Any], ours: dict[str, Any], theirs: dict[str, Any]) -> dict[str, Any]:
    """Theirs, with what we have added, altered, removed or put in another order."""
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    merged |= {key: value for key, value in ours.items() if key not in before or value != before[key]}
    if list(ours)[: len(before)] == list(before):
        return merged
    return {key: merged[key] for key in (*ours, *merged) if key in merged}


def _read() -> tuple[dict[str, Any], str]:
    """All that is sound in the file, and what is wrong with the rest. The file is left sound."""
    path = _path()
    try:
        data = msgspec.convert(json.loads(raw := path.read_bytes()), dict[str, Any])
        sound, damage = _sifted(data)
    except (FileNotFoundError, NotADirectoryError):
        return {}, ""
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        sound, damage = {}, str(error)
    if damage:
        with suppress(OSError):
            write_atomically(path.with_suffix(".damaged"), raw)
            _write(sound)
    return sound, damage


def _sifted(data: dict[str, Any]) -> tuple[dict[str, Any], str]:
    """One damaged setting, game or person costs none of the others."""
    sound = dict(data)
    if isinstance(people := data.get("people"), list):
        sound["people"] = _people(people)
    if isinstance(games := data.get("games"), dict):
        sound["games"] = {game: chosen for game, chosen in games.items() if _fits(chosen, Choices)}
    sound = {key: value for key, value in sound.items() if _fits({key: value}, Preferences)}
    damaged = [key for key in data if key not in sound or json.dumps(sound[key]) != json.dumps(data[key])]
    for person in sound.get("people", ()):
        person["name"] = tidied(person["name"])
    if "names" in sound:
        sound["names"] = list(map(tidied, sound["names"]))
    return sound, f"in {', '.join(damaged)}" if damaged else ""


def _people(stored: list[Any]) -> list[dict[str, Any]]:
    people: dict[str, dict[str, Any]] = {}
    for one in stored:
        if isinstance(one, dict) and isinstance(one.get("name"), str) and one["name"].strip():
            person = dict(one)
            if not _fits(one.get("colour", 0), Annotated[int, msgspec.Meta(ge=0, lt=MOST_SEATS)]):
                person["colour"] = len(people) % MOST_SEATS
            if not _fits(one.get("aliases", []), list[str]):
                person["aliases"] = []
            people.setdefault(folded(tidied(person["name"])), person)
    return list(people.values())


def _fits(value: Any, kind: Any) -> bool:
    try:
        msgspec.convert(value, kind)
    except (msgspec.ValidationError, ValueError):
        return False
    return True


def _write(settings: dict[str, Any]) -> None:
    write_atomically(_path(), json.dumps(settings, indent=1) + "\n")


def _path() -> Path:
    return config_folder() / "settings.json"
