from tabletop.engine import Game, Option

GAME = Game(
    id="versus",
    title="Versus",
    package=__name__,
    blurb="Three prizes, and you see only half of each. Split your forces behind a screen.",
    players=(2,),
    minutes=5,
    kinds=("Bluffing duels", "Cards"),
    score="points",
    variants=(
        Option("deck", "Deck", {45: "45 cards (as written)", 50: "50 cards, with more low ones"}),
        Option("prizes", "Won prizes", {"shown": "Face up", "sealed": "Face down to the end (as written)"}),
    ),
    as_written={"prizes": "sealed"},
)
