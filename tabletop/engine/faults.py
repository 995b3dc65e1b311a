"""Faults that were worked round, such as a plug-in that will not load, until a player can be told."""

import traceback

unreported: list[tuple[str, str]] = []  # what went wrong, and its traceback


def note(what: str) -> None:
    """Keep the exception that is being handled, for whoever next has the player's ear."""
    unreported.append((what, traceback.format_exc()))
