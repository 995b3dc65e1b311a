"""The records: each person's wins, lies and challenges at each game."""

import time

from tabletop.engine.catalog import find
from tabletop.engine.players import LEVELS
from tabletop.engine.words import count
from tabletop.scenes.forms import chips
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.menu_looks import Framed
from tabletop.scenes.overlays.dialog import offer
from tabletop.scenes.paging import Pager
from tabletop.store.records import ALONE, PEOPLE, Record, Records
from tabletop.store.summaries import Summaries
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Button, Icon, Label, Panel, Tone
from tabletop.table.names import readable_name
from tabletop.table.theme import BODY, CREAM, FAINT, GOLD, LARGE, MUTED, SMALL, SMALLEST

ROWS = Box(40, 206, 1200, 468).rows(7, 8)
SLICE = 0.03  # seconds of reading between two frames
COUNTED = "Counted from your finished saves. A match played on from a lesson or a look back is left out."
NAMES_SHOWN = 7
_COMPANY = (PEOPLE, *LEVELS, ALONE)
_HEADINGS = ("People", "Easy", "Medium", "Hard", "Alone", "Lied", "Got away", "Called rightly")


class RecordBook(Scene):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._saves, self._records = Summaries(), Records(app.preferences.roster, ())
        self._unread = True
        self._name: str | None = None
        self._pager, self._name_pager = Pager(), Pager()
        self._read()

    def update(self) -> None:
        if self._unread:
            self._read()
            self.refresh()

    def _read(self) -> None:
        stop = time.perf_counter() + SLICE
        while self._unread and time.perf_counter() < stop:
            self._unread = self._saves.read_on()
        if not self._unread:
            self._records = Records(self.app.preferences.roster, self._saves.latest_first)

    def wake(self) -> float:
        return self.app.now if self._unread else super().wake()

    def lay_out(self) -> Layout:
        page, by_name = Layout(), self._records.by_name
        page.put("title", Label("Records", 36, CREAM, TITLE, (400, 52), "left"), (238, 52))
        offer(page, Button("Library", tone=Tone.QUIET, key="Esc"), (TABLE.right - 112, 52), self.app.pop)
        if self._unread or not by_name:
            waiting = f"Reading the saves: {self._saves.unchecked:,} to go."
            text = (
                waiting
                if self._unread
                else "Finish a match, and your wins, lies and challenges are counted here."
            )
            page.put("icon", Icon("trophy_outline", 96, FAINT), (TABLE.x, 320))
            page.put("none", Label(text, LARGE), (TABLE.x, 410))
            page.put("note", Label(COUNTED), (TABLE.x, 446))
            return page
        names = sorted(by_name, key=lambda name: -sum(one.played.total() for one in by_name[name].values()))
        name = self._name or names[0]
        self._names(page, names, name)
        games = sorted(by_name[name].items(), key=lambda item: (-item[1].played.total(), item[0]))
        first = len(ROWS) * self._pager.turn(page, -(-len(games) // len(ROWS)), (TABLE.right - 290, 52))
        cells = _cells(ROWS[0])
        for text, left, right in (("Matches won against", 0, 4), ("Bluffing", 5, 7)):
            page.put(text, Label(text, SMALL, GOLD, BOLD), ((cells[left].left + cells[right].right) / 2, 166))
        for heading, cell in zip(_HEADINGS, cells, strict=True):
            page.put(heading, Label(heading, SMALL), (cell.x, 190))
        for (game, record), row in zip(games[first:], ROWS, strict=False):
            _row(page, game, record, row)
        damaged = self._records.damaged
        page.put(
            "note",
            Label(COUNTED + f" {count(damaged, 'save')} could not be read." * bool(damaged), SMALLEST + 1),
            (TABLE.x, 696),
        )
        return page

    def _names(self, page: Layout, names: list[str], chosen: str) -> None:
        first = NAMES_SHOWN * self._name_pager.page
        shown = {name: readable_name(name, "Unreadable") for name in names[first : first + NAMES_SHOWN]}
        chips(page, "name", Box(40, 96, 1060, 40), shown, chosen, self._choose)
        if len(names) > NAMES_SHOWN:
            chips(
                page,
                "more",
                Box(1116, 96, 130, 40),
                {first + NAMES_SHOWN < len(names): "Other names"},
                None,
                self._more,
            )

    def _choose(self, name: str) -> None:
        self._name, self._pager.page = name, 0

    def _more(self, onward: bool) -> None:
        self._name_pager.page = self._name_pager.page + 1 if onward else 0


def _cells(row: Box) -> list[Box]:
    return Box(row.left + 340, row.top, row.width - 350, row.height).columns(len(_HEADINGS))


def _row(page: Layout, game_id: str, record: Record, row: Box) -> None:
    game = find(game_id)
    page.put(f"{game_id} row", Panel(row.size, "#ffffff0e"), row.centre)
    page.put(f"{game_id} cover", Framed(game), (row.left + 52, row.y), scale=0.31)
    title = Label(game.title, LARGE - 1, CREAM, BOLD, (230, 26), "left")
    page.put(f"{game_id} title", title, (row.left + 224, row.y - 9 * bool(record.helped)))
    if record.helped:
        note = Label(
            f"and {count(record.helped, 'win')} with help", SMALL - 1, MUTED, box=(230, 18), align="left"
        )
        tip = "A win against bots does not count after a hint, or a move taken back."
        page.put(f"{game_id} helped", note, (row.left + 224, row.y + 13), tip=tip)
    parts = [(record.won[company], record.played[company]) for company in _COMPANY]
    parts += [
        (record.lies, record.claims),
        (record.uncaught, record.lies),
        (record.right_calls, record.calls),
    ]
    for heading, (part, whole), cell in zip(_HEADINGS, parts, _cells(row), strict=True):
        key = f"{game_id} {heading}"
        if whole:
            page.put(
                key, Label(f"{part} of {whole}", BODY, CREAM, BOLD, (cell.width, 24)), (cell.x, cell.y - 9)
            )
            page.put(f"{key} share", Label(f"{part / whole:.0%}", SMALL - 1, MUTED), (cell.x, cell.y + 13))
        else:
            page.put(key, Label("–", BODY, FAINT), cell.centre)
