"""Hidden War on the table: two cards meet in a ring, between the hands, with a pile for each seat."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine.words import count, signed
from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import Bubble, Button, Card, Known, Mat, Slot, Stamp, Tone
from tabletop.table.theme import GREEN, MARGIN, PLAY, SHADE
from tabletop.table.zones import fan, row

from .art import BACKS, STEAL, PlayingCard, RankButton, Tally
from .art.scenery import Castle, Moor, Ring
from .rules import HAND, HIDDEN, POINTS, RANKS, WORDS, Phase, View, pile, points

RING = (630, 294)
CHOICES = (RING[0], 456)
SIDE = MARGIN + 116  # the middle of the left column
BETWEEN_TRAYS = Box(420, 506, 440, 150)
MAT = "#101c2ce0"
PILE = Box(1010, PLAY.top + 14, 250, 170)  # the rival's; the viewer's mirrors it at the bottom
RECENT = Box(PILE.left, PILE.bottom + 14, PILE.width, 222)
CORNER_PILE = Box.around((SIDE, 213), (232, PILE.height))  # side by side, these lie under their owner's plate
CORNER_STEALS, CORNER_HAND = (SIDE, CORNER_PILE.bottom + 36), (180, 570)
SHOWN = Box(280, PILE.top, 720, 160)  # at the end: a whole pile, and what is stolen from it
LOOT = Box(SHOWN.right + 16, SHOWN.top, 244, SHOWN.height)
CORNER_SHOWN, CORNER_LOOT = (
    Box.around((326, 208), (612, SHOWN.height)),
    Box.around((490, 380), (284, SHOWN.height)),
)
LAST_RECENT = Box.around((SHOWN.x, PLAY.y), (520, 226))
HELD, PILED = 0.94, 0.56  # card scales
STEAL_TIP = "Winning a challenge earns a steal. At the end it draws one card from the rival's pile."


def _card(owner: int, rank: str) -> Card:
    return BACKS[owner] if rank == HIDDEN else PlayingCard(owner, rank)


def _place(table: Table, seat: int) -> Point:
    return shifted(RING, -62 if seat == table.me else 62)


def lay_out(table: Table, view: View) -> None:
    table.scene(Moor(), TABLE.centre)
    if view.phase is Phase.STEAL:
        _endgame(table, view)
        return
    table.scene(Castle(table.me), shifted(RING, 0, -136))
    table.scene(Ring(table.me), shifted(RING, 0, 4))
    table.duel_plates([_standing(view, seat) for seat in (0, 1)])
    for seat, top in ((table.rival, PILE.top), (table.me, PLAY.bottom - 14 - PILE.height)):
        _pile(table, view, seat, table.own_box(seat, CORNER_PILE) if table.trays else replace(PILE, top=top))
    table.recent(BETWEEN_TRAYS if table.trays else RECENT)
    if view.seat is not None:
        played = _played(view, table.rival)
        tally = Tally(
            table.name(table.rival), table.rival, tuple((rank, played.count(rank)) for rank in RANKS)
        )
        table.put("tally", tally, (SIDE, PLAY.y), tip="Cards known to have been played are struck out.")
    for seat in table.seats:
        _steals(table, view, seat)
        _trick(table, view, seat)
    (_corner_hands if table.trays else _hands)(table, view)
    if table.moves:
        _ask(table, view)


def _corner_hands(table: Table, view: View) -> None:
    for seat, hand in enumerate(view.hands):
        spots = fan(table.own_side(seat, CORNER_HAND), len(hand), 36, 230)
        table.spread(f"hand {seat}", [_card(seat, rank) for rank in hand], spots, scale=0.62)


def _hands(table: Table, view: View) -> None:
    hand = view.hands[table.rival]
    spots = fan((RING[0], PLAY.top + 62), len(hand), 36, bend=-1)
    table.spread(f"hand {table.rival}", [_card(table.rival, rank) for rank in hand], spots, scale=0.62)
    hand = view.hands[table.me]
    spots = fan((RING[0], PLAY.bottom - 84), len(hand), 70, 570)
    keys = table.spread(f"hand {table.me}", [_card(table.me, rank) for rank in hand], spots, scale=HELD)
    for key, rank in zip(keys, hand, strict=True):
        table.drag(key, f"place {table.me}", f"play {rank}")
        table.refuse(key, "That place is your rival's. Yours is on the left.", f"place {table.rival}")
        if view.trick.cards[table.me]:
            table.refuse(key, "Your card for this trick is already down.")


def lay_tray(tray: Tray, view: View) -> None:
    me, hand, trick = tray.me, view.hands[tray.me], view.trick
    if not trick.cards[me]:
        tray.prompt("lay a card")
        for rank in dict.fromkeys(hand):
            tray.put(_card(me, rank), f"×{hand.count(rank)}", f"play {rank}")
    else:
        tray.prompt("who gets the two cards?" if view.phase is Phase.SPOILS else "what do you say?")
        said = f"; you say {trick.claims[me].upper()}" if trick.claims[me] else ""
        tray.put(_card(me, trick.cards[me]), f"Your {trick.cards[me].upper()}{said}")
        _offer(tray, view)
        tray.note(f"In hand: {' '.join(hand).upper() or 'nothing'}")
    played = _played(view, 1 - me)
    unseen = " ".join(rank for rank in RANKS for _ in range(2 - played.count(rank)))
    tray.note(f"Theirs, not yet seen: {unseen.upper() or 'none'}")
    tray.note(f"Piles: yours {_worth(view, me)}; theirs {_worth(view, 1 - me)}")


def glossary() -> Iterator[Entry]:
    for rank, word in WORDS.items():
        worth = f"It is worth {signed(POINTS[rank])} to whoever ends with it. Each of you has {HAND[rank]}."
        yield Entry("Cards, from low to high", word.split()[1].title(), PlayingCard(0, rank), worth)
    yield Entry("Tokens", "Steal", STEAL, STEAL_TIP)


def _offer(tray: Tray, view: View) -> None:
    trick, heard = view.trick, view.trick.claims[1 - tray.me]
    for rank in RANKS:
        against = f", {_compared(rank, heard)}" if view.phase is Phase.RESPOND and heard in RANKS else ""
        truth = "true" if rank == trick.cards[tray.me] else "bluff"
        tray.offer(f"Say {rank.upper()}: {truth}{against}", f"claim {rank}")
    tray.across = 2 * (view.phase in (Phase.DECLARE, Phase.RESPOND))
    tray.offer("Challenge", "challenge")
    tray.offer("Collect: you get both cards", "collect")
    tray.offer("Concede: they get both cards", "concede")
    worth = (
        ""
        if HIDDEN in trick.cards or not all(trick.cards)
        else f" ({signed(points(list(enumerate(trick.cards))))})"
    )
    tray.offer(f"Take them{worth}", "take")
    tray.offer(f"Give them{worth}", "give")


def _played(view: View, seat: int) -> list[str]:
    return [trick.cards[seat] for trick in (*view.past, view.trick)]


def _compared(rank: str, claim: str) -> str:
    above = RANKS.index(rank) - RANKS.index(claim)
    return "lower" if above < 0 else "higher" if above else "same"


def _worth(view: View, seat: int) -> str:
    cards = pile(view.past, seat, ())
    unknown = sum(rank == HIDDEN for _, rank in cards)
    return signed(points(cards)) + f", {unknown} unseen" * bool(unknown)


def _standing(view: View, seat: int) -> str:
    """A pile's points, as far as the viewer knows them."""
    cards = pile(view.past, seat, ())
    return "?" if any(rank == HIDDEN for _, rank in cards) else signed(points(cards))


def _pile(table: Table, view: View, seat: int, box: Box) -> None:
    cards = sorted(pile(view.past, seat, ()), key=lambda card: (*RANKS, HIDDEN).index(card[1]))
    table.put(f"mat {seat}", Mat(box.size, f"{table.name(seat)}'s pile", MAT), box.centre)
    spots = row(shifted(box.centre, 0, -2), len(cards), 30, box.width - 76)
    table.spread(f"pile {seat}", [_card(*card) for card in cards], spots, scale=PILED)
    worth = f"worth {_worth(view, seat)}"
    table.label(
        f"{count(len(cards), 'card')}, {worth}" if cards else "No tricks yet", (box.x, box.bottom - 20)
    )


def _steals(table: Table, view: View, seat: int) -> None:
    steals, low = view.steals[seat], seat == table.me and not table.trays
    at = (
        table.own_side(seat, CORNER_STEALS)
        if table.trays
        else (SIDE, PLAY.bottom - 106 if low else PLAY.top + 106)
    )
    table.spread(f"steals {seat}", [STEAL] * steals, row(at, steals, 38, 190), scale=0.76, tip=STEAL_TIP)
    if steals:
        table.label(count(steals, "steal"), shifted(at, 0, -32 if low else 32))


def _trick(table: Table, view: View, seat: int) -> None:
    trick, at, mine = view.trick, _place(table, seat), seat == table.me
    rank, claim = trick.cards[seat], trick.claims[seat]
    role = "Declarer" if seat == view.declarer else "Responder"
    tip = f"{table.name(seat)}'s card goes here. The declarer claims first, and the responder answers."
    table.put(f"place {seat}", Slot((108, 148), "sword", role, fill=SHADE), at, tip=tip)
    if rank:
        look = _card(seat, rank)
        table.put(
            f"card {seat}", look if rank == HIDDEN or trick.shown == seat else Known(look, BACKS[seat]), at
        )
    words = "…" if claim == HIDDEN else f"It's {WORDS[claim]}." if claim else ""
    challenger = view.actor if table.cue == "challenge" else None if trick.shown is None else 1 - trick.shown
    if seat == challenger:
        words = "Challenge!"
        table.sound("drum")
    if words:
        bubble = Bubble(words, "right" if mine else "left", points=21)
        table.put(f"says {seat}", bubble, shifted(at, (64 + bubble.size[0] / 2) * (-1 if mine else 1), -34))
    if trick.shown == seat and table.cue != "challenge":
        stamp = Stamp("TRUE", GREEN, 22) if rank == claim else Stamp("BLUFF!", points=22)
        table.put("verdict", stamp, shifted(at, -136 if mine else 136, 38), -7)


def _ask(table: Table, view: View) -> None:
    other, trick = 1 - view.actor, view.trick
    rival, said = table.name(other), WORDS.get(trick.claims[other], "")
    challenge = Button("Challenge", "Turn their card up", tone=Tone.BOLD)
    if view.phase in (Phase.LEAD, Phase.FOLLOW):
        then = "Then say what it is." if view.phase is Phase.LEAD else f"Then you hear {rival}'s claim."
        table.prompt(f"drag a card into the ring. {then}")
    elif view.phase is Phase.DECLARE:
        table.prompt("what do you say that it is? You may lie. The higher claim gets the trick.")
        _ranks(table, CHOICES, {rank: "true" if rank == trick.cards[table.me] else "bluff" for rank in RANKS})
    elif view.phase is Phase.RESPOND:
        table.prompt(f"challenge {rival}'s claim of {said}, or claim a rank for your own card.")
        notes = {rank: _compared(rank, trick.claims[other]) for rank in RANKS}
        table.button(challenge, shifted(CHOICES, -226), "challenge")
        _ranks(table, shifted(CHOICES, 88), notes)
    elif view.phase is Phase.ANSWER:
        table.prompt(f"do you believe that {rival}'s card is {said}?")
        concede = Button("Concede", "They get both cards", tone=Tone.PLAIN), "concede"
        collect = Button("Collect", "You get both cards", tone=Tone.PLAIN), "collect"
        table.buttons(CHOICES, [concede if "concede" in table.moves else collect, (challenge, "challenge")])
    else:
        worth = signed(points(list(enumerate(trick.cards))))
        if HIDDEN in trick.cards:
            worth = "Both"
            table.prompt("you won the challenge. Who gets the two cards?")
        else:
            table.prompt(f"you won the challenge. The two cards are worth {worth}: who gets them?")
        take, give = (
            Button("Take them", f"{worth} for you"),
            Button("Give them", f"{worth} for {rival}", tone=Tone.PLAIN),
        )
        table.buttons(CHOICES, [(take, "take"), (give, "give")])
        for seat in table.seats:
            table.drag(f"card {seat}", f"mat {view.actor}", "take")
            table.drag(f"card {seat}", f"mat {other}", "give")
        table.focus = "button Take them"


def _ranks(table: Table, centre: Point, notes: dict[str, str]) -> None:
    for rank, spot in zip(RANKS, row(centre, len(RANKS), 70), strict=True):
        table.button(
            RankButton(rank, notes[rank]), spot.at, f"claim {rank}", "You may not claim the same rank."
        )


def _endgame(table: Table, view: View) -> None:
    """Both piles lie open across the table, and the steals are drawn from them."""
    totals = [0, 0]
    for seat, top in ((table.rival, SHOWN.top), (table.me, PLAY.bottom - 14 - SHOWN.height)):
        cards = sorted(pile(view.past, seat, view.stolen[1 - seat]), key=lambda card: RANKS.index(card[1]))
        stolen, box, loot = view.stolen[seat], replace(SHOWN, top=top), replace(LOOT, top=top)
        if table.trays:
            box = table.own_box(seat, CORNER_SHOWN)
            loot = table.own_box(seat, CORNER_LOOT)
        totals[seat] = points(cards) + points(stolen)
        table.put(
            f"mat {seat}",
            Mat(box.size, f"{table.name(seat)}'s pile: {signed(points(cards))}", MAT),
            box.centre,
        )
        spots = row(shifted(box.centre, 0, 12), len(cards), 62, box.width - 100)
        table.spread(f"pile {seat}", [_card(*card) for card in cards], spots, scale=0.8)
        table.put(f"loot {seat}", Mat(loot.size, f"Stolen: {signed(points(stolen))}", MAT), loot.centre)
        spots = row(shifted(loot.centre, 0, 12), len(stolen), 62, loot.width - 100)
        table.spread(f"stolen {seat}", [_card(*card) for card in stolen], spots, scale=0.8)
        _steals(table, view, seat)
    table.duel_plates([signed(total) for total in totals])
    table.recent(BETWEEN_TRAYS if table.trays else LAST_RECENT)
