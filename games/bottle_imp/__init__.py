from tabletop.engine import Game, Option

GAME = Game(
    id="bottle-imp",
    title="The Imp's Bottle",
    package=__name__,
    blurb="Cheap cards win tricks and buy the bottle, which only sells for less. Do not be left with it.",
    players=(2, 3, 4),
    minutes=20,
    kinds=("Cards",),
    score="coins",
    variants=(
        Option("goal", "Play to", {200: "200 coins (as written)", 100: "100 coins", 50: "50 coins"}),
        Option(
            "price_card",
            "The old price card",
            {"buyer": "Goes to the buyer (as written)", "seller": "Stays with the seller"},
        ),
    ),
)
