from tabletop.engine import Game, Option

GAME = Game(
    id="bluffers-park",
    title="Bluffer's Park",
    package=__name__,
    blurb="A resort on the bluffs? Win City Council over, with evidence that may not be what you say it is.",
    players=(2,),
    minutes=20,
    kinds=("Bluffing duels", "Cards"),
    score="votes",
    roles=("Tycoon", "Resident"),
    variants=(
        Option(
            "steal", "Stealing", {"always": "At any time (the author's)", "last": "Once nobody is undecided"}
        ),
        Option(
            "turns",
            "Length",
            {80: "Up to 80 turns", 20: "Up to 20 turns", 500: "Up to 500 (the author has no cap)"},
        ),
    ),
    revision=2,
    recommended={"steal": "last"},
    as_written={"turns": 500},
)
