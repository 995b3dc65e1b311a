from collections import Counter

import tabletop
from tabletop.bots import trials
from tabletop.bots.levels import brain
from tabletop.engine.catalog import find
from tabletop.games.go_go_gatherer.bot.reading import BY_TURN, PURSE, _forecast, lean
from tabletop.games.go_go_gatherer.rules import COMMANDS, heading
from tests.matches import heard, play, played, seen

GAME = "go-go-gatherer"
DEAL = (
    "village owwh, village wfho, village hffo, village foow, village ohof, village fhwo, number 1, number 2"
)
BOTH_TAKE = "stay, stay, take, take"
SEAT_0_TAKES = "stay, stay, pass, take"


def after(*turns, **options):
    return played(GAME, ", ".join([DEAL, *turns]), **options)


def test_the_gatherer_turns_by_the_sum_of_both_commands():
    assert seen(after("around, left"), None).facing == 1
    assert seen(after("left, right"), None).facing == 0


def test_a_command_and_a_village_are_hidden_from_the_rival():
    match = after("around")
    assert (seen(match, 0).commands[0], seen(match, 1).commands[0]) == ("around", "?")
    assert seen(match, 1).homes == (-1, 1)
    assert "around" not in heard(match, 1)


def test_the_shorter_row_gets_a_last_token_that_both_reach_for():
    match = after(*[BOTH_TAKE] * 3, SEAT_0_TAKES, BOTH_TAKE)
    assert seen(match, None).rows == ("oooo", "oooo")
    assert (match.result.winners, match.result.scores) == ([0], [1, 0])


def test_a_last_token_is_not_offered_between_level_rows():
    match = after(*[BOTH_TAKE] * 3, SEAT_0_TAKES, "right, stay, take, pass", "left, stay")
    assert (match.actor, len(match.moves())) == (0, 4)


def test_turn_thirty_is_the_last_and_shows_both_villages():
    match = after(*["stay, stay, pass, pass"] * 30)
    assert match.result.winners == [0, 1]
    assert seen(match, None).homes == (0, 1)


def test_as_written_only_a_far_off_turn_is_the_last():
    idle = "stay, stay, pass, pass"
    match = after(*[idle] * 199, **find(GAME).presets["as written"])
    assert match.result is None
    assert play(match, idle).result.winners == [0, 1]


def test_hard_steers_past_a_rival_who_always_stays_put():
    match = after(*["stay, stay, pass, pass"] * 12, "stay")
    assert {tabletop.bot("hard", seed).choose(match.view(1)) for seed in range(10)} == {"right"}


def test_a_rival_who_foresees_every_lean_wins_no_more_than_the_purse():
    match, lost = after(), 0.0
    for _ in range(29):
        view = seen(match, 0)
        leaning = lean(view.villages, view.homes[0], 0, view.past, view.facing, view.rows)
        _, piles = _forecast(view.villages, view.homes[0], 0, view.past, view.facing, view.rows, wary=True)
        worths = {reply: piles[heading(view.facing + leaning.choice, reply)] for reply in COMMANDS}
        reply = min(worths, key=worths.get)
        lost -= leaning.stake * worths[reply]
        play(match, f"stay, {reply}, pass, pass")
    assert 0 < lost <= PURSE


def test_medium_and_hard_have_no_fixed_opening():
    for level in ("medium", "hard"):
        openings = Counter(tabletop.bot(level, seed).choose(after().view(0)) for seed in range(60))
        assert len(openings) >= 3


def test_medium_empties_a_pile_only_when_it_is_ahead():
    match = play(after(*[BOTH_TAKE] * 3, SEAT_0_TAKES), "stay, stay")
    assert tabletop.bot("medium", 1).choose(match.view(1)) == "pass"


def test_hard_turns_the_tables_on_a_rival_who_stakes_all_on_reading_it():
    game = find(GAME)

    def reader(turn):
        view = turn.view
        if "take" in turn.moves:
            return brain(game).hard(turn)
        where = view.villages, view.homes[turn.seat], turn.seat, view.past, view.facing, view.rows
        gains, _ = _forecast(*where, wary=False)
        return BY_TURN[gains.index(max(gains))]

    outcomes = [trials.play(game, (brain(game).hard, reader), {}, 0, number) for number in range(80)]
    assert sum(one.shares[one.order.index(0)] for one in outcomes) / 80 > 0.62
