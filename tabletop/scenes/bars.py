"""A game's table with the bars round it: the title above, the prompt line below."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tabletop.engine.catalog import Game
from tabletop.engine.facts import Fact, Pace, named
from tabletop.engine.players import Player
from tabletop.engine.recaps import by_doer, gist
from tabletop.engine.rules import CHANCE, OptionValue
from tabletop.engine.story import Sight
from tabletop.engine.verdicts import verdict
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.games import lay_game
from tabletop.table.geometry import Box, Point
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, IconButton, Label, Panel, Tag
from tabletop.table.looks.story import Doings, Meter
from tabletop.table.pen import Layer
from tabletop.table.style import Style
from tabletop.table.table import Table
from tabletop.table.theme import BODY, CREAM, GOLD, LARGE, MARGIN, MUTED, PLAY, PROMPT_BAR, SMALL, TOP_BAR

PROMPT_WIDTH = 800
BESIDE_TABS = 150  # how much of it a button takes, when the corners are the trays'
RECAP, MOST_TOLD = "recap", 10  # how the keys of its lines begin, and the facts in the tip of each
DOOR_KEY = "Key O"  # it opens a hand, and so must do nothing else
_BAR, _APART = "#0c1115", 8
_TOOLS = (
    ("rules", "help_circle_outline", "The rules (F1 or ?)"),
    ("log", "text_long", "All that has happened (L)"),
    ("hint", "lightbulb_outline", "What would the hard bot do? (H)"),
    ("undo", "undo", "Undo (Ctrl+Z)"),
)
_WHY_NOT = {
    "undo": "Nothing to undo. A move stands once anyone has learned from it, or replied.",
    "hint": "A hint is for your own turn in a match, with your own side showing.",
}


@dataclass(frozen=True)
class Bars:
    """What the bars say and offer, where that is not simply the game's own prompt."""

    line: str = ""
    button: tuple[Button, Callable[[], None]] | None = None
    privacy: Tag | None = None
    door: tuple[Button, Callable[[], None]] | None = None  # opens a hand, in place of the privacy tag
    tools: Mapping[str, Callable[[], None]] = field(default_factory=dict)
    style: Style = field(default_factory=Style)
    options: Mapping[str, OptionValue] | None = None
    aside: str = ""  # above the line, in place of what has just happened


def set_table(
    game: Game, table: Table, sight: Sight, players: Sequence[Player], bounds: Box, bars: Bars
) -> Table:
    """Have the game lay its table, and put the bars round it."""
    table.grow = bars.style.text
    lay_game(game, table, sight, bars.style.felt)
    _top(table, game, sight, Box(bounds.left, bounds.top, bounds.width, TOP_BAR), bars)
    _bottom(
        table,
        game,
        sight,
        players,
        Box(bounds.left, bounds.bottom - PROMPT_BAR, bounds.width, PROMPT_BAR),
        bars,
    )
    return table


def _top(table: Table, game: Game, sight: Sight, bar: Box, bars: Bars) -> None:
    table.put("top bar", Panel(bar.inset(-1).size, _BAR, radius=0), bar.centre, layer=Layer.BARS)
    title = Label(game.title, 22, CREAM, TITLE)
    table.put("title", title, (bar.left + 50 + title.size[0] / 2, bar.y), layer=Layer.BARS)
    places = [(bar.right - 26 - 42 * number, bar.y) for number in range(len(_TOOLS))]
    left, right = bar.left + 56 + title.size[0], places[-1][0] - 30
    meters = [
        Meter(one.words, one.done, one.of, "" if sight.result else one.warning) for one in sight.endings
    ]
    needed = Label(sight.progress, BODY).size[0] + sum(meter.size[0] + _APART for meter in meters) + _APART
    if bars.options:
        name = game.preset_of(bars.options).capitalize() or "House rules"
        look = Tag(name, "tune_variant", "#ffffff10", MUTED, 13)
        look = look if needed + look.size[0] < right - left else replace(look, text="")
        tip = "\n".join([f"{name}:", *game.described(bars.options)])
        table.put("options", look, (right - look.size[0] / 2, bar.y), tip=tip, layer=Layer.BARS)
        right -= look.size[0] + _APART
    middle = Box.around(bar.centre, (min(needed, right - left), 24)).kept_in(Box(left, 0, right - left, 0))
    right = middle.right
    for number, meter in reversed(list(enumerate(meters))):
        table.put(
            f"ending {number}", meter, (right - meter.size[0] / 2, bar.y), tip=sight.endings[number].tip
        )
        right -= meter.size[0] + _APART
    progress = Label(sight.progress, BODY, MUTED, box=(right - middle.left, 24))
    table.put("progress", progress, ((middle.left + right) / 2, bar.y), layer=Layer.BARS)
    tools = [("menu", "menu", "Menu (Esc)"), *_TOOLS]
    for (name, icon, tip), at in zip(tools, [(bar.left + 26, bar.y), *places], strict=True):
        action = bars.tools.get(name)
        table.put(name, IconButton(icon), at, tip=tip, dim=bool(bars.tools and not action), layer=Layer.BARS)
        if action:
            Layout.click(table, name, action)
        elif name in _WHY_NOT:
            Layout.refuse(table, name, _WHY_NOT[name])


def _bottom(table: Table, game: Game, sight: Sight, players: Sequence[Player], bar: Box, bars: Bars) -> None:
    table.put("prompt bar", Panel(bar.inset(-1).size, _BAR, radius=0), bar.centre, layer=Layer.BARS)
    names, actor = [player.name for player in players], sight.view.actor
    width = PROMPT_WIDTH - (BESIDE_TABS if table.trays and bars.button else 0)
    x = bar.x - (PROMPT_WIDTH - width) / 2
    weighty = [fact for fact in sight.log[-40:] if fact.pace.weighty]
    before = named(weighty[-1].text, names) if weighty and not sight.fact else ""
    seat = None
    if bars.line:
        line, before = bars.line, bars.aside or before
    elif sight.fact:
        line = named(sight.fact.text, names)
    elif sight.result:
        line, before = f"{verdict(game, sight.result.winners, players)}.", named(sight.result.why, names)
    elif actor >= 0:
        waiting = "is thinking…" if players[actor].bot else "is to play."
        seat, line = (
            actor,
            f"{names[actor]}, {table.instruction}" if sight.moves else f"{names[actor]} {waiting}",
        )
    else:
        line = "Chance is next." if actor == CHANCE else "The match is over."
    y = bar.y + (9 if before else 0)
    if before and sight.moves and not bars.aside and (told := by_doer(sight.log, actor)):
        shared = table.trays or bars.privacy or bars.door or bars.button
        row = Box.around((x, bar.y - 15), (width if shared else PLAY.width - 2 * _APART, 22))
        _recap(table, told, actor, row, (SMALL - 1) * bars.style.text)
    elif before:
        table.put(
            "before",
            Label(before, SMALL * bars.style.text, MUTED, box=(width, 20 * bars.style.text)),
            (x, bar.y - 14),
            layer=Layer.BARS,
        )
    colour = GOLD if sight.fact and sight.fact.pace in (Pace.SLOW, Pace.HOLD) else CREAM
    room = (width - 50, 27) if before or seat is not None else (width, PROMPT_BAR - 6)
    table.put("prompt", Label(line, LARGE * bars.style.text, colour, BOLD, room), (x, y), layer=Layer.BARS)
    if seat is not None:
        reach = min(room[0], fonts.width(line, LARGE * bars.style.text, BOLD)) / 2 + 18
        table.put("prompt seat", Badge(seat, 22), (x - reach, y), layer=Layer.BARS)
    if bars.door:
        put_door(table, *bars.door, (bar.left + 12 + bars.door[0].size[0] / 2, bar.y))
    if bars.privacy and not (bars.door and bars.button):
        reach = MARGIN + bars.privacy.size[0] / 2
        at = bar.right - reach if bars.door else bar.left + reach, bar.y
        table.put("privacy", bars.privacy, at, layer=Layer.BARS)
    if bars.button:
        look, action = bars.button
        right = bar.x + PROMPT_WIDTH / 2 if table.trays else bar.right - 12
        table.put("go on", look, (right - look.size[0] / 2, bar.y), layer=Layer.BARS)
        Layout.click(table, "go on", action)


def _recap(table: Table, told: Mapping[int, list[Fact]], reader: int, row: Box, points: float) -> None:
    """What each rival did since the reader's last move. The longest lines give way until all fit the row."""
    most = {seat: len(facts) for seat, facts in told.items()}

    def line(seat: int) -> Doings:
        more = f" ({len(told[seat]) - most[seat]} more)" * (most[seat] < len(told[seat]))
        return Doings(seat, table.named(gist(told[seat], seat, reader, most[seat])) + more, points)

    looks = {seat: line(seat) for seat in told}
    while (over := sum(look.size[0] + 4 for look in looks.values()) - row.width) > 0:
        seat = max(looks, key=lambda seat: (most[seat] > 1, looks[seat].size[0]))
        if most[seat] > 1:
            most[seat] -= 1
            looks[seat] = line(seat)
        elif looks[seat].text.endswith(" more)"):
            looks[seat] = replace(looks[seat], text=looks[seat].text.rpartition(" (")[0])
        else:
            looks[seat] = replace(looks[seat], text=f"{looks[seat].text[:-3].rstrip()}…")
    left = row.left - over / 2
    for seat, look in looks.items():
        tip = "\n".join(table.named(fact.text) for fact in told[seat][-MOST_TOLD:])
        table.put(f"{RECAP} {seat}", look, (left + look.size[0] / 2, row.y), tip=tip)
        left += look.size[0] + 4


def put_door(page: Layout, look: Button, action: Callable[[], None], at: Point) -> None:
    """A button that opens a hand. It lies in the prompt bar, where no click hurries the table or moves."""
    page.guarded.add(page.put("door", look, at, layer=Layer.BARS))
    Layout.click(page, "door", action, look.key[-1:].lower())
