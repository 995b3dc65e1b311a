from tabletop.engine import Game, Option

GAME = Game(
    id="odds-and-evens",
    title="Odds and Evens",
    package=__name__,
    blurb="Roll under your cup and announce what you like. Be the first with no tokens left.",
    players=(2,),
    minutes=10,
    kinds=("Bluffing duels", "Dice"),
    score="tokens left",
    variants=(
        Option("rounds", "Length", {100: "Up to 100 turns each", 20: "20 turns each", 10: "10 turns each"}),
        Option(
            "empty_pile", "Empty bluff pile", {"barred": "Cannot be taken", "allowed": "Is a free penalty"}
        ),
    ),
)
