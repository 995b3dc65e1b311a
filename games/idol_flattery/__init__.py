from tabletop.engine import Game

GAME = Game(
    id="idol-flattery",
    title="Idol Flattery",
    package=__name__,
    blurb="Tell your diva how many paparazzi are waiting. Outbid your rival, but never be caught out.",
    players=(2,),
    minutes=17,
    kinds=("Bluffing duels", "Cards"),
    score="favours",
)
