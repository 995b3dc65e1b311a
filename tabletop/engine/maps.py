"""Maps for rules and bots: spaces and their links, paths, square grids, and lines of sight.

Spaces are numbers from 0. A set of spaces is a mask, with one bit for each.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from string import ascii_lowercase

Path = tuple[int, ...]  # where a walk starts, and then each space that it enters
FAR = 999  # the distance between spaces that no path joins


def spaces(mask: int) -> Iterator[int]:
    """The spaces in a mask, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


@dataclass(frozen=True)
class Map:
    """For each space, the spaces that one step leads to."""

    links: tuple[tuple[int, ...], ...]

    def paths(self, start: int, steps: int = FAR, blocked: int = 0, stops: int = 0) -> dict[int, Path]:
        """A shortest path to each space within so many steps, nearest first and the start included.

        No path enters a `blocked` space, or goes on from one of the `stops` that it has entered.
        """
        found: dict[int, Path] = {start: (start,)}
        queue = [start]
        for space in queue:
            path = found[space]
            if len(path) > steps:
                break
            if space == start or not stops >> space & 1:
                for onward in self.links[space]:
                    if onward not in found and not blocked >> onward & 1:
                        found[onward] = (*path, onward)
                        queue.append(onward)
        return found

    @cached_property
    def distances(self) -> tuple[tuple[int, ...], ...]:
        """The steps from each space to each, on an empty map."""
        every = range(len(self.links))
        return tuple(
            tuple(len(paths[end]) - 1 if end in paths else FAR for end in every)
            for paths in map(self.paths, every)
        )


@dataclass(frozen=True)
class Squares:
    """A grid whose cells count row by row from the top left, and are named from "a1"."""

    columns: int
    rows: int

    @property
    def cells(self) -> range:
        return range(self.columns * self.rows)

    def cell(self, column: int, row: int) -> int:
        return row * self.columns + column

    def place(self, cell: int) -> tuple[int, int]:
        """A cell's column and row."""
        return cell % self.columns, cell // self.columns

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(f"{ascii_lowercase[column]}{row + 1}" for column, row in map(self.place, self.cells))

    @cached_property
    def named(self) -> dict[str, int]:
        return {name: cell for cell, name in enumerate(self.names)}

    @cached_property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """For each cell, those that share a side with it."""
        return tuple(self._offset(cell, ((0, -1), (-1, 0), (1, 0), (0, 1))) for cell in self.cells)

    @cached_property
    def blocks(self) -> tuple[int, ...]:
        """For each cell, the mask of itself and the eight around it."""
        nine = tuple((right, down) for right in (-1, 0, 1) for down in (-1, 0, 1))
        return tuple(sum(1 << near for near in self._offset(cell, nine)) for cell in self.cells)

    def map(self, joined: Callable[[int, int], bool]) -> Map:
        """The map on which a step goes from a cell to one at its side, wherever `joined` allows."""
        return Map(
            tuple(tuple(side for side in self.sides[cell] if joined(cell, side)) for cell in self.cells)
        )

    def between(self, start: int, end: int) -> tuple[int, ...]:
        """The cells that the line between two centres goes through. To graze a corner does not count."""
        (left, top), (right, bottom) = self.place(start), self.place(end)
        return tuple([start + offset for offset in _crossed(right - left, bottom - top, self.columns)])

    def shadow(self, eye: int, blockers: int) -> int:
        """The cells that some blockers hide from an eye. A blocker does not hide itself."""
        cast, hidden = _shadows(self, eye), 0
        for blocker in spaces(blockers):
            hidden |= cast[blocker]
        return hidden

    def _offset(self, cell: int, offsets: tuple[tuple[int, int], ...]) -> tuple[int, ...]:
        column, row = self.place(cell)
        places = ((column + right, row + down) for right, down in offsets)
        return tuple(self.cell(x, y) for x, y in places if 0 <= x < self.columns and 0 <= y < self.rows)


@cache
def _crossed(right: int, down: int, columns: int) -> tuple[int, ...]:
    wide, high = abs(right), abs(down)
    x = y = 0
    found = []
    while (x, y) != (wide, high):
        lead = (2 * x + 1) * high - (2 * y + 1) * wide  # which side of this cell the line leaves by
        x, y = x + (lead <= 0), y + (lead >= 0)
        found.append((x if right > 0 else -x) + (y if down > 0 else -y) * columns)
    return tuple(found[:-1])


@cache
def _shadows(grid: Squares, eye: int) -> list[int]:
    cast = [0] * len(grid.cells)
    for cell in grid.cells:
        for blocker in grid.between(eye, cell):
            cast[blocker] |= 1 << cell
    return cast
