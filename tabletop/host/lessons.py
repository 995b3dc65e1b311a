"""A lesson: a short scripted match, with a sentence at each of its stops. docs/toolkit.md has the format."""

import tomllib
from dataclasses import dataclass
from functools import cached_property

import msgspec

from tabletop.engine.catalog import Game
from tabletop.engine.match import IllegalMove, Match

LESSON_FILE = "lesson.toml"


class Page(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    say: str
    at: tuple[str, ...] = ()  # patterns for the keys or zones of the pieces that it speaks of
    move: str = ""  # the learner's, to wait for
    then: tuple[str, ...] = ()  # the steps that follow by themselves


class Note(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """Something that the lesson leaves out, to be said the first time that it matters in a match."""

    when: str  # a verb that is on offer, or the first word of a cue that has been told
    say: str
    at: tuple[str, ...] = ()


class _File(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    pages: tuple[Page, ...]
    notes: tuple[Note, ...] = ()
    players: int | None = None
    seat: int = 0
    options: dict[str, int | str] = {}
    start: tuple[str, ...] = ()


@dataclass(frozen=True)
class Lesson:
    game: Game
    script: _File

    @classmethod
    def of(cls, game: Game) -> "Lesson":
        """The game's lesson, checked against its rules."""
        if not has_lesson(game):
            raise ValueError(f"{game.id} has no lesson")
        try:
            text = game.file(LESSON_FILE).read_text(encoding="utf-8")
            lesson = cls(game, msgspec.convert(tomllib.loads(text), _File))
            lesson._check()
        except (OSError, ValueError, msgspec.ValidationError) as error:
            raise ValueError(f"the lesson of {game.id} cannot be played: {error}") from error
        return lesson

    @property
    def pages(self) -> tuple[Page, ...]:
        return self.script.pages

    @cached_property
    def moves(self) -> list[str]:
        """Every step of the match, from its first."""
        return [*self.script.start, *(move for page in self.pages for move in _steps(page))]

    def due(self, page: int) -> int:
        """How many steps have been made when this page shows."""
        return len(self.script.start) + sum(len(_steps(before)) for before in self.pages[:page])

    def match(self) -> Match:
        """The match as the lesson opens."""
        match = Match(self.game, self.script.players, self.script.options)
        for move in self.script.start:
            match.play(move)
        return match

    def _check(self) -> None:
        match, seat = self.match(), self.script.seat
        if not self.pages or _steps(self.pages[-1]):
            raise ValueError("its last page must have no steps, so that the match can be played on")
        for number, page in enumerate(self.pages, 1):
            if match.actor in ("chance", None) or (match.actor == seat and match._state.routine()):
                raise ValueError(f"page {number} comes where the table does not wait for a seat")
            if page.move and match.actor != seat:
                raise ValueError(f"page {number} waits for seat {seat}, but seat {match.actor} is to act")
            try:
                for move in _steps(page):
                    match.play(move)
            except IllegalMove as error:
                raise ValueError(f"on page {number}, {error}") from error


def has_lesson(game: Game) -> bool:
    return game.file(LESSON_FILE).is_file()


def _steps(page: Page) -> tuple[str, ...]:
    return (page.move, *page.then) if page.move else page.then
