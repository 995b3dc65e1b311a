from tabletop.engine import Game, Option

GAME = Game(
    id="last-shall-be-first",
    title="The Last Shall Be First",
    package=__name__,
    blurb="Win cards in tricks played all at once. Then spend them to stay away from the joke revolver.",
    players=(2, 3, 4, 5, 6),
    minutes=3,
    kinds=("Cards", "Party"),
    score="rivals outlasted",
    variants=(
        Option("spoils", "A trick's winner banks", {"untied": "All untied cards", "winner": "One card"}),
    ),
)
