"""What a game's layout is given: the table to put things on, and all that it may know besides the view."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import replace
from typing import Unpack

from tabletop.engine import facts
from tabletop.engine.players import Player, colours
from tabletop.engine.recaps import doer, since
from tabletop.engine.story import Sight
from tabletop.table.geometry import Box, Point, Size, shifted
from tabletop.table.layout import Action, Draft, Layout, TakeBack, Traits
from tabletop.table.looks import Button, IconButton, Label, Plate, ScoreSheet
from tabletop.table.looks.seats import PLATE, SMALL_PLATE
from tabletop.table.looks.story import Recent
from tabletop.table.pen import Look
from tabletop.table.theme import GAP, MARGIN, PLAY, SEAT_COLOURS, SEAT_SHAPES, Colour
from tabletop.table.zones import ring

THINKING = "thinking…"


class Table(Layout):
    """A layout for one moment of a match, as one seat sees it.

    A gesture for a move that is not legal now is dropped, so a layout may offer every move that it can draw.
    """

    def __init__(
        self,
        sight: Sight,
        players: Sequence[Player],
        me: int,
        draft: Mapping[str, int | str] | None = None,
        retractable: Sequence[str] = (),
        trays: bool = False,
    ) -> None:
        super().__init__(colours=colours(players))
        self.me = me  # the seat at the bottom; its secrets show only if the view is its own
        self.seats = [(me + step) % len(players) for step in range(len(players))]  # clockwise from me
        self.rival = self.seats[-1]
        self.moves = sight.moves  # empty unless someone at the screen may move now
        self.trays = trays  # two people sit side by side, and a tray may open in each lower corner
        self.draft = dict(draft or {})
        self.cue = sight.fact.cue if sight.fact else ""
        self.telling = sight.fact is not None
        self.result = sight.result
        self.instruction = ""
        self.grow = 1.0  # how much larger the player wants text
        self.advising = bool(
            self.moves
        )  # whether a layout may suggest a move: not against a lesson or a hint
        self.doubts: dict[str, str] = {}
        self.away: Container[int] = ()  # the people whose secrets are on their phones
        self.peeks: dict[str, int] = {}
        self.dials: dict[str, tuple[Action, Action]] = {}
        self._sight, self._players, self._retractable = sight, players, retractable

    def name(self, seat: int) -> str:
        return self._players[seat].name

    def colour(self, seat: int) -> Colour:
        return SEAT_COLOURS[self.colours[seat]]

    def shape(self, seat: int) -> str:
        return SEAT_SHAPES[self.colours[seat]]

    def prompt(self, text: str) -> None:
        """What the seat to act should do. It follows their name: "drag a card to the middle."."""
        self.instruction = self.named(text)

    def allows(self, action: Action) -> bool:
        if isinstance(action, TakeBack):
            return action.move in self._retractable and bool(self.moves)
        return action in self.moves if isinstance(action, str) else bool(self.moves)

    def click(self, key: str, action: Action, hotkey: str = "") -> None:
        if self.allows(action):
            super().click(key, action, hotkey)

    def drag(self, source: str, target: str, action: Action) -> None:
        if self.allows(action):
            super().drag(source, target, action)

    def drag_zone(self, zone: str, target: str, action: Action) -> None:
        """The same drag for every piece that was spread in a zone."""
        for key in [key for key in self.pieces if key.startswith(f"{zone}:")]:
            self.drag(key, target, action)

    def refuse(self, source: str, why: str, target: str = "") -> None:
        if self.moves:
            super().refuse(source, self.named(why), target)

    def doubt(self, move: str, why: str) -> None:
        """Ask before a move that plainly throws a turn away."""
        self.doubts[move] = self.named(why)

    def button(
        self, look: Look, at: Point, action: Action | None, why_not: str = "", tip: str = "", key: str = ""
    ) -> str:
        """A look that is clicked. If its action is None or not legal, it is dimmed, and says `why_not`."""
        key = key or f"button {look.text if isinstance(look, Button) else action or at}"
        live = action is not None and self.allows(action)
        self.put(key, look, at, dim=not live, tip=tip if live else why_not or tip)
        if action is not None and live:
            self.click(key, action, look.key.lower() if isinstance(look, Button) else "")
        elif why_not:
            self.refuse(key, why_not)
        return key

    def buttons(self, centre: Point, choices: Sequence[tuple[Button, Action]], upright: bool = False) -> None:
        """A row or a column of buttons, all as wide as the widest."""
        width = max(look.size[0] for look, _ in choices)
        step = (0, max(look.size[1] for look, _ in choices) + GAP) if upright else (width + GAP, 0)
        for number, (look, action) in enumerate(choices):
            offset = number - (len(choices) - 1) / 2
            self.button(
                replace(look, width=width), shifted(centre, step[0] * offset, step[1] * offset), action
            )

    def counter(self, name: str, look: Look, at: Point, low: int, high: int) -> None:
        """A piece between a minus and a plus, which set `draft[name]`; so does the wheel over it."""
        now = int(self.draft.get(name, low))
        less, more = Draft({name: max(low, now - 1)}), Draft({name: min(high, now + 1)})
        reach = look.size[0] / 2 + 24
        self.dial(self.put(f"counter {name}", look, at), less, more)
        for icon, side, action, live in (("minus", -1, less, now > low), ("plus", 1, more, now < high)):
            why = f"It cannot go {'below' if side < 0 else 'above'} {now}."
            button = IconButton(f"{icon}_thick", "#ffffff30")
            self.button(
                button, shifted(at, side * reach), action if live else None, why, key=f"{icon} {name}"
            )

    def dial(self, key: str, back: Action, forward: Action) -> None:
        """The wheel over a piece does these; a right click goes forward."""
        if self.moves:
            self.dials[key] = back, forward

    def peek(self, key: str, seat: int) -> None:
        """While this piece or the seat's number key is held, the open table shows that seat's view."""
        if not self._players[seat].bot and seat not in self.away:
            self.peeks[key] = seat

    def label(self, text: str, at: Point, **traits: Unpack[Traits]) -> str:
        """A small caption on the felt."""
        return self.put(f"label {at}", Label(self.named(text)), at, **traits)

    def plate(
        self,
        seat: int,
        at: Point,
        score: object = "",
        note: str = "",
        out: bool = False,
        size: Size = PLATE,
        tip: str = "",
    ) -> str:
        """A seat's name plate. With no note, it says whose turn it is, or which bot sits there."""
        player = self._players[seat]
        active = seat == self._sight.view.actor and not (self.telling or self.result)
        usual = (
            (THINKING if player.bot else "to play") if active else f"{player.bot} bot" if player.bot else ""
        )
        if self.result and seat in self.result.winners:
            active, usual = True, "winner" if len(self.result.winners) == 1 else usual
        look = Plate(seat, player.name, note or usual, str(score), active, out, size)
        return self.put(f"plate {seat}", look, at, tip=tip)

    def duel_plates(self, scores: Sequence[object], notes: Sequence[str] = ("", "")) -> None:
        """Two plates in the left corners: the viewer's below, the rival's above. Both lists go by seat.

        Side by side, they are in the upper corners instead, each above its owner's tray.
        """
        corners = PLAY.inset(MARGIN + PLATE[0] / 2, 14 + PLATE[1] / 2)
        for seat, down in ((self.rival, 0), (self.me, 1)):
            at = self.own_side(seat, corners.at(0, 0)) if self.trays else corners.at(0, down)
            self.plate(seat, at, scores[seat], notes[seat])

    def own_side(self, seat: int, at: Point) -> Point:
        """For a duel side by side: a point on the left for the person who sits there, or its mirror image."""
        return at if seat == self.me else (PLAY.right - at[0], at[1])

    def own_box(self, seat: int, box: Box) -> Box:
        """The same for a box."""
        return Box.around(self.own_side(seat, box.centre), box.size)

    def places(self, box: Box | None = None) -> dict[int, Point]:
        """Where each seat sits: clockwise round the oval in a box, the viewer at the bottom."""
        box = box or PLAY.inset(MARGIN + SMALL_PLATE[0] / 2, GAP + SMALL_PLATE[1] / 2)
        return {seat: spot.at for seat, spot in zip(self.seats, ring(box, len(self.seats)), strict=True)}

    def recent(self, box: Box) -> None:
        """A panel of the last few things that happened."""
        told = [fact for fact in self._sight.log[-80:] if fact.pace.weighty][-12:]
        news = len(told) - since(told, self.me)
        look = Recent(box.size, tuple((doer(fact), self.named(fact.text)) for fact in told), news, self.grow)
        self.put("recent", look, shifted(box.at(0.5, 0), 0, look.size[1] / 2))

    def score_sheet(
        self,
        title: str,
        headings: Sequence[str],
        figures: Sequence[Sequence[object]],
        at: Point = PLAY.centre,
    ) -> None:
        """A sheet over the table, with a line of figures for each seat. Show it on a beat that holds."""
        lines = tuple((seat, self.name(seat), tuple(map(str, line))) for seat, line in enumerate(figures))
        self.put("score sheet", ScoreSheet(title, tuple(headings), lines), at)

    def sound(self, name: str) -> None:
        """Make one of `sound.SOUNDS` as this layout appears. Moving pieces make their own."""
        self.sounds.append(name)

    def shake(self) -> None:
        """Shake the table as this layout appears."""
        self.shaking = True

    def named(self, text: str) -> str:
        """The text, with names in place of `who(seat)`."""
        return facts.named(text, [player.name for player in self._players])
