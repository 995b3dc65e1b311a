from tabletop.engine import Game, Option

GAME = Game(
    id="tuscan-vineyard",
    title="Tuscan Vineyard",
    package=__name__,
    blurb="Inherit three bare fields, and with a few workers make them a winery.",
    players=(2, 3, 4, 5),
    minutes=20,
    kinds=("Boards", "Cards"),
    score="points",
    variants=(Option("goal", "Length", {20: "Full: to 20 points", 12: "Short: to 12 points"}),),
    revision=2,
)
