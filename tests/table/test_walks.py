import pytest

from tabletop.stage.legibility import flaws
from tabletop.stage.motion import Motion
from tabletop.table.layout import Layout
from tabletop.table.looks.polyhedra import FACETS, Polyhedron
from tabletop.table.pen import painted
from tabletop.table.theme import PLAY
from tabletop.table.walks import STRIDE, Footing, Paces, offer_walk, walking

POINTS = [(0, 0), (100, 0), (100, 100)]


def test_a_pawn_walks_round_the_corner_of_its_path():
    motion, before, after = Motion(), Layout(), Layout()
    before.put("pawn", Footing((40, 40)), POINTS[0])
    after.put("pawn", Footing((40, 40)), POINTS[-1], way=walking(POINTS))
    motion.show(before, 0, 0)
    motion.show(after, 0, 0.3)
    assert [next(motion.frames(STRIDE * step)).pose.at for step in range(3)] == POINTS
    assert walking(POINTS[:1]) is None


def test_an_offered_walk_shows_a_track_for_each_step_and_their_number():
    table = Layout()
    offer_walk(table, "pawn", "corner", "walk b2", POINTS)
    *tracks, end = table.previews["pawn", "corner"]
    assert table.drags == {"pawn": {"corner": "walk b2"}}
    assert [(track.at, track.angle) for track in tracks] == [((60, 0), 90), ((100, 60), 180)]
    assert (end.look, end.at) == (Paces(2), POINTS[-1])


@pytest.mark.parametrize("sides", FACETS)
def test_a_polyhedron_tumbles_through_all_its_faces_and_each_can_be_read(sides):
    faces = {Polyhedron(sides, 1).tumbling(turn) for turn in range(sides)}
    assert {die.face for die in faces} == set(range(1, sides + 1))
    for die in faces:
        table = Layout()
        table.put("die", die, PLAY.centre)
        assert not list(flaws(table, PLAY))


def test_each_polyhedron_has_a_picture_of_its_own():
    assert len({painted(Polyhedron(sides, 0), 1).tobytes() for sides in FACETS}) == len(FACETS)
