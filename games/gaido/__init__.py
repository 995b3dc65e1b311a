from tabletop.engine import Game, Option

GAME = Game(
    id="gaido",
    title="Gaido",
    package=__name__,
    blurb="Lay cards whose arrows point at you. But each journey gets a quarter turn before it pays.",
    players=(2, 3, 4),
    minutes=8,
    kinds=("Cards",),
    score="rewards",
    variants=(
        Option(
            "ties",
            "Level on rewards",
            {"shared": "Share the win (the author's)", "tokens": "Most tokens in all wins"},
        ),
        Option(
            "chairs",
            "Three players",
            {"kept": "Keep their chairs (the author's)", "moving": "Change chairs each day"},
        ),
    ),
    recommended={"ties": "tokens", "chairs": "moving"},
)
