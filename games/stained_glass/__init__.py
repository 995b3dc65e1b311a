from tabletop.engine import Game

GAME = Game(
    id="stained-glass",
    title="Stained Glass",
    package=__name__,
    blurb="Draft coloured dice and set them in your window, where no two neighbours may match.",
    players=(2, 3, 4),
    minutes=8,
    kinds=("Dice", "Boards"),
    score="points",
)
