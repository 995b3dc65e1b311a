from tabletop.engine import Game

GAME = Game(
    id="bluffers-park",
    title="Bluffer's Park",
    package=__name__,
    blurb="A resort on the bluffs? Win City Council over, with evidence that may not be what you say it is.",
    players=(2,),
    minutes=15,
    kinds=("Bluffing duels", "Cards"),
    score="votes",
    roles=("Tycoon", "Resident"),
)
