from tabletop.engine import Game, Option

GAME = Game(
    id="last-glass",
    title="The Last Glass",
    package=__name__,
    blurb="The host pours wine or poison for everyone. Drink yours, or swap with someone who looks too calm.",
    players=tuple(range(2, 10)),
    minutes=1,
    kinds=("Party",),
    score="dinners",
    variants=(
        Option(
            "length",
            "Dinners to win",
            {"standard": "One (three with two players)", "long": "Two (five with two players)"},
        ),
        Option(
            "poison", "Poison", {"any": "In all goblets but one, at most", "half": "In half of them, at most"}
        ),
    ),
    recommended={"poison": "half"},
)
