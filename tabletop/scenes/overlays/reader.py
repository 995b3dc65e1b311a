"""Pages to read over the table: a game's rules, or the log of a match."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence, Set

from tabletop.engine.catalog import Game
from tabletop.engine.facts import Fact, mentioned, named
from tabletop.engine.players import Player, colours
from tabletop.engine.recaps import doer, run_on
from tabletop.engine.rules import OptionValue
from tabletop.engine.words import plain
from tabletop.scenes.fields import Field, Typing
from tabletop.scenes.forms import chips
from tabletop.scenes.manager import FIELD, Manager, Scene
from tabletop.scenes.overlays.dialog import offer, sheet
from tabletop.scenes.paging import Pager
from tabletop.table.fonts import TEXT, TITLE
from tabletop.table.games import glossary
from tabletop.table.geometry import TABLE, Box, shifted
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, Icon, Label, Tag, Tone
from tabletop.table.looks.pages import Block, Column, columns, entries, heading, markdown, sentences
from tabletop.table.theme import CREAM, GOLD, HEADING, INK, MUTED, SMALL

SHEET = Box.around(TABLE.centre, (1160, 700))
TOOLS = Box(SHEET.left + 40, SHEET.top + 66, SHEET.width - 80, 40)
PLACES = Box(TOOLS.left, TOOLS.bottom + 14, TOOLS.width, SHEET.height - 138).columns(2, 44)
_LAST = 10**6  # a page past any end
_MOST_LETTERS = 30


class Reader(Scene):
    overlay = True

    def __init__(self, app: Manager, title: str, closer: str, page: int = 0) -> None:
        super().__init__(app)
        self._title, self._closer, self._pager = title, closer, Pager(page)
        self._marked: Block | None = None

    @abstractmethod
    def blocks(self) -> tuple[Block, ...]: ...

    def lay_out(self) -> Layout:
        page, _ = sheet(SHEET.size)
        title = Label(self._title, HEADING + 4, CREAM, TITLE, (720, 44), "left")
        page.put("title", title, (SHEET.left + 38 + title.size[0] / 2, SHEET.top + 38))
        sheets = self._sheets()
        number = self._pager.turn(page, -(-len(sheets) // 2), (SHEET.right - 270, SHEET.top + 38))
        for side, (column, place) in enumerate(zip(sheets[2 * number :], PLACES, strict=False)):
            page.put(f"column {side}", column, place.centre)
            for count, (look, at) in enumerate(column.pictures()):
                page.put(f"picture {side} {count}", look, shifted(place.at(0, 0), *at))
            for top in (top for block, top in column.placed if block is self._marked):
                page.put("now", Tag("This step", "", GOLD, INK), (place.right - 48, place.top + top + 14))
        close = Button("Close", tone=Tone.QUIET, key="Esc")
        page.focus = offer(page, close, (SHEET.right - 100, SHEET.top + 38), self.app.pop)
        page.hotkeys[self._closer] = self.app.pop
        return page

    def key(self, name: str) -> None:
        if name in ("left", "right"):  # the arrows turn pages here, and leave the focus where it is
            self.turn(1 if name == "right" else -1)
        else:
            super().key(name)

    def _sheets(self) -> list[Column]:
        return columns(self.blocks(), PLACES[0].size)


class Rulebook(Reader):
    """Opens at the heading that is about the `verbs` on offer. A search goes through the glossary too."""

    def __init__(
        self,
        app: Manager,
        game: Game,
        options: Mapping[str, OptionValue],
        revision: int | None = None,
        verbs: Set[str] = frozenset(),
    ) -> None:
        super().__init__(app, f"How to play {game.title}", "f1")
        things = glossary(game)
        self._parts = {"Rules": markdown(game.page_for(options, revision), app.style.text, things)}
        self._parts |= {"Cards and pieces": tuple(entries(things, app.style.text))} if things else {}
        self._part = "Rules"
        self.text: Typing = Typing(_MOST_LETTERS, self._search, lambda why: self.stage.refuse(FIELD, why))
        about = [block for block in self.blocks() if block.verbs & verbs]
        self._marked = max(about, key=lambda block: len(block.verbs & verbs), default=None)
        for number, column in enumerate(self._sheets()):
            if any(block is self._marked for block, _ in column.placed):
                self._pager.page = number // 2

    def blocks(self) -> tuple[Block, ...]:
        if words := plain(self.text.line.text).split():
            return tuple(self._found(words)) or sentences(["The rules have no such words."])
        return self._parts[self._part]

    def lay_out(self) -> Layout:
        page, searching = super().lay_out(), bool(self.text.line.text)
        names = {name: name for name in self._parts}
        chips(page, "Show", TOOLS, names, None if searching else self._part, self._show)
        field = Field(self.text.line, "Type to search")
        page.put(FIELD, field, (TOOLS.right - field.size[0] / 2, TOOLS.y))
        if searching:
            page.click(FIELD, lambda: self._show(self._part), "escape")
        return page

    def _found(self, words: Sequence[str]) -> Iterator[Block]:
        """The passages that have all the words, themselves or in their heading, each under that heading."""
        title, untold = heading(""), False
        for block in (block for part in self._parts.values() for block in part):
            if block.heading:
                title, untold = block, True
            elif all(word in plain(f"{title.text} {block.text}") for word in words):
                yield from [title, block] if untold else [block]
                untold = False

    def _show(self, part: str) -> None:
        self.text.select("")
        self._part, self._pager.page = part, 0

    def _search(self, _: str) -> None:
        self._pager.page = 0
        self.refresh()


class Log(Reader):
    """By round and by turn. It opens at the last page."""

    def __init__(self, app: Manager, facts: Sequence[Fact], players: Sequence[Player]) -> None:
        super().__init__(app, "The match so far", "l", _LAST)
        self._facts, self._players = facts, players
        self._seat: int | None = None

    def blocks(self) -> tuple[Block, ...]:
        return tuple(self._turns()) or sentences(["Nothing has happened yet."])

    def lay_out(self) -> Layout:
        page = super().lay_out()
        page.colours = colours(self._players)
        seats = dict[int | None, str]([(None, "Everyone"), *enumerate(one.name for one in self._players)])
        chips(page, "Seat", TOOLS, seats, self._seat, self._filter)
        return page

    def _turns(self) -> Iterator[Block]:
        names, grow, when = [player.name for player in self._players], self.app.style.text, ""
        turns: list[tuple[str, int, list[Fact]]] = []
        for fact in self._facts:
            if self._seat is None or self._seat in (doer(fact), *mentioned(fact.text)):
                turn = fact.when or (turns[-1][0] if turns else ""), doer(fact)
                if not turns or turns[-1][:2] != turn:
                    turns.append((*turn, []))
                turns[-1][2].append(fact)
        for now, seat, facts in turns:
            if now != when:
                yield heading(when := now, grow, 17)
            mark = Badge(seat, 20) if seat >= 0 else Icon("circle_small", 20, MUTED)
            text = named(run_on((fact.text for fact in facts), seat), names)
            points, ink = (SMALL + 1, CREAM) if any(one.pace.weighty for one in facts) else (SMALL - 1, MUTED)
            yield Block(((text, TEXT),), points * grow, ink, before=5, pictures=(mark,))

    def _filter(self, seat: int | None) -> None:
        self._seat, self._pager.page = seat, _LAST
