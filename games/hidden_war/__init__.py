from tabletop.engine import Game, Option

GAME = Game(
    id="hidden-war",
    title="Hidden War",
    package=__name__,
    blurb="Lay a card face down and say what you like about it. Win the twos and threes; shun the aces.",
    players=(2,),
    minutes=6,
    kinds=("Bluffing duels", "Cards"),
    score="points",
    variants=(Option("piles", "Tricks you get", {"own": "You see their cards", "blind": "Stay face down"}),),
)
