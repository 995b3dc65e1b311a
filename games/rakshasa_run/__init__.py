from tabletop.engine import Game, Option

GAME = Game(
    id="rakshasa-run",
    title="Rakshasa Run",
    package=__name__,
    blurb="One demon builds an obstacle course. The other runs it veiled, claiming powers it may not have.",
    players=(2,),
    minutes=15,
    kinds=("Bluffing duels", "Cards"),
    score="tokens",
    variants=(
        Option(
            "swaps",
            "The builder may swap",
            {"claims": "After a claim or peek", "always": "After any pass (as written)"},
        ),
    ),
    as_written={"swaps": "always"},
)
