from tabletop.engine import Game, Option

GAME = Game(
    id="tagged",
    title="Tagged",
    package=__name__,
    blurb="Creep round a cluttered room and sticker what fits your secret goals, without being seen.",
    players=(2, 3, 4, 5),
    minutes=10,
    kinds=("Boards", "Party"),
    score="points",
    variants=(
        Option("sight", "Items are seen", {"line": "Across the room", "reach": "Within reach (as written)"}),
        Option("penalty", "A wrong guess costs", {5: "5 points", 1: "1 point (as written)"}),
        Option("room", "Room", {"living": "Living room", "classroom": "Classroom", "workshop": "Workshop"}),
        Option("starts", "Starting places", {"fixed": "By seat", "drawn": "By lot"}),
    ),
    revision=2,
    recommended={"starts": "drawn"},
    as_written={"starts": "drawn", "sight": "reach", "penalty": 1},
)
