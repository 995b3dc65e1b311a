"""Bluffer's Park on the table: Council sits in an arc above the bluffs, and evidence meets on the desk."""

from collections.abc import Iterator

from tabletop.engine.words import count, listed
from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import Bubble, Button, Card, Deck, Known, Mat, Slot, Stamp, Tag, Tone
from tabletop.table.looks.crib import Crib
from tabletop.table.theme import GOLD, GREEN, INK, MARGIN, PLAY
from tabletop.table.zones import fan, pile, row

from .art import BACK, OAK, Chamber, Councillor, Evidence, bench
from .rules import memory
from .rules.cards import HEADLINES, HIDDEN, RANK, RESIDENT, SEATS, SIDE, TYCOON, WORTH, ranks
from .rules.memory import DISCARDS, HAND, PILE
from .rules.view import (
    COUNCIL,
    FINE,
    HAND_LIMIT,
    LANDSLIDE,
    QUORUM,
    SWAPS,
    UNHEARD,
    UNSAID,
    Meeting,
    Phase,
    View,
)

DESK = (TABLE.x, 363)
CHOICES = (TABLE.x, 470)
MY_HAND = (TABLE.x, PLAY.bottom - 86)
RIVAL_HAND = Box(MARGIN, 128, 232, 150)
STOCK, BIN = (78, 432), (194, 430)
HAND_BETWEEN_TRAYS = Box.around((493, 584), (282, 140))
APPEAL_Y, APPEAL_REACH = 469, 101  # in a vote the totals lie here, and the two hands so far above and below
ACTION_WIDTH = 164
RECENT = Box(1028, 392, 232, 258)
ROLES = ("Tycoon", "Resident")
STANCES = {"call": "Liar!", "show": "Let's see.", "concede": "I concede."}
SPOKEN = {
    "legwork": ("Legwork", "Draw and swap"),
    "meet": ("Meet", "You win ties"),
    "steal": ("Steal", "They win ties"),
    "vote": ("Call the vote", "Hands are weighed"),
    "concede": ("Concede", "Lose, but draw 2"),
    "show": ("Show", "Higher worth wins"),
    "call": ("Call the lie", "Whoever is wrong pays"),
    "pay vote": ("Lose a vote", "It becomes undecided"),
    "pay cards": (f"Give {FINE} cards", "You choose which"),
}
DEEDS = {
    "legwork": "gather evidence",
    "meet": "meet a councillor",
    "steal": "steal a vote",
    "vote": "call the vote",
}
ASKS = {  # in a tray, with the verb for a card
    Phase.SWAP: ("discard, to draw again", "discard"),
    Phase.TRIM: (f"discard, down to {HAND_LIMIT}", "discard"),
    Phase.GIVE: ("give a card away", "give"),
    Phase.PLAY: ("lay a card", "play"),
    Phase.CLAIM: ("say what it is worth", ""),
    Phase.PENALTY: ("pay a penalty", ""),
}


def _crib(view: View) -> Crib:
    when = "meeting" if view.terms.edition.bluff_draws else "showdown"
    return Crib(
        "Standing Orders",
        (
            ("Legwork", "Draw 1, then swap up to 2."),
            ("Meet", "Play for an undecided vote."),
            ("Steal", "The winner takes a loser's vote."),
            ("Concede", "Lose the meeting, draw 2."),
            ("Lie, and not be called", f"Draw 1 after the {when}."),
            ("Caught, or wrong to call", "Pay a vote, or give 2 cards."),
            ("Call the vote, with 8", "Win, unless outranked."),
        ),
        OAK,
    )


def _card(card: str) -> Card:
    return BACK if card == HIDDEN else Evidence(card)


def _place(table: Table, seat: int) -> Point:
    return shifted(DESK, -62 if seat == table.me else 62)


def _role(seat: int) -> str:
    return f"{ROLES[seat]}: {'for' if seat == TYCOON else 'against'} the resort"


def lay_out(table: Table, view: View) -> None:
    table.scene(Chamber(), TABLE.centre)
    table.duel_plates(view.votes)
    crib = _crib(view)
    table.put("crib", crib, (RECENT.x, PLAY.top + (82 if table.trays else 14) + crib.size[1] / 2))
    table.recent(RIVAL_HAND if table.trays else RECENT)
    if not table.trays:
        table.put("role", Tag(_role(table.me)), shifted(table.pieces[f"plate {table.me}"].at, 0, -48))
        table.put(
            "rival", Mat(RIVAL_HAND.size, f"The {ROLES[table.rival].lower()}'s hand"), RIVAL_HAND.centre
        )
    _council(table, view)
    _piles(table, view)
    if view.phase is Phase.APPEAL:
        _appeal(table, view)
        return
    (_hands_between_trays if table.trays else _hands)(table, view)
    for seat in table.seats:
        _desk(table, view, seat)
    if table.cue in ("call", "gavel"):
        table.sound("drum")
    if table.moves:
        _ask(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    me, laid = tray.me, view.laid(tray.me)
    ask, verb = ASKS.get(view.phase, ("what now?", ""))
    tray.prompt(ask)
    for card in _sorted(view.hand(me), me):
        caption = f"worth {WORTH[me][card]}" if view.phase is Phase.PLAY and tray.moves else ""
        tray.put(Evidence(card), caption, f"{verb} {card}" if verb else None)
    if laid:
        tray.put(Known(Evidence(laid), BACK), "laid" if view.meeting else "new")
    for claim in range(6):
        tray.offer(f"Say {claim}: {'true' if claim == WORTH[me].get(laid) else 'a lie'}", f"claim {claim}")
    tray.across = 3 * (view.phase is Phase.CLAIM)
    for move, (name, does) in SPOKEN.items():
        tray.offer(f"{name}: {does.lower()}", move)
    tray.offer(f"Done: {_restock(view).lower()}", "done")
    if laid and view.meeting:
        claim = view.meeting.claims[me]
        tray.note(f"Your laid card is worth {WORTH[me][laid]}" + f"; you say {claim}" * (claim != UNSAID))
    else:
        tray.note(f"Your ranks add up to {ranks(view.hand(me))}")
    if known := memory.certain(view.memory, HAND[1 - me]):
        tray.note(f"They hold: {', '.join(f'{SIDE[card]} {RANK[card]}' for card in known)}")


def glossary() -> Iterator[Entry]:
    for card, headline in HEADLINES.items():
        worths = listed(f"{WORTH[seat][card]} to the {ROLES[seat].lower()}" for seat in SEATS)
        text = f"In a meeting it is worth {worths}. In an appeal it counts {RANK[card]}."
        yield Entry("Evidence", headline, Evidence(card), text)
    yield Entry(
        "Council", "Councillor", Councillor(0, None), "One vote. Once won over, they wear that side's colour."
    )


def _council(table: Table, view: View) -> None:
    """The tycoon's votes fill the arc from the left, and the resident's from the right."""
    for number in range(COUNCIL):
        side = (
            TYCOON
            if number < view.votes[TYCOON]
            else RESIDENT
            if COUNCIL - number <= view.votes[RESIDENT]
            else None
        )
        tip = "Undecided." if side is None else f"Votes with {table.name(side)}."
        table.put(f"councillor {number}", Councillor(number, side), bench(number / (COUNCIL - 1)), tip=tip)
    marks = [
        (
            QUORUM - 1,
            Tag(f"{QUORUM}: vote", "gavel", GOLD, INK, 12),
            "With 8 votes, either side may call the vote.",
        )
    ]
    for seat, number in ((TYCOON, LANDSLIDE - 1), (RESIDENT, COUNCIL - LANDSLIDE)):
        look = Tag(f"{LANDSLIDE}: win", table.shape(seat), table.colour(seat), points=12)
        marks.append((number, look, f"{table.name(seat)} wins outright on reaching this councillor."))
    for number, look, tip in marks:
        table.put(f"mark {number}", look, shifted(bench(number / (COUNCIL - 1)), 0, 48), tip=tip)


def _piles(table: Table, view: View) -> None:
    left, binned = len(view.zones[PILE]), len(view.zones[DISCARDS])
    stock, bin_ = (shifted(at, 0, -80 * table.trays) for at in (STOCK, BIN))
    table.put("deck", Deck(BACK, left), stock, scale=0.86, stock=True)
    table.put(
        "bin", Slot((94, 128), "delete_outline"), bin_, tip="Discards are shuffled when the deck runs out."
    )
    table.spread("discards", [BACK] * binned, pile(bin_, binned), scale=0.82)
    table.label(f"Deck: {left}", shifted(stock, -3, 80))
    table.label(f"Discards: {binned}", shifted(bin_, 0, 82))


def _hands_between_trays(table: Table, view: View) -> None:
    for seat in SEATS:
        hand, box = view.hand(seat), table.own_box(seat, HAND_BETWEEN_TRAYS)
        table.put(f"mat {seat}", Mat(box.size, _role(seat)), box.centre)
        spots = row(shifted(box.centre, 0, 12), len(hand), 40, box.width - 90)
        table.spread(f"hand {seat}", map(_card, hand), spots, scale=0.7)


def _hands(table: Table, view: View) -> None:
    hand = view.hand(table.rival)
    known = memory.certain(view.memory, HAND[table.rival]) if view.seat is not None else []
    looks = [*[BACK] * (len(hand) - len(known)), *(Known(Evidence(card), BACK) for card in known)]
    if HIDDEN not in hand:
        looks = [Evidence(card) for card in hand]
    spots = row(shifted(RIVAL_HAND.centre, 0, 12), len(hand), 40, RIVAL_HAND.width - 90)
    table.spread(f"hand {table.rival}", looks, spots, scale=0.7)
    mine = _sorted(view.hand(table.me), table.me)
    for number, (card, spot) in enumerate(zip(mine, fan(MY_HAND, len(mine), 98, 560), strict=True)):
        void = card != HIDDEN and not WORTH[table.me][card]
        tip = "Worth 0 to you in a meeting. Its rank counts in an appeal." if void else ""
        key = f"hand {table.me}:{number}"
        table.put(
            key, _card(card), spot.at, spot.angle, scale=0.9, zone=f"hand {table.me}", dim=void, tip=tip
        )
        table.drag(key, f"place {table.me}", f"play {card}")
        table.drag(key, "bin", f"discard {card}")
        table.drag(key, "rival", f"give {card}")
        if key not in table.drags:
            table.refuse(key, "First choose one of the buttons above your hand.")
        elif view.phase is Phase.PLAY:
            table.refuse(key, "That place is your rival's. Yours is on the left.", f"place {table.rival}")


def _sorted(hand: tuple[str, ...], seat: int) -> list[str]:
    return sorted(hand, key=lambda card: (WORTH[seat].get(card, 0), card))


def _desk(table: Table, view: View, seat: int) -> None:
    meeting, card, at = view.meeting, view.laid(seat), _place(table, seat)
    words = table.name(seat)
    if meeting:
        words = "Speaks first, wins ties" if seat == meeting.first else "Speaks second"
    table.put(f"place {seat}", Slot((112, 148), "file_document_outline", "" if card else words), at)
    if card:
        open_to_view = card == HIDDEN or not meeting or meeting.shown
        key = table.put(f"laid {seat}", _card(card) if open_to_view else Known(_card(card), BACK), at)
        if not meeting:
            table.put("found", Tag("Just found"), shifted(at, -112 if seat == table.me else 112))
            table.refuse(key, "You keep the card that you have just found.")
    if meeting:
        _speech(table, meeting, seat)


def _speech(table: Table, meeting: Meeting, seat: int) -> None:
    claim, at, outward = meeting.claims[seat], _place(table, seat), -1 if seat == table.me else 1
    if claim != UNSAID:
        words = (
            "…" if claim == UNHEARD else f"Mine's a {claim}. {STANCES.get(meeting.stances[seat], '')}".strip()
        )
        bubble = Bubble(words, "right" if seat == table.me else "left", points=20)
        table.put(f"says {seat}", bubble, shifted(at, outward * (62 + bubble.size[0] / 2), -38))
    if meeting.shown:
        worth = WORTH[seat][meeting.shown[seat]]
        stamp = (
            Stamp(f"A LIE: {worth}", points=20) if meeting.lied(seat) else Stamp(f"TRUE: {worth}", GREEN, 20)
        )
        table.put(f"verdict {seat}", stamp, shifted(at, outward * 144, 32), outward * 5)
    if meeting.bluffed and meeting.winner == seat:
        table.put(f"verdict {seat}", Stamp("A BLUFF", points=20), shifted(at, outward * 144, 32), outward * 5)
    if meeting.winner == seat:
        table.put("winner", Tag("Wins", "trophy", GOLD, INK), shifted(at, 0, -90))


def _appeal(table: Table, view: View) -> None:
    """Both hands lie open on the desk."""
    for seat in SEATS:
        hand, y = (
            _sorted(view.hand(seat), seat),
            APPEAL_Y + (APPEAL_REACH if seat == table.me else -APPEAL_REACH),
        )
        table.spread(f"hand {seat}", map(_card, hand), row((TABLE.x, y), len(hand), 104, 590), scale=0.94)
        total = Tag(
            f"{table.name(seat)}'s ranks: {ranks(hand)}", table.shape(seat), table.colour(seat), points=19
        )
        table.put(f"total {seat}", total, (TABLE.x + (-160 if seat == table.me else 160), APPEAL_Y))


def _ask(table: Table, view: View) -> None:
    seat, rival = view.actor, table.name(1 - view.actor)
    worth = WORTH[seat].get(view.laid(seat))  # the open table does not know it
    match view.phase:
        case Phase.ACTION:
            _actions(table, view)
        case Phase.SWAP:
            room = "up to two cards" if view.swapped < SWAPS - 1 else "one more card"
            table.prompt(f"drag {room} to the discards, to draw again. Or stop.")
            table.button(Button("Done", _restock(view)), CHOICES, "done")
        case Phase.TRIM:
            table.prompt(f"you may keep {HAND_LIMIT} cards. Drag one to the discards.")
        case Phase.GIVE:
            table.prompt(f"drag a card to {rival}'s hand, to pay your penalty.")
        case Phase.PLAY:
            table.prompt("drag a card to your place on the desk. The higher worth wins.")
        case Phase.CLAIM:
            table.prompt("what do you say that your card is worth? You may lie.")
            notes = ("" if worth is None else "true" if n == worth else "a lie" for n in range(6))
            looks = (
                Button(str(n), note, tone=Tone.MAIN if n == worth else Tone.PLAIN)
                for n, note in enumerate(notes)
            )
            table.buttons(CHOICES, [(look, f"claim {look.text}") for look in looks])
            table.focus = f"button {worth or 0}"
        case Phase.STANCE:
            assert view.meeting
            yours = "" if worth is None else f", and yours is worth {worth}"
            table.prompt(f"{rival} claims a {view.meeting.claims[1 - seat]}{yours}. What now?")
            concede = Button(*SPOKEN["concede"], tone=Tone.PLAIN)
            call = Button(*SPOKEN["call"], tone=Tone.BOLD)
            table.buttons(CHOICES, [(concede, "concede"), (Button(*SPOKEN["show"]), "show"), (call, "call")])
            table.focus = "button Show"
        case _:
            table.prompt("you owe a penalty. How will you pay?")
            vote = Button(*SPOKEN["pay vote"], tone=Tone.PLAIN)
            cards = Button(*SPOKEN["pay cards"], tone=Tone.PLAIN)
            table.buttons(CHOICES, [(vote, "pay vote"), (cards, "pay cards")])


def _restock(view: View) -> str:
    return f"Draw {count(view.swapped, 'card')}" if view.swapped else "Keep them all"


def _actions(table: Table, view: View) -> None:
    empty = "" if view.hand(view.actor) else "You need a card to bring."
    early = view.terms.steal_last and "meet" in table.moves
    no_steal = "Meet the undecided councillors first." if early else "Your rival has no vote to steal."
    actions = [
        (Button(*SPOKEN["legwork"], width=ACTION_WIDTH), "legwork", ""),
        (Button(*SPOKEN["meet"], width=ACTION_WIDTH), "meet", empty or "No councillor is undecided."),
        (Button(*SPOKEN["steal"], width=ACTION_WIDTH), "steal", empty or no_steal),
    ]
    if "vote" in table.moves:
        name, does = SPOKEN["vote"]
        note = does if view.seat is None else f"Your ranks: {ranks(view.hand(view.actor))}"
        actions.append((Button(name, note, tone=Tone.BOLD, width=ACTION_WIDTH), "vote", ""))
    table.prompt(f"{listed((words for move, words in DEEDS.items() if move in table.moves), 'or')}.")
    for (look, move, why_not), spot in zip(
        actions, row(CHOICES, len(actions), ACTION_WIDTH + 10), strict=True
    ):
        table.button(look, spot.at, move, why_not)
