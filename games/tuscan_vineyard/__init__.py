from tabletop.engine import Game

GAME = Game(
    id="tuscan-vineyard",
    title="Tuscan Vineyard",
    package=__name__,
    blurb="Inherit three bare fields, and with a few workers make them a winery.",
    players=(2, 3, 4, 5),
    minutes=50,
    kinds=("Boards", "Cards"),
    score="points",
)
