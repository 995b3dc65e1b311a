from tabletop.engine import Game

GAME = Game(
    id="digger-trader-conqueror",
    title="Digger, Trader, Conqueror",
    package=__name__,
    blurb="Mine, trade and conquer among planets so far apart that you see only the one you are on.",
    players=(2, 3, 4, 5),
    minutes=10,
    kinds=("Boards", "Dice"),
    score="points",
)
