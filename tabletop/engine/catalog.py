"""Finding the games, and each game's card in the library."""

import importlib
import json
import pkgutil
import re
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cache, cached_property
from importlib.util import find_spec
from math import prod
from pathlib import Path
from random import Random
from types import ModuleType
from typing import Any

from tabletop.engine import faults
from tabletop.engine.rules import OptionValue, Rules, Setup
from tabletop.engine.words import count, listed, plain

GAMES = "tabletop.games"  # both the built-in package and the entry-point group
RECOMMENDED, AS_WRITTEN = "recommended", "as written"
LENGTHS_FILE = "tuning.json"
_PASSAGE = re.compile(r"\{(?P<not>not )?(?P<name>\w+): (?P<text>[^{}]*)\}")  # true of some revisions only


@dataclass(frozen=True)
class Option:
    """A variant of a game: its name in saves, its label, and each value in plain words, default first."""

    name: str
    label: str
    values: Mapping[OptionValue, str]


@dataclass(frozen=True, eq=False)
class Game:
    """A game's card in the library. `id`, `title`, `players`, `options` and `presets` are public API."""

    id: str
    title: str
    package: str
    blurb: str
    players: tuple[int, ...]
    minutes: int
    kinds: tuple[str, ...]
    score: str  # what the score counts, in the plural
    variants: tuple[Option, ...] = ()
    roles: tuple[str, ...] = ()  # where the seats differ, what each is called
    revision: int = 1
    cooperative: bool = False  # all win, or nobody does
    difficulties: tuple[str, ...] = ()  # the values of its option "difficulty", the easiest first
    recommended: Mapping[str, OptionValue] = field(default_factory=dict)  # where it differs from the defaults
    as_written: Mapping[str, OptionValue] = field(default_factory=dict)  # and where its author's game does

    @property
    def options(self) -> dict[str, tuple[OptionValue, ...]]:
        """Each option's values, the default first."""
        return {option.name: tuple(option.values) for option in self.variants}

    @property
    def presets(self) -> dict[str, dict[str, OptionValue]]:
        """Every option's value in the two named sets: "recommended" and "as written"."""
        named = {RECOMMENDED: self.recommended, AS_WRITTEN: self.as_written}
        return {name: dict(self.setup(None, options).options) for name, options in named.items()}

    def preset_of(self, options: Mapping[str, OptionValue]) -> str:
        """The name of the preset with just these options, or nothing."""
        return next((name for name, preset in self.presets.items() if preset == options), "")

    def described(self, options: Mapping[str, OptionValue]) -> list[str]:
        """Each option's value, in words."""
        return [f"{option.label}: {option.values[options[option.name]]}" for option in self.variants]

    def minutes_for(self, players: int, options: Mapping[str, OptionValue]) -> int:
        """About how long a match takes, by what `tabletop tune` measured; or else as its card says."""
        if not self.file(LENGTHS_FILE).is_file():
            return self.minutes
        lengths = json.loads(self.file(LENGTHS_FILE).read_bytes())
        singly = prod(lengths.get(f"{name}={value}", 1) for name, value in options.items())
        minutes = lengths[str(players)] * lengths.get(self.preset_of(options), singly)
        return int(max(1, round(minutes)) if minutes < 20 else 5 * round(minutes / 5))

    @property
    def fewest_rivals(self) -> int:
        """The fewest seats that make a contest. The card's `minutes` are for so many."""
        return next((seats for seats in self.players if seats > 1), 1)

    @property
    def company(self) -> str:
        """'2 players', '2–4 players'."""
        fewest, most = self.players[0], self.players[-1]
        return count(most, "player") if fewest == most else f"{fewest}–{most} players"

    @cached_property
    def rules(self) -> type[Rules[Any]]:
        state: type[Rules[Any]] = self.part("rules").State
        return state

    def part(self, name: str) -> ModuleType:
        """One of the game's modules, loaded on first use."""
        return importlib.import_module(f"{self.package}.{name}")

    def has(self, name: str) -> bool:
        """Whether the game has this optional module."""
        return _exists(f"{self.package}.{name}")

    def file(self, name: str) -> Path:
        """A file in the game's folder."""
        return Path(importlib.import_module(self.package).__path__[0], name)

    def page(self, revision: int | None = None) -> str:
        """Its rules in Markdown, as a revision has them; or, if it has none, its blurb."""
        path = self.file("rules.md")
        if not path.is_file():
            return self.blurb

        def passage(found: re.Match[str]) -> str:
            edition = self.part("rules").EDITIONS[revision or self.revision]
            return found["text"] if bool(getattr(edition, found["name"])) != bool(found["not"]) else ""

        return _PASSAGE.sub(passage, path.read_text(encoding="utf-8"))

    def page_for(self, options: Mapping[str, OptionValue], revision: int | None = None) -> str:
        """The same, after the options that are in force."""
        preset = self.preset_of(options) or "house rules"
        in_force = [f"## In force: {preset}", *(f"- {line}" for line in self.described(options))]
        return "\n".join([*(in_force if options else ()), "", self.page(revision)])

    def setup(
        self, players: int | None, options: Mapping[str, OptionValue] | None, revision: int | None = None
    ) -> Setup:
        """Check a choice of seats, options and revision, and fill in the defaults."""
        players = self.players[0] if players is None else players
        if type(players) is not int or players not in self.players:
            raise ValueError(f"{self.id} is for {listed(self.players, 'or')} players, not {players!r}")
        known = self.options
        chosen = {name: values[0] for name, values in known.items()}
        for name, value in (options or {}).items():
            if name not in known:
                raise ValueError(f"{self.id} has no option {name!r} (it has {listed(known) or 'none'})")
            if type(value) not in (int, str) or value not in known[name]:
                raise ValueError(f"option {name} of {self.id} is {listed(known[name], 'or')}, not {value!r}")
            chosen[name] = value
        revision = self.revision if revision is None else revision
        if type(revision) is not int or not 1 <= revision <= self.revision:
            raise ValueError(
                f"revision {revision!r} of {self.id} is unknown: "
                f"this version of Tabletop plays up to revision {self.revision}"
            )
        return Setup(players, chosen, revision)


def catalog() -> list[Game]:
    """Every game that is installed, by title."""
    return sorted((_plug_ins() | _built_in()).values(), key=lambda game: game.title.removeprefix("The "))


def game_of(day: date) -> Game:
    """Each built-in game has its day before any comes again, in an order that is the same for everyone."""
    cycle, place = divmod(day.toordinal(), len(_built_in()))
    return _built_in()[sorted(_built_in(), key=lambda name: Random(f"{cycle} {name}").random())[place]]


def find(game_id: str) -> Game:
    """The game with this id; or with this title, however it is typed."""
    game = _built_in().get(game_id) or _plug_ins().get(game_id)
    if game is None and (typed := _letters(str(game_id))):
        game = next((one for one in catalog() if typed in (_letters(one.id), _letters(one.title))), None)
    if game is None:
        raise ValueError(f"unknown game {game_id!r:.50} (`tabletop games` lists them)")
    return game


def _letters(title: str) -> str:
    words = re.findall(r"[^\W_]+", plain(title).replace("&", " and "))
    return "".join(word for word in words if word != "the")


@cache
def _exists(module: str) -> bool:
    return find_spec(module) is not None


@cache
def _built_in() -> dict[str, Game]:
    folders = pkgutil.iter_modules(importlib.import_module(GAMES).__path__)
    games = [importlib.import_module(f"{GAMES}.{folder.name}").GAME for folder in folders if folder.ispkg]
    return {game.id: game for game in games}


def _may_hold_games(folder: str) -> bool:
    """A quick look for the entry-point group among the packages on one entry of the path."""
    try:
        listings = [
            path / "entry_points.txt" for path in Path(folder).iterdir() if path.name.endswith("-info")
        ]
        return any(path.is_file() and GAMES.encode() in path.read_bytes() for path in listings)
    except OSError as error:
        return not isinstance(error, FileNotFoundError)  # a zip file, say, which only a full search can tell


@cache
def _plug_ins() -> dict[str, Game]:
    if not any(map(_may_hold_games, sys.path)):
        return {}
    from importlib.metadata import entry_points  # a tenth of the time that the app takes to start

    games = {}
    for entry in entry_points(group=GAMES):
        try:
            loaded = entry.load()
            game = loaded if isinstance(loaded, Game) else loaded.GAME
            games[game.id] = game
        except Exception:  # someone else's package must not keep the other games from opening
            faults.note(f"The game {entry.name} cannot be loaded.")
    return games
