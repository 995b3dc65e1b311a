from tabletop.engine import Game, Option

GAME = Game(
    id="city-in-revolt",
    title="City in Revolt",
    package=__name__,
    blurb="The Radical stirs up one district a night, and leaves clues. The Imperial has to find it in time.",
    players=(2,),
    minutes=14,
    kinds=("Bluffing duels", "Boards", "Dice"),
    score="revolts or captures",
    roles=("Radical", "Imperial"),
    variants=(
        Option(
            "goal",
            "Revolts to win",
            {
                8: "8: an even fight",
                6: "6: kind to the Radical",
                10: "10: kind to the Imperial",
                18: "All 18 (as written)",
            },
        ),
        Option(
            "nights", "Nights", {"counted": "Six for each revolt needed", "open": "Not counted (as written)"}
        ),
    ),
    as_written={"goal": 18, "nights": "open"},
)
