from tabletop.engine import Game, Option

GAME = Game(
    id="poker-gulch",
    title="Poker Gulch",
    package=__name__,
    blurb="Build a poker hand under your cup, and take the parts of town that it commands.",
    players=(2, 3, 4, 5),
    minutes=16,
    kinds=("Dice", "Cards"),
    score="points",
    variants=(
        Option("length", "Length", {"full": "Full: 20 nuggets, 18 deeds", "short": "Short: 10 and 9"}),
    ),
    revision=2,
)
