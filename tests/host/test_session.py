"""Who may look, and when the laptop changes hands."""

import pytest

import tabletop
from tabletop.engine.players import seated
from tabletop.host.session import Session, Wait
from tests.matches import played

PRIZES = (
    "prize 1, prize 1, prize 1, prize 2, prize 2, prize 2, deal 1, deal 2, deal 3, deal 1, deal 1, deal 4"
)


def sit(match, levels=(None, None)):
    return Session(tabletop.Match(match, seed=1) if isinstance(match, str) else match, seated(levels))


def settle(session):
    """Go on to the next move. Returns what was waited for on the way, and who was viewing each fact."""
    waits, viewers = [], {}
    while (wait := session.advance()) not in (Wait.MOVE, Wait.BOT, Wait.OVER):
        if wait is Wait.BEAT:
            if fact := session.sight().fact:
                viewers[fact.text] = session.viewer
            continue
        waits.append(wait)
        if wait is not Wait.GATHER:
            session.leave()
            session.enter()
    return waits, viewers


def through(session, moves):
    waits = settle(session)[0]
    for move in moves.split(", "):
        session.play(move)
        waits += settle(session)[0]
    return waits


def test_one_person_never_meets_a_hand_off():
    session = sit("hidden-war", (None, "easy"))
    assert through(session, "play k, claim k, play 2, challenge, take") == []
    assert session.viewer == 0


def test_the_laptop_is_passed_when_the_viewer_must_change_and_not_between_steps_of_one_turn():
    session = sit("hidden-war")
    assert through(session, "play k, claim q, play 2") == [Wait.HAND_OFF, Wait.LEAVE]
    assert session.viewer == 1


def test_a_reveal_is_watched_with_both_hands_hidden():
    session = sit("hidden-war")
    through(session, "play k, claim q, play 2")
    session.play("challenge")
    waits, viewers = settle(session)
    assert waits == [Wait.GATHER, Wait.HAND_OFF]
    assert viewers["It is a king: a bluff."] is None


def test_a_step_that_needs_no_secret_is_played_in_the_open():
    session = sit("odds-and-evens")
    assert through(session, "claim even") == [Wait.HAND_OFF]
    assert (session.viewer, session.actor, session.sight().view.roll) == (None, 1, (0, 0, 0, 0))


def test_a_bot_between_two_people_never_has_a_viewer():
    session = Session(tabletop.Match("hidden-war"), seated([None, "easy"]))
    session.shared = True  # as at a table of three
    through(session, "play k, claim q")
    assert (session.wait, session.viewer) == (Wait.BOT, None)


@pytest.mark.parametrize(
    "match",
    [played("hidden-war", "play k"), played("odds-and-evens", "roll 1, roll 1, roll 2, roll 3, claim odd")],
)
def test_a_resumed_match_with_two_people_opens_on_the_hand_off(match):
    session = sit(match)
    assert (session.advance(), session.viewer) == (Wait.HAND_OFF, None)


def test_the_recap_holds_what_was_public_since_the_last_turn():
    session = sit("hidden-war")
    through(session, "play k, claim q, play 2")
    session.play("claim a")
    recap = [fact.text for fact in session.recap()]
    assert recap == ["<1> lays a card face down.", "<0>'s claim is heard: a queen.", "<1> claims an ace."]


def test_a_move_is_saved_with_all_that_it_reveals_before_any_of_it_is_shown():
    match, saved = tabletop.Match("odds-and-evens", seed=1), []
    session = Session(match, seated([None, None]), lambda: saved.append(len(match.steps)))
    settle(session)
    session.play("pass")
    assert saved == [4, 9]
    assert session.sight().view.turn == 0


def test_undo_goes_back_until_someone_has_learned_something():
    session = sit("hidden-war")
    through(session, "play k")
    session.play("claim q")
    session.undo()
    session.undo()
    assert (session.match.steps, session.retractable()) == ([], ())
    through(session, "play 3, claim 3")
    assert session.retractable() == ()  # the laptop has been passed
    through(session, "play 2")
    assert session.retractable() == ()  # the claim has been heard


def test_undo_stops_once_a_bot_has_acted():
    session = sit("hidden-war", (None, "easy"))
    through(session, "play k, claim q")
    assert len(session.retractable()) == 2
    session.play("play 2")
    assert session.retractable() == ()


def test_an_earlier_move_can_be_taken_back_alone_and_the_rival_never_sees_it():
    session = sit(played("versus", PRIZES))
    through(session, "put 1 1, put 2 2")
    session.undo("put 1 1")
    assert session.match.steps[12:] == [(0, "put 2 2")]
    through(session, "put 1 3, put 3 3")
    assert sum("behind the screen" in fact.text for fact in session.sight().log) == 3
