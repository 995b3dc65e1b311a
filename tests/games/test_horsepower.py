from collections import Counter
from dataclasses import replace
from itertools import cycle, product
from math import inf
from random import Random
from statistics import fmean

import pygame
import pytest

import tabletop
from tabletop.checks.driver import Driver
from tabletop.games.horsepower.bot import HANDS, aiming
from tabletop.games.horsepower.bot.study import studied
from tabletop.games.horsepower.rules import HIDDEN, LAST_SHOT, Phase
from tabletop.games.horsepower.rules.flight import FINE, Court, Throw, fly
from tabletop.games.horsepower.rules.shots import DISTANCES, RATINGS, SHOTS, WINDS, court_for
from tabletop.games.horsepower.rules.twists import CONDITIONS, SYMBOLS, TWISTS
from tabletop.host.sharing import Wait
from tabletop.table.geometry import shifted
from tests.matches import play, seen

PLAIN = Court(400)


def called(shot="the-granny", players=2, revision=None, **options):
    others = [name for name in ("yo-yo", "discus", "ricochet") if name != shot][:2]
    return play(
        tabletop.Match("horsepower", players, options, seed=0, revision=revision),
        f"card {shot}, card {others[0]}, card {others[1]}, pick {shot}, distance 400, wind 0",
    )


def throws(match, *sinks):
    """Each seat in turn sinks it, or misses."""
    for sink in sinks:
        court = seen(match, None).court
        line, verb = aiming.safest(court), match.moves()[0].split()[0]
        match.play(f"{verb} {line.angle}")
        match.play(f"{match.moves()[0].split()[0]} {round(line.power) if sink else court.softest}")
        while "wobble 0" in match.moves():
            match.play("wobble 0")
    return match


def test_there_are_36_different_cards_with_four_symbols_each_and_each_symbol_is_on_16():
    assert Counter(symbol for shot in SHOTS.values() for symbol in shot.symbols) == dict.fromkeys(SYMBOLS, 16)
    assert [len(symbols) for symbols in {frozenset(shot.symbols) for shot in SHOTS.values()}] == [4] * 36
    assert {shot.rating for shot in SHOTS.values()} == set(range(len(RATINGS)))
    assert {twist for shot in SHOTS.values() for twist in shot.twists} == set(TWISTS)
    assert all(len(set(shot.suggests) & set(CONDITIONS)) == 2 for shot in SHOTS.values())


@pytest.mark.parametrize("shot", SHOTS)
def test_every_card_can_be_sunk_under_each_condition_at_each_distance(shot):
    """The winds take turns."""
    for (condition, distance), wind in zip(product(["", *CONDITIONS], DISTANCES), cycle(WINDS), strict=False):
        court = court_for(shot, distance, wind, condition)
        quickly = (aiming._line(court, angle) for angle in range(court.lowest + 2, court.highest, 5))
        line = next(filter(None, quickly), None) or aiming.lines(court)[0]
        assert fly(court, Throw(line.angle, int(line.power))).sunk


@pytest.mark.parametrize("twist", [*TWISTS.values(), *CONDITIONS.values()], ids=[*TWISTS, *CONDITIONS])
def test_every_twist_and_condition_changes_the_throw(twist):
    assert twist.applied(PLAIN) != PLAIN


def test_a_flight_is_whole_numbers_and_the_same_on_every_machine():
    flight = fly(PLAIN, Throw(45, 36))
    assert {type(part) for point in flight.path for part in point} == {int}
    assert (flight.sunk, flight.knocks, flight.path[-1]) == (True, (), (431592, 64500))


def test_wind_spin_and_weight_carry_the_ball_as_they_should():
    def carry(**changes):
        return fly(replace(PLAIN, distance=700, **changes), Throw(45, 30)).over

    assert carry(wind=-2) < carry() < carry(wind=2)
    assert carry(spin=1) < carry() < carry(spin=-1)
    assert carry(lightness=88) < carry() < carry(height=185)


@pytest.mark.parametrize(("rule", "foul"), [("bounce", "never bounced"), ("bank", "never touched the wall")])
def test_a_ball_that_goes_in_the_wrong_way_is_a_miss(rule, foul):
    flight = fly(replace(PLAIN, **{rule: True}), Throw(45, 36))
    assert (flight.landed, flight.sunk, foul in flight.foul) == (True, False, True)


def test_a_rattle_counts_unless_the_rim_is_forbidden():
    throw = next(
        t
        for t in (Throw(60, power) for power in range(100))
        if fly(PLAIN, t).sunk and fly(PLAIN, t).hit("rim")
    )
    assert fly(replace(PLAIN, swish=True), throw).foul == "it touched the rim"


def test_a_hand_blocks_a_low_ball_a_ceiling_stops_a_high_one_and_a_bucket_rolls_from_under_it():
    assert fly(replace(PLAIN, hand=True), Throw(15, 60)).hit("hand")
    assert max(y for _, y in fly(replace(PLAIN, ceiling=290), Throw(75, 90)).path) < 290 * FINE
    assert [fly(replace(PLAIN, rolling=rolls), Throw(45, 32)).sunk for rolls in (False, True)] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("sinks", "winner"), [((False, True, False), 1), ((False, False, False), None)], ids=["one", "nobody"]
)
def test_the_only_one_to_sink_it_takes_the_card_and_the_next_seat_chooses(sinks, winner):
    match = play(throws(called(players=3), *sinks), "card fastball")
    view = seen(match, None)
    assert view.won == tuple(("the-granny",) * (seat == winner) for seat in range(3))
    assert (view.discards, match.actor) == (("the-granny",) * (winner is None), 1)


def test_overtime_is_among_those_who_scored_and_the_first_of_them_sets_the_condition():
    match = throws(called(players=3), False, True, True)
    assert (match.actor, len(match.moves())) == (1, len(CONDITIONS) - 1)  # it is already thrown low
    throws(play(match, "condition step-back"), False, True)
    assert seen(match, None).won == ((), (), ("the-granny",))


@pytest.mark.parametrize(("aim", "idle_pairs"), [("skill", 17), ("assisted", 89)])
def test_every_condition_on_offer_changes_the_throw_though_some_did_not_in_revision_1(aim, idle_pairs):
    idle, offered = Counter(), Counter()
    for shot, revision in product(SHOTS, (1, 2)):
        match = called(shot, revision=revision, aim=aim)
        match._state.phase, match._legal = Phase.CONDITION, None
        plain, names = seen(match, None).court, [move.split()[1] for move in match.moves()]
        idle[revision] += sum(court_for(shot, 400, 0, name, aim == "assisted") == plain for name in names)
        offered[revision] += len(names)
        assert len(set(SHOTS[shot].suggests) & set(names)) >= (2 if aim == "skill" else 1)
    assert (idle[1], idle[2], offered[1] - offered[2]) == (idle_pairs, 0, idle_pairs)


def test_over_and_under_suggests_off_hand():
    assert "off-hand" in SHOTS["over-and-under"].suggests


def test_as_written_the_card_is_discarded_when_all_miss_in_overtime():
    assert seen(volley(all_miss="out"), None).discards == ("the-granny",)
    both = throws(play(throws(called(all_miss="out"), True, True), "condition off-hand"), True, True)
    assert "Double overtime" in both._state.progress()


def volley(**options):
    return throws(play(throws(called(**options), True, True), "condition off-hand"), False, False)


def test_in_double_overtime_a_throw_is_set_unseen_and_a_dead_heat_is_discarded():
    match = throws(volley(), True)
    assert seen(match, 1).contest.attempts[0].angle == HIDDEN != seen(match, 0).contest.attempts[0].angle
    assert seen(throws(match, True), None).discards == ("the-granny",)


def test_in_double_overtime_the_first_ball_in_wins():
    match = volley()
    slow, *_, fast = sorted(
        (line for line in aiming.lines(seen(match, None).court) if line.room > 2),
        key=lambda line: -line.ticks,
    )
    play(match, ", ".join(f"line {line.angle}, pull {round(line.power)}" for line in (slow, fast)))
    assert seen(play(match, "wobble 0, wobble 0"), None).won == ((), ("the-granny",))


def tosses(court, line, rng):
    """The ticks that each of many throws by hard's hand takes to go in, or `inf` for a miss."""
    for _ in range(300):
        angle = aiming.thrown_angle(court, line, HANDS["hard"], rng)
        flight = fly(court, Throw(angle, aiming.thrown_power(court, line, HANDS["hard"], rng)))
        yield len(flight.path) if flight.sunk else inf


def test_hard_finds_an_aim_that_forgives_its_shake_and_still_misses():
    court, rng = court_for("no-look-skipper", 400, 0), Random(0)
    aims = aiming.safest(court), studied(court, HANDS["hard"], 0, 6)
    plain, better = (fmean(ticks < inf for ticks in tosses(court, aim, rng)) for aim in aims)
    assert plain + 0.1 < better < 0.8


def test_in_double_overtime_hard_aims_to_be_in_before_the_quickest_plain_line():
    court, rng = court_for("cannonball", 400, 0), Random(0)
    aims = studied(court, HANDS["hard"], 1, 6), aiming.quickest(court)
    races = list(zip(*(tosses(court, aim, rng) for aim in aims), strict=True))
    assert sum(ours < theirs for ours, theirs in races) > 1.3 * sum(ours > theirs for ours, theirs in races)


def test_three_of_a_symbol_win_and_after_the_last_shot_the_most_alike_and_then_the_most_cards():
    match = called()
    match._state.won = [("couch-potato", "shot-put"), ()]
    assert (throws(match, True, False).result.winners, match.result.scores) == ([0], [3, 0])
    match = called()
    match._state.won, match._state.played = (
        [("the-flamingo",), ("cannonball", "heron-at-dusk")],
        LAST_SHOT - 1,
    )
    assert (throws(match, False, False).result.winners, match.result.scores) == ([1], [1, 1])


def test_the_discards_come_back_when_the_deck_is_out():
    match = called()
    match._state.discards = tuple(shot for shot in SHOTS if shot not in ("the-granny", "yo-yo", "discus"))
    assert len(throws(match, False, False).odds()) == len(SHOTS) - 2


def aiming_at(shot, seats="human,human", **options):
    driver = Driver.at_table(called(shot, **options), seats)
    assert driver.waiting_for() is Wait.MOVE  # with no hand-off, though the match is resumed
    driver.wait(1)
    return driver, driver.scene.stage.controls.aim


def test_a_pull_sets_the_angle_and_the_power_and_a_short_one_throws_nothing():
    driver, aim = aiming_at("the-granny")
    driver.click((600, 200))
    assert "pull back" in driver.scene.stage.refusal
    driver.mouse(pygame.MOUSEBUTTONDOWN, (600, 200))
    driver.mouse(pygame.MOUSEBUTTONUP, shifted((600, 200), *aim.sling.pull(55, 70)))
    assert [move for _, move in driver.match.steps[6:8]] == ["angle 55", "power 70"]
    assert driver.layout.journey > 0.5


def test_a_held_key_goes_on_adding_power_and_the_table_rests_when_it_is_let_go():
    driver, aim = aiming_at("the-granny")
    driver.post(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    before = aim.throw(driver.app.now)[1]
    driver.wait(0.72)
    driver.post(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    assert aim.throw(driver.app.now + 5)[1] - before == 18
    assert driver.scene.stage.wake() > driver.app.now


@pytest.mark.parametrize(("aim_option", "moves"), [("skill", True), ("assisted", False)])
def test_the_aim_sways_and_the_power_is_timed_unless_aiming_is_assisted(aim_option, moves):
    driver, aim = aiming_at("tightrope", aim=aim_option)
    for _ in range(9):
        driver.key("up")
    angles, powers = zip(*(aim.throw(driver.app.now + tenth / 10) for tenth in range(40)), strict=True)
    assert (len(set(angles)) > 5, len(set(powers)) > 5, aim.sling.arc is None) == (moves,) * 3


def test_a_hidden_bucket_stays_hidden_when_a_pull_is_given_up():
    driver, _ = aiming_at("heron-at-dusk")
    at = tuple(map(round, driver.layout.pieces["bucket"].box.at(0.3, 0.6)))
    tin = driver.picture().getpixel(at)
    driver.mouse(pygame.MOUSEBUTTONDOWN, (600, 200))
    driver.key("escape")
    assert driver.picture().getpixel(at) != tin
    assert seen(driver.match, None).phase is Phase.ANGLE


def test_the_rim_is_heard_when_the_ball_reaches_it():
    driver, _ = aiming_at("the-granny")
    court = seen(driver.match, None).court
    power = next(p for p in range(30, 101) if all(fly(court, Throw(50, p, w)).hit("rim") for w in (-1, 0, 1)))
    driver.make("angle 50", power=power)
    driver.wait(0.2)
    assert "clang" not in driver.sounds
    driver.wait(driver.layout.journey - 0.2)
    assert "clang" in driver.sounds
