from tabletop.engine import Game, Option

GAME = Game(
    id="horsepower",
    title="Horsepower",
    package=__name__,
    blurb="Trick shots into a bucket, by your own aim. Sink what others miss; collect three of a symbol.",
    players=(2, 3, 4, 5, 6),
    minutes=2,
    kinds=("Party",),
    score="of one symbol",
    variants=(
        Option("aim", "Aiming", {"skill": "By skill", "assisted": "Assisted"}),
        Option(
            "all_miss",
            "If all miss in overtime",
            {"again": "Double overtime", "out": "All are out (as written)"},
        ),
    ),
    revision=2,
    as_written={"all_miss": "out"},
)
