"""The figures that the tie-break is tuned to."""

from tabletop.bots.trials import play, policy

from . import GAME

MATCHES = 600
MOST_SHARED = 0.15


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds."""
    return [_shared(seats, matches, seed) for seats in GAME.players]


def _shared(seats: int, matches: int, seed: int) -> tuple[str, str, bool]:
    bots = [policy(GAME, "medium")] * seats
    ours, authors = (
        sum(max(play(GAME, bots, options, seed, number * seats).shares) < 1 for number in range(matches))
        / matches
        for options in (GAME.recommended, GAME.as_written)
    )
    return (
        f"Shared wins among {seats} medium bots, {MOST_SHARED:.0%} at most",
        f"{ours:.0%} ({authors:.0%} as written), in {matches} matches",
        ours <= MOST_SHARED,
    )
