"""The table of The Imp's Bottle: a trick on the compass rose, and the bottle beside whoever has it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from tabletop.engine import who
from tabletop.engine.words import count, listed, signed
from tabletop.table import Entry, Table, TakeBack, Tray
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Card, Deck, Known, Label, Mat, Note, Plate, Slot, Stamp
from tabletop.table.theme import FAINT, GOLD, MARGIN, PLAY
from tabletop.table.tricks import Play, lay_trick
from tabletop.table.zones import Spot, fan, line, row

from . import art
from .rules import GIFTS, HIDDEN, IMP, LEFT, NOBODY, RIGHT, Phase, View, hand_name, place_name, receiver
from .rules.cards import COINS, COLOURS, DECK, OPENING_PRICE, SUIT, SUITS, winning, worth

CENTRE = (PLAY.x, PLAY.top + 300)
STRIP = (PLAY.x, PLAY.top + 26)
LAIR = Box(MARGIN, PLAY.top + 54, 236, 160)
RECENT = Box(PLAY.right - MARGIN - LAIR.width, LAIR.top, LAIR.width, 172)
HAND_Y, HAND_SCALE, TRICK_SCALE, SMALL_SCALE = PLAY.bottom - 76, 0.88, 0.8, 0.4
GIFT_SPOTS = {IMP: CENTRE, LEFT: shifted(CENTRE, -118), RIGHT: shifted(CENTRE, 118)}
SHEET_ROUNDS = 6  # the latest, on the score sheet


@dataclass(frozen=True)
class Station:
    """Where the things of one place go."""

    plate: Point
    hand: Point
    purse: Point
    bottle: Point
    reach: Point  # from the centre to its card in a trick

    def mirrored(self) -> "Station":
        plate, hand, purse, bottle = (
            (PLAY.right - x, y) for x, y in (self.plate, self.hand, self.purse, self.bottle)
        )
        return Station(plate, hand, purse, bottle, (-self.reach[0], self.reach[1]))


_SIDE = LAIR.x
_SOUTH = Station(
    (_SIDE, PLAY.bottom - 40),
    (PLAY.x, HAND_Y),
    (_SIDE - 72, PLAY.bottom - 110),
    (_SIDE + 52, PLAY.bottom - 140),
    (0, 70),
)
_WEST = Station(
    (_SIDE, CENTRE[1] - 24),
    (_SIDE, CENTRE[1] + 44),
    (_SIDE + 166, CENTRE[1] - 24),
    (_SIDE + 280, CENTRE[1] - 10),
    (-96, 0),
)
_NORTH = Station(
    (PLAY.x, LAIR.top + 32),
    (PLAY.x - 225, LAIR.top + 36),
    (PLAY.x + 166, LAIR.top + 32),
    (PLAY.x + 290, LAIR.top + 64),
    (0, -70),
)
_NEAR = Station(
    (_SIDE, HAND_Y - 108),
    (PLAY.x - 312, HAND_Y),
    (_SIDE + 166, HAND_Y - 108),
    (_SIDE + 286, HAND_Y - 140),
    (-50, 66),
)
_FAR = Station(
    (PLAY.x - 250, LAIR.top + 32),
    (PLAY.x - 250, LAIR.top + 98),
    (_SIDE + 166, LAIR.top + 172),
    (_SIDE + 286, LAIR.top + 194),
    (-50, -66),
)
STATIONS = {  # for each seat count, clockwise from the viewer's first hand
    2: (_NEAR, _FAR, _FAR.mirrored(), _NEAR.mirrored()),
    3: (_SOUTH, _WEST, _WEST.mirrored()),
    4: (_SOUTH, _WEST, _NORTH, _WEST.mirrored()),
}
_LOW = PLAY.bottom - 40
_INNER = replace(
    _NEAR, plate=(PLAY.x - 150, _LOW), hand=(PLAY.x - 104, _LOW - 76), purse=(PLAY.x - 250, _LOW - 70)
)
_MIDDLE = Station(
    (PLAY.x, _LOW), (PLAY.x, _LOW - 76), (PLAY.x + 176, _LOW), (PLAY.x - 210, _LOW - 40), _SOUTH.reach
)
BETWEEN_TRAYS = {_NEAR: _INNER, _NEAR.mirrored(): _INNER.mirrored(), _SOUTH: _MIDDLE}


def lay_out(table: Table, view: View) -> None:
    table.scene(art.Lagoon(), PLAY.at(0.5, 0.85))
    for across, angle in ((0, 0), (1, 160)):
        table.scene(art.Fronds(), PLAY.at(across, 0.55), angle)
    table.put("rose", art.CompassRose(), CENTRE)
    tip = "The cards that may still be played, unless the imp has them. Those underlined are below the price."
    table.put("strip", art.Strip(_gone(view), view.price), STRIP, tip=tip)
    table.recent(RECENT)
    _reminder(table, view)
    _lair(table, view)
    if view.phase is Phase.DEAL:
        table.put(
            "deck",
            Deck(art.BACK, len(DECK) - sum(map(len, view.hands))),
            CENTRE,
            scale=TRICK_SCALE,
            stock=True,
        )
    elif view.phase is Phase.EXCHANGE:
        _exchange(table, view)
    for place in range(len(view.owners)):
        _place(table, view, place)
    _trick(table, view)
    _last_trick(table, view)
    _bottle(table, view)
    if table.cue == "sheet":
        _score_sheet(table, view)


def lay_tray(tray: Tray, view: View) -> None:
    """A row for each of the seat's hands."""
    places = [place for place, owner in enumerate(view.owners) if owner == tray.me]
    places.sort(key=hand_name)
    two, gift = len(places) == 2, len(view.gifts[view.place])
    verb = GIFTS[gift] if gift < len(GIFTS) else "play"
    tray.prompt(_deed(view))
    tray.columns = max(len(view.hands[place]) for place in places) if two else 6
    for place in places:
        for card in _sorted(view.hands[place]):
            tray.put(art.Stub(card, card < view.price), "", f"{verb} {card}" if place == view.place else None)
        for _ in range((tray.columns - len(view.hands[place])) * two):
            tray.put(Label(""))
        if given := view.gifts[place]:
            words = ", ".join(f"{to} {card}" for to, card in zip(GIFTS, given, strict=False))
            if view.phase is not Phase.EXCHANGE:
                got = view.gifts[(place + 1) % len(view.owners)][RIGHT], view.gifts[place - 1][LEFT]
                words += f"; got {got[0]}, {got[1]}"
            tray.note(f"{hand_name(place).split()[0].title() if two else 'Gave'}: {words}")
    if two and not all(view.gifts[place] for place in places):
        tray.note("Your first hand is the upper one.")
    if view.phase is Phase.EXCHANGE and gift and view.place in places:
        last = view.gifts[view.place][-1]
        tray.offer(f"Take back the {last}", TakeBack(f"{GIFTS[gift - 1]} {last}"))


def glossary() -> Iterator[Entry]:
    yield Entry(
        "The bottle",
        "Bottle",
        art.Bottle(OPENING_PRICE),
        "Whoever ends a round with it scores no tricks, and pays for the imp's cards.",
    )
    yield Entry(
        "The bottle", "Opening price", art.OpeningPrice(), "It is never dealt, and is worth no coins."
    )
    yield Entry(
        "The bottle",
        "Below the price",
        art.Numbered(17, cheap=True),
        "A card so marked beats every card above the price, and buys the bottle.",
    )
    for colour, cards in zip(COLOURS, SUITS, strict=True):
        text = f"The {listed(cards)}: {COINS[cards[0]]} to {COINS[cards[-1]]} coins, rising in pairs."
        yield Entry("Cards", colour.title(), art.Numbered(cards[-1]), text)


def _deed(view: View) -> str:
    """What the place to act is to do, in a few words."""
    gift, cards = len(view.gifts[view.place]), view.trick.cards
    if gift == len(GIFTS):
        return f"{COLOURS[SUIT[cards[0]]]} was led" if cards else "lead a card"
    if gift == IMP:
        return "a card for the imp"
    to = view.owners[receiver(view.place, gift, len(view.owners))]
    return "to your other hand" if to == view.owners[view.place] else f"pass to {who(to)}"


def _gone(view: View) -> frozenset[int]:
    """The cards that have been played, or that the viewer knows to lie with the imp."""
    imp = [] if view.phase is Phase.EXCHANGE else [given[IMP] for given in view.gifts if given]
    return frozenset(card for cards in (*view.played(), imp) for card in cards) - {HIDDEN}


def _sorted(hand: tuple[int, ...]) -> list[int]:
    return sorted(hand, key=lambda card: (SUIT.get(card, 0), card))


def _station(table: Table, view: View, place: int) -> Station:
    players = len(view.totals)
    first = 2 * table.me if players == 2 else table.me
    station = STATIONS[players][(place - first) % len(view.owners)]
    return BETWEEN_TRAYS.get(station, station) if table.trays else station


def _figure(total: int) -> str:
    return signed(total).removeprefix("+")


def _face(view: View, card: int) -> Card:
    return art.BACK if card == HIDDEN else art.Numbered(card, card < view.price)


def _face_down(view: View, card: int) -> Card:
    return art.BACK if card == HIDDEN else Known(_face(view, card), art.BACK)


def _reminder(table: Table, view: View) -> None:
    two = len(view.totals) == 2
    box = Box(RECENT.left, RECENT.bottom + 12 if two else PLAY.bottom - 150, RECENT.width, 140)
    text = (
        f"The highest card below {view.price} wins, and buys the bottle. With none below, "
        "the highest wins. The bottle’s last holder scores no tricks, and pays the imp."
    )
    if view.price == min(DECK):
        text = "Nobody can buy the bottle now, so its holder will pay the imp. The highest card wins."
    title = f"The price is {view.price}"
    if view.phase is Phase.RECKONING and view.holder != NOBODY:
        debt = worth([given[IMP] for given in view.gifts])
        title = "Left with the bottle"
        text = table.named(
            f"{place_name(view.holder, len(view.totals))} scores none of the {view.coins[view.holder]} "
            f"coins won, and pays {debt} for the imp’s cards."
        )
    table.put("reminder", Note(box.size, title, text), box.centre)


def _in_the_middle(view: View, place: int) -> bool:
    """Whether a place's gifts are still on the three spots."""
    return view.phase is Phase.EXCHANGE and place == view.place


def _lair(table: Table, view: View) -> None:
    """The imp's cards, which come to the middle to be shown."""
    table.put(
        "lair",
        Mat(LAIR.size, "The imp’s cards"),
        LAIR.centre,
        tip="Whoever is left with the bottle pays the coins on these cards.",
    )
    cards = [
        given[IMP] for place, given in enumerate(view.gifts) if given and not _in_the_middle(view, place)
    ]
    if table.cue == "imp":
        table.spread(
            "imp",
            [art.Numbered(card) for card in cards],
            row(shifted(CENTRE, 0, -20), len(cards), 84),
            scale=TRICK_SCALE,
        )
        debt = signed(-worth(cards))
        table.put("debt", Stamp(f"{debt} coins"), shifted(CENTRE, 0, 84), -4)
    elif view.phase is Phase.RECKONING:
        table.spread(
            "imp", [art.Numbered(card) for card in cards], row(LAIR.at(0.5, 0.58), len(cards), 54), scale=0.52
        )
    else:
        start, step = (LAIR.at(0.15, 0.58), 21) if view.holder == NOBODY else (LAIR.at(0.16, 0.58), 54)
        table.spread(
            "imp", [_face_down(view, card) for card in cards], line(start, len(cards), (step, 0)), scale=0.52
        )
    if table.cue == "caught":
        table.shake()


def _exchange(table: Table, view: View) -> None:
    given, players = view.gifts[view.place], len(view.totals)
    for gift, at in GIFT_SPOTS.items():
        to = receiver(view.place, gift, len(view.owners))
        own = view.owners[to] == view.owners[view.place]
        name = "the imp" if gift == IMP else "the other hand" if own else table.name(view.owners[to])
        icon = ("emoticon_devil", "arrow_left_bold", "arrow_right_bold")[gift]
        table.put(f"spot {gift}", Slot((104, 144), icon, f"To {name}", fill="#24142ee6"), at)
        if gift < len(given):
            key = table.put(f"gift {gift}", _face_down(view, given[gift]), at, scale=HAND_SCALE)
            if gift == len(given) - 1:
                table.click(key, TakeBack(f"{GIFTS[gift]} {given[gift]}"))
        elif gift > len(given):
            table.refuse(
                "", "First a card for the imp, then one to the left, then one to the right.", f"spot {gift}"
            )
    if not given:
        table.prompt(f"drag a card{_from_hand(view)} to the imp. It is out of play this round.")
    elif len(given) < len(GIFTS):
        to = receiver(view.place, len(given), len(view.owners))
        name = f"your {hand_name(to)}" if view.owners[to] == view.actor else place_name(to, players)
        table.prompt(f"drag a card to the {GIFTS[len(given)]}, for {name}.")


def _from_hand(view: View) -> str:
    return f" from your {hand_name(view.place)}" if len(view.totals) == 2 else ""


def _place(table: Table, view: View, place: int) -> None:
    station, seat, two = _station(table, view, place), view.owners[place], len(view.totals) == 2
    acting = place == view.place and view.actor >= 0 and view.phase is not Phase.RECKONING
    if two:
        active = seat in table.result.winners if table.result else acting and not table.telling
        plate = Plate(seat, table.name(seat), hand_name(place), _figure(view.totals[seat]), active)
        table.put(f"plate {place}", plate, station.plate, tip="The total of both hands, from earlier rounds.")
    else:
        table.plate(seat, station.plate, _figure(view.totals[seat]))
    cursed = place == view.holder
    tip = "Coins won this round." + (" They are lost unless the bottle is sold." if cursed else "")
    if view.phase is not Phase.EXCHANGE:
        table.put(
            f"purse {place}", art.Purse(view.won[place], view.coins[place], cursed), station.purse, tip=tip
        )
    elif not _in_the_middle(view, place):
        passed = [_face_down(view, card) for card in view.gifts[place][LEFT:]]
        table.spread(f"passed {place}", passed, row(station.purse, len(passed), 42), scale=SMALL_SCALE)

    hand = _sorted(view.hands[place])
    looks = [_face(view, card) for card in hand]
    if seat != table.me or table.trays:
        table.spread(
            f"hand {place}", looks, fan(station.hand, len(hand), 17, 160, bend=-1), scale=SMALL_SCALE
        )
        return
    if two and hand:
        table.put(f"tray {place}", Mat((612, 142), edge=GOLD if acting else FAINT), station.hand)
    spots = row(station.hand, len(hand), 92, 500 if two else 640)
    for number, (card, look, spot) in enumerate(zip(hand, looks, spots, strict=True)):
        _held(table, view, place, number, card, look, spot)


def _held(table: Table, view: View, place: int, number: int, card: int, look: Card, spot: Spot) -> None:
    """One card of the viewer's, and what can be done with it."""
    gift = len(view.gifts[place])
    move, target = (
        (f"{GIFTS[gift]} {card}", f"spot {gift}") if gift < len(GIFTS) else (f"play {card}", "rose")
    )
    barred = bool(table.moves) and move not in table.moves
    key = table.put(
        f"hand {place}:{number}",
        look,
        spot.at,
        scale=HAND_SCALE,
        zone=f"hand {place}",
        dim=barred,
        tip="\n".join(filter(None, [_prospect(table, view, card), _passed_by(table, view, card)])),
    )
    table.drag(key, target, move)
    if barred and place != view.place:
        table.refuse(key, f"It is your {hand_name(view.place)}’s turn.")
    elif barred:
        table.refuse(key, f"You must follow {COLOURS[SUIT[view.trick.cards[0]]]} while you have any.")


def _prospect(table: Table, view: View, card: int) -> str:
    """What a card of the viewer's would do, if it were played now."""
    if card == HIDDEN:
        return ""
    cards = (*view.trick.cards, card)
    if f"play {card}" not in table.moves or len(cards) == 1:
        return "Below the price: if it wins a trick, it buys the bottle." * (card < view.price)
    if (best := winning(cards, view.price)) != card:
        return f"It loses to the {best}, and gives away {count(COINS[card], 'coin')}."
    sure = len(cards) == len(view.owners)
    sold = card < view.price and view.buyer_takes and view.holder not in (NOBODY, view.place)
    coins = worth([*cards, view.price] if sold else cards)
    gain = f"It wins {coins} coins." if sure else f"Unless it is beaten, it wins at least {coins} coins."
    return f"{gain} {_risk(view, card)}" if card < view.price else gain


def _risk(view: View, card: int) -> str:
    """How hard it would be to sell the bottle again, after buying it with a card."""
    out = _gone(view) | set(view.hands[view.place])
    if lower := sum(other < card and other not in out for other in DECK):
        return f"You get the bottle, and at most {count(lower, 'card')} could take it from you."
    return "You get the bottle, and no card could take it from you!"


def _passed_by(table: Table, view: View, card: int) -> str:
    givers = [giver for giver, given in enumerate(view.gifts) if card != HIDDEN and card in given[LEFT:]]
    return f"Passed to you by {table.name(view.owners[givers[0]])}." if givers else ""


def _trick(table: Table, view: View) -> None:
    leader, cards, price = view.trick
    if view.phase is Phase.TRICKS:
        deed = "lead"
        if cards:
            led = SUIT[cards[0]]
            follows = any(SUIT.get(card, led) == led for card in view.hands[view.place])
            deed = f"follow {COLOURS[led]}" if follows else f"you have no {COLOURS[led]}"
            deed += " if you can" * (HIDDEN in view.hands[view.place])
        table.prompt(f"{deed}: drag a card{_from_hand(view)} to the compass.")
    if not cards:
        return
    best = winning(cards, price)
    winner = (leader + cards.index(best)) % len(view.owners)
    plays = [
        Play(art.Numbered(card, card < price), _station(table, view, place).reach, card == best)
        for place, card in enumerate(cards, leader)
        if card != view.price  # which has just bought the bottle, and lies under that
    ]
    lay_trick(table, CENTRE, plays, TRICK_SCALE, taker=f"purse {winner}")


def _last_trick(table: Table, view: View) -> None:
    if view.phase is not Phase.TRICKS or not view.past:
        return
    leader, cards, price = view.past[-1]
    plays = tuple((view.owners[place % len(view.owners)], card) for place, card in enumerate(cards, leader))
    at = (LAIR.x, LAIR.bottom + 100) if len(view.totals) == 2 else shifted(CENTRE, 280, 112)
    tip = "The cards of the last trick, in the order played. The ringed one won."
    table.put("last trick", art.LastTrick(plays, winning(cards, price)), at, tip=tip)


def _bottle(table: Table, view: View) -> None:
    at = LAIR.at(0.8, 0.58) if view.holder == NOBODY else _station(table, view, view.holder).bottle
    table.put("glow", art.Glow(view.price), shifted(at, 10, 0))
    card = art.OpeningPrice() if view.price == OPENING_PRICE else art.Numbered(view.price)
    table.put(
        "price",
        card,
        shifted(at, -22, 8),
        -8,
        scale=0.56,
        zone=f"price {view.price}",
        origin=f"purse {view.holder}",
        tip="The card that set the bottle's price." + " Its coins go to the next buyer." * view.buyer_takes,
    )
    tip = f"The bottle can be bought only with a card below {view.price}."
    table.put(
        "bottle",
        art.Bottle(view.price),
        shifted(at, 10, 0),
        scale=1.12 if table.cue == "caught" else 0.92,
        tip=tip,
    )


def _score_sheet(table: Table, view: View) -> None:
    rounds = list(enumerate(view.sheet, 1))[-SHEET_ROUNDS:]
    figures = []
    for seat, total in enumerate(view.totals):
        places = [place for place, owner in enumerate(view.owners) if owner == seat]
        gains = [signed(sum(past.scores[place] for place in places)) for _, past in rounds]
        figures.append([*gains, _figure(total)])
    headings = [*(f"Round {number}" for number, _ in rounds), "Total"]
    table.score_sheet(f"The race to {view.goal}", headings, figures, CENTRE)
