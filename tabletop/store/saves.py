"""The save file: its format, reading it and writing it. docs/saves.md describes it."""

import json
import os
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

import msgspec

from tabletop.engine.catalog import find
from tabletop.engine.match import IllegalMove, Match
from tabletop.engine.players import Player, seated, tidied
from tabletop.store.events import Event, resignation
from tabletop.store.files import write_atomically

FORMAT = 1
MOST_BYTES = 8_000_000
MOST_STEPS = 200_000
_MOST_CAUSE = 200  # letters, since a cause may quote anything in the file
_STRIDE = 50  # steps of a replay between two chances to pause it
_DAY = 86_400


class SaveError(Exception):
    """A save that cannot be read or written. The message names the file and the cause."""

    def __init__(self, path: str | os.PathLike[str], cause: str) -> None:
        if len(cause) > _MOST_CAUSE:
            cause = f"{cause[: _MOST_CAUSE // 2]}…{cause[1 - _MOST_CAUSE // 2 :]}"
        super().__init__(path, cause)
        self.path, self.cause = Path(path), cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


@dataclass(frozen=True)
class Save:
    """A save file's keys. The first six open a match; the others let a list describe it without a replay."""

    format: int
    game: str
    revision: int
    players: int
    options: dict[str, int | str]
    steps: list[tuple[int | Literal["chance"], str]]
    seats: list[Player] = field(default_factory=list)
    saved: str = ""
    progress: str = ""
    winners: list[int] | None = None
    practice: bool = False  # played on from a lesson or a look back, and so left out of the records
    events: list[Event] = field(default_factory=list)
    early: list[tuple[int, str]] = field(default_factory=list)  # choices made at once, ahead of their turn
    daily: str = ""  # the date whose table it is, which fixes its luck

    def company(self) -> list[Player]:
        """Who plays. A save that does not say is between people."""
        if not self.seats:
            return seated([None] * self.players)
        return [_named(player, seat) for seat, player in enumerate(self.seats)]

    def happenings(self) -> list[Event]:
        """The events, with names as `company` has them."""
        return [
            replace(one, was=one.was and _named(one.was, one.seat), now=one.now and _named(one.now, one.seat))
            for one in self.events
        ]

    def date(self) -> float | None:
        """When it was written, unless it does not say or names a day that is still to come."""
        try:
            moment = datetime.fromisoformat(self.saved)
            seconds = moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()
        except (ValueError, OverflowError):
            return None
        return seconds if seconds < time.time() + _DAY else None


def save(match: Match, path: str | os.PathLike[str]) -> None:
    """Write a match to a file, replacing it atomically. One that was loaded keeps all that its file held."""
    if not match._loaded:
        write(match, (), Path(path))
        return
    found = msgspec.convert(match._loaded, Save)
    since = match.steps[len(found.steps) :]
    moved = {actor for actor, _ in since}
    early = _possible(match, [choice for choice in found.early if choice[0] not in moved])
    kept = {key: value for key, value in match._loaded.items() if key not in Save.__annotations__}
    if found.saved and not since:
        kept["saved"] = found.saved
    put(Path(path), text(match, found.seats, found.practice, found.events, early, found.daily, kept))


def load(path: str | os.PathLike[str]) -> Match:
    """The match in a save file, replayed through the rules."""
    data = _json(Path(path))
    match = replay(_checked(data, Path(path)), Path(path))
    match._loaded = data
    return match


def write(match: Match, seats: Sequence[Player], path: Path, **further: Any) -> None:
    put(path, text(match, seats, **further))


def text(
    match: Match,
    seats: Sequence[Player],
    practice: bool = False,
    events: Sequence[Event] = (),
    early: Sequence[tuple[int, str]] = (),
    daily: str = "",
    kept: Mapping[str, Any] | None = None,
) -> str:
    result = match.result or resignation(match, events)
    head: dict[str, Any] = {
        "format": FORMAT,
        "game": match.game.id,
        "revision": match.revision,
        "players": match.players,
        "options": match.options,
        "seats": [_seat(player) for player in seats],
        "saved": datetime.now(UTC).isoformat(timespec="seconds"),
        "progress": match._state.progress(),
        "winners": result.winners if result else None,
    }
    further = {"practice": practice, "events": msgspec.to_builtins(events), "early": early, "daily": daily}
    head |= {key: value for key, value in further.items() if value} | dict(kept or {})
    lines = [f" {json.dumps(key)}: {json.dumps(value, ensure_ascii=False)},\n" for key, value in head.items()]
    return f'{{\n{"".join(lines)} "steps": {json.dumps(match.steps)}\n}}\n'


def put(path: Path, contents: str) -> None:
    try:
        write_atomically(path, contents)
    except OSError as error:
        raise SaveError(path, f"cannot be written: {error.strerror or error}") from error


def read(path: Path) -> Save:
    """A save file's keys, checked as far as can be without a replay."""
    return _checked(_json(path), path)


def _checked(data: Any, path: Path) -> Save:
    if not isinstance(data, dict) or "format" not in data:
        raise SaveError(path, 'is not a Tabletop save: it has no "format" key')
    if type(data["format"]) is not int or data["format"] < 1:
        raise SaveError(path, f"has the unknown format {data['format']!r:.40}")
    if data["format"] > FORMAT:
        raise SaveError(path, f"has format {data['format']}, from a newer version of Tabletop")
    if isinstance(data.get("steps"), list) and len(data["steps"]) > MOST_STEPS:
        raise SaveError(path, f"has too many steps (over {MOST_STEPS:,})")
    try:
        found = msgspec.convert(data, Save)
        (game := find(found.game)).setup(found.players, found.options, found.revision)
    except msgspec.ValidationError as error:
        raise SaveError(path, f"is damaged: {error}") from None
    except ValueError as error:
        raise SaveError(path, f"cannot be played: {error}") from None
    if found.seats and len(found.seats) != found.players:
        raise SaveError(path, f"is damaged: it names {len(found.seats)} seats for {found.players} players")
    if any(event.seat not in range(found.players) for event in found.events):
        raise SaveError(path, "is damaged: one of its events is of a seat that it does not have")
    return replace(found, game=game.id)


def replay(found: Save, path: Path) -> Match:
    match = opening(found)
    for _ in replaying(match, found, path):
        pass
    return match


def opening(found: Save) -> Match:
    return Match(found.game, found.players, found.options, revision=found.revision)


def replaying(match: Match, found: Save, path: Path) -> Iterator[bool]:
    """Make a save's steps in its `opening`, with pauses in which a window can be drawn."""
    for number, (actor, move) in enumerate(found.steps, 1):
        if number % _STRIDE == 0:
            yield True
        due = match.actor
        try:
            match.play(move)
        except IllegalMove:
            # The legal moves are not quoted: they could give away a hand.
            when = "comes after the match is over" if due is None else "is an illegal move"
            raise SaveError(path, f"is damaged: step {number}, {move!r:.40}, {when}") from None
        if actor != due:
            raise SaveError(path, f"is damaged: step {number} is by {actor!r}, but {due!r} was to act")
    unmade = list(found.early)
    for choice in _possible(match, found.early):
        unmade.remove(choice)
    if unmade:
        seat, move = unmade[0]
        raise SaveError(
            path, f"is damaged: the early choice {move!r:.40} is not one that seat {seat} can make"
        )


def _possible(match: Match, early: Sequence[tuple[int, str]]) -> list[tuple[int, str]]:
    """Those of some early choices that can be made, one after another."""
    state, made = match._state.copy(), []
    for seat, move in early:
        if seat != match.actor and seat in state.together():
            state.turn_to(seat)
            if move in state.moves():
                state.step(move)
                made.append((seat, move))
    return made


def _named(player: Player, seat: int) -> Player:
    return replace(player, name=tidied(player.name) or f"Player {seat + 1}")


def _seat(player: Player) -> dict[str, object]:
    return {key: value for key, value in asdict(player).items() if value is not None or key == "bot"}


def _json(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise SaveError(path, f"cannot be read: {error.strerror or error}") from error
    except ValueError:
        raise SaveError(path, "cannot be read: No file can have that name") from None
    if len(raw) > MOST_BYTES:
        raise SaveError(path, f"is too large for a save (over {MOST_BYTES // 1_000_000} MB)")
    if not raw.strip():
        raise SaveError(path, "is empty")
    try:
        return json.loads(raw)  # given bytes, json finds UTF-16 and byte-order marks by itself
    except json.JSONDecodeError as error:
        text = error.doc.strip()
        if text.startswith("{") and not text.endswith("}"):
            raise SaveError(path, "is cut short: its JSON stops before the end") from None
        raise SaveError(path, f"is not valid JSON: {error.msg.lower()}, line {error.lineno}") from None
    except UnicodeDecodeError:
        raise SaveError(path, "is not text in UTF-8 or UTF-16") from None
    except RecursionError:
        raise SaveError(path, "is nested too deeply for a save") from None
    except ValueError:
        raise SaveError(path, "holds a number too long for a save") from None
