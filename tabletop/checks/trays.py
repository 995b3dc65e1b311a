"""What holds for the trays of every game that lays them out."""

from collections.abc import Iterator
from functools import partial
from itertools import islice
from random import Random
from typing import Any

from tabletop.checks.case import Case, expect, in_every_setup
from tabletop.checks.tables import BOUNDS, LONG_NAMES, sights
from tabletop.engine.players import seated
from tabletop.engine.rules import Rules
from tabletop.engine.story import Sight
from tabletop.scenes.bars import Bars, set_table
from tabletop.stage.legibility import flaws
from tabletop.stage.routes import Values, gestures, routes, tray_page, with_draft
from tabletop.table.games import has_trays, lay_tray
from tabletop.table.layout import Draft, Layout
from tabletop.table.table import Table
from tabletop.table.theme import PLAY
from tabletop.table.tray import MOST_IF_PUBLIC, TRAYS, Tray

SMALLEST_THING = 40  # units, along the longer side of a thing that has been shrunk


def filled(case: Case, sight: Sight, draft: Values) -> Tray:
    assert sight.view.seat is not None
    company = seated([None] * case.players, LONG_NAMES)
    return lay_tray(case.game, Table(sight, company, sight.view.seat, draft), sight)


def _has_trays(case: Case) -> bool:
    return case.players > 1 and has_trays(case.game)


def _tray_flaws(tray: Tray) -> Iterator[str]:
    if len(tray.actions) > MOST_IF_PUBLIC:
        yield f"{len(tray.actions)} choices are more than there are keys"
        return
    page = Layout()
    tray.arrange(page, TRAYS[0], "W" * MOST_IF_PUBLIC)
    yield from flaws(page, TRAYS[0])
    if any(piece.scale < 1 and max(piece.box.size) < SMALLEST_THING for piece in page.pieces.values()):
        yield "its things are too small to make out"
    if tray.actions and not tray.instruction:
        yield "it has choices, but no prompt"


@in_every_setup
def every_tray_can_be_read_and_so_can_the_table_between_them(case: Case) -> None:
    found: dict[str, object] = {}
    rng, company = Random(0), seated([None] * case.players, LONG_NAMES)
    for sight, me, bounds in sights(case) if _has_trays(case) else ():
        draft: Values = {}
        if sight.view.seat is None:
            table = set_table(
                case.game, Table(sight, company, me, trays=True), sight, company, bounds, Bars()
            )
            found |= dict.fromkeys(flaws(table, bounds, PLAY), sight.progress)
        for _ in range(3 * (sight.view.seat is not None)):
            tray = filled(case, sight, draft)
            found |= dict.fromkeys(_tray_flaws(tray), (sight.view, draft))
            if not (drafts := [action for action in tray.actions if isinstance(action, Draft)]):
                break
            draft = with_draft(draft, rng.choice(drafts))
    expect(not found, "\n".join(f"{flaw}  at {where}" for flaw, where in islice(found.items(), 5)))


@in_every_setup
def side_by_side_each_move_is_in_the_tray_or_on_the_table_and_clear_of_it(case: Case) -> None:
    met: dict[frozenset[str], int] = {}
    for step, match in enumerate(case.random_play() if _has_trays(case) else ()):
        kind = frozenset(move.split()[0] for move in match.moves())
        met[kind] = met.get(kind, 0) + 1
        if isinstance(match.actor, int) and (met[kind] < 4 or not step % 11):
            _reach(case, match._state, step % 2)


def _reach(case: Case, state: Rules[Any], side: int) -> None:
    seat, company = state.actor, seated([None] * case.players, LONG_NAMES)
    own = Sight(state.view(seat), "", moves=tuple(sorted(state.moves())))
    public = Sight(state.view(None), "", moves=tuple(sorted(state.open_moves())))

    def table_for(draft: Values) -> Table:
        table = Table(public, company, (seat + side) % case.players, draft, trays=True)
        return set_table(case.game, table, public, company, BOUNDS[1], Bars())

    in_tray = {move for move, _ in routes(partial(tray_page, lambda draft: filled(case, own, draft).actions))}
    missing = set(own.moves) - in_tray
    for move, _ in routes(table_for) if missing else ():
        if not (missing := missing - {move}):
            break
    expect(not missing, f"nothing in the tray or on the table makes {sorted(missing)[:6]}")
    if state.private() and set(own.moves) - in_tray:  # the player may look while choosing on the table
        table = table_for({})
        used = {key for source, target, _ in gestures(table) for key in (source, target) if key}
        hidden = sorted(key for key in used if TRAYS[side].holds(table.pieces[key].at))
        expect(not hidden, f"the {('left', 'right')[side]} tray covers {hidden}")
