"""The rules of the Trade action: the market, and exchanges between ships."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine import CHANCE, Move, Pace, who
from tabletop.engine.words import count

from .cargo import KINDS, RESOURCES, cargo_of, minus, plus, some
from .equipment import FACES, NAMES, NONE, fitted
from .planets import SLOTS
from .position import Position
from .view import NO_OFFER, Lot, Phase

MOST_OFFERED = 3  # cards on each side of an exchange
_SHELVES = ("first", "second", "third", "fourth")


def trades(state: Position) -> Iterator[str]:
    planet = state.planets[state.here]
    yield "done"
    for slot in SLOTS:
        for coin in planet.coins:
            if planet.market[slot] != NONE and state.hands[state.turn][coin] >= planet.price(slot, coin):
                yield from (f"buy {slot + 1} {face + 1} {RESOURCES[coin]}" for face in FACES)
    if not (state.bought or state.asked):
        yield from (f"offer {other}" for other in state.crew(state.here) if other != state.turn)


def on_buy(state: Position, move: Move) -> None:
    seat, planet, coin = state.turn, state.planets[state.here], RESOURCES.index(move.words[2])
    slot, face = (number - 1 for number in move.numbers)
    tile, price = planet.market[slot], planet.price(slot, coin)
    state.planets[state.here] = replace(planet, market=fitted(planet.market, slot, NONE))
    state.hands[seat] = minus(state.hands[seat], some(coin, price))
    state.cubes[seat] = fitted(state.cubes[seat], face, tile)
    state.bought += 1
    state.locally(
        f"{who(seat)} pays {price} {RESOURCES[coin]} for the {_SHELVES[slot]} tile, "
        f"a {NAMES[tile]}, and fits it on face {face + 1}.",
        f"{who(seat)} buys a tile for {count(price, 'resource')}.",
    )


def on_done(state: Position, _: Move) -> None:
    if state.bought:
        state.pending = (state.here,) * state.bought
        state.go(Phase.RESTOCK, CHANCE)
        state.tell(f"{who(state.turn)} leaves the market.", Pace.BRISK)
    else:
        state.tell(f"{who(state.turn)} buys nothing.")
        state.acted = True


def on_offer(state: Position, move: Move) -> None:
    state.phase, state.other, state.asked = Phase.OFFER, move.numbers[0], True
    state.tell(f"{who(state.turn)} draws up an offer for {who(state.other)}.", Pace.BRISK)


def terms(state: Position) -> Iterator[str]:
    yield from ("withdraw", "propose")[: 1 + (state.offer != NO_OFFER)]
    spare = minus(state.hands[state.turn], state.offer[0].cargo)
    for verb, seat, lot in zip(("give", "ask"), (state.turn, state.other), state.offer, strict=True):
        if sum(lot.cargo) < min(MOST_OFFERED, sum(state.hands[seat])):
            yield from (f"{verb} {RESOURCES[kind]}" for kind in KINDS if verb == "ask" or spare[kind])
        if lot.face == NONE:
            yield from (f"{verb} {face + 1}" for face in FACES if state.cubes[seat][face] != NONE)


def on_give(state: Position, move: Move) -> None:
    side = move.verb == "ask"
    lot = state.offer[side]
    lot = Lot(plus(lot.cargo, cargo_of(move.words)), move.numbers[0] - 1 if move.numbers else lot.face)
    state.offer = (state.offer[0], lot) if side else (lot, state.offer[1])
    state.whisper(state.turn, _offer_words(state), f"{who(state.turn)} adds to the offer.", Pace.BRISK)


def _offer_words(state: Position) -> str:
    given, asked = (
        state.offer[0].words(state.cubes[state.turn]),
        state.offer[1].words(state.cubes[state.other]),
    )
    return f"{who(state.turn)} offers {given}, for {asked}."


def on_propose(state: Position, _: Move) -> None:
    state.go(Phase.ANSWER, state.other)
    pair = (state.turn, state.other)
    state.whisper(pair, _offer_words(state), f"{who(state.turn)} makes {who(state.other)} an offer.")
    for seat, lot in zip(pair, state.offer, strict=True):
        if lot.face != NONE:
            state.whisper(pair, f"{who(seat)}’s tile would come off face {lot.face + 1}.", pace=Pace.BRISK)


def on_decline(state: Position, move: Move) -> None:
    name, state.offer, state.other = who(state.actor), NO_OFFER, NONE
    state.go(Phase.TRADE, state.turn)
    state.tell(f"{name} {move.verb}s the offer.")


def on_accept(state: Position, _: Move) -> None:
    pair, lots, state.offer = (state.turn, state.other), state.offer, NO_OFFER
    for giver, taker, lot in zip(pair, reversed(pair), lots, strict=True):
        state.hand_over(giver, taker, lot.cargo)
        if lot.face != NONE:
            state.loose += ((taker, state.cubes[giver][lot.face]),)
            state.cubes[giver] = fitted(state.cubes[giver], lot.face, NONE)
    state.phase = Phase.FIT
    given, asked = (
        " and ".join([count(sum(lot.cargo), "card"), *["a tile"] * (lot.face != NONE)]) for lot in lots
    )
    state.tell(f"{who(state.other)} accepts, and gives {who(state.turn)} {asked} for {given}.")
    for giver in pair if state.loose else ():
        state.locally(state.cube_line(giver), pace=Pace.BRISK)
    _next_fit(state)


def on_fit(state: Position, move: Move) -> None:
    (seat, tile), face = state.loose[0], move.numbers[0]
    state.cubes[seat], state.loose = fitted(state.cubes[seat], face - 1, tile), state.loose[1:]
    state.locally(f"{who(seat)} fits the {NAMES[tile]} on face {face}.", f"{who(seat)} fits the tile.")
    _next_fit(state)


def _next_fit(state: Position) -> None:
    if state.loose:
        state.actor = state.loose[0][0]
    else:
        state.acted = True


on_ask, on_withdraw = on_give, on_decline
