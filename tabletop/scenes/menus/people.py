"""The roster: renaming people, merging two names into one, and choosing colours."""

from functools import partial

from tabletop.engine.players import MOST_SEATS
from tabletop.engine.words import listed
from tabletop.scenes.manager import Manager, Scene
from tabletop.scenes.overlays.dialog import Dialog, Pick, offer
from tabletop.scenes.overlays.naming import Naming
from tabletop.scenes.paging import Pager
from tabletop.store.roster import Person
from tabletop.table.fonts import BOLD, TITLE
from tabletop.table.geometry import TABLE, Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Badge, Button, Icon, Label, Panel, Tone
from tabletop.table.names import readable_name
from tabletop.table.theme import CREAM, FAINT, LARGE, MUTED, SMALL

ROWS = Box(40, 100, 1200, 560).rows(7, 10)
ABOUT = "A person keeps their colour in every game. Their records follow them through a new name or a merge."


class People(Scene):
    def __init__(self, app: Manager) -> None:
        super().__init__(app)
        self._roster, self._pager = app.preferences.roster, Pager()

    def lay_out(self) -> Layout:
        page, people = Layout(), self._roster.people
        page.put("title", Label("People", 36, CREAM, TITLE, (400, 52), "left"), (238, 52))
        first = len(ROWS) * self._pager.turn(page, -(-len(people) // len(ROWS)), (TABLE.right - 470, 52))
        add = partial(self.app.push, Naming(self.app, "Who is new?", "", self._add))
        offer(page, Button("Add someone", "", "account_plus", Tone.PLAIN), (TABLE.right - 290, 52), add)
        offer(page, Button("Back", tone=Tone.QUIET, key="Esc"), (TABLE.right - 104, 52), self.app.pop)
        for number, (person, row) in enumerate(zip(people[first:], ROWS, strict=False)):
            self._row(page, f"person {number}", person, row)
        if not people:
            page.put("icon", Icon("account_group_outline", 96, FAINT), (TABLE.x, 320))
            page.put(
                "none",
                Label("Nobody yet. Everyone who is named at a table is kept here.", LARGE),
                (TABLE.x, 410),
            )
        page.put("about", Label(ABOUT), (TABLE.x, 690))
        return page

    def _row(self, page: Layout, key: str, person: Person, row: Box) -> None:
        page.put(key, Panel(row.size, "#ffffff0e"), row.centre)
        page.put(f"{key} badge", Badge(person.colour % MOST_SEATS, 44), (row.left + 40, row.y))
        name = Label(_shown(person.name), LARGE + 1, CREAM, BOLD, (330, 28), "left")
        page.put(f"{key} name", name, (row.left + 240, row.y - 10 * bool(person.aliases)))
        if person.aliases:
            also = Label(
                f"also {listed(map(_shown, person.aliases[-3:]))}", SMALL, MUTED, box=(330, 20), align="left"
            )
            page.put(f"{key} aliases", also, (row.left + 240, row.y + 14))
        for colour in range(MOST_SEATS):
            at = row.left + 460 + 44 * colour, row.y
            if colour == person.colour:
                page.put(f"{key} chosen", Panel((40, 42), "#ffffff30", CREAM), at)
            page.click(
                page.put(f"{key} colour {colour}", Swatch(colour), at), partial(self._paint, person, colour)
            )
        rename = Naming(
            self.app, f"A new name for {_shown(person.name)}", person.name, partial(self._rename, person)
        )
        page.put(f"{key} rename", Button("Rename", tone=Tone.QUIET, width=140), (row.right - 240, row.y))
        page.click(f"{key} rename", partial(self.app.push, rename))
        if self._roster.people[1:]:
            page.put(f"{key} merge", Button("Merge…", tone=Tone.QUIET, width=140), (row.right - 86, row.y))
            page.click(f"{key} merge", partial(self._pick_heir, person))

    def _add(self, name: str) -> None:
        self._roster.enrol(name)
        self._keep()

    def _paint(self, person: Person, colour: int) -> None:
        person.colour = colour
        self._keep()

    def _pick_heir(self, person: Person) -> None:
        others = (other.name for other in self._roster.people if other is not person)
        answers = {_shown(name): partial(self._rename, person, name) for name in others}
        self.app.push(
            Pick(
                self.app,
                f"Who else is {_shown(person.name)}?",
                "The two become one, under that name.",
                answers,
            )
        )

    def _rename(self, person: Person, name: str) -> None:
        def rename() -> None:
            self._roster.rename(person, name)
            self._keep()

        heir = self._roster.find(name)
        if heir is None or heir is person:
            rename()
        else:
            text = (
                f"{_shown(person.name)}'s matches will count as {_shown(heir.name)}'s. This cannot be undone."
            )
            self.app.push(
                Dialog(self.app, "Merge the two?", text, "Merge", rename, "merge", "Keep both", grave=True)
            )

    def _keep(self) -> None:
        self.app.remember()
        self.refresh()


class Swatch(Badge):
    control = True


def _shown(name: str) -> str:
    return readable_name(name, "Unreadable")
