"""Painting ahead of the table. It goes by the viewer's own sights and gestures, and so by no secret."""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import islice

from tabletop.engine.catalog import Game
from tabletop.engine.rules import parse
from tabletop.engine.story import Sight
from tabletop.host.screen import Screen
from tabletop.host.sharing import Laptop
from tabletop.scenes.play.catching_up import Changes, comparing, stretch
from tabletop.scenes.play.trays import POOLS, STRETCHES, Trays
from tabletop.stage.orders import orders
from tabletop.stage.routes import Values, with_draft
from tabletop.stage.stage import Stage
from tabletop.table.geometry import Viewport
from tabletop.table.layout import Draft, Layout, Piece
from tabletop.table.tray import KeyCap, Tray

FORESIGHT, GUESSES = 24, 10  # beats to come, and moves that might be made


class Rehearsal:
    """`laid` gives the table for a draft and a sight. What has been rehearsed lately is passed over."""

    def __init__(self, game: Game, stage: Stage, laid: Callable[[Values, Sight], Layout]) -> None:
        orders.expect(f"{game.package}.layout")
        self._stage, self._laid = stage, laid
        self._done: deque[Hashable] = deque(maxlen=2 * FORESIGHT)
        self._compared: object = None  # the turn that the changes are for
        self._changes: Changes = {}
        self._comparing: Iterator[Changes] = iter(())

    def changes(self, laptop: Laptop) -> Changes:
        """What the rivals have changed since the mover's last turn."""
        deque(self._compare(laptop), maxlen=0)
        return self._changes

    def _compare(self, laptop: Laptop) -> Iterator[object]:
        """It takes a table for each rival, and so is begun while their beats are still being shown."""
        if self._compared != (turn := (laptop.host.clock, laptop.mover, laptop.viewer, laptop.anchor)):
            sights = stretch(Screen(laptop.host, laptop.viewer), laptop.mover)
            self._compared, self._comparing = turn, comparing(sights, laptop.mover, partial(self._laid, {}))
        for found in self._comparing:
            self._changes = found
            yield turn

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

        if laptop.mover in laptop.host.people and laptop.mover in laptop.host.choosing:
            yield from self._compare(laptop)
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


def tray_steps(port: Viewport, trays: Trays, side: int, tray: Tray) -> Iterator[object]:
    """A closed tray is painted too, last of all, so that how soon it opens says nothing of what is in it."""
    page, keys = Layout(colours=tray.colours), [trays.labels[key] for key in POOLS[side] + STRETCHES[side]]
    tray.arrange(page, trays.box(side), keys)
    painter, caps = trays.stage.painter(port, page), (Piece("", KeyCap(key, False), (0, 0)) for key in keys)
    for picture in painter.needs([*page.pieces.values(), *caps]):
        yield orders.ahead(picture, painter.viewer)


def likely(laptop: Laptop, sight: Sight, most: int) -> list[str]:
    """Some of the moves on offer, with one of each verb."""
    moves = _guessable(laptop, sight)
    by_verb = {parse(move).verb: move for move in moves}.values()
    return list(dict.fromkeys([*by_verb, *moves[:: len(moves) // most + 1]]))[:most]


def _guessable(laptop: Laptop, sight: Sight) -> Sequence[str]:
    return () if laptop.hides_hand else sight.moves
