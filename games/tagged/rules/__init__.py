"""The rules of Tagged. Every set of cells is a mask."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import Any, Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, Setup, who
from tabletop.engine.fitting import mask
from tabletop.engine.maps import spaces
from tabletop.engine.words import count, listed

from . import guesses
from .memory import Memory
from .rooms import GRID, PILE, ROOMS
from .things import DECKS, GOALS, THINGS, TRAITS, fit, plural
from .view import (
    EDITIONS,
    HAND,
    HIDDEN,
    LINES,
    ROUNDS,
    STICKERS,
    Person,
    Phase,
    Proof,
    Turn,
    View,
    sight,
    walks,
)

__all__ = ["EDITIONS", "State"]

NAMES = GRID.names
_NOTHING = (HIDDEN,) * len(NAMES)
_PUTS = {key: [f"put {key} {material}" for material in thing.materials] for key, thing in THINGS.items()}


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"put", "draw", "tag", "exchange"})

    def __init__(self, setup: Setup) -> None:
        self.room, self.far_sight = str(setup.options["room"]), setup.options["sight"] == "line"
        self.edition, self.penalty = EDITIONS[setup.revision], int(setup.options["penalty"])
        self.actor, self.turn = CHANCE, Turn()
        self.phase = Phase.LOTS if setup.options["starts"] == "drawn" else Phase.SCATTER
        self.starts = ROOMS[self.room].starts(setup.players)
        self.people = list(map(Person, self.starts))
        self.hands: list[tuple[str, ...]] = [()] * setup.players
        self.owed = tuple(seat for seat in range(setup.players) for _ in range(HAND))
        self.proof: Proof | None = None
        self.pile = DECKS[setup.players]
        self.under: tuple[tuple[int, str], ...] = ()  # goals put under the pile, and by whom
        self.aside: tuple[str, ...] = ()  # goals taken since the pile was last shuffled
        self.to_scatter = ROOMS[self.room].spots
        self.things: tuple[str, ...] = _NOTHING
        self.materials: tuple[str, ...] = _NOTHING
        self.tags, self.used = [0] * setup.players, 0
        self.memories = [Memory()] * (setup.players + 1)  # the last is an onlooker's, who has no eyes

    def moves(self) -> Sequence[str]:
        if self.phase is Phase.NAME:
            return [f"name {trait}" for trait in TRAITS]
        if self.proof:
            return [f"use {NAMES[cell]}" for cell in spaces(self.proof.spots & ~self.proof.chosen)]
        seat, moves = self.actor, ["end"]
        me = self.people[seat]
        if not self.turn.walked:
            moves += [f"walk {NAMES[cell]}" for cell in walks(self.room, self._places(), seat)]
        if me.stickers and not self.turn.tagged:
            moves += [f"tag {NAMES[cell]}" for cell in spaces(self._reach(seat) & ~sum(self.tags))]
        if GRID.blocks[me.at] >> PILE & 1 and not me.exchanged:
            hand = sorted(self.hands[seat])
            sets = (goals for size in range(len(hand)) for goals in combinations(hand, size + 1))
            moves += [" ".join(("exchange", *goals)) for goals in sets]
        if me.stickers:
            moves += [f"accuse {rival}" for rival in range(len(self.people)) if rival != seat]
        return moves

    def odds(self) -> Mapping[str, int]:
        if self.phase is Phase.LOTS:
            return {f"start {place}": 1 for place in range(len(self.starts))}
        if self.phase is Phase.DRAW:
            return {f"draw {goal}": 1 for goal in self.pile}
        placed = set(self.things)
        return {move: 1 for thing, moves in _PUTS.items() if thing not in placed for move in moves}

    def play(self, move: Move) -> None:
        match move.verb:
            case "start":
                self._start(move.numbers[0])
            case "put":
                self._put(*move.words)
            case "draw":
                self._draw(move.words[0])
            case "walk":
                self._walk(GRID.named[move.words[0]])
            case "tag":
                self._tag(GRID.named[move.words[0]])
            case "use":
                self._use(GRID.named[move.words[0]])
            case "exchange":
                self._exchange(move.words)
            case "accuse":
                self.phase, self.turn = Phase.NAME, self.turn._replace(suspect=move.numbers[0])
                self.tell(f"{who(self.actor)} points at {who(move.numbers[0])}…", Pace.BRISK, "point")
            case "name":
                self._name(move.words[0])
            case _:
                self.tell(f"{who(self.actor)} is done.", Pace.BRISK)
                self._next_turn()

    def _start(self, place: int) -> None:
        self.starts = self.starts[place:] + self.starts[:place]
        self.phase, self.people = Phase.SCATTER, list(map(Person, self.starts))
        self.tell(f"By lot {who(0)} starts on {NAMES[self.starts[0]]}, and the rest clockwise.", Pace.BRISK)

    def _put(self, thing: str, material: str) -> None:
        cell = next(spaces(self.to_scatter))
        self.to_scatter ^= 1 << cell
        self.things = (*self.things[:cell], thing, *self.things[cell + 1 :])
        self.materials = (*self.materials[:cell], material, *self.materials[cell + 1 :])
        self.whisper((), f"The {THINGS[thing]} lies on {NAMES[cell]}.", pace=Pace.BRISK)
        if not self.to_scatter:
            self._look_round(f"Everyone steps into the {ROOMS[self.room].title} and looks round.", "enter")
            self._go_on()

    def _draw(self, goal: str) -> None:
        seat, self.owed = self.owed[0], self.owed[1:]
        self.pile = tuple(other for other in self.pile if other != goal)
        self.hands[seat] += (goal,)
        self._change(seat, denied=())
        self.whisper(
            seat, f"{who(seat)} draws a goal: {GOALS[goal]}.", f"{who(seat)} draws a goal.", Pace.BRISK
        )
        self._go_on()

    def _walk(self, cell: int) -> None:
        seat = self.actor
        trail = walks(self.room, self._places(), seat)[cell]
        self.turn = self.turn._replace(walked=True, trail=trail)
        self._change(seat, at=cell)
        self._look_round(f"{who(seat)} walks to {NAMES[cell]}.", "walk")

    def _tag(self, cell: int) -> None:
        seat, places, witnesses = self.actor, self._places(), []
        self.tags[seat] |= 1 << cell
        self.turn = self.turn._replace(tagged=True)
        self._change(seat, stickers=self.people[seat].stickers - 1)
        for other, memory in enumerate(self.memories):
            seen = sight(self.room, self.far_sight, places, other) if other < len(places) else 0
            if seen >> cell & 1:
                witnesses.append(other)
                self.memories[other] = memory._replace(noticed=memory.noticed | 1 << cell)
            else:
                self.memories[other] = memory.doubting(seat, self._reach(seat) & ~seen)
        told = f"{who(seat)} tags the {THINGS[self.things[cell]]} on {NAMES[cell]}."
        self.whisper(tuple(witnesses), told, f"{who(seat)} tags something out of sight.", cue="tag")
        self._go_on()

    def _exchange(self, goals: tuple[str, ...]) -> None:
        seat = self.actor
        self.hands[seat] = tuple(goal for goal in self.hands[seat] if goal not in goals)
        self.under += tuple((seat, goal) for goal in goals)
        self.owed = (seat,) * len(goals)
        self.turn = self.turn._replace(walked=True, tagged=True, swapped=len(goals))
        self._change(seat, exchanged=True)
        self.whisper(
            seat,
            f"{who(seat)} gives up {listed(GOALS[goal] for goal in goals)}.",
            f"{who(seat)} puts {count(len(goals), 'goal')} under the pile.",
        )
        self._go_on()

    def _name(self, trait: str) -> None:
        seat, suspect = self.actor, self.turn.suspect
        me, them = self.people[seat], self.people[suspect]
        self.phase, self.turn = Phase.TURN, self.turn._replace(walked=True, closing=True)
        self.tell(
            f"{who(seat)} accuses {who(suspect)} of being after {plural(trait)}…",
            Pace.SLOW,
            f"accuse {trait}",
        )
        if goal := _dearest([goal for goal in self.hands[suspect] if GOALS[goal].trait == trait]):
            self.hands[suspect] = tuple(other for other in self.hands[suspect] if other != goal)
            self._change(suspect, lost=(*them.lost, goal))
            self._change(seat, taken=(*me.taken, goal))
            self.owed, self.aside = (suspect,), (*self.aside, goal)
            prize = f"{GOALS[goal]}, worth {GOALS[goal].points} points"
            self.tell(f"{who(seat)} guesses and takes {who(suspect)}’s goal: {prize}.", Pace.SLOW, "right")
        else:
            self._change(suspect, denied=tuple(sorted({*them.denied, trait})))
            self._change(seat, stickers=me.stickers - 1, wrong=me.wrong + 1, fined=me.fined + self.penalty)
            cost = f"loses a sticker and {count(self.penalty, 'point')}"
            self.tell(
                f"{who(seat)} wrongly accuses {who(suspect)} over {plural(trait)}, and {cost}.",
                Pace.SLOW,
                "wrong",
            )
        self._go_on()

    def _go_on(self) -> None:
        """Draw what is owed and show what is met; then the turn goes on, or ends."""
        if self.owed and not self.pile:
            self._reshuffle()
        if self.owed:
            self.actor, self.phase = CHANCE, Phase.DRAW
            return
        for seat, hand in enumerate(self.hands):
            if goal := _dearest([goal for goal in hand if self._met(seat, goal)]):
                self._show(seat, goal)
                return
        if not all(self.hands):
            self._finish()
        elif self.turn.closing:
            self._next_turn()
        else:
            self.actor, self.phase = self.turn.seat, Phase.TURN

    def _reshuffle(self) -> None:
        """Half the deck is always out of the hands, so there are goals besides those being replaced."""
        under, aside = len(self.under), len(self.aside)
        if self.edition.fresh_draws and self.turn.closing:
            aside -= 1
        elif self.edition.fresh_draws:
            under -= self.turn.swapped
        self.pile = (*(goal for _, goal in self.under[:under]), *self.aside[:aside])
        self.under, self.aside = self.under[under:], self.aside[aside:]
        self.tell("The pile has run out, so the goals that were given up or taken are shuffled.")

    def _met(self, seat: int, goal: str) -> int:
        """The seat's unused tags that fit a goal, if they are enough for it."""
        trait, cells = GOALS[goal].trait, spaces(self.tags[seat] & ~self.used)
        fitting = [cell for cell in cells if fit(self.things[cell], self.materials[cell], trait)]
        return mask(fitting) if len(fitting) >= GOALS[goal].need else 0

    def _show(self, seat: int, goal: str) -> None:
        spots = self._met(seat, goal)
        self.actor, self.phase, self.proof = seat, Phase.USE, Proof(seat, goal, spots)
        self.hands[seat] = tuple(other for other in self.hands[seat] if other != goal)
        self.memories = [memory.after(spots, spots, self.tags) for memory in self.memories]
        self.tell(f"{who(seat)} has met a goal, and shows it: {GOALS[goal]}.", Pace.SLOW, "show")
        for cell in spaces(spots):
            thing = f"the {THINGS[self.things[cell]]} on {NAMES[cell]}, made of {self.materials[cell]}"
            self.tell(f"{who(seat)} holds up {thing}.", Pace.BRISK, "show")
        if spots.bit_count() == GOALS[goal].need:
            self._reach_goal(self.proof._replace(chosen=spots))

    def _use(self, cell: int) -> None:
        assert self.proof
        self.proof = proof = self.proof._replace(chosen=self.proof.chosen | 1 << cell)
        self.tell(f"{who(proof.seat)} uses the {THINGS[self.things[cell]]}.", Pace.BRISK)
        if proof.chosen.bit_count() == GOALS[proof.goal].need:
            self._reach_goal(proof)

    def _reach_goal(self, proof: Proof) -> None:
        seat, goal, room = proof.seat, GOALS[proof.goal], ROOMS[self.room]
        self.used |= proof.chosen
        self.phase, self.proof = Phase.TURN, None
        if seat == self.turn.seat:
            self.turn = self.turn._replace(walked=True)
        others = [person.at for other, person in enumerate(self.people) if other != seat]
        start = next(cell for cell in room.map.paths(self.starts[seat]) if cell not in others)
        self._change(seat, at=start, reached=(*self.people[seat].reached, proof.goal))
        score = f"{goal.points} for the goal and {goal.need} for its tags"
        self._look_round(f"{who(seat)} scores {score}, and goes back to the start.", "reached")
        self._go_on()

    def _look_round(self, event: str, cue: str) -> None:
        """Tell how people have moved, and then tell each of them what has come into sight."""
        places, before = self._places(), self.memories[:-1]
        for seat, memory in enumerate(before):
            seen = sight(self.room, self.far_sight, places, seat) & ROOMS[self.room].spots
            self.memories[seat] = memory.after(seen, self._reach(seat), self.tags)
        self.tell(event, cue=cue)
        for seat, old in enumerate(before if self.listener else ()):
            new = self.memories[seat]
            if fresh := new.seen & ~old.seen | new.felt & ~old.felt:
                told = f"{who(seat)} gets a better look at {count(fresh.bit_count(), 'thing')}."
                self.whisper(seat, told, pace=Pace.BRISK, shown=self._described(fresh, new.felt))
            for cell in spaces(new.noticed & ~old.noticed):
                owner = next(owner for owner, tags in enumerate(self.tags) if tags >> cell & 1)
                where = f"the {THINGS[self.things[cell]]} on {NAMES[cell]}"
                self.whisper(seat, f"{who(seat)} spots {who(owner)}’s sticker on {where}.", cue="spot")

    def _described(self, cells: int, felt: int) -> str:
        return ", ".join(
            f"{NAMES[cell]} {self.things[cell]} {self.materials[cell] * (felt >> cell & 1)}"
            for cell in spaces(cells)
        )

    def _next_turn(self) -> None:
        seat = (self.turn.seat + 1) % len(self.people)
        number = self.turn.round + (seat == 0)
        if number > ROUNDS or not any(person.stickers for person in self.people):
            self._finish()
        else:
            self.actor, self.phase, self.turn = seat, Phase.TURN, Turn(seat, number)

    def _finish(self) -> None:
        self.actor, self.phase = OVER, Phase.COUNT
        self.tell(f"{self._ending()} Every goal and sticker is shown.", Pace.HOLD, "count", reveal=True)

    def _ending(self) -> str:
        if not all(self.hands):
            return f"{who(self.hands.index(()))} has reached all three goals."
        if any(person.stickers for person in self.people):
            return f"All {ROUNDS} rounds are played."
        return "The last sticker is gone."

    def _places(self) -> list[int]:
        return [person.at for person in self.people]

    def _reach(self, seat: int) -> int:
        return GRID.blocks[self.people[seat].at] & ROOMS[self.room].spots

    def _change(self, seat: int, **changes: Any) -> None:
        self.people[seat] = self.people[seat]._replace(**changes)

    def standing(self) -> Sequence[int]:
        return [sum(person.lines(hand)) for person, hand in zip(self.people, self.hands, strict=True)]

    def result(self) -> Result:
        return Result.ranked(self.standing(), f"{self._ending()} The most points win.")

    def progress(self) -> str:
        return "The count" if self.phase is Phase.COUNT else f"Round {self.turn.round}"

    def endings(self) -> list[Ending]:
        most, now = max(len(person.reached) for person in self.people), self.turn.round
        stock, left = STICKERS * len(self.people), sum(person.stickers for person in self.people)
        tip = f"The match ends as soon as anyone has reached all {HAND} goals. The most points then win."
        tip += " Each unmet goal costs its points, and each unused tag costs 1."
        spent, few = "It ends when nobody has a sticker left.", f"{left} left!" * (left <= len(self.people))
        last = "Last round!" * (now == ROUNDS)
        return [
            Ending(f"Ends at {HAND} goals reached", most, HAND, tip, "Someone has two!" * (most == HAND - 1)),
            Ending("or stickers used", stock - left, stock, spent, few),
            Ending("or by round", now, ROUNDS, f"Round {ROUNDS} is the last in any case.", last),
        ]

    def reckoning(self) -> list[Count]:
        return list(map(Count, LINES, zip(*map(Person.lines, self.people, self.hands), strict=True)))

    def routine(self) -> bool:
        return self.phase is Phase.TURN and not self.people[self.actor].stickers and len(self.moves()) == 1

    def private(self) -> bool:
        return self.phase is not Phase.USE

    def teaches(self, move: Move) -> bool:
        """Whoever reaches a goal goes back to the start, and looks round from there."""
        if move.verb in ("tag", "use"):
            after = self.copy()
            after.play(move)
            return after.used != self.used
        return move.verb in ("walk", "name")

    def view(self, seat: int | None) -> View:
        memory, mine = self.memories[-1 if seat is None else seat], 0 if seat is None else self.tags[seat]
        view = View(
            seat=seat,
            actor=self.actor,
            edition=self.edition,
            penalty=self.penalty,
            room=self.room,
            far_sight=self.far_sight,
            phase=self.phase,
            turn=self.turn,
            starts=self.starts,
            people=tuple(self.people),
            hands=tuple(
                hand if own == seat else (HIDDEN,) * len(hand) for own, hand in enumerate(self.hands)
            ),
            owed=self.owed,
            proof=self.proof,
            pile=len(self.pile),
            under=tuple(goal if owner == seat else HIDDEN for owner, goal in self.under),
            aside=self.aside,
            to_scatter=self.to_scatter,
            things=_known(self.things, memory.seen),
            materials=_known(self.materials, memory.felt),
            tags=tuple(tags & memory.noticed for tags in self.tags),
            used=self.used,
            doubts=memory.doubts,
            spotted=tuple(other.noticed & mine for other in self.memories[:-1]),
            explored=tuple((other.seen, other.felt) for other in self.memories[:-1]),
        )
        return self._laid_bare(view) if self.phase is Phase.COUNT else view

    def face_up(self, seat: int) -> View:
        return self._laid_bare(self.view(seat))

    def _laid_bare(self, view: View) -> View:
        hands, tags = tuple(self.hands), tuple(self.tags)
        return replace(view, hands=hands, things=self.things, materials=self.materials, tags=tags, doubts=())

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = object.__new__(cls)
        state.room, state.far_sight, state.actor = view.room, view.far_sight, view.actor
        state.phase, state.turn, state.people = view.phase, view.turn, list(view.people)
        state.owed, state.proof, state.to_scatter, state.used = (
            view.owed,
            view.proof,
            view.to_scatter,
            view.used,
        )
        state.starts = view.starts
        state.edition, state.penalty, state.aside = view.edition, view.penalty, view.aside
        while True:  # stickers may be guessed that would meet every goal that their owner could hold
            state.things, state.materials = guesses.things(view, rng)
            state.tags = guesses.tags(view, rng)
            with suppress(ValueError):
                state.hands, state.under, state.pile = guesses.goals(view, state._met, rng)
                break
        state.memories = guesses.memories(view, state.tags, rng)
        return state


def _known(facts: tuple[str, ...], cells: int) -> tuple[str, ...]:
    known = list(_NOTHING)
    for cell in spaces(cells):
        known[cell] = facts[cell]
    return tuple(known)


def _dearest(goals: list[str]) -> str:
    return max(goals, key=lambda goal: (GOALS[goal].points, goal), default="")
