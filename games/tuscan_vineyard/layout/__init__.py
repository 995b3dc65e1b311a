"""The table of Tuscan Vineyard: the valley and the rivals, then your estate, then your workers and hand."""

from tabletop.engine.words import count
from tabletop.table import TRAYS, Draft, Table
from tabletop.table.geometry import Box, shifted
from tabletop.table.looks import Badge, Button, Label, Note, Panel, SeatToken, Tag, Tone
from tabletop.table.looks.tracks import Step, Track
from tabletop.table.theme import CREAM, GOLD, INK, LARGE, PLAY, SMALL
from tabletop.table.workers import Space, Worker, put_crew
from tabletop.table.zones import line, row

from .. import art
from ..art import pieces
from ..rules import NOBODY, Season, View
from ..rules.board import ACTIONS, HOURS, UNLIMITED, spaces_for
from ..rules.cards import CARDS, deck_of
from ..rules.estate import Estate, tie_break
from ..rules.tasks import DECKS, ORDER, Do, in_words
from ..rules.work import hindrance, why_not_fill
from .estates import BOARD, HOUSEHOLD_AT, PLOTS, Household, Summary, lay_estate, ticks
from .gestures import buttons_at, offer_moves
from .glossary import FOREMAN_TIP, INCOME_TIP, WORKER_TIP, card_words, glossary, site_look
from .tray import lay_tray

__all__ = ["glossary", "lay_out", "lay_tray"]

VALLEY = Box(84, PLAY.top + 4, 922, 256)
HOURS_AT, POINTS_AT = (43, VALLEY.top + 153), (VALLEY.x, VALLEY.bottom + 15)
RIVALS = Box(1012, PLAY.top + 5, 262, 280)
OWN = Box(12, BOARD.bottom + 6, 232, PLAY.bottom - BOARD.bottom - 10)
HAND, HAND_WIDTH = (676, OWN.y), 844
BACKS = (668, OWN.y), 160  # the place and width of a hand between two trays
HOUR_ICONS = ("", "sprout", "email", "circle_multiple", "account_question", "star", "account_plus")
CLOCK = Track(
    tuple(Step(str(n), icon, "#2b1d16d0") for n, icon in enumerate(HOUR_ICONS, 1)), (70, 250), True, LARGE
)
STEPS = "Plant vines, harvest grapes, make wine and fill orders."
PATH = f"{STEPS} Workers come back only at the year’s end: keep some for winter."


def lay_out(table: Table, view: View) -> None:
    season = {Season.INHERITANCE: Season.SPRING, Season.REST: Season.WINTER}.get(view.season, view.season)
    table.scene(art.Valley(season), (PLAY.x, BOARD.top - 3 - art.Valley.size[1] / 2))
    table.scene(pieces.Parchment(BOARD.size), BOARD.centre)
    me = _foreground(table, view)
    shown = int(table.draft.get("estate", me))
    _valley(table, view)
    _tracks(table, view)
    _rivals(table, view, me, shown)
    building = view.tasks and view.tasks[0].do is Do.BUILD and view.actor == shown
    lay_estate(table, view.estates[shown], shown, view.tasks[0].n if building else 0)
    carter = [Worker(w.seat, w.foreman) for w in view.placed if w.action == "cart" and w.seat == shown]
    put_crew(table, "cart", shifted(PLOTS["cart"].centre, 28, 2), [], carter, 0)
    if shown == me or table.trays:
        _own(table, view, me)
    else:
        household = Household(table.name(shown), shown, view.estates[shown])
        table.put("household", household, shifted(HOUSEHOLD_AT, 0, 6))
    if view.guest != NOBODY:
        _guest(table, view)
    if shown != me:
        table.button(
            Button("Go back", tone=Tone.PLAIN, width=164), buttons_at(table), Draft({"estate": None})
        )
        table.prompt(f"this is {table.name(shown)}’s estate. Go back to yours to play.")
    elif table.moves:
        offer_moves(table, view)
    if table.cue == "count" or table.result:
        columns = {"Points": [estate.points for estate in view.estates]}
        columns |= {f"Tie: {name}": figures for name, figures in tie_break(view.estates).items()}
        lines = list(zip(*columns.values(), strict=True))
        table.score_sheet("The last vintage", list(columns), lines, (VALLEY.x, VALLEY.top + 152))
    if table.cue == "delivery":
        table.sound("chime")


def _foreground(table: Table, view: View) -> int:
    """Whose workers and hand lie at the bottom. The open table follows the turn, so that anyone can work."""
    working = view.queue and view.season not in (Season.INHERITANCE, Season.AUTUMN)
    return view.queue[0] if view.seat is None and working else table.me


def _row(season: str) -> Box:
    return VALLEY.rows(2, 2)[season == "winter"]


def _valley(table: Table, view: View) -> None:
    """A row of buildings for each working season. A visitor stands in front of the row that is shut."""
    spaces = spaces_for(view.players)
    for season in (Season.SUMMER, Season.WINTER):
        if view.guest != NOBODY and season is not view.season:
            continue
        names = [name for name, action in ACTIONS.items() if action.season == season]
        for name, spot in zip(names, row(_row(season).centre, len(names), 132), strict=True):
            action, snow = ACTIONS[name], view.season in (Season.WINTER, Season.REST)
            shut = view.season is not season and view.season in (Season.SUMMER, Season.WINTER)
            bonus = f"The first worker here gets a bonus: {action.bonus}." * (
                view.players > 2 and bool(action.bonus)
            )
            tip = f"{action.title}, in {season}. {action.does} {bonus}".strip()
            crew = [Worker(worker.seat, worker.foreman) for worker in view.placed if worker.action == name]
            key = table.put(
                f"site {name}", site_look(name, snow, shut, bool(bonus) and not crew), spot.at, tip=tip
            )
            room = [(Space("plus_thick" * bool(bonus)), bonus), *[(Space(), "")] * (spaces - 1)]
            feet = shifted(spot.at, 0, art.Site.FEET - art.Site.size[1] / 2)
            put_crew(table, key, feet, [(Space("infinity"), "")] if name in UNLIMITED else room, crew, 94)


def _tracks(table: Table, view: View) -> None:
    tip = "Each spring, pick a free hour to rise. Earlier risers act first, and later ones get a gift."
    table.put(
        "clock name",
        Tag("Rise", "alarm", "#2b1d16d0", points=SMALL - 1),
        (HOURS_AT[0], VALLEY.top + 12),
        tip=tip,
    )
    table.put("clock", CLOCK, HOURS_AT)
    gifts = [f"{in_words(gift)}." if gift else "No gift, but you act first." for gift in HOURS]
    CLOCK.put_steps(table, "hour", HOURS_AT, [f"{n} o’clock. {gift}" for n, gift in enumerate(gifts, 1)])
    for seat, hour in enumerate(view.hours):
        if hour:
            at = CLOCK.cells(HOURS_AT)[hour - 1].at(0.72 if hour > 1 else 0.8, 0.5)
            look, tip = Badge(seat), f"{table.name(seat)} rose at {hour}."
            table.put(f"riser {seat}", look, at, tip=tip, origin=f"plate {seat}")
    steps = (Step(str(n), fill="#2b1d16b0") for n in range(view.goal))
    flag = Step(str(view.goal), "flag_checkered", GOLD, INK)
    track = Track((*steps, flag), (VALLEY.width, 23), points=SMALL - 1)
    table.put(
        "points",
        track,
        POINTS_AT,
        tip=f"Points. The match ends after the year in which anyone reaches {view.goal}.",
    )
    markers = [(f"score {seat}", SeatToken(seat), e.points) for seat, e in enumerate(view.estates)]
    track.put_markers(table, POINTS_AT, markers, scale=0.5, zone="points")


def _crew(seat: int, estate: Estate) -> list[Worker]:
    return [*[Worker(seat, chief=True)] * estate.foreman, *[Worker(seat)] * estate.idle]


def _note(view: View, seat: int) -> str:
    working = view.season in (Season.SUMMER, Season.WINTER)
    return "has passed" if working and seat not in view.queue else ""


def _rivals(table: Table, view: View, me: int, shown: int) -> None:
    boxes = RIVALS.rows(4, 4)
    for seat, box in zip((seat for seat in table.seats if seat != me), boxes, strict=False):
        estate, crew = view.estates[seat], _crew(seat, view.estates[seat])
        key = table.put(
            f"rival {seat}", Summary(Household(table.name(seat), seat, estate), seat == shown), box.centre
        )
        table.click(key, Draft({"estate": None if seat == shown else seat}))
        table.plate(seat, (box.left + 84, box.top + 19), estate.points, _note(view, seat), size=(168, 38))
        spots = line((box.left + 17, box.top + 52), len(crew), (min(20, 80 / max(1, len(crew) - 1)), 0))
        table.spread(
            f"crew {seat}", crew, spots, scale=0.48, tip=f"{count(len(crew), 'worker')} still to place"
        )
    top = boxes[view.players - 1].top if view.players < 5 else RIVALS.bottom
    if view.players < 4:
        rest = Box(RIVALS.left, top, RIVALS.width, RIVALS.bottom - top)
        table.put("diary", Panel(rest.size, "#2b1d16e6", radius=12), rest.centre)
        if view.year == 1:
            note = Box(rest.left, rest.top, rest.width, 120)
            table.put("path", Note(note.size, f"The way to {view.goal} points", PATH), note.centre)
            rest = Box(rest.left, note.bottom + 2, rest.width, rest.bottom - note.bottom - 2)
        if rest.height > 80:
            table.recent(rest)
    elif view.players == 4:
        table.put("diary", Panel(boxes[-1].size, "#2b1d16e6", radius=12), boxes[-1].centre)
        table.put(
            "path", Label(STEPS, SMALL - 1, CREAM, box=boxes[-1].inset(8, 2).size), boxes[-1].centre, tip=PATH
        )


def _own(table: Table, view: View, me: int) -> None:
    estate, crew = view.estates[me], _crew(me, view.estates[me])
    own = OWN.moved(TRAYS[0].right - 4, 0) if table.trays else OWN
    table.plate(me, (own.x, own.top + 22), estate.points, _note(view, me), size=(own.width, 44))
    coins = Tag(count(estate.coins, "coin"), "circle_multiple", GOLD, INK, SMALL + 1)
    table.put("coins", coins, (own.left + 56, own.top + 64), tip="Coins pay for buildings and workers.")
    table.put(
        "income", Tag(f"income {estate.income}", "hand_coin"), (own.left + 174, own.top + 64), tip=INCOME_TIP
    )
    spots = row((own.x, own.top + 109), len(crew), 44, own.width - 44)
    for number, (worker, spot) in enumerate(zip(crew, spots, strict=True)):
        tip = FOREMAN_TIP if worker.chief else WORKER_TIP
        table.put(
            "foreman" if worker.chief else f"worker {number}", worker, spot.at, zone=f"crew {me}", tip=tip
        )
    if not crew:
        table.label("All the workers are out", (own.x, own.top + 109))
    scale = 1 if len(estate.hand) <= 8 else 0.9 if len(estate.hand) == 9 else 0.8
    hand, width, scale = (*BACKS, 0.6) if table.trays else (HAND, HAND_WIDTH, scale)
    spots = row(hand, len(estate.hand), 103 * scale, width - 100 * scale)
    if not estate.hand:
        table.label("No cards in hand", hand)
    for number, (card, spot) in enumerate(zip(estate.hand, spots, strict=True)):
        origin = f"site {DECKS[deck_of(card)]}"
        table.put(
            f"card {number}",
            pieces.card_look(card, ticks(estate, card)),
            spot.at,
            scale=scale,
            zone=f"hand {me}",
            tip=_in_words(estate, card),
            origin=origin,
        )


def _in_words(estate: Estate, number: int) -> str:
    if number < 0:
        return ""
    order = CARDS[number].deck == ORDER
    return card_words(number) + (f" {why_not_fill(estate, number) or 'You can fill it.'}" if order else "")


def _guest(table: Table, view: View) -> None:
    box = _row("summer" if view.season is Season.WINTER else "winter").inset(60, 2)
    guest, host = CARDS[view.guest], view.estates[view.queue[0]]
    table.put("porch", Panel(box.size, "#2b1d16e6", GOLD, 14), box.centre)
    table.put(
        "guest", pieces.card_look(view.guest), (box.left + 56, box.y), scale=0.82, tip=card_words(view.guest)
    )
    choosing = bool(view.tasks) and view.tasks[0].do is Do.CHOOSE
    for number, option in enumerate(guest.options):
        at = (box.x + 50, box.y + 52 * number - 26)
        if choosing and table.moves:
            look = Button(in_words(option), tone=Tone.PLAIN, width=box.width - 150)
            table.button(look, at, f"choose {number + 1}", hindrance(host, option), key=f"option {number}")
        else:
            words = in_words(option) if not number else f"or {in_words(option).lower()}"
            table.put(f"offer {number}", Label(words, LARGE, CREAM), shifted(at, 0, 10 - 20 * number))
