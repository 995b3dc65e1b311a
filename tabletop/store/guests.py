"""Which phones were at the last match that had any, so that they get their seats back after a restart."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

import msgspec

from tabletop.store.files import config_folder, write_atomically


@dataclass(frozen=True)
class GuestList:
    match: str = ""  # the name of its save
    address: str = ""
    port: Annotated[int, msgspec.Meta(ge=0, lt=2**16)] = 0
    code: str = ""
    guests: dict[str, str] = field(default_factory=dict)  # names by token; an onlooker has none
    without: list[str] = field(default_factory=list)  # who played at the laptop

    @classmethod
    def at(cls, match: str) -> "GuestList":
        """That match's, or an empty one. If it is lost, the phones only have to join again."""
        with suppress(OSError, ValueError):
            if match and (found := msgspec.json.decode(_path().read_bytes(), type=cls)).match == match:
                return found
        return cls()

    def keep(self) -> None:
        with suppress(OSError):
            write_atomically(_path(), msgspec.json.encode(self), durably=False)

    @staticmethod
    def forget() -> None:
        with suppress(OSError):
            _path().unlink()


def _path() -> Path:
    return config_folder() / "phones.json"
