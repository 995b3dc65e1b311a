from collections import Counter
from math import dist, sqrt

from tabletop.engine.hexes import OFF, SIDES, HexMap, bearing, opposite, turned
from tabletop.table.geometry import toward

MAP = HexMap(3)


def test_a_map_has_its_rings_corners_and_names():
    assert Counter(MAP.rings) == {0: 1, 1: 6, 2: 12, 3: 18}
    assert [MAP.names[cell] for cell in (MAP.centre, *MAP.corners)] == [
        "d4",
        "a4",
        "d7",
        "g4",
        "g1",
        "d1",
        "a1",
    ]
    assert all(MAP.neighbours[cell][side] == OFF for side, cell in enumerate(MAP.corners))


def test_a_neighbour_lies_the_way_that_the_side_faces_and_faces_back():
    for cell in MAP.cells:
        for side in SIDES:
            if (other := MAP.neighbours[cell][side]) != OFF:
                assert MAP.neighbours[other][opposite(side)] == cell
                assert dist(toward(MAP.places[cell], bearing(side), sqrt(3)), MAP.places[other]) < 1e-9


def test_sides_turn_clockwise_and_come_round():
    assert [turned(0b100001, steps) for steps in (1, -1, 6)] == [0b000011, 0b110000, 0b100001]
