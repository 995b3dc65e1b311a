"""What a hint says."""

from random import Random

import pytest

import tabletop
from tabletop.bots import Turn
from tabletop.bots.levels import brain, decide
from tabletop.bots.playouts import Decision
from tabletop.bots.reasons import for_a_hint, plainly
from tests.matches import played, random_play, seen

GAMES = [game for game in tabletop.catalog() if "Bluffing duels" not in game.kinds]
DUELS = [game for game in tabletop.catalog() if game not in GAMES]


def one_short_sentence(why):
    return why.endswith(".") and why[0].isupper() and ". " not in why and len(why) <= 110


def reason_for(match, move):
    return plainly(match.game, Decision(seen(match, match.actor), match.moves()), move)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_every_kind_of_move_has_a_reason_of_one_short_sentence(game):
    met = set()
    for step, match in enumerate(random_play(game, game.players[1])):
        moves = match.moves() if isinstance(match.actor, int) else []
        for move in moves if moves[1:] else ():
            if (kind := (move.split()[0], step // 40)) not in met:
                met.add(kind)
                why = brain(game).reason(Turn(seen(match, match.actor), moves, Random(0)), move)
                assert one_short_sentence(why), why
    assert met


@pytest.mark.parametrize("preset", ["recommended", "as written"])
@pytest.mark.parametrize("game", DUELS, ids=lambda game: game.id)
def test_in_a_duel_each_move_that_hard_makes_has_a_reason_with_no_trial(game, preset):
    met = set()
    for step, match in enumerate(random_play(game, 2, game.presets[preset])):
        moves = match.moves() if isinstance(match.actor, int) else []
        if moves[1:] and (kind := (moves[0].split()[0], len(moves), step // 10 % 8)) not in met:
            met.add(kind)
            move = decide(game, "hard", Turn(seen(match, match.actor), moves, Random(step), 0.05))
            assert one_short_sentence(reason_for(match, move)), move
    assert met


IDOL = (  # Seat 0 knows of two cameras, and has not seen the fourth card of the crowd.
    "deal c, deal c, deal none, deal cj, deal none, deal none, deal cj, deal j, deal ch, "
    "deal none, deal none, deal c, deal cc, deal cjj, peek 3, face down, done"
)
WOLF_AND_SHEPHERD = "card sheep, hold, card wolf, draw, card shepherd, hold, yell"


@pytest.mark.parametrize(
    ("game", "moves", "move", "says"),
    [
        ("idol-flattery", IDOL, "claim 2 0 0", "It is true, so"),
        ("idol-flattery", IDOL, "claim 3 0 0", "It rests on what you have not seen"),
        ("idol-flattery", IDOL, "claim 2 0 1", "It is a lie"),
        ("fight-or-fleece", WOLF_AND_SHEPHERD, "rally", "is sure to win"),
        ("fight-or-fleece", WOLF_AND_SHEPHERD, "feast", "no more than the sheep"),
        ("fight-or-fleece", WOLF_AND_SHEPHERD, "scatter", "They had to yell"),
        ("fight-or-fleece", "card sheep, hold, card wolf, draw, card sheep", "yell", "cost them 2 sheep"),
        ("rakshasa-run", "lay wall, lay water, lay wall, lay wall, lay wall", "form swan", "overcomes 2 of"),
    ],
)
def test_a_reason_says_only_what_the_seat_can_know(game, moves, move, says):
    assert says in reason_for(played(game, moves), move)


def test_a_hint_gives_the_games_own_reason_with_its_figures():
    match = played("last-glass", "pour poison, pour wine, swap 0, pour poison, pour wine, drink")
    while match.moves()[0].startswith("pour"):
        match.play(match.moves()[0])
    why = for_a_hint(match.game, Decision(seen(match, match.actor), match.moves()), {"drink": 1})
    assert "wine for themselves in 1 of 1 course" in why


@pytest.mark.parametrize(("shed", "last_chance"), [(4, True), (2, False)])
def test_a_move_that_alone_keeps_the_match_going_says_so(shed, last_chance):
    claim = "roll 1, roll 2, roll 4, roll 6, claim even"
    match = played("odds-and-evens", ", ".join([*[f"{claim}, allow"] * shed, claim]), tokens=3)
    why = plainly(match.game, Decision(seen(match, 1), match.moves()), "challenge")
    assert (why == "Any other move loses the match on the spot.") == last_chance
