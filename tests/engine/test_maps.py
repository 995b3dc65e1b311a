from fractions import Fraction
from itertools import pairwise, product

from tabletop.engine.maps import FAR, Map, Squares, spaces

GRID = Squares(6, 5)


def cells(names):
    return sum(1 << GRID.named[name] for name in names.split())


def test_cells_are_named_and_know_their_neighbours():
    assert [GRID.names[cell] for cell in GRID.sides[GRID.named["f1"]]] == ["e1", "f2"]
    assert GRID.blocks[GRID.named["a5"]] == cells("a4 b4 a5 b5")
    assert list(spaces(0b100101)) == [0, 2, 5]


def test_paths_are_shortest_and_go_round_what_blocks_them():
    floor = GRID.map(lambda _, end: end != GRID.named["b1"])
    paths = floor.paths(0, 6, blocked=cells("b2"))
    assert [GRID.names[cell] for cell in paths[GRID.named["c1"]]] == [
        "a1",
        "a2",
        "a3",
        "b3",
        "c3",
        "c2",
        "c1",
    ]
    assert max(map(len, paths.values())) == 7
    assert all(end in floor.links[start] for path in paths.values() for start, end in pairwise(path))


def test_a_stop_is_entered_but_not_passed_and_may_be_left():
    lane = Map(((1,), (0, 2), (1,), ()))
    assert list(lane.paths(0, stops=0b011)) == [0, 1]
    assert lane.distances[0] == (0, 1, 2, FAR)


def test_a_sight_line_crosses_just_the_cells_that_its_points_lie_inside():
    for start, end in product((0, 8, 29), GRID.cells):
        (left, top), (right, bottom) = GRID.place(start), GRID.place(end)
        points = [
            (left + (right - left) * Fraction(n, 240), top + (bottom - top) * Fraction(n, 240))
            for n in range(240)
        ]
        inside = {GRID.cell(round(x), round(y)) for x, y in points if 2 not in (x.denominator, y.denominator)}
        assert set(GRID.between(start, end)) == inside - {start, end} == set(GRID.between(end, start))


def test_a_blocker_hides_what_is_behind_it_but_not_itself_or_what_it_grazes():
    hidden = GRID.shadow(0, cells("b1"))
    assert hidden & cells("b1 c1 c2 b2 c3 f1") == cells("c1 c2 f1")
