"""`hard` wins matches that it would lose if it played at random. The ladder measures by how much."""

from tabletop.bots import trials
from tabletop.bots.levels import brain
from tests.bots.hurry import hurry
from tests.matches import every_game

# The rival, the matches, and the share of them to win. Where `easy` cannot tell luck from skill in a few
# matches, the rival is a script with a habit to find.
USUAL = ("easy", 4, 0.4)
TRIALS = {
    "bottle-imp": ("easy", 4, 0.7),
    "city-in-revolt": ("always-loud", 10, 0.7),
    "fight-or-fleece": ("easy", 12, 0.4),
    "five-worlds": ("hard", 4, 0.1),  # a partner; a win for two counts as a half
    "gaido": ("easy", 8, 0.4),
    "go-go-gatherer": ("easy", 20, 0.6),
    "hidden-war": ("never-lie", 6, 0.5),
    "last-glass": ("always-swap", 100, 0.7),
    "last-shall-be-first": ("first", 40, 0.7),
    "odds-and-evens": ("always-lie", 30, 0.45),
    "poker-gulch": ("easy", 2, 0.5),
    "tuscan-vineyard": ("easy", 2, 0.5),
    "versus": ("easy", 30, 0.55),
}


def wins_enough(game):
    rival, matches, share = TRIALS.get(game.id, USUAL)
    seats = [trials.policy(game, "hard"), trials.policy(game, rival)]
    outcomes = [trials.play(game, seats, {}, 0, number) for number in range(matches)]
    return sum(one.shares[one.order.index(0)] for one in outcomes) >= share * matches


@every_game
def test_hard_plays_to_win(game, monkeypatch):
    hurry(monkeypatch, game.id)
    assert wins_enough(game)


@every_game
def test_a_hard_bot_that_played_at_random_would_be_noticed(game, monkeypatch):
    monkeypatch.setattr(type(brain(game)), "hard", lambda _, turn: turn.rng.choice(turn.moves))
    assert not wins_enough(game)
