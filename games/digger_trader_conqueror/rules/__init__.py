"""The rules of Digger, Trader, Conqueror.

What happens on a planet is told only to the seats there. That a step is taken, and by whom, is always public.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Setup, who
from tabletop.engine.words import count

from . import equipment, flying, planets, trading
from .cargo import KINDS, RESOURCES, cargo_of, cargo_words, handfuls, minus, plus, set_points, some
from .equipment import DRILL, FACES, NAMES, NONE, TILES, fitted, haul, lacking
from .planets import CHARTS, NEEDS, PLANET_IDS, PLANET_POINTS, PLANETS, ROUNDS, SCRAP_EVERY, SLOTS, STOCKS
from .position import Position
from .view import NO_OFFER, THREAT, UNSEEN, Glimpse, Phase, Report, View, guessed_cube, guessed_hand

SCORING = (
    f"A planet that you own scores {PLANET_POINTS}. Three different cards score 3, and so do four alike."
)
FLIPS = ((1, 3), (2, 2), (3, 1))  # how many cards a dig turns up, and how often
_STEPS = {name[3:]: f for name, f in (vars(flying) | vars(trading)).items() if name.startswith("on_")}
_WHOLE = ("actor", "players", "round", "phase", "turn", "other", "pending", "asked", "bought", "meetings")
_LISTS = ("owners", "conquests", "places", "plans", "spurned")


class State(Position):
    view_type = View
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
                return list(trading.trades(self))
            case Phase.OFFER:
                return list(trading.terms(self))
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
                winner, loser = flying.outcome(self)
                size = haul(self.cubes[winner], self.cubes[loser], sum(self.hands[loser]))
                return handfuls("seize", self.hands[loser], [(size, 1)])
        return STOCKS

    def play(self, move: Move) -> None:
        if step := _STEPS.get(move.verb):
            step(self, move)
        else:
            getattr(self, f"_on_{move.verb}")(move)
        while self.acted:
            self._next_action()

    def teaches(self, move: Move) -> bool:
        """A move that lets a flight or a conquest go ahead may bring a ship or a planet into sight."""
        if self.plans[(self.turn + 1) % self.players] in ("", "dig", "trade"):
            return False
        if move.verb in ("dig", "trade", "conquer", "course"):
            return self.plans.count("") == 1
        after = self.copy()
        after.play(move)
        return (after.round, after.turn) != (self.round, self.turn)

    def progress(self) -> str:
        if self.phase is Phase.COUNT:
            return "The count"
        return f"Round {self.round} of {ROUNDS[self.players]}" if self.round else "Charting the planets"

    def endings(self) -> list[Ending]:
        last = ROUNDS[self.players]
        tip = f"After round {last} the most points win. {SCORING}"
        warning = {last - 1: "Two rounds left", last: "Last round!"}.get(self.round, "")
        return [Ending(f"Ends after round {last}", self.round, last, tip, warning)]

    def reckoning(self) -> list[Count]:
        _, owned, held = zip(*self._ranks(), strict=True)
        parts = [
            Count("Planets", [PLANET_POINTS * number for number in owned]),
            Count("Sets of cards", list(map(set_points, self.hands))),
        ]
        first, second, *_ = sorted(self._ranks(), reverse=True)
        if first[0] == second[0] and first[1] != second[1]:
            return [*parts, Count("Tie-break: planets", owned, False)]
        return parts + [Count("Tie-break: cards", held, False)] * (
            first[:2] == second[:2] and first != second
        )

    def _ranks(self) -> list[tuple[int, int, int]]:
        return [(score, self.owners.count(s), sum(self.hands[s])) for s, score in enumerate(self.standing())]

    def standing(self) -> list[int]:
        return [PLANET_POINTS * self.owners.count(s) + set_points(hand) for s, hand in enumerate(self.hands)]

    def result(self) -> Result:
        scores, ranks = self.standing(), self._ranks()
        best = max(ranks)
        if ranks.count(best) > 1:
            return Result.ranked(scores, "Points, planets and resources are all level.", ranks)
        sets = best[0] - PLANET_POINTS * best[1]
        why = f"{who(ranks.index(best))} holds {count(best[1], 'planet')}, and {sets} points in sets"
        more = "cards" if sorted(ranks)[-2][1] == best[1] else "planets"
        tie = f", and wins the tie with more {more}" * (scores.count(best[0]) > 1)
        return Result.ranked(scores, f"{why}{tie}.", ranks)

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
            self.whisper(self.crew(number), f"A {move.words[0]} comes into the market.", pace=Pace.BRISK)
        self._dealt()

    def _dealt(self) -> None:
        if not self.round:  # nobody sees a planet until it is whole
            new = self.pending[0]
            self.whisper((), f"{PLANETS[new]} takes shape.", pace=Pace.BRISK, shown=repr(self.planets[new]))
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
        self.go(Phase.ANNOUNCE, self.turn)
        for seat in range(self.players * (self.round == 1)):
            self.describe(seat, self.places[seat])
        last = " It is the last." if self.round == ROUNDS[self.players] else ""
        self.tell(
            f"Round {self.round}: {who(self.turn)} goes first.{last}", Pace.PLAIN if last else Pace.BRISK
        )

    def _end_round(self) -> None:
        if self.round == ROUNDS[self.players]:
            self.go(Phase.COUNT, OVER)
            self.tell("The holds are opened, and planets and sets are counted.", Pace.HOLD, "count", True)
        elif self.round % SCRAP_EVERY == 0:
            self.pending = tuple(range(len(self.planets)))
            self.go(Phase.SCRAP, CHANCE)
            self.tell("Every market scraps its cheapest tile.", cue="scrap")
        else:
            self._begin_round()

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
        self.tell(
            f"{who(self.turn)} threatens {who(self.other)}: “A report, or I come for you.”", cue="threat"
        )

    def _ask_report(self, other: int, gift: int) -> None:
        self.other, self.gift, self.asked = other, gift, True
        self.go(Phase.BARGAIN, other)

    def _on_report(self, _: Move) -> None:
        seat, other, planet = self.turn, self.other, self.places[self.other]
        self.hand_over(seat, other, some(self.gift))
        self.remember(seat, planet)
        self._end_bargain(f"{who(other)} sends {who(seat)} a report of {PLANETS[planet]}.")
        self.describe(seat, planet)

    def _on_refuse(self, _: Move) -> None:
        if self.gift == THREAT:
            self.spurned[self.turn] = self.other
        self._end_bargain(f"{who(self.other)} refuses {who(self.turn)} a report.")

    def _end_bargain(self, words: str) -> None:
        self.other = self.gift = NONE
        self.go(Phase.ANNOUNCE, self.turn)
        self.tell(words)

    def _on_dig(self, move: Move) -> None:
        place = f"{'' if move.verb == 'conquer' else 'on '}{PLANETS[self.here]}"
        self._announce(move.verb, f"will {move.verb} {place}")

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
                self.go(Phase.FLIP, CHANCE)
            case "trade":
                self.go(Phase.TRADE, self.turn)
            case "conquer":
                self._conquer()
            case _:
                flying.fly(self, PLANET_IDS.index(plan))

    def _next_action(self) -> None:
        self.plans[self.turn], self.acted = "", False
        if self._pass_turn():
            self._carry_out()
        else:
            self._end_round()

    # Digging.

    def _on_flip(self, move: Move) -> None:
        planet, found = self.planets[self.here], cargo_of(move.words)
        self.heaps[self.here] = minus(self.heaps[self.here], found)
        self.planets[self.here] = replace(planet, up=plus(planet.up, found), down=planet.down - sum(found))
        self.go(Phase.TAKE, self.turn)
        self.locally(f"{who(self.turn)} digs, and turns up {cargo_words(found)}.", pace=Pace.BRISK)

    def _on_take(self, move: Move) -> None:
        planet, card, name = self.planets[self.here], cargo_of(move.words), who(self.turn)
        self.planets[self.here] = replace(planet, up=minus(planet.up, card))
        self.hands[self.turn] = plus(self.hands[self.turn], card)
        if any(card):
            self.locally(f"{name} takes {cargo_words(card)}.", f"{name} digs up a resource.")
        else:
            self.tell(f"{name} finds the heap dug out.")
        self._next_action()

    # Conquering.

    def _conquer(self) -> None:
        seat, name, owner = self.turn, PLANETS[self.here], self.owners[self.here]
        if lacking(self.cubes[seat], self.planets[self.here].needs):
            self.tell(f"{who(seat)} no longer has what {name} requires, and loses the action.", Pace.SLOW)
            self._next_action()
            return
        self.owners[self.here] = seat
        self.go(Phase.ATTACH, seat)
        taken = f" from {who(owner)}" * (owner != NONE)
        self.tell(f"{who(seat)} conquers {name}{taken}, for {PLANET_POINTS} points!", Pace.SLOW, "conquest")

    def _on_attach(self, move: Move) -> None:
        seat, planet, face = self.turn, self.planets[self.here], move.numbers[0]
        tile, words = self.cubes[seat][face - 1], f"{who(seat)} fortifies {PLANETS[self.here]} with %s."
        self.cubes[seat] = fitted(self.cubes[seat], face - 1, NONE)
        self.planets[self.here] = replace(planet, needs=(*planet.needs, tile))
        self.conquests[self.here] += 1
        self.locally(words % f"the {NAMES[tile]} from face {face}", words % "a tile")
        self._next_action()

    # What a seat knows.

    def view(self, seat: int | None) -> View:
        return self._view(seat, self.phase is Phase.COUNT)

    def face_up(self, seat: int) -> View:
        return self._view(seat, True)

    def _view(self, seat: int | None, bare: bool) -> View:
        seats, every = range(self.players), range(len(self.planets))
        reports = list((None,) * len(every) if seat is None else self.reports[seat])
        cubes = list((None,) * self.players if seat is None else self.glimpses[seat])
        in_sight = every if bare else () if seat is None else (self.places[seat],)
        for planet in in_sight:
            reports[planet] = Report(self.planets[planet], self.round) if self.round or bare else None
            for other in self.crew(planet):
                cubes[other] = Glimpse(self.cubes[other], self.round)
        near, party = self.here in in_sight, bare or seat in (self.turn, self.other)
        shown = party if self.phase is Phase.ANSWER else bare or seat == self.turn
        public = {name: getattr(self, name) for name in _WHOLE}
        public |= {name: tuple(getattr(self, name)) for name in _LISTS}
        return View(
            seat,
            **public,
            held=tuple(map(sum, self.hands)),
            hands=tuple(self.hands[other] if bare or other == seat else None for other in seats),
            reports=tuple(reports),
            cubes=tuple(cubes),
            gift=self.gift if party or self.gift in (NONE, THREAT) else UNSEEN,
            offer=self.offer if shown else NO_OFFER,
            loose=self.loose if near else tuple((owner, NONE) for owner, _ in self.loose),
            rolls=self.rolls if near else ((),) * len(self.rolls),
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(view.players, {}))
        vars(state).update({name: getattr(view, name) for name in _WHOLE})
        vars(state).update({name: list(getattr(view, name)) for name in _LISTS})
        state.offer = view.offer
        state.gift = rng.choice(KINDS) if view.gift == UNSEEN else view.gift
        state.loose = tuple((seat, rng.choice(TILES) if tile == NONE else tile) for seat, tile in view.loose)
        state.rolls = tuple(faces or (rng.choice(FACES),) for faces in view.rolls)
        if view.seat is not None:
            state.reports[view.seat], state.glimpses[view.seat] = view.reports, view.cubes
        for number, report in enumerate(view.reports):
            if report and view.in_sight(number):
                state.planets[number] = report.planet
            elif view.round or view.phase is not Phase.CHART or number not in view.pending:
                last = report.planet if report else None
                state.planets[number] = planets.guessed(last, view.conquests[number], rng)
            state.heaps[number] = planets.guessed_heap(state.planets[number], rng)
        for seat in range(view.players):
            state.hands[seat] = view.hands[seat] or guessed_hand(view, seat, state.gift, rng)
            seen = view.in_sight(view.places[seat])
            state.cubes[seat] = view.cube(seat) if seen else guessed_cube(view, seat, rng)
        return state
