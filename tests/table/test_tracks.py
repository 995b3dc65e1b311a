from tabletop.table.layout import Layout
from tabletop.table.looks import SeatToken
from tabletop.table.looks.tracks import Step, Track

TRACK = Track(tuple(Step(str(n)) for n in range(5)), (508, 50))


def marked(*steps):
    table = Layout()
    TRACK.put_markers(table, (300, 100), [(str(n), SeatToken(n), step) for n, step in enumerate(steps)])
    return [piece.box for piece in table.pieces.values()]


def test_markers_share_a_step_without_leaving_it():
    boxes = marked(2, 2, 2, 2)
    assert len({box.centre for box in boxes}) == 4
    assert all(TRACK.cells((300, 100))[2].inset(-0.01).encloses(box) for box in boxes)


def test_a_marker_stops_at_either_end():
    assert marked(-3, 9) == marked(0, 4)


def test_the_steps_of_an_upright_track_are_pieces_from_the_top_down():
    table, track = Layout(), Track(TRACK.steps[:2], (40, 82), upright=True)
    keys = track.put_steps(table, "hour", (0, 0), ["first", "second"])
    assert [(table.pieces[key].at, table.pieces[key].tip) for key in keys] == [
        ((0, -21), "first"),
        ((0, 21), "second"),
    ]
