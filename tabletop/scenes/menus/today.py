"""Today's table: one game and one run of luck a day, the same for everyone."""

from collections.abc import Callable
from datetime import date
from functools import partial

from tabletop.engine.catalog import RECOMMENDED, game_of
from tabletop.engine.match import Match
from tabletop.engine.players import seated
from tabletop.scenes.manager import Manager
from tabletop.scenes.menu_looks import Chip
from tabletop.store.records import outcomes
from tabletop.store.shelf import Sitting
from tabletop.store.summaries import Summaries, Summary
from tabletop.table.geometry import Point, shifted
from tabletop.table.layout import Layout


def put_today(
    app: Manager, page: Layout, right: Point, saves: Summaries, resume: Callable[[Summary], None]
) -> None:
    """A day has one match: once begun, the button goes back to it."""
    day = date.today()
    begun = next((one for one in saves.latest_first if one.daily == day.isoformat() and not one.damage), None)
    won = begun and any(wins for _, wins in outcomes(begun).values())
    state = "" if not begun else ", begun" if begun.going else ", won" if won else ", played"
    look = Chip(
        f"Today: {game_of(day).title.partition(',')[0]}{state}", icon="trophy" if won else "calendar_star"
    )
    tip = "Today's table: one match a day against the medium bot, with the same luck for everyone."
    page.put("today", look, shifted(right, -look.size[0] / 2), tip=tip)
    page.click("today", partial(resume, begun) if begun else partial(_begin, app, day))


def _begin(app: Manager, day: date) -> None:
    from tabletop.scenes.play.table import Play  # late, so that the library comes up sooner

    game, chosen = game_of(day), app.preferences
    person, *bots = seated(["medium" if seat else None for seat in range(game.fewest_rivals)], chosen.names)
    match = Match(game, game.fewest_rivals, game.presets[RECOMMENDED])
    sitting = Sitting.new(match, [chosen.roster.player(person.name), *bots])
    sitting.daily = day.isoformat()
    app.go(Play(app, sitting))
