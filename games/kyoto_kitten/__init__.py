from tabletop.engine import Game, Option

GAME = Game(
    id="kyoto-kitten",
    title="Kyoto Kitten",
    package=__name__,
    blurb="Explore the city as a kitten, try things that are too hard for you, and grow by failing.",
    players=(1, 2, 3, 4),
    minutes=12,
    kinds=("Dice", "Boards"),
    score="points",
    variants=(
        Option(
            "story",
            "Story",
            {"blossom": "Cherry blossom", "festival": "Summer festival", "snow": "First snow"},
        ),
        Option("order", "Each day is begun by", {"fixed": "The same kitten", "rotating": "The next kitten"}),
    ),
    revision=2,
    recommended={"order": "rotating"},
    as_written={"order": "rotating"},  # the source names no order
)
