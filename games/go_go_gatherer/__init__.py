from tabletop.engine import Game

GAME = Game(
    id="go-go-gatherer",
    title="Go Go Gatherer",
    package=__name__,
    blurb="Two villages shout orders at one gatherer, who obeys both. Steer him to your secret wishes.",
    players=(2,),
    minutes=8,
    kinds=("Bluffing duels", "Cards"),
    score="wishes met",
)
