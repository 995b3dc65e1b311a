"""Painting ahead of the table. It goes by the viewer's own sights and hands, and so by no secret."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import islice

from tabletop.engine.rules import parse
from tabletop.engine.story import Sight
from tabletop.host.sharing import Laptop
from tabletop.stage.routes import Values, with_draft
from tabletop.stage.stage import Stage
from tabletop.table.geometry import Viewport
from tabletop.table.layout import Draft, Layout

FORESIGHT, GUESSES = 24, 10  # beats to come, and moves that might be made


class Rehearsal:
    """`laid` gives the table for a draft and a sight. What has been rehearsed lately is passed over."""

    def __init__(self, stage: Stage, laid: Callable[[Values, Sight], Layout]) -> None:
        self._stage, self._laid = stage, laid
        self._done: deque[Hashable] = deque(maxlen=2 * FORESIGHT)

    def steps(self, port: Viewport, laptop: Laptop, sight: Sight, draft: Values) -> Iterator[object]:
        """The beats to come, what the hand is about to do, and then what else it might."""
        painter = self._stage.painter(port)

        def rehearsed(mark: object, draft: Values, seen: Callable[[], Sight]) -> Iterator[object]:
            if (mark, painter) not in self._done:
                yield (ahead := seen())
                yield from painter.rehearse(self._laid(draft, ahead))
                self._done.append((mark, painter))

        def guessed(move: str) -> Iterator[object]:
            return rehearsed((sight.seen, move), {}, lambda: laptop.screen.guess(move))

        for coming in islice(laptop.screen.foresight(), FORESIGHT):
            yield from rehearsed((len(coming.log), coming.view), {}, lambda: coming)  # noqa: B023
        for action in self._stage.controls.intents():
            if isinstance(action, Draft):
                drafted = with_draft(draft, action)
                yield from rehearsed((sight.seen, drafted), drafted, lambda: sight)
            elif isinstance(action, str) and action in _guessable(laptop, sight):
                yield from guessed(action)
        yield from painter.rehearse_handling(self._stage.layout)
        for move in likely(laptop, sight, GUESSES):
            yield from guessed(move)


def likely(laptop: Laptop, sight: Sight, most: int) -> list[str]:
    """Some of the moves on offer, with one of each verb."""
    moves = _guessable(laptop, sight)
    by_verb = {parse(move).verb: move for move in moves}.values()
    return list(dict.fromkeys([*by_verb, *moves[:: len(moves) // most + 1]]))[:most]


def _guessable(laptop: Laptop, sight: Sight) -> Sequence[str]:
    return () if laptop.hides_hand else sight.moves
