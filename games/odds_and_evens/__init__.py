from tabletop.engine import Game, Option

GAME = Game(
    id="odds-and-evens",
    title="Odds and Evens",
    package=__name__,
    blurb="Roll under your cup and announce what you like. Be the first with no tokens left.",
    players=(2,),
    minutes=6,
    kinds=("Bluffing duels", "Dice"),
    score="tokens left",
    variants=(
        Option(
            "rounds",
            "Length",
            {
                100: "Up to 100 turns each",
                20: "20 turns each",
                10: "10 turns each",
                1000: "Up to 1000 (the author has no cap)",
            },
        ),
        Option(
            "empty_pile",
            "Empty bluff pile",
            {"barred": "Cannot be taken", "allowed": "Is a free penalty (the author's)"},
        ),
        Option("tokens", "Tokens each", {10: "10 (the author's)", 5: "5", 3: "3"}),
        Option("dice", "Your last two dice", {"safe": "Are safe", "staked": "Can be lost (the author's)"}),
    ),
    recommended={"tokens": 3},
    as_written={"rounds": 1000, "empty_pile": "allowed", "dice": "staked"},
)
