from tabletop.engine import Game, Option

GAME = Game(
    id="fight-or-fleece",
    title="Fight or Fleece",
    package=__name__,
    blurb="Wolves hide in both flocks. Cry wolf, or face the cry, and end with more sheep.",
    players=(2,),
    minutes=10,
    kinds=("Bluffing duels", "Cards"),
    score="sheep",
    variants=(
        Option("turns", "Length", {10: "10 turns", 6: "6 turns", 20: "20 turns"}),
        Option("silence", "If nobody yells", {"barred": "The starter must", "allowed": "The turn may pass"}),
    ),
)
