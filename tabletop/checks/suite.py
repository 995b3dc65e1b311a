"""Every check, and running them all on one game."""

import os
import tempfile
import traceback
from collections.abc import Iterator
from contextlib import contextmanager

from tabletop.checks import bots, following, frames, playing, rules, sharing, tables, teaching, trays
from tabletop.checks.case import Check
from tabletop.engine.catalog import Game

CHECKS = [
    check
    for module in (rules, bots, tables, sharing, trays, playing, frames, teaching, following)
    for check in vars(module).values()
    if isinstance(check, Check)
]


def run(game: Game) -> Iterator[tuple[str, str]]:
    """Each check in words, with what went wrong in its first failing case, or nothing."""
    for check in CHECKS:
        wrong = ""
        for case in check.cases(game):
            try:
                with sandbox():
                    check.run(case)
            except AssertionError as error:
                wrong = f"in {case}: {error}" if str(error) else traceback.format_exc()
            except Exception:  # the game's own fault, and its author needs to see where
                wrong = f"in {case}: {traceback.format_exc(-4)}"
            if wrong:
                break
        yield check.name.replace("_", " "), wrong


@contextmanager
def sandbox() -> Iterator[None]:
    """No window opens, no sound plays, and the player's own saves and settings are left alone."""
    before = dict(os.environ)
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", TABLETOP_HOME=home)
        try:
            yield
        finally:
            os.environ.clear()
            os.environ.update(before)
