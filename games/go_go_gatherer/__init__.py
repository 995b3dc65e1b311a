from tabletop.engine import Game, Option

GAME = Game(
    id="go-go-gatherer",
    title="Go Go Gatherer",
    package=__name__,
    blurb="Two villages shout orders at one gatherer, who obeys both. Steer him to your secret wishes.",
    players=(2,),
    minutes=5,
    kinds=("Bluffing duels", "Cards"),
    score="wishes met",
    variants=(Option("turns", "Turns", {30: "30 at most", 200: "Not counted (as written)"}),),
    as_written={"turns": 200},
)
