"""The whole table on a phone. Its pieces are too small to tap surely, so each gesture is a choice as well."""

from collections.abc import Callable, Iterable
from functools import partial

from tabletop.phones import wire
from tabletop.phones.pictures import Order
from tabletop.phones.sheet import Sheet
from tabletop.stage.aiming import SWAY_SECONDS
from tabletop.stage.legibility import writing
from tabletop.table.geometry import Box, Point
from tabletop.table.layout import Action, Draft, Piece, Throw
from tabletop.table.looks import Button
from tabletop.table.table import Table
from tabletop.table.theme import PLAY

SHARP, SCENERY = 2.0, 1.25  # pixels to the unit


class Board:
    """What a phone has begun on the table in this turn. A drag is made by tapping a piece, then its place."""

    def __init__(self) -> None:
        self.lifted = ""
        self.asked: Point | None = None
        self.aim: tuple[int, int] | None = None
        self._aimed = ""  # the piece that was tapped for the move that waits to be confirmed

    def put_back(self) -> None:
        self.lifted, self._aimed, self.asked = "", "", None

    def instruction(self, table: Table) -> str:
        if table.sling:
            return "swipe across the table to throw: the longer, the harder"
        return "now tap where it goes" if self.lifted and not self._aimed else table.instruction

    def fill(
        self,
        sheet: Sheet,
        table: Table,
        picked: Action | None,
        pick: Callable[[Action | None], None],
        act: Callable[[Action], None],
    ) -> None:
        page, sling = sheet.page, table.sling
        self.lifted = self.lifted if self.lifted in table.drags else ""
        hidden = sling.hides if sling and self.aim else ()
        pieces = [piece for piece in table.stacked() if piece.key not in hidden]
        pieces += table.previews.get((self.lifted, self._aimed), ())
        laid = [_laid(sheet, piece, SHARP, piece.look.solid) for piece in pieces]
        scenery = [_laid(sheet, piece, SCENERY, piece.look.solid) for piece in table.scenery]
        page.board = wire.Board(_area(PLAY), scenery + laid)
        places = {piece.key: len(scenery) + number for number, piece in enumerate(pieces)}

        def tap(lifted: str, aimed: str, action: Action | None) -> None:
            self.lifted, self._aimed, self.asked = lifted, aimed, None
            pick(action)

        for keys, lifted, aimed, action in self._gestures(table):
            look = (piece := table.pieces[keys[0]]).look
            choice = wire.Choice(areas=[_area(table.pieces[key].box) for key in keys])
            deed = partial(tap, lifted, aimed, action)
            if isinstance(look, Button) and look.text and not lifted:
                choice.text, choice.note, choice.tone = look.text, look.note, look.tone.name.lower()
                doubted = isinstance(action, str) and action in table.doubts
                deed = deed if doubted or action is None else partial(act, action)
            else:
                choice.piece = places[piece.key]
                choice.text = piece.tip or " ".join(line.text for line in writing(look))
            choice.id = sheet.tap((lifted, aimed, action), deed)
            choice.chosen = action is not None and action == picked
            page.choices.append(choice)
        in_play = {*table.clicks, *table.drags, *(key for targets in table.drags.values() for key in targets)}
        subjects = [self._aimed] if self._aimed else table.drags.get(self.lifted, in_play)
        if boxes := [
            table.pieces[key].box for key in subjects if not isinstance(table.pieces[key].look, Button)
        ]:
            page.board.focus = _area(Box.holding(boxes))
        if self.lifted:
            page.board.lifted = _area(table.pieces[self.lifted].box)
        if sling:
            page.board.focus = _area(sling.area)
            name = sheet.tap("throw", lambda: act(Throw(sling.moves(*self.aim or (-1, -1)))))
            possible = self.aim and self.aim[0] in sling.angles and self.aim[1] in sling.powers
            arc = [*sling.arc(*self.aim)] if sling.arc and self.aim and possible else []
            angles, powers = ((span[0], span[-1]) for span in (sling.angles, sling.powers))
            ball, wobble = table.pieces[sling.ball].at, (sling.sway, SWAY_SECONDS, sling.meter)
            page.board.sling = wire.Sling(name, ball, angles, powers, *wobble, sling.mirrored, arc)
        self._explain(sheet, table, pieces)

    def _gestures(self, table: Table) -> Iterable[tuple[list[str], str, str, Action | None]]:
        """The pieces to tap; and what that lifts, aims at and picks. Those that do the same come together."""
        found: dict[str, tuple[list[str], str, str, Action | None]] = {}

        def offer(key: str, lifted: str, aimed: str, action: Action | None) -> None:
            same = repr(table.drags[lifted] if action is None else action)
            found.setdefault(same, ([], lifted, aimed, action))[0].append(key)

        buttons_first = sorted(table.clicks, key=lambda key: not isinstance(table.pieces[key].look, Button))
        if len(table.drags.get(self.lifted, ())) + (self.lifted in table.clicks) > 1:
            for target, action in table.drags[self.lifted].items():
                offer(target, self.lifted, target, action)
            if self.lifted in table.clicks:
                offer(self.lifted, self.lifted, self.lifted, table.clicks[self.lifted])
            return found.values()
        for key in buttons_first:
            if key not in table.drags:
                offer(key, "", key, table.clicks[key])
        clicked = set(found)
        for key, targets in table.drags.items():
            if key not in table.clicks and clicked.issuperset(map(repr, targets.values())):
                continue
            (target, action), *others = targets.items()
            single = not others and table.clicks.get(key, action) == action
            offer(key, key, target if single else "", action if single else None)
        return sorted(found.values(), key=lambda gesture: isinstance(gesture[3], Draft))

    def _explain(self, sheet: Sheet, table: Table, pieces: list[Piece]) -> None:
        """Why what was tapped cannot be used, or else what it is."""
        subjects = [piece for piece in pieces if piece.key and piece.key == (self.lifted or self._aimed)]
        if self.asked:
            subjects = [piece for piece in reversed(pieces) if piece.holds(self.asked)]
        for piece in subjects:
            pairs = [(self.lifted, piece.key), ("", piece.key)] if self.lifted else [(piece.key, "")]
            why = next(filter(None, map(table.refusals.get, pairs)), "") if self.asked else ""
            if self.asked and piece.look.opened:
                sheet.page.things = [sheet.thing(piece.look.opened)]
            if words := why or table.named(piece.tip):
                sheet.page.aside = words
            if words or sheet.page.things:
                break


def _laid(sheet: Sheet, piece: Piece, sharp: float, shadow: bool) -> wire.Laid:
    order = Order.of(piece.look, sharp * piece.scale, sheet.dress, shadow)
    x, y = (round(part, 1) for part in piece.at)
    grain = round(piece.scale / order.scale, 4)
    return wire.Laid(sheet.album.number(order), x, y, grain, round(piece.angle, 1), piece.dim)


def _area(box: Box) -> wire.Area:
    return round(box.left), round(box.top), round(box.width), round(box.height)
