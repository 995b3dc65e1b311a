from tabletop.engine import Game

GAME = Game(
    id="kuhn",
    title="Kuhn Poker",
    package=__name__,
    blurb="Three cards and one bet: the smallest poker in which it pays to bluff.",
    players=(2,),
    minutes=1,
    kinds=("Cards",),
    score="chips",
)
