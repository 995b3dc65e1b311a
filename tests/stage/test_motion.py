from tabletop.stage.motion import Motion, pair
from tabletop.table.layout import Layout, Way
from tabletop.table.looks import Back, Deck, Die, Face
from tabletop.table.zones import row

BACK = Back("#334455", "star")
ONE, TWO = Face("star", "#aa0000", "1"), Face("star", "#aa0000", "2")


def laid(**zones):
    layout = Layout()
    layout.put("deck", Deck(BACK, 9), (50, 50), stock=True)
    for name, looks in zones.items():
        layout.spread(name, looks, row((600, 600 if name == "hand" else 200), len(looks), 110))
    return layout


def moving(before, after):
    motion = Motion()
    motion.show(before, 0, 0)
    return motion, motion.show(after, 0, 1)


def test_the_card_that_left_a_hand_is_the_one_that_flies():
    pairs = pair(laid(hand=[ONE, TWO, TWO]).pieces, laid(hand=[TWO, TWO], middle=[ONE]).pieces)
    assert pairs == {"deck": "deck", "middle:0": "hand:0", "hand:0": "hand:1", "hand:1": "hand:2"}


def test_of_two_alike_the_one_that_was_handled_flies():
    old, new = laid(hand=[ONE, ONE]).pieces, laid(hand=[ONE], middle=[ONE]).pieces
    assert [pair(old, new, handled)["middle:0"] for handled in ("hand:0", "hand:1")] == ["hand:0", "hand:1"]


def test_one_card_of_a_row_turns_over_where_it_lies():
    pairs = pair(laid(row=[BACK] * 3).pieces, laid(row=[BACK, ONE, BACK]).pieces)
    assert all(new == old for new, old in pairs.items())


def test_a_dealt_card_leaves_the_deck_face_down_and_turns_over_on_the_way():
    motion, sounds = moving(laid(), laid(hand=[ONE]))
    first, middle, last = (list(motion.frames(time))[-1] for time in (0, 0.5, 1))
    assert (first.look, first.pose.at, last.look, last.pose.at) == (BACK, (50, 50), ONE, (600, 600))
    assert middle.squeeze < 0.01
    assert (sounds, motion.until) == (["card"], 1)


def test_a_card_that_goes_returns_to_the_deck():
    motion, _ = moving(laid(hand=[ONE]), laid())
    assert [round(side) for side in list(motion.frames(0.999))[-1].pose.at] == [50, 50]
    assert len(list(motion.frames(1))) == 1


def test_a_rolled_die_shows_other_faces_before_its_own():
    rolled = laid()
    rolled.put("die", Die(3), (300, 300), rolled=True)
    motion, sounds = moving(laid(), rolled)
    faces = [list(motion.frames(tenth / 10))[-1].look.face for tenth in range(11)]
    assert (len(set(faces)) > 3, faces[-1], sounds) == (True, 3, ["dice"])


def test_a_piece_with_a_way_goes_round_its_corners_in_its_own_time():
    before, after = Layout(), Layout()
    before.put("pawn", ONE, (0, 0))
    after.put("pawn", ONE, (100, 100), way=Way(((0, 0), (100, 0)), 4))
    motion, _ = moving(before, after)
    places = [next(motion.frames(time)).pose.at for time in range(5)]
    assert places == [(0, 0), (50, 0), (100, 0), (100, 50), (100, 100)]
    assert motion.until == after.journey == 4


def test_nothing_moves_between_equal_layouts():
    motion, sounds = moving(laid(hand=[ONE, TWO]), laid(hand=[ONE, TWO]))
    assert (motion.until, sounds) == (0, [])
