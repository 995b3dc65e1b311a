from tabletop.engine import Game, Option

GAME = Game(
    id="subdivision",
    title="Subdivision",
    package=__name__,
    blurb="Lay pipes and cables at two sites. You see only one at a time, and only your worse one counts.",
    players=(2, 3, 4, 5, 6),
    minutes=17,
    kinds=("Boards",),
    score="points",
    variants=(
        Option("notes", "Notes", {"off": "None (as written)", "on": "Boards as you last saw them"}),
        Option("bag", "Bags start with", {7: "7 tiles", 10: "10 tiles (as written)"}),
    ),
    revision=2,
    as_written={"bag": 10},
)
