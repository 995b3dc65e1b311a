from collections import Counter
from itertools import product
from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import decide
from tabletop.engine.fitting import mask
from tabletop.engine.rules import parse
from tabletop.games.kyoto_kitten.layout.streets import worth
from tabletop.games.kyoto_kitten.rules.city import CORNERS, GRID, QUARTERS, RIVER, SUMMIT, apart, city
from tabletop.games.kyoto_kitten.rules.encounters import AGILITY, CHARM, COURAGE, ENCOUNTERS, GIFT, SKILLS
from tabletop.games.kyoto_kitten.rules.kitten import MASTERY, Kitten, shoo_chance
from tabletop.games.kyoto_kitten.rules.stories import STORIES
from tabletop.games.kyoto_kitten.rules.view import DAYS
from tests.matches import play, played, seen

AT = GRID.named
CITY = "lay weavers, lay fox, lay school, lay moss"


def street(*places, story="snow", showing=None, order="fixed", revision=None):
    """Kittens with a talent for hunting, on these spaces of a city that has only the encounters given."""
    match = play(
        tabletop.Match("kyoto-kitten", len(places), {"story": story, "order": order}, 0, revision=revision),
        CITY,
    )
    state = match._state
    state.face_down, state.showing = 0, {AT[name]: key for name, key in (showing or {}).items()}
    state.kittens = [kitten._replace(at=AT[name]) for kitten, name in zip(state.kittens, places, strict=True)]
    return play(match, ", ".join(["choose hunting"] * len(places)))


def give(match, seat, **changes):
    match._state.kittens[seat] = kitten(match, seat)._replace(**changes)


def kitten(match, seat=0):
    return seen(match, None).kittens[seat]


@pytest.mark.parametrize("quarter", QUARTERS)
def test_every_quarter_joins_up_in_every_corner_and_has_its_encounters(quarter):
    plan = city((quarter,) * 4)
    land = {cell for cell in GRID.cells if plan.terrain[cell] != RIVER}
    assert set(plan.map.paths(CORNERS[0])) == land
    assert len(land) == 59
    assert set(plan.level.paths(CORNERS[0])) == {cell for cell in land if not plan.heights[cell]}
    assert Counter(plan.sites.values()) == {0: 12, 1: 12, 2: 8}
    assert len(set(plan.round)) == len(plan.round)
    assert all(
        apart(plan.round[n - 1], cell) == 1 and not plan.heights[cell] for n, cell in enumerate(plan.round)
    )


def test_encounters_are_harder_far_from_home_and_on_roofs():
    tiers = [[met.difficulty for met in ENCOUNTERS.values() if met.tier == tier] for tier in range(3)]
    assert [(len(tier), min(tier), max(tier)) for tier in tiers] == [(14, 2, 4), (14, 4, 7), (10, 6, 9)]


@pytest.mark.parametrize("key", ENCOUNTERS)
def test_each_encounter_is_lost_below_its_number_and_won_on_it(key):
    met, match = ENCOUNTERS[key], street("b6", showing={"b6": key})
    give(match, 0, lessons=tuple(6 * (skill == met.skill) for skill in range(4)))
    assert len(play(match, "try").odds()) == 10
    play(match, f"roll {met.difficulty - 1}")
    assert (kitten(match).lessons[met.skill], kitten(match).prizes) == (7, ())
    won = kitten(play(match, f"reroll, roll {met.difficulty}"))
    assert (won.carried, won.prizes) == (((key,), ()) if met.prize == GIFT else ((), (key,)))
    assert won.treats == (2 if key == "noodle-cart" else met.difficulty >= 7)
    assert seen(match, None).face_up == ()


def test_two_lessons_grow_a_die_up_to_a_d12():
    sizes = [Kitten(0).taught(CHARM, lessons).die(CHARM) for lessons in range(MASTERY + 3)]
    assert sizes == [4, 4, 6, 6, 8, 8, 10, 10, 12, 12, 12]


def test_walking_turns_up_what_it_passes_and_then_cannot_be_taken_back():
    match = played("kyoto-kitten", f"{CITY}, choose charm, meet ladybird", 1)
    assert match._state.retractable(parse("walk b7")) is False
    play(match, "walk a5, meet puddle, meet goldfish")
    assert dict(seen(match, None).face_up) == {AT["a6"]: "ladybird", AT["b5"]: "puddle", AT["b6"]: "goldfish"}
    assert match._state.retractable(parse("walk a7"))


@pytest.mark.parametrize(("story", "need"), [("blossom", 3), ("snow", 4)])
def test_a_climb_is_free_and_a_failed_one_ends_the_walk_with_a_lesson(story, need):
    slipped = play(street("a7", story=story), f"walk c7, roll {need - 1}")
    assert (kitten(slipped).at, kitten(slipped).lessons[AGILITY], slipped.moves()) == (AT["b7"], 1, ["end"])
    up = play(street("a7", story=story, showing={"d7": "crow"}), f"walk c7, roll {need}, walk d7")
    assert (kitten(up).at, "try" in up.moves()) == (AT["d7"], True)


def test_the_pagoda_is_climbed_from_a_roof_and_the_first_kitten_gets_more():
    match = street("c4", "g4", story="blossom")
    assert "walk e4" not in match.moves()
    for seat in range(2):
        give(match, seat, lessons=(2, 0, 0, 0))
    play(match, "walk d4, roll 3, walk e4, roll 6, walk d4, end, walk f4, roll 3, walk e4, roll 6")
    assert [kitten(match, seat).score for seat in range(2)] == [3, 2]
    assert kitten(match, 1).at == SUMMIT


def test_a_shooed_kitten_is_pushed_two_spaces_learns_and_drops_a_gift():
    match = street("a6", "b6")
    give(match, 1, carried=("lost-key",))
    play(match, "shoo 1, roll 3, roll 2")
    assert (kitten(match, 1).at, kitten(match, 1).lessons[COURAGE]) == (AT["d6"], 1)
    assert (kitten(match).carried, kitten(match, 1).carried) == (("lost-key",), ())


def test_a_tied_shoo_goes_against_the_kitten_that_began_it_and_home_is_safe():
    match = play(street("c6", "b6"), "shoo 1, roll 3, roll 3")
    assert (kitten(match).at, kitten(match).lessons[COURAGE]) == (AT["e6"], 1)
    assert "shoo 1" not in street("h1", "i1").moves()
    assert shoo_chance(6, 4) == sum(a > b for a, b in product(range(6), range(4))) / 24


@pytest.mark.parametrize(("story", "treats"), [("blossom", 2), ("snow", 3)])
def test_home_gives_treats_and_stores_gifts(story, treats):
    match = street("a7", story=story)
    give(match, 0, carried=("lost-key",))
    home = kitten(play(match, "end"))
    assert (home.treats, home.prizes, home.carried) == (treats, ("lost-key",), ())


def test_the_dog_stops_short_of_a_kitten_and_frightens_or_rewards_it():
    bold, timid = (play(street("g2", story="blossom"), f"end, roll {face}") for face in (4, 3))
    assert seen(bold, None).rovers == [AT["f2"]]
    assert (kitten(bold).at, kitten(bold).treats) == (AT["g2"], 2)
    assert (apart(kitten(timid).at, AT["g2"]), kitten(timid).lessons[COURAGE]) == (2, 1)


def test_the_procession_blocks_the_way_and_helps_charm():
    match = street("f2", story="festival", showing={"f2": "monk"})
    assert mask(seen(match, None).rovers) == mask([AT["e2"], AT["d2"]])
    assert "walk e2" not in match.moves()
    done = kitten(play(match, "try, roll 3, end"))
    assert (done.prizes, done.parades) == (("monk",), 1)


def prizes(short, last):
    return {"prizes": tuple(short.split())}, {"prizes": (*short.split(), last)}


MEDALS = {
    "Little Hunter": prizes("koi goldfish crow", "cicada"),
    "Good Company": prizes("monk koi", "owl"),
    "Top of Kyoto": ({}, {"summit": True}),
    "For You": ({"carried": ("pinwheel",)}, {"prizes": ("pinwheel",)}),
    "Prodigy": ({"lessons": (5, 5, 5, 5)}, {"lessons": (0, 0, 6, 0)}),
    "Darling": prizes("monk owl puddle", "rabbit"),
    "Daredevil": prizes("puddle owl", "bat"),
    "Night Fisher": prizes("koi crow", "cicada"),
    "Mascot": ({"parades": 3}, {"parades": 4}),
    "All-Rounder": ({"lessons": (8, 8, 8, 1)}, {"lessons": (2, 2, 2, 2)}),
    "Winter Larder": prizes("koi goldfish crow monk", "fish-stall"),
    "Sure Paws": tuple(Kitten(AT["b7"]).winning(key)._asdict() for key in ("koi", "owl")),
    "Pawprints": ({"quarters": 0b1101}, {"quarters": 0b1111}),
    "New Year Gifts": prizes("lost-key", "pinwheel"),
    "Growing Up": ({"lessons": (8, 3, 3, 3)}, {"lessons": (4, 0, 0, 4)}),
}


@pytest.mark.parametrize(("story", "index"), list(product(STORIES, range(5))))
def test_each_medal_is_earned_by_just_what_it_asks(story, index):
    points = []
    for changes in MEDALS[STORIES[story].medals[index].name]:
        match = street("b7", story=story)
        give(match, 0, **changes)
        points.append(kitten(play(match, "end")).medals[index])
    assert points == [0, 3]


def test_five_medals_end_the_match_when_the_day_does():
    match = street("b7", "h1")
    give(match, 0, medals=(3,) * 5, prizes=("koi", "monk", "owl", "bat"))
    assert play(match, "end").result is None
    assert play(match, "end").result.scores == [16, 0]


def test_a_tie_goes_to_the_bigger_dice():
    match = street("b7", "h1")
    give(match, 1, lessons=(2, 2, 0, 0))
    assert play(match, ", ".join(["end"] * 2 * DAYS)).result.winners == [1]


@pytest.mark.parametrize(("medals", "winners"), [((3, 3, 0, 0, 0), []), ((3, 3, 3, 0, 0), [0])])
def test_alone_it_takes_three_medals(medals, winners):
    match = street("b7")
    give(match, 0, medals=medals)
    assert play(match, ", ".join(["end"] * DAYS)).result.winners == winners


def test_hard_fails_on_purpose_when_the_lesson_earns_a_medal():
    match = street("b7", showing={"b6": "grass-snake"})
    give(match, 0, lessons=tuple({"hunting": 4, "courage": 3}.get(skill, 0) for skill in SKILLS))
    while match.actor == 0 and not seen(match, None).turn.tried:
        match.play(decide(match.game, "hard", Turn(seen(match, 0), match.moves(), Random(0))))
    assert kitten(play(match, "roll 6")).medals[4] == 3


def test_the_result_accounts_for_all_the_winners_points():
    match = street("b7", "h1")
    give(match, 0, medals=(3, 2, 0, 0, 0), prizes=("owl", "rabbit", "ladybird", "goldfish"))
    play(match, ", ".join(["end"] * 2 * DAYS))
    assert match.result.scores[0] == 6
    assert match._state.result().why.endswith("5 points for 2 medals, and 1 more for 4 prizes.")


@pytest.mark.parametrize(("revision", "shoos"), [(1, True), (2, False)])
def test_a_kitten_at_home_starts_no_quarrel_that_could_push_it_out(revision, shoos):
    assert ("shoo 1" in street("a7", "a6", revision=revision).moves()) == shoos


@pytest.mark.parametrize(("revision", "points"), [(1, 3), (2, 0)])
def test_a_rooftop_gift_taken_from_a_rival_does_not_earn_sure_paws(revision, points):
    match = street("b6", "a6", revision=revision)
    give(match, 1, carried=("stray-kite",))
    play(match, "shoo 1, roll 4, roll 1")
    assert (kitten(match).carried, kitten(match).medals[1]) == (("stray-kite",), points)


@pytest.mark.parametrize(("order", "turns"), [("fixed", "012012012"), ("rotating", "012120201")])
def test_who_begins_each_day_and_everyone_has_twelve_turns(order, turns):
    match = play(street("a7", "a1", "i1", order=order), ", ".join(["end"] * 3 * DAYS))
    actors = "".join(str(actor) for actor, move in match.steps if move == "end")
    assert (actors, match.actor) == (turns * 4, None)


def test_an_encounter_says_whether_it_brings_a_medal_nearer():
    match = street("a6", "i2", story="blossom")
    give(match, 0, prizes=("butterfly",))
    assert "no medal" in worth(seen(match, 0), "ladybird")
    assert "Little Hunter" in worth(seen(match, 0), "goldfish")


@pytest.mark.parametrize(
    ("story", "skill"), [("blossom", "agility"), ("festival", "charm"), ("snow", "agility")]
)
def test_hard_starts_with_the_skill_that_suits_the_story(story, skill):
    match = play(tabletop.Match("kyoto-kitten", 2, {"story": story}, 0), CITY)
    assert {tabletop.bot("hard", seed).choose(match.view(0)) for seed in range(4)} == {f"choose {skill}"}


@pytest.mark.parametrize(("day", "eats"), [(1, False), (DAYS - 1, True)])
def test_hard_saves_a_treat_early_and_spends_it_late(day, eats):
    match = street("b6", showing={"b6": "puddle"})
    match._state.turn = match._state.turn._replace(day=day)
    turn = Turn(seen(play(match, "try, roll 1"), 0), match.moves(), Random(0))
    assert (decide(match.game, "hard", turn) == "reroll") == eats


@pytest.mark.parametrize(("effort", "move"), [(0, "walk b7"), (1, "try")])
def test_on_the_last_day_hard_takes_the_long_shot_if_only_that_can_win(effort, move):
    """The puddle is the better bet for points, but its medal leaves the seat level, with smaller dice."""
    match = street("h2", "b6", story="festival", showing={"b6": "grandfather", "b7": "puddle"})
    match._state.turn = match._state.turn._replace(day=DAYS)
    give(match, 0, medals=(0, 3, 0, 0, 0), lessons=(6, 6, 6, 0))
    give(match, 1, prizes=("monk", "postman", "bicycle"), treats=0)
    turn = Turn(seen(play(match, "end"), 1), match.moves(), Random(0), effort)
    assert decide(match.game, "hard", turn) == move
