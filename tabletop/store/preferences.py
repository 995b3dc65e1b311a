"""What the app remembers between runs, besides matches."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec

from tabletop.engine.players import Level
from tabletop.store.files import config_folder, write_atomically
from tabletop.store.roster import Person, Roster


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

    @property
    def roster(self) -> Roster:
        return Roster(self.people)

    @classmethod
    def load(cls) -> tuple["Preferences", str]:
        """The stored preferences, or the defaults and a message. A damaged file is set aside, not lost."""
        path = _path()
        try:
            return msgspec.convert(json.loads(path.read_bytes()), cls), ""
        except FileNotFoundError:
            return cls(), ""
        except OSError as error:
            return cls(), f"The settings cannot be read: {error.strerror}."
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            with suppress(OSError):
                path.replace(path.with_suffix(".damaged"))
            return cls(), f"The settings were damaged ({error}), and are kept as {path.stem}.damaged."

    def save(self) -> None:
        write_atomically(_path(), json.dumps(msgspec.to_builtins(self), indent=1) + "\n")


def _path() -> Path:
    return config_folder() / "settings.json"
