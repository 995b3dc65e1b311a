"""Reading the saves in a scene's idle moments."""

import time
from collections.abc import Iterator

from tabletop.scenes.manager import Scene
from tabletop.store.summaries import Summaries

_REDRAW = 0.25  # seconds


def reading(scene: Scene, summaries: Summaries) -> Iterator[object]:
    """A rehearsal that has the scene laid out again now and then, and when all is read."""
    due = time.perf_counter() + _REDRAW
    while summaries.read_on():
        scene.stale |= not summaries.unchecked or time.perf_counter() > due
        yield summaries
