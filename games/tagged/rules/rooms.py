"""The three rooms: where one can walk, where things lie, and what can be seen from where."""

from dataclasses import dataclass
from functools import cached_property

from tabletop.engine.fitting import mask
from tabletop.engine.maps import Map, Squares, spaces

from .things import THINGS

GRID = Squares(13, 11)
EVERYWHERE = mask(GRID.cells)
PILE = GRID.cell(6, 5)
BARE = frozenset({"plant", "screen", "pillar", "blackboard", "boiler"})  # nothing can be put on these
_SCATTER = 59  # shares no factor with the number of cells, so it visits them all, far apart


@dataclass(frozen=True)
class Furniture:
    name: str
    tall: bool
    cells: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Room:
    """In the plan, a capital is tall furniture, a small letter is low furniture, and a dot is floor."""

    title: str
    plan: str
    legend: dict[str, str]

    @cached_property
    def _marks(self) -> str:
        return "".join(self.plan.split())

    @cached_property
    def furniture(self) -> tuple[Furniture, ...]:
        marks, placed, found = self._marks, set[int](), []
        alike = GRID.map(lambda start, end: marks[start] == marks[end])
        for cell, mark in enumerate(marks):
            if mark in self.legend and cell not in placed:
                found.append(Furniture(self.legend[mark], mark.isupper(), tuple(sorted(alike.paths(cell)))))
                placed.update(found[-1].cells)
        return tuple(found)

    @cached_property
    def floor(self) -> int:
        return mask(cell for cell, mark in enumerate(self._marks) if mark == ".")

    @cached_property
    def tall(self) -> int:
        return mask(cell for cell, mark in enumerate(self._marks) if mark.isupper())

    @cached_property
    def map(self) -> Map:
        return GRID.map(lambda start, end: bool(self.floor >> start & self.floor >> end & 1))

    @cached_property
    def spots(self) -> int:
        """Where the things lie: on all furniture that can hold one, and the rest about the floor."""
        held = [cell for piece in self.furniture if piece.name not in BARE for cell in piece.cells]
        doors = mask(cell for players in range(2, 6) for cell in self.starts(players))
        loose = sorted(spaces(self.floor & ~doors), key=lambda cell: cell * _SCATTER % len(GRID.cells))
        return mask([*held, *loose][: len(THINGS)])

    @cached_property
    def vistas(self) -> tuple[int, ...]:
        """For each cell, what is seen from it while the room is empty of people."""
        return tuple(EVERYWHERE & ~GRID.shadow(cell, self.tall) for cell in GRID.cells)

    def starts(self, players: int) -> tuple[int, ...]:
        """Floor cells spread evenly round the edge, clockwise from the middle of the near wall."""
        right, bottom = GRID.columns - 1, GRID.rows - 1
        edge = [
            *(GRID.cell(column, bottom) for column in range(right, 0, -1)),
            *(GRID.cell(0, row) for row in range(bottom, 0, -1)),
            *(GRID.cell(column, 0) for column in range(right)),
            *(GRID.cell(right, row) for row in range(bottom)),
        ]
        free = [index for index, cell in enumerate(edge) if self.floor >> cell & 1]
        marks = [(right / 2 + len(edge) * seat / players) % len(edge) for seat in range(players)]
        return tuple(edge[min(free, key=lambda index: abs(index - mark))] for mark in marks)


ROOMS = {
    "living": Room(
        "living room",
        """
        BB..FF.S..CC.
        .......S.....
        .sss.B...tt.P
        .....B.S.tt..
        a.cc.B.S.....
        .....P@..CCC.
        BBB.BB.......
        ........BCC.B
        .gg.P.S.B....
        .gg.B.S.B.a.v
        ....B.......v
        """,
        {
            "B": "bookcase",
            "C": "cabinet",
            "F": "fireplace",
            "P": "plant",
            "S": "screen",
            "a": "armchair",
            "c": "coffee table",
            "g": "piano",
            "s": "sofa",
            "t": "dining table",
            "v": "sideboard",
        },
    ),
    "classroom": Room(
        "classroom",
        """
        LL..KKK.B.tt.
        ........B....
        .dd.B.d.B.dd.
        ....B.d......
        .dd.B...LLL.L
        ....I.@......
        KK.KK...I.aa.
        ......B.B....
        .bb.L.B.B.KK.
        ....L.B......
        .dd.L...P.bb.
        """,
        {
            "B": "bookcase",
            "I": "pillar",
            "K": "blackboard",
            "L": "lockers",
            "P": "plant",
            "a": "art table",
            "b": "bench",
            "d": "desk",
            "t": "teacher’s desk",
        },
    ),
    "workshop": Room(
        "workshop",
        """
        O.www.R..RR.c
        ......R......
        .RRR..R.ww.L.
        ...L.......L.
        .c.L.RR.RRR..
        .c...I@......
        ...l....I.ww.
        RR.l.RR.R.ww.
        .....L..R....
        o.LL.L..R.RR.
        o...........c
        """,
        {
            "I": "pillar",
            "L": "lockers",
            "O": "boiler",
            "R": "rack",
            "c": "crates",
            "l": "lathe",
            "o": "barrels",
            "w": "workbench",
        },
    ),
}
