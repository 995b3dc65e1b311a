from tabletop.engine import Game, Option

GAME = Game(
    id="five-worlds",
    title="Five Worlds",
    package=__name__,
    blurb="Together, and without telling your numbers, take a pixel hero through five worlds to level ten.",
    players=(1, 2, 3, 4, 5),
    minutes=14,
    kinds=("Cards", "Co-operative"),
    score="levels",
    variants=(
        Option(
            "difficulty",
            "Difficulty",
            {
                "normal": "Normal",
                "easy": "Easy: one pause more",
                "master": "Master: a pause and a card fewer",
            },
        ),
    ),
    revision=2,
    cooperative=True,
    difficulties=("easy", "normal", "master"),
)
