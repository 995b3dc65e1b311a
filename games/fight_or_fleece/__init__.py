from tabletop.engine import Game, Option

GAME = Game(
    id="fight-or-fleece",
    title="Fight or Fleece",
    package=__name__,
    blurb="Wolves hide in both flocks. Cry wolf, or face the cry, and end with more sheep.",
    players=(2,),
    minutes=6,
    kinds=("Bluffing duels", "Cards"),
    score="sheep",
    variants=(
        Option("turns", "Length", {10: "10 turns", 6: "6 turns", 20: "20 turns"}),
        Option(
            "silence",
            "Yelling",
            {
                "barred": "The starter must, at the last",
                "costly": "The same, and a yell earns a sheep",
                "allowed": "Nobody has to",
                "breakable": "At any point (the author's)",
            },
        ),
    ),
    recommended={"silence": "costly"},
    as_written={"silence": "breakable"},
)
