"""What it costs two people to share the laptop: one match of each game, in each way, by real input."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.bots.levels import Bot
from tabletop.checks.driver import Driver
from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.scenes.play.ways import can_sit_side_by_side

SEED = 1


@dataclass(frozen=True)
class Cost:
    game: str
    way: str
    passes: int  # times that a hand was opened, from the hand-off or by "Look first"
    gestures: int  # clicks, drags and keys, with none spent on hurrying the table


def costs(game: Game) -> Iterator[Cost]:
    """A move that the open table offers is made there, without a look first."""
    for way in ("pass", "side")[: 1 + can_sit_side_by_side(game, 2)]:
        driver = Driver.at_table(Match(game, 2, seed=SEED), "human,human", beside=way == "side")
        bot = Bot("medium", SEED)
        while driver.until_move():
            driver.make(bot.choose(driver.play.host.view(driver.mover)))
        yield Cost(game.id, way, driver.passes, driver.gestures)
