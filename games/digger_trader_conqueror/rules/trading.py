"""The rules of the Trade action: the market, and exchanges between ships."""

from abc import ABC
from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine import CHANCE, Move, Pace, who
from tabletop.engine.words import count

from .cargo import KINDS, RESOURCES, cargo_of, minus, plus, some
from .equipment import FACES, NAMES, NONE, fitted
from .planets import SLOTS
from .space import Space
from .view import NO_OFFER, Lot, Phase

MOST_OFFERED = 3  # cards on each side of an exchange
_SHELVES = ("first", "second", "third", "fourth")


class Trading(Space, ABC):
    def _trades(self) -> Iterator[str]:
        planet = self.planets[self.here]
        yield "done"
        for slot in SLOTS:
            for coin in planet.coins:
                if planet.market[slot] != NONE and self.hands[self.turn][coin] >= planet.price(slot, coin):
                    yield from (f"buy {slot + 1} {face + 1} {RESOURCES[coin]}" for face in FACES)
        if not (self.bought or self.asked):
            yield from (f"offer {other}" for other in self.crew(self.here) if other != self.turn)

    def _on_buy(self, move: Move) -> None:
        seat, planet, coin = self.turn, self.planets[self.here], RESOURCES.index(move.words[2])
        slot, face = (number - 1 for number in move.numbers)
        tile, price = planet.market[slot], planet.price(slot, coin)
        self.planets[self.here] = replace(planet, market=fitted(planet.market, slot, NONE))
        self.hands[seat] = minus(self.hands[seat], some(coin, price))
        self.cubes[seat] = fitted(self.cubes[seat], face, tile)
        self.bought += 1
        self.locally(
            f"{who(seat)} pays {price} {RESOURCES[coin]} for the {_SHELVES[slot]} tile, "
            f"a {NAMES[tile]}, and fits it on face {face + 1}.",
            f"{who(seat)} buys a tile for {count(price, 'resource')}.",
        )

    def _on_done(self, _: Move) -> None:
        if self.bought:
            self.pending = (self.here,) * self.bought
            self._go(Phase.RESTOCK, CHANCE)
            self.tell(f"{who(self.turn)} leaves the market.", Pace.BRISK)
        else:
            self.tell(f"{who(self.turn)} buys nothing.")
            self._next_action()

    def _on_offer(self, move: Move) -> None:
        self.phase, self.other, self.asked = Phase.OFFER, move.numbers[0], True
        self.tell(f"{who(self.turn)} draws up an offer for {who(self.other)}.", Pace.BRISK)

    def _terms(self) -> Iterator[str]:
        yield from ("withdraw", "propose")[: 1 + (self.offer != NO_OFFER)]
        spare = minus(self.hands[self.turn], self.offer[0].cargo)
        for verb, seat, lot in zip(("give", "ask"), (self.turn, self.other), self.offer, strict=True):
            if sum(lot.cargo) < min(MOST_OFFERED, sum(self.hands[seat])):
                yield from (f"{verb} {RESOURCES[kind]}" for kind in KINDS if verb == "ask" or spare[kind])
            if lot.face == NONE:
                yield from (f"{verb} {face + 1}" for face in FACES if self.cubes[seat][face] != NONE)

    def _on_give(self, move: Move) -> None:
        side = move.verb == "ask"
        lot = self.offer[side]
        lot = Lot(plus(lot.cargo, cargo_of(move.words)), move.numbers[0] - 1 if move.numbers else lot.face)
        self.offer = (self.offer[0], lot) if side else (lot, self.offer[1])
        self.whisper(self.turn, self._offer_words(), f"{who(self.turn)} adds to the offer.", Pace.BRISK)

    _on_ask = _on_give

    def _offer_words(self) -> str:
        given, asked = self.offer[0].words(self.cubes[self.turn]), self.offer[1].words(self.cubes[self.other])
        return f"{who(self.turn)} offers {given}, for {asked}."

    def _on_propose(self, _: Move) -> None:
        self._go(Phase.ANSWER, self.other)
        pair = (self.turn, self.other)
        self.whisper(pair, self._offer_words(), f"{who(self.turn)} makes {who(self.other)} an offer.")
        for seat, lot in zip(pair, self.offer, strict=True):
            if lot.face != NONE:
                self.whisper(pair, f"{who(seat)}’s tile would come off face {lot.face + 1}.", pace=Pace.BRISK)

    def _on_decline(self, move: Move) -> None:
        name, self.offer, self.other = who(self.actor), NO_OFFER, NONE
        self._go(Phase.TRADE, self.turn)
        self.tell(f"{name} {move.verb}s the offer.")

    _on_withdraw = _on_decline

    def _on_accept(self, _: Move) -> None:
        pair, lots, self.offer = (self.turn, self.other), self.offer, NO_OFFER
        for giver, taker, lot in zip(pair, reversed(pair), lots, strict=True):
            self._hand_over(giver, taker, lot.cargo)
            if lot.face != NONE:
                self.loose += ((taker, self.cubes[giver][lot.face]),)
                self.cubes[giver] = fitted(self.cubes[giver], lot.face, NONE)
        self.phase = Phase.FIT
        given, asked = (
            " and ".join([count(sum(lot.cargo), "card"), *["a tile"] * (lot.face != NONE)]) for lot in lots
        )
        self.tell(f"{who(self.other)} accepts: {given}, for {asked}.")
        for giver in pair if self.loose else ():
            self.locally(self.cube_line(giver), pace=Pace.BRISK)
        self._next_fit()

    def _on_fit(self, move: Move) -> None:
        (seat, tile), face = self.loose[0], move.numbers[0]
        self.cubes[seat], self.loose = fitted(self.cubes[seat], face - 1, tile), self.loose[1:]
        self.locally(f"{who(seat)} fits the {NAMES[tile]} on face {face}.", f"{who(seat)} fits the tile.")
        self._next_fit()

    def _next_fit(self) -> None:
        if self.loose:
            self.actor = self.loose[0][0]
        else:
            self._next_action()
