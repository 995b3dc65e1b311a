"""A game's table with the bars round it: the title above, the prompt line below."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from tabletop.engine.catalog import Game
from tabletop.engine.facts import Pace, named
from tabletop.engine.players import Player
from tabletop.engine.rules import CHANCE, OptionValue
from tabletop.engine.story import Sight
from tabletop.scenes.plain_art import art
from tabletop.scenes.verdicts import verdict
from tabletop.table import fonts
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import Box, Point
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, IconButton, Label, Panel, Tag
from tabletop.table.pen import Layer
from tabletop.table.style import Style
from tabletop.table.table import Table
from tabletop.table.theme import (
    BODY,
    CREAM,
    GOLD,
    LARGE,
    MARGIN,
    MUTED,
    PLAY,
    PROMPT_BAR,
    SMALL,
    TOP_BAR,
    Colour,
)

PROMPT_WIDTH = 800
BESIDE_TABS = 150  # how much of it a button takes, when the corners are the trays'
DOOR_KEY = "Key O"  # it opens a hand, and so must do nothing else
_BAR = "#0c1115"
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


def lay_game(game: Game, table: Table, sight: Sight, felt: Colour) -> None:
    table.felt = art(game).FELT
    game.part("layout").lay_out(table, sight.view)
    if felt:  # a backdrop would hide it, and so is painted faintly
        table.felt = felt
        table.scenery = [replace(piece, dim=piece.box.encloses(PLAY.inset(60))) for piece in table.scenery]


def set_table(
    game: Game, table: Table, sight: Sight, players: Sequence[Player], bounds: Box, bars: Bars
) -> Table:
    """Have the game lay its table, and put the bars round it."""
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
    table.put("progress", Label(sight.progress, BODY, MUTED, box=(520, 24)), bar.centre, layer=Layer.BARS)
    places = [(bar.right - 26 - 42 * number, bar.y) for number in range(len(_TOOLS))]
    if bars.options:
        look = Tag(
            game.preset_of(bars.options).capitalize() or "House rules", "tune_variant", "#ffffff10", MUTED, 13
        )
        at = places[-1][0] - 30 - look.size[0] / 2, bar.y
        table.put("options", look, at, tip="\n".join(game.described(bars.options)), layer=Layer.BARS)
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
        line = bars.line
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
    if before:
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


def put_door(page: Layout, look: Button, action: Callable[[], None], at: Point) -> None:
    """A button that opens a hand. It lies in the prompt bar, where no click hurries the table or moves."""
    page.guarded.add(page.put("door", look, at, layer=Layer.BARS))
    Layout.click(page, "door", action, look.key[-1:].lower())
