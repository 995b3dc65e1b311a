"""The rules of Digger, Trader, Conqueror.

What happens on a planet is told only to the seats there. That a step is taken, and by whom, is always public.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from tabletop.engine import CHANCE, OVER, Move, Pace, Result, who
from tabletop.engine.words import count

from . import equipment
from .cargo import KINDS, RESOURCES, Cargo, cargo_of, cargo_words, handfuls, minus, plus, set_points, some
from .equipment import DRILL, FACES, NAMES, NONE, SCANNER, fitted, haul, lacking, strength
from .planets import CHARTS, NEEDS, PLANET_IDS, PLANET_POINTS, PLANETS, ROUNDS, SCRAP_EVERY, SLOTS, STOCKS
from .space import Space
from .view import NO_OFFER, THREAT, Lot, Phase

FLIPS = ((1, 3), (2, 2), (3, 1))  # how many cards a dig turns up, and how often
MOST_OFFERED = 3  # cards on each side of an exchange


class State(Space):
    secret_verbs = frozenset(
        {"chart", "needs", "stock", "bargain", "flip", "take", "buy", "give", "ask", "fit"}
        | {"roll", "seize", "wreck", "attach"}
    )

    def moves(self) -> Sequence[str]:
        planet, cube = self.planets[self.here], self.cubes[self.actor]
        match self.phase:
            case Phase.ANNOUNCE:
                return list(self._announcements())
            case Phase.COURSE:
                return [f"course {PLANET_IDS[n]}" for n in range(len(self.planets)) if n != self.here]
            case Phase.BARGAIN:
                return ["report", "refuse"]
            case Phase.TAKE:
                return [f"take {RESOURCES[kind]}" for kind in KINDS if planet.up[kind]] or ["take nothing"]
            case Phase.TRADE:
                return list(self._trades())
            case Phase.OFFER:
                return list(self._terms())
            case Phase.ANSWER:
                able = min(minus(self.hands[self.actor], self.offer[1].cargo)) >= 0
                return ["accept", "decline"] if able else ["decline"]
            case Phase.FIT:
                return [f"fit {face + 1}" for face in FACES]
            case Phase.MEET:
                return ["fight", "peace"]
            case Phase.SPOILS:
                theirs = self.cubes[sum(self.meetings[0]) - self.actor]
                return ["loot", *(f"wreck {face + 1}" for face in FACES if theirs[face] != NONE)]
        return [f"attach {face + 1}" for face in FACES if cube[face] != NONE]

    def odds(self) -> Mapping[str, int]:
        match self.phase:
            case Phase.CHART:
                return CHARTS
            case Phase.NEEDS:
                return NEEDS
            case Phase.FLIP:
                drill = DRILL in self.cubes[self.turn]
                return handfuls("flip", self.heaps[self.here], [(size + drill, odds) for size, odds in FLIPS])
            case Phase.ROLL:
                rolls = equipment.rolls(self.cubes[self.meetings[0][len(self.rolls)]])
                return {" ".join(["roll", *(str(f + 1) for f in faces)]): n for faces, n in rolls.items()}
            case Phase.SEIZE:
                winner, loser = self._outcome()
                size = haul(self.cubes[winner], self.cubes[loser], sum(self.hands[loser]))
                return handfuls("seize", self.hands[loser], [(size, 1)])
        return STOCKS

    def play(self, move: Move) -> None:
        getattr(self, f"_on_{move.verb}")(move)

    def retractable(self, move: Move) -> bool:
        return move.verb in ("move", "buy", "offer", "give", "ask")

    def progress(self) -> str:
        if self.phase is Phase.COUNT:
            return "The count"
        return f"Round {self.round} of {ROUNDS[self.players]}" if self.round else "Charting the planets"

    def standing(self) -> list[int]:
        return [PLANET_POINTS * self.owners.count(s) + set_points(hand) for s, hand in enumerate(self.hands)]

    def result(self) -> Result:
        scores = self.standing()
        ranks = [(score, self.owners.count(s), sum(self.hands[s])) for s, score in enumerate(scores)]
        best = max(ranks)
        if ranks.count(best) > 1:
            return Result.ranked(scores, "Points, planets and resources are all level.", ranks)
        sets = best[0] - PLANET_POINTS * best[1]
        why = f"{who(ranks.index(best))} holds {count(best[1], 'planet')}, and {sets} points in sets"
        return Result.ranked(
            scores, why + (", and wins the tie." if scores.count(best[0]) > 1 else "."), ranks
        )

    # Setting up, and the passing of rounds.

    def _on_chart(self, move: Move) -> None:
        number, kinds = self.pending[0], tuple(map(RESOURCES.index, move.words))
        self.planets[number] = replace(self.planets[number], veins=kinds[:2], coins=kinds[2:])
        self.heaps[number] = self.planets[number].heap
        self._dealt()

    def _on_needs(self, move: Move) -> None:
        number = self.pending[0]
        self.planets[number] = replace(self.planets[number], needs=tuple(map(NAMES.index, move.words)))
        self._dealt()

    def _on_stock(self, move: Move) -> None:
        number = self.pending[0]
        self.planets[number] = self.planets[number].stocked(NAMES.index(move.words[0]))
        if self.round:
            self.whisper(self.crew(number), f"The line slides down, and a {move.words[0]} comes in.")
        self._dealt()

    def _dealt(self) -> None:
        if not self.round:  # nobody sees a planet until it is whole
            self.whisper((), f"{PLANETS[self.pending[0]]} takes shape.", pace=Pace.BRISK)
        self.pending, every = self.pending[1:], tuple(range(len(self.planets)))
        if self.pending:
            return
        match self.phase:
            case Phase.CHART:
                self.phase, self.pending = Phase.NEEDS, every
            case Phase.NEEDS:
                self.phase, self.pending = Phase.STOCK, every * len(SLOTS)
            case Phase.RESTOCK:
                self._next_action()
            case _:
                self._begin_round()

    def _begin_round(self) -> None:
        self.round += 1
        self.turn = (self.round - 1) % self.players
        self._go(Phase.ANNOUNCE, self.turn)
        for seat in range(self.players * (self.round == 1)):
            self.describe(seat, self.places[seat])
        last = " It is the last." if self.round == ROUNDS[self.players] else ""
        self.tell(
            f"Round {self.round}: {who(self.turn)} goes first.{last}", Pace.PLAIN if last else Pace.BRISK
        )

    def _end_round(self) -> None:
        if self.round == ROUNDS[self.players]:
            self._go(Phase.COUNT, OVER)
            self.tell("The holds are opened, and planets and sets are counted.", Pace.HOLD, "count", True)
        elif self.round % SCRAP_EVERY == 0:
            self.pending = tuple(range(len(self.planets)))
            self._go(Phase.SCRAP, CHANCE)
            self.tell("Every market scraps its cheapest tile.")
        else:
            self._begin_round()

    def _go(self, phase: Phase, actor: int) -> None:
        self.phase, self.actor = phase, actor

    def _pass_turn(self) -> bool:
        """Go on to the next seat. False if every seat has had its turn."""
        self.turn, self.other, self.asked, self.bought = (self.turn + 1) % self.players, NONE, False, 0
        return self.turn != (self.round - 1) % self.players

    # Bargains and announcements.

    def _announcements(self) -> Iterator[str]:
        seat, planet = self.turn, self.planets[self.here]
        yield from ("trade", "move")
        if planet.down or any(planet.up):
            yield "dig"
        if self.owners[self.here] != seat and not lacking(self.cubes[seat], planet.needs):
            yield "conquer"
        for other, place in enumerate(self.places):
            if place != self.here and not self.asked:
                yield f"threaten {other}"
                yield from (f"bargain {other} {RESOURCES[kind]}" for kind in KINDS if self.hands[seat][kind])

    def _on_bargain(self, move: Move) -> None:
        self._ask_report(move.numbers[0], RESOURCES.index(move.words[1]))
        planet = PLANETS[self.places[self.other]]
        words = f"{who(self.turn)} offers {who(self.other)} %s for a report of {planet}."
        self.whisper((self.turn, self.other), words % f"1 {move.words[1]}", words % "a resource")

    def _on_threaten(self, move: Move) -> None:
        self._ask_report(move.numbers[0], THREAT)
        self.tell(f"{who(self.turn)} to {who(self.other)}: “A report, or I come for you.”", cue="threat")

    def _ask_report(self, other: int, gift: int) -> None:
        self.other, self.gift, self.asked = other, gift, True
        self._go(Phase.BARGAIN, other)

    def _on_report(self, _: Move) -> None:
        seat, other, planet = self.turn, self.other, self.places[self.other]
        self._hand_over(seat, other, some(self.gift))
        self.remember(seat, planet)
        self._end_bargain(f"{who(other)} sends {who(seat)} a report of {PLANETS[planet]}.")
        self.describe(seat, planet)

    def _on_refuse(self, _: Move) -> None:
        if self.gift == THREAT:
            self.spurned[self.turn] = self.other
        self._end_bargain(f"{who(self.other)} tells {who(self.turn)} nothing.")

    def _end_bargain(self, words: str) -> None:
        self.other = self.gift = NONE
        self._go(Phase.ANNOUNCE, self.turn)
        self.tell(words)

    def _hand_over(self, giver: int, taker: int, cargo: Cargo) -> None:
        self.hands[giver], self.hands[taker] = minus(self.hands[giver], cargo), plus(self.hands[taker], cargo)

    def _on_dig(self, move: Move) -> None:
        self._announce(
            move.verb, f"will {move.verb} {'' if move.verb == 'conquer' else 'on '}{PLANETS[self.here]}"
        )

    _on_trade = _on_conquer = _on_dig

    def _on_move(self, _: Move) -> None:
        self.phase = Phase.COURSE
        self.tell(f"{who(self.turn)} plots a course.", Pace.BRISK)

    def _on_course(self, move: Move) -> None:
        self._announce(move.words[0], f"will move to {move.words[0].title()}")

    def _announce(self, plan: str, words: str) -> None:
        self.plans[self.turn], self.phase = plan, Phase.ANNOUNCE
        self.tell(f"{who(self.turn)} {words}.")
        if self._pass_turn():
            self.actor = self.turn
        else:
            self._carry_out()

    def _carry_out(self) -> None:
        match plan := self.plans[self.turn]:
            case "dig":
                self._go(Phase.FLIP, CHANCE)
            case "trade":
                self._go(Phase.TRADE, self.turn)
            case "conquer":
                self._conquer()
            case _:
                self._fly(PLANET_IDS.index(plan))

    def _next_action(self) -> None:
        self.plans[self.turn] = ""
        if self._pass_turn():
            self._carry_out()
        else:
            self._end_round()

    # Digging.

    def _on_flip(self, move: Move) -> None:
        planet, found = self.planets[self.here], cargo_of(move.words)
        self.heaps[self.here] = minus(self.heaps[self.here], found)
        self.planets[self.here] = replace(planet, up=plus(planet.up, found), down=planet.down - sum(found))
        self._go(Phase.TAKE, self.turn)
        self.locally(f"{who(self.turn)} digs, and turns up {cargo_words(found)}.")

    def _on_take(self, move: Move) -> None:
        planet, card, name = self.planets[self.here], cargo_of(move.words), who(self.turn)
        self.planets[self.here] = replace(planet, up=minus(planet.up, card))
        self.hands[self.turn] = plus(self.hands[self.turn], card)
        if any(card):
            self.locally(f"{name} takes {cargo_words(card)}.", f"{name} digs up a resource.")
        else:
            self.tell(f"{name} finds the heap dug out.")
        self._next_action()

    # Trading.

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
            f"{who(seat)} pays {price} {RESOURCES[coin]} for tile {slot + 1}, "
            f"and fits the {NAMES[tile]} on face {face + 1}.",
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
        yield "propose" if self.offer != NO_OFFER else "withdraw"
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

    # Moving and fighting.

    def _fly(self, planet: int) -> None:
        seat, hosts = self.turn, self.crew(planet)
        self.remember(seat, self.here)
        for other in self.crew(self.here):
            self.glimpse(other, seat)
        self.places[seat], self.plans[seat] = planet, ""
        self.tell(f"{who(seat)} lands on {PLANETS[planet]}.", cue="land")
        self.describe(seat, planet)
        self.whisper(hosts, self.cube_line(seat), pace=Pace.BRISK)
        if SCANNER in self.cubes[seat]:
            beyond = (planet + 1) % len(self.planets)
            self.remember(seat, beyond)
            self.whisper(seat, f"{who(seat)}’s scanner sweeps {PLANETS[beyond]}.")
            self.describe(seat, beyond)
        self.meetings = (*((seat, host) for host in hosts), *((host, seat) for host in hosts))
        self._next_meeting()

    def _next_meeting(self) -> None:
        self.rolls = ()
        if self.meetings:
            self._go(Phase.MEET, self.meetings[0][0])
        else:
            self._next_action()

    def _on_peace(self, _: Move) -> None:
        seat, other = self.meetings[0]
        self.tell(f"{who(seat)} leaves {who(other)} in peace.")
        self.meetings = self.meetings[1:]
        self._next_meeting()

    def _on_fight(self, _: Move) -> None:
        seat, other = self.meetings[0]
        if self.spurned[seat] == other:
            self.spurned[seat] = NONE
        self._go(Phase.ROLL, CHANCE)
        self.tell(f"{who(seat)} attacks {who(other)}!", cue="attack")

    def _on_roll(self, move: Move) -> None:
        seat, before = self.meetings[0][len(self.rolls)], self.rolls
        for shown, pips in enumerate(move.numbers, 1):
            self.rolls = (*before, tuple(number - 1 for number in move.numbers[:shown]))
            tile = self.cubes[seat][pips - 1]
            again = ", and rolls again" if shown < len(move.numbers) else ""
            self.locally(
                f"{who(seat)} rolls {pips}{f' with a {NAMES[tile]}' * (tile != NONE)}{again}.", "", Pace.SLOW
            )
        if len(self.rolls) < 2:
            return
        first, second = self._strengths()
        if first == second:
            self.locally(
                f"{first} against {second}: a tie changes nothing.", "The fight is a tie.", Pace.SLOW
            )
            self._end_fight()
            return
        winner, loser = self.meetings[0][:: 1 if first > second else -1]
        self._go(Phase.SPOILS, winner)
        words = f"{who(winner)} beats {who(loser)}"
        self.locally(f"{words}, {max(first, second)} to {min(first, second)}.", f"{words}.", Pace.SLOW, "hit")

    def _strengths(self) -> tuple[int, int]:
        (first, second), (one, two) = (self.cubes[s] for s in self.meetings[0]), (r[-1] for r in self.rolls)
        return strength(first, one, second[two]), strength(second, two, first[one])

    def _outcome(self) -> tuple[int, int]:
        """The looter and the looted."""
        return self.other, sum(self.meetings[0]) - self.other

    def _on_loot(self, _: Move) -> None:
        self.other = self.actor
        self._go(Phase.SEIZE, CHANCE)
        self.tell(f"{who(self.other)} breaks into the hold.", Pace.BRISK)

    def _on_seize(self, move: Move) -> None:
        (winner, loser), loot = self._outcome(), cargo_of(move.words)
        self._hand_over(loser, winner, loot)
        words = f"{who(winner)} loots %s from {who(loser)}."
        self.whisper((winner, loser), words % cargo_words(loot), words % count(sum(loot), "resource"))
        self._end_fight()

    def _on_wreck(self, move: Move) -> None:
        loser, face = sum(self.meetings[0]) - self.actor, move.numbers[0]
        words, tile = f"{who(self.actor)} wrecks {who(loser)}’s %s.", self.cubes[loser][face - 1]
        self.cubes[loser] = fitted(self.cubes[loser], face - 1, NONE)
        self.locally(words % f"{NAMES[tile]} on face {face}", words % "equipment")
        self._end_fight()

    def _end_fight(self) -> None:
        pair, self.other = set(self.meetings[0]), NONE
        self.meetings = tuple(meeting for meeting in self.meetings if set(meeting) != pair)
        self._next_meeting()

    # Conquering.

    def _conquer(self) -> None:
        seat, name, owner = self.turn, PLANETS[self.here], self.owners[self.here]
        if lacking(self.cubes[seat], self.planets[self.here].needs):
            self.tell(f"{who(seat)} no longer has what {name} requires, and loses the action.", Pace.SLOW)
            self._next_action()
            return
        self.owners[self.here] = seat
        self._go(Phase.ATTACH, seat)
        self.tell(
            f"{who(seat)} conquers {name}{f' from {who(owner)}' * (owner != NONE)}!", Pace.SLOW, "conquest"
        )

    def _on_attach(self, move: Move) -> None:
        seat, planet, face = self.turn, self.planets[self.here], move.numbers[0]
        tile, words = self.cubes[seat][face - 1], f"{who(seat)} fortifies {PLANETS[self.here]} with %s."
        self.cubes[seat] = fitted(self.cubes[seat], face - 1, NONE)
        self.planets[self.here] = replace(planet, needs=(*planet.needs, tile))
        self.conquests[self.here] += 1
        self.locally(words % f"the {NAMES[tile]} from face {face}", words % "a tile")
        self._next_action()
