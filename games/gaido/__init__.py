from tabletop.engine import Game

GAME = Game(
    id="gaido",
    title="Gaido",
    package=__name__,
    blurb="Lay cards whose arrows point at you. But each journey gets a quarter turn before it pays.",
    players=(2, 3, 4),
    minutes=15,
    kinds=("Cards",),
    score="rewards",
)
