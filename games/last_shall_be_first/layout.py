"""The Last Shall Be First on the table: the trick, and then the cylinder, lie in the middle of the seats."""

from collections.abc import Iterator

from tabletop.engine import who
from tabletop.engine.words import count
from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import SMALL_PLATE, Badge, Button, Card, Deck, Known, Note, Slot, Tag, Tone
from tabletop.table.theme import GOLD, INK, MARGIN, PLAY, RED
from tabletop.table.zones import fan, ring, row

from .art import (
    BACK,
    RANKS,
    Chamber,
    Cinder,
    Critter,
    Cylinder,
    Flag,
    Revolver,
    Saloon,
    Sight,
    Unseen,
    chamber_at,
)
from .rules import CARDS, CHAMBERS, DECK, HIDDEN, TRICK_PHASES, Phase, View, taker

MIDDLE = (515, 334)
SEATING = Box(120, 74, 790, 486)
PLATE = (190, SMALL_PLATE[1])
MY_PLATE = (MARGIN + PLATE[0] / 2, PLAY.bottom - 34)
MY_HAND = (610, PLAY.bottom - 80)
CHOICES = (610, PLAY.bottom - 62)
SIDE = Box(1028, PLAY.top + 14, 232, 590)
TRICK = Box.around(MIDDLE, (380, 216))
ACTION_WIDTH = 232
SMALL_CARD = 0.36
TRICKS = (
    "Ties burn. The highest card left wins, but a 1 topples a 6. What you bank buys safety at the revolver."
)
REVOLVER = (
    "One chamber holds the bullet. Empty ones stay open, so the odds get worse. The last one standing wins."
)
CHAMBER_WORDS = {
    "closed": ("Closed chamber", "One of the closed chambers holds the bullet."),
    "empty": ("Empty chamber", "It stays open until a spin, so the odds get worse."),
    "bullet": ("Bullet", "Whoever finds it is out."),
}


def _card(card: int) -> Card:
    return BACK if card == HIDDEN else Critter(card)


def lay_out(table: Table, view: View) -> None:
    table.scene(Saloon(MIDDLE), MIDDLE)
    tricks = view.phase in TRICK_PHASES
    note = Note((SIDE.width, 128), *(("The tricks", TRICKS) if tricks else ("The revolver", REVOLVER)))
    table.put("crib", note, (SIDE.x, SIDE.top + note.size[1] / 2))
    below = SIDE.top + note.size[1] + 12
    if tricks:
        table.put("unseen", Unseen(_unseen(view)), (SIDE.x, below + Unseen.size[1] / 2))
        below += Unseen.size[1] + 12
    table.recent(Box(SIDE.left, below, SIDE.width, SIDE.bottom - below))
    seating = SEATING.moved(0, -22 * (len(view.banks) == 5))  # five leave the top free, and need the room
    places = table.places(seating) | {table.me: MY_PLATE}
    if _abreast(table):
        places = {table.me: SEATING.at(0, 0.4), table.rival: SEATING.at(1, 0.4)}
    for seat, at in places.items():
        _seat(table, view, seat, at)
    (_trick if tricks else _revolver)(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    hand, laid = view.hands[tray.me], view.trick[tray.me]
    if view.phase in TRICK_PHASES:
        tray.prompt("lay a card")
        for card in dict.fromkeys(hand):
            tray.put(Critter(card), f"×{hand.count(card)}", f"play {card}")
        if laid:
            tray.note(f"You have laid a {laid}.")
        unseen = (f"{card}×{copies}" for card, copies in zip(DECK, _unseen(view), strict=True) if copies)
        tray.note(f"Not yet seen: {', '.join(unseen) or 'none'}")
    elif tray.moves:
        tray.prompt("the revolver is yours")
        for look, move, _ in _choices(view):
            tray.offer(f"{look.text} · {look.note}", move)
    banks = (f"{'you' if seat == tray.me else who(seat)} {view.banks[seat]}" for seat in view.living)
    tray.note(f"Banks: {', '.join(banks)}")


def glossary() -> Iterator[Entry]:
    for rank, (name, _, _, does) in RANKS.items():
        text = f"Rank {rank}. {does or 'Wins if it is the highest left'}. The deck has {DECK[rank]}."
        yield Entry("Cards", name, Critter(rank), text)
    yield Entry("Cards", "Tied card", Cinder(4), "Cards of the same rank burn away, and cannot win.")
    for face, (name, text) in CHAMBER_WORDS.items():
        yield Entry("The revolver", name, Chamber(face), text)


def _abreast(table: Table) -> bool:
    """Whether two people are alone at the table, side by side, and so sit on its left and right."""
    return table.trays and len(table.seats) == 2


def _unseen(view: View) -> tuple[int, ...]:
    seen = [card for cards in (*view.hands, view.trick, *view.past) for card in cards]
    return tuple(copies - seen.count(card) for card, copies in DECK.items())


def _seat(table: Table, view: View, seat: int, at: Point) -> None:
    """A plate, and beside it the seat's bank and its hand, or later the revolver."""
    out, bank = seat in view.fallen, view.banks[seat]
    table.plate(seat, at, "" if out else bank, "out" if out else "", out, PLATE)
    held, banked = (shifted(at, side, -54 if at == MY_PLATE else 54) for side in (-48, 50))
    if not out:
        table.put(f"vault {seat}", Slot((90, 58), "sack"), banked, tip=f"Bank: {count(bank, 'card')}.")
    table.spread(f"bank {seat}", [BACK] * bank, row(banked, bank, 9, 46), scale=SMALL_CARD, origin="cylinder")
    if at != MY_PLATE:
        hand = view.hands[seat]
        table.spread(f"hand {seat}", map(_card, hand), fan(held, len(hand), 12, 50), scale=SMALL_CARD)
    if seat == view.holder and view.phase is not Phase.BANG:
        table.put("revolver", Revolver(), held, -12 * (view.phase is Phase.PULL), scale=0.74)


def _trick(table: Table, view: View) -> None:
    seats = len(view.banks)
    scale = 0.9 if seats <= 4 else 0.74
    if view.phase is Phase.DEAL:
        table.put("deck", Deck(BACK, CARDS - sum(map(len, view.hands))), MIDDLE, scale=0.5, stock=True)
    winner = taker(view.trick) if table.cue == "winner" else None
    for seat, spot in zip(table.seats, ring(TRICK, seats, 270 if _abreast(table) else 180), strict=True):
        card = view.trick[seat]
        table.put(f"place {seat}", Slot((106 * scale, 146 * scale)), spot.at)
        table.put(f"owner {seat}", Badge(seat, 30), spot.at, tip=f"{table.name(seat)}'s card goes here.")
        if not card:
            continue
        look = _card(card)
        if view.phase is Phase.BURNT and view.trick.count(card) > 1:
            look = Cinder(card)
        elif view.phase is Phase.CHOOSE and card != HIDDEN:
            look = Known(look, BACK)
        table.put(f"card {seat}", look, spot.at, scale=scale * (1.12 if seat == winner else 1))
        table.put(f"mark {seat}", Badge(seat, 22), shifted(spot.at, -52 * scale, 66 * scale))
    if winner is not None:
        table.put("winner", Tag(f"{table.name(winner)} wins", "trophy", GOLD, INK), MIDDLE)
    if _abreast(table):
        return
    hand = view.hands[table.me]
    keys = table.spread(
        f"hand {table.me}", map(_card, hand), fan(MY_HAND, len(hand), 84, 620, bend=0.5), scale=0.9
    )
    for key, card in zip(keys, hand, strict=True):
        table.drag(key, f"place {table.me}", f"play {card}")
    for seat in table.seats[1:]:
        table.refuse("", f"That place is {who(seat)}'s. Yours has your own mark.", f"place {seat}")
    table.prompt("drag a card to your place. All are turned up together.")


def _revolver(table: Table, view: View) -> None:
    spinning = table.cue == "spin"
    table.put("cylinder", Cylinder(), MIDDLE, zone=f"spin {view.spins}", rolled=spinning)
    for number in range(0 if spinning else CHAMBERS):
        fired = view.phase is Phase.BANG and number == view.opened
        face = "empty" if number < view.opened else "bullet" if fired else "closed"
        table.put(f"chamber {number}", Chamber(face), chamber_at(MIDDLE, number), tip=CHAMBER_WORDS[face][1])
    if view.phase is Phase.BANG:
        table.put("flag", Flag(), shifted(CHOICES, -40, -20), -4)
    elif not spinning:
        table.put("sight", Sight(), chamber_at(MIDDLE, view.opened))
        odds = Tag(
            f"Next pull: {_odds(view.opened)}", "bullet", RED if view.opened >= 3 else Tag.fill, points=17
        )
        table.put("odds", odds, shifted(MIDDLE, 0, 170))
    if table.cue == "pull":
        table.sound("drum")
    elif table.cue == "bang":
        table.sound("pop")
        table.shake()
    if table.moves:
        _ask(table, view)


def _odds(opened: int) -> str:
    return "certain" if opened == CHAMBERS - 1 else f"1 in {CHAMBERS - opened}"


def _choices(view: View) -> tuple[tuple[Button, str, str], ...]:
    bank, toll = view.banks[view.actor], len(view.living)
    no_spin = "No chamber is open, so a spin would change nothing." if bank else "A spin costs 1 card."
    return (
        (
            Button("Pull", f"Free · bullet {_odds(view.opened)}", "pistol", Tone.BOLD, ACTION_WIDTH),
            "pull",
            "",
        ),
        (
            Button("Spin and pull", f"1 card · bullet {_odds(0)}", "rotate_right", width=ACTION_WIDTH),
            "spin",
            no_spin,
        ),
        (
            Button("Pass", f"{toll} cards · no risk", "hand_pointing_right", Tone.PLAIN, ACTION_WIDTH),
            "pass",
            f"A pass costs {toll} cards.",
        ),
    )


def _ask(table: Table, view: View) -> None:
    bank, choices = view.banks[view.actor], _choices(view)
    table.prompt(
        f"you have {count(bank, 'card')} to spend. Pull, spin or pass?"
        if bank
        else "your bank is empty. Pull the trigger."
    )
    for (look, move, why_not), spot in zip(
        choices, row(CHOICES, len(choices), ACTION_WIDTH + 12), strict=True
    ):
        table.button(look, spot.at, move, why_not)
    table.click(f"chamber {view.opened}", "pull")
    if view.opened == CHAMBERS - 1 and bank:
        table.doubt("pull", "The last chamber must hold the bullet, and you can afford a spin.")
    table.focus = "button Pull"
