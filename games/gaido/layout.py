"""Gaido's table: four scrolls in the middle, and a guide on each side."""

from collections.abc import Iterator
from dataclasses import dataclass

from tabletop.engine.words import count, listed
from tabletop.table import Draft, Entry, Table, Tray
from tabletop.table.geometry import TABLE, Box, Point, shifted
from tabletop.table.looks import PLATE, SMALL_PLATE, Button, Card, IconButton, Mat, Tone
from tabletop.table.theme import GOLD, INK, MARGIN, PLAY, SHADE
from tabletop.table.zones import block, fan, pile, row

from . import art
from .rules import DAYS, PLAYS, Phase, View
from .rules.cards import ARROWS, CARDS, END, LANDS, NAMES, TURNS, Laid, claims, feet, land_of, payout

SCROLLS = [Box.around(spot.at, art.Scroll.size) for spot in row((PLAY.x, PLAY.top + 232), len(LANDS), 214)]
STACK_DOWN, FORECAST_DOWN = 0.39, 0.78  # within a scroll
CONTROLS_Y = SCROLLS[0].bottom + 32
HAND = (PLAY.x, PLAY.bottom - 80)
DECK = (PLAY.left + 318, HAND[1] - 6)
POOL = Box(MARGIN, PLAY.top + 10, 172, 128)
DISCARDS = Box(PLAY.right - MARGIN - POOL.width, POOL.top, *POOL.size)
RECENT = Box(PLAY.right - MARGIN - 290, PLAY.bottom - 156, 290, 148)
HAND_STEP, HAND_SPAN = 132, 400
STACK_SCALE, COIN_SCALE, COIN_STEP = 1.1, 0.46, 22


@dataclass(frozen=True)
class Station:
    plate: Point
    hand: Point
    coins: Point
    rewards: Point


def _flank(x: float) -> Station:
    return Station((x, PLAY.top + 222), (x, PLAY.top + 280), (x, PLAY.top + 352), (x, PLAY.top + 178))


_TOP = PLAY.top + 44
STATIONS = (  # clockwise from the viewer
    Station(
        (MARGIN + 116, PLAY.bottom - 42),
        HAND,
        (MARGIN + 116, PLAY.bottom - 108),
        (MARGIN + 116, PLAY.bottom - 160),
    ),
    _flank(POOL.x),
    Station((PLAY.x, _TOP), (PLAY.x - 215, _TOP), (PLAY.x + 215, _TOP), (PLAY.x + 360, _TOP)),
    _flank(DISCARDS.x),
)
BETWEEN_TRAYS = Station(
    (PLAY.x, PLAY.bottom - 42),
    (PLAY.x, PLAY.bottom - 112),
    (PLAY.x + 205, PLAY.bottom - 52),
    (PLAY.x + 205, PLAY.bottom - 116),
)


def lay_out(table: Table, view: View) -> None:
    table.scene(art.Countryside(), TABLE.centre)
    taken = {_edge(table, view, side) for side in view.sides}
    for edge, way in ((1, 1), (3, -1)):
        if edge not in taken:
            table.scene(art.Bough(way), shifted(STATIONS[edge].hand, -way * 14, -60))
    trial = _trial(table, view)
    for land in range(len(LANDS)):
        _journey(table, view, land, trial)
    _supplies(table, view)
    for seat in table.seats:
        _seat(table, view, seat)
    if view.seat == table.me:
        _hand(table, view, trial)
    if trial:
        _turning(table, view, trial)
    elif view.phase is Phase.TURN:
        _quarter_turn(table, view)
    table.recent(RECENT)
    if table.cue == "dusk":
        days = [
            [*(day[seat] for day in view.days), *"–" * (DAYS - len(view.days))]
            for seat in range(view.players)
        ]
        lines = [f"Day {day + 1} tokens" for day in range(DAYS)]
        figures = [[*tokens, rewards] for tokens, rewards in zip(days, view.rewards, strict=True)]
        table.score_sheet("Night falls", [*lines, "Rewards"], figures, shifted(PLAY.centre, 0, -60))


def lay_tray(tray: Tray, view: View) -> None:
    if "card" in tray.draft and view.phase is Phase.PLAY and int(tray.draft["card"]) in view.hand:
        _ways_round(tray, view, int(tray.draft["card"]))
        return
    playing = bool(tray.moves) and view.phase is Phase.PLAY
    tray.prompt("play a card" if playing else "give the quarter turn")
    for card in view.hand:
        if card == END or not playing:
            tray.put(_face(card))
        elif land_of(card) in view.ended:
            tray.put(_face(card), "discard", f"discard {NAMES[card]}")
        elif _feet(view, card):
            tray.put(_face(card), "lay", Draft({"card": card}))
        else:
            tray.put(_face(card), "too weak", f"play {NAMES[card]}")
    for land in LANDS:
        tray.offer(f"End the {land}", f"end {land}")
    for way in TURNS:
        tray.offer(f"Turn {way}", f"turn {way}")
    tray.offer("Pass: no card can be played", "pass")
    if not view.hand:
        tray.note("No cards in hand.")


def glossary() -> Iterator[Entry]:
    for rank, (foot, flank, head, _) in ARROWS.items():
        text = f"Arrows: {foot} at the foot, {flank} on each flank and {head} at the head. Each land has one."
        yield Entry("Cards", f"Card {rank}", art.Landscape(CARDS[f"{LANDS[rank - 1]} {rank}"]), text)
    yield Entry(
        "Cards",
        "End card",
        art.EndCard(),
        "It ends any journey that has a card. You choose the quarter turn.",
    )
    yield Entry("Tokens", "Token", art.COIN, "An ended journey pays one for each arrow that points at you.")
    yield Entry("Tokens", "Reward", art.REWARD, f"For a day's most tokens. The most after {DAYS} days wins.")


def _ways_round(tray: Tray, view: View, card: int) -> None:
    tray.prompt("which way round?")
    seats = [(tray.me + step) % view.players for step in range(view.players)]
    for foot in _feet(view, card):
        edge = (foot - view.sides[tray.me]) % 4
        tray.put(art.Prospect(card, edge, _forecast(view, seats, Laid(card, foot))), "", PLAYS[card][foot])
    tray.offer("Another card", Draft({"card": None}))
    if view.players == 2:  # more lines of figures leave no room
        tray.note("The bottom arrows point at you. The figures are what it pays after a quarter turn.")


def _face(card: int) -> Card:
    return art.EndCard() if card == END else art.Landscape(card)


def _forecast(view: View, seats: list[int], top: Laid) -> art.Forecast:
    left, right = (tuple(payout(top.turned(way), view.guide, view.sides, view.pool)) for way in TURNS)
    return art.Forecast(tuple(seats), left, right)


def _edge(table: Table, view: View, side: int) -> int:
    """Where a side of the table is on the screen, clockwise from the bottom."""
    return (side - view.sides[table.me]) % 4


def _stack(land: int) -> Point:
    return SCROLLS[land].at(0.5, STACK_DOWN)


def _feet(view: View, card: int) -> tuple[int, ...]:
    journey = view.journeys[land_of(card)]
    return feet(card, journey[-1] if journey else None, view.sides[view.guide])


def _trial(table: Table, view: View) -> Laid | None:
    """The card that is being turned on its stack, before it is laid for good."""
    if "card" not in table.draft:
        return None
    laid = Laid(int(table.draft["card"]), int(table.draft["foot"]))
    return laid if PLAYS[laid.card][laid.foot] in table.moves else None


def _journey(table: Table, view: View, land: int, trial: Laid | None) -> None:
    scroll, cards, ended = SCROLLS[land], view.journeys[land], land in view.ended
    table.put(f"scroll {land}", art.Scroll(land, ended), scroll.centre)
    table.put(f"trailhead {land}", art.Trailhead(land), _stack(land))
    for depth, (card, foot) in enumerate(cards):
        at = shifted(_stack(land), *(3 * (len(cards) - 1 - depth),) * 2)
        angle = 90 * _edge(table, view, foot)
        table.put(f"card {card}", art.Landscape(card), at, angle, scale=STACK_SCALE, origin="deck")
    top = trial if trial and land_of(trial.card) == land else cards[-1] if cards else None
    below = scroll.at(0.5, FORECAST_DOWN)
    choosing = ended and view.phase is Phase.TURN and land == view.ended[-1] and not table.telling
    if ended and not choosing:
        scale = 0.95 if table.cue == "end" and land == view.ended[-1] else 0.76
        table.put(f"end {land}", art.EndCard(land), below, -4, scale=scale)
    elif top:
        tip = "The tokens that each player would take if this journey ended now, for each way of turning it."
        table.put(f"forecast {land}", _forecast(view, table.seats, top), below, tip=tip)
    else:
        table.label("Not yet begun", below)
    if choosing:  # the animal makes way for the forecast
        table.put(f"end {land}", art.EndCard(land), (scroll.x, CONTROLS_Y), scale=0.44)


def _owed(table: Table, view: View) -> list[tuple[int, int]]:
    """While a journey pays: each seat that is still to be paid, and how much."""
    if view.phase is not Phase.PAY or not table.cue:
        return []
    waiting = list(claims(view.journeys[view.ended[-1]][-1], view.guide, view.sides))
    cues = ["turn", *(f"pay {seat}" for seat, _ in waiting)]
    owed, pool = [], view.pool
    for seat, arrows in waiting[cues.index(table.cue) :]:
        owed.append((seat, min(arrows, pool)))
        pool -= owed[-1][1]
    return owed


def _supplies(table: Table, view: View) -> None:
    """The deck, the discards and the pool. Tokens leave the pool by way of the arrows that earn them."""
    deck = shifted(DECK, 100 * table.trays)
    table.put("deck", art.Pack(view.deck), deck, scale=0.75, stock=True)
    table.label(f"Deck: {view.deck}", shifted(deck, 0, 64))
    table.put(
        "discards",
        Mat(DISCARDS.size, "Discards", SHADE),
        DISCARDS.centre,
        tip="Only a card of an ended journey can be discarded.",
    )
    for card, spot in zip(view.discards, pile(DISCARDS.at(0.5, 0.6), len(view.discards)), strict=True):
        tip = "Discarded: " + ", ".join(NAMES[card] for card in view.discards)
        table.put(f"card {card}", art.Landscape(card), *spot, scale=0.62, tip=tip, origin="deck")
    owed = _owed(table, view)
    left = view.pool - sum(tokens for _, tokens in owed)
    table.put(
        "pool",
        Mat(POOL.size, f"Pool: {left}", SHADE),
        POOL.centre,
        tip="Journeys pay from here. When it is empty, night falls.",
    )
    cells = Box.around(POOL.at(0.5, 0.6), (6 * 25, 4 * COIN_STEP)).grid(6, 4)
    for number in range(left):
        table.put(f"pool:{number}", art.COIN, cells[number].centre, scale=COIN_SCALE, zone="pool")
    for seat, tokens in owed:
        places = art.arrow_places(tokens, _edge(table, view, view.sides[seat]))
        for number, (x, y) in enumerate(places):
            at = shifted(_stack(view.ended[-1]), x * 1.3, y * 1.3)
            table.put(f"owed {seat}:{number}", art.COIN, at, scale=COIN_SCALE, zone=f"owed {seat}")


def _seat(table: Table, view: View, seat: int) -> None:
    edge = _edge(table, view, view.sides[seat])
    station = BETWEEN_TRAYS if table.trays and not edge else STATIONS[edge]
    tokens, rewards = view.tokens[seat], view.rewards[seat]
    table.plate(seat, station.plate, tokens, size=SMALL_PLATE if edge % 2 else PLATE)
    today = f"{count(tokens, 'token')} today"
    table.spread(
        f"coins {seat}",
        [art.COIN] * tokens,
        block(station.coins, tokens, 7, COIN_STEP),
        scale=COIN_SCALE,
        tip=today,
    )
    tip = f"{count(rewards, 'reward')}. The most rewards after {DAYS} days wins."
    table.spread(
        f"rewards {seat}", [art.REWARD] * rewards, row(station.rewards, rewards, 34), scale=0.7, tip=tip
    )
    if seat != view.seat:
        held, small = len(view.could_be[seat]), edge or table.trays
        spots = fan(station.hand, held, 34, 102, bend=-1) if small else row(HAND, held, HAND_STEP, HAND_SPAN)
        shown = [_face(card) for hand in view.open_hands[seat : seat + 1] for card in hand]
        table.spread(f"hand {seat}", shown or [art.Waves()] * held, spots, scale=0.46 if small else 1)


def _hand(table: Table, view: View, trial: Laid | None) -> None:
    cards = [card for card in view.hand if not trial or card != trial.card]
    keys = table.spread(f"hand {table.me}", map(_face, cards), row(HAND, len(cards), HAND_STEP, HAND_SPAN))
    if view.phase is not Phase.PLAY:
        return
    for key, card in zip(keys, cards, strict=True):
        if card == END:
            _offer_end(table, view, key)
        else:
            _offer_landscape(table, view, key, card)
    if "pass" in table.moves:
        table.prompt("none of your cards can be played, so pass.")
        table.button(Button("Pass"), (PLAY.x, CONTROLS_Y), "pass")
    elif not trial:
        verbs = {move.split()[0] for move in table.moves}
        deeds = {"play": "to its journey", "end": "to end a journey", "discard": "to the discards"}
        table.prompt(f"drag a card {listed((deeds[verb] for verb in deeds if verb in verbs), 'or')}.")


def _offer_end(table: Table, view: View, key: str) -> None:
    for land, name in enumerate(LANDS):
        table.drag(key, f"scroll {land}", f"end {name}")
        if f"end {name}" not in table.moves:
            why = "has already ended" if land in view.ended else "has no card yet"
            table.refuse(key, f"That journey {why}.", f"scroll {land}")
    if key not in table.drags:
        table.refuse(key, "No open journey has a card yet.")
    table.refuse(key, "An end card cannot be discarded.", "discards")


def _offer_landscape(table: Table, view: View, key: str, card: int) -> None:
    home, side = land_of(card), view.sides[view.guide]
    if home in view.ended:
        table.drag(key, "discards", f"discard {NAMES[card]}")
        table.refuse(key, "That journey has ended: the card can only be discarded.", f"scroll {home}")
    elif ways := _feet(view, card):
        table.drag(key, f"scroll {home}", Draft({"card": card, "foot": side if side in ways else ways[0]}))
        table.refuse(key, "Only a card of an ended journey can be discarded.", "discards")
    else:
        arrows = count(view.journeys[home][-1].arrows(side), "arrow")
        table.refuse(key, f"The top card points {arrows} at you, and this one cannot point more.")
    for land in range(len(LANDS)):
        if land != home:
            table.refuse(key, f"This card belongs to the {LANDS[home]} journey.", f"scroll {land}")


def _turning(table: Table, view: View, trial: Laid) -> None:
    """The card hovers over its stack, and turns only to the sides that are legal."""
    land, ways, move = land_of(trial.card), _feet(view, trial.card), PLAYS[trial.card][trial.foot]
    key = table.put(
        "trial", art.Landscape(trial.card), _stack(land), 90 * _edge(table, view, trial.foot), scale=1.18
    )
    back, forward = (Draft({"foot": ways[(ways.index(trial.foot) + step) % len(ways)]}) for step in (-1, 1))
    table.click(key, forward, "r")
    table.dial(key, back, forward)
    why_not = "No other way round points more arrows at you than the card beneath."
    for way, action in zip(TURNS, (back, forward), strict=True):
        at = shifted(_stack(land), TURNS[way] * 88, -56)
        look = IconButton(f"rotate_{way}", GOLD, INK)
        table.button(look, at, action if len(ways) > 1 else None, why_not, f"Turn it {way}", f"spin {way}")
    x = SCROLLS[land].x
    table.focus = table.button(Button("Lay it", width=120), (x + 62, CONTROLS_Y), move)
    table.button(
        Button("Take back", tone=Tone.QUIET, width=120),
        (x - 66, CONTROLS_Y),
        Draft({"card": None, "foot": None}),
    )
    table.prompt(
        "turn the card with its arrows, the wheel or R, and then lay it."
        if len(ways) > 1
        else "it fits only this way round. Lay it, or take it back."
    )


def _quarter_turn(table: Table, view: View) -> None:
    land = view.ended[-1]
    table.prompt(f"give the top {LANDS[land]} card its quarter turn. Then it pays along its arrows.")
    if table.moves:
        for way, sign in TURNS.items():
            look = Button(f"Turn {way}", icon=f"rotate_{way}", width=150)
            table.button(look, (SCROLLS[land].x + sign * 112, CONTROLS_Y), f"turn {way}")
