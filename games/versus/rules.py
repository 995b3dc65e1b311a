"""Versus: three bouts of placing cards, unseen, on three half-known prizes."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.chance import shuffled
from tabletop.engine.words import count, listed

DECKS = {45: {1: 18, 2: 13, 3: 9, 4: 5}, 50: {1: 20, 2: 15, 3: 10, 4: 5}}
BOUTS = ROUNDS = HAND = 3
SEATS, POSITIONS = (0, 1), (0, 1, 2)
HIDDEN = 0  # in a view, a card whose value the seat does not know

Cards = tuple[int, ...]
Stacks = tuple[Cards, ...]  # one for each position
_NO_STACKS: Stacks = ((), (), ())
_PUTS = {value: [f"put {value} {position + 1}" for position in POSITIONS] for value in DECKS[45]}


class Phase(Enum):
    PRIZES = "prizes"
    DEAL = "deal"
    PLACE = "place"
    LIFT = "lift"  # this and COUNT pass within a step
    COUNT = "count"


@dataclass(frozen=True, slots=True)
class Side:
    """One seat's half of the table."""

    prizes: Cards
    hand: Cards
    screened: Stacks  # placed this round; the rival's all lie in the first stack, until the screens lift
    stacks: Stacks
    won: Cards  # in pairs: seat 0's half of a prize, then seat 1's


@dataclass(frozen=True, slots=True)
class Bout:
    """A finished bout, as a seat saw it counted."""

    prizes: tuple[Cards, ...]
    stacks: tuple[Stacks, ...]

    def points(self, seat: int) -> int:
        won = [place for place in POSITIONS if taker(self.stacks[0][place], self.stacks[1][place]) == seat]
        return sum(halves[place] for halves in self.prizes for place in won)


@dataclass(frozen=True, slots=True)
class View(SeatView):
    deck: int
    sealed: bool  # won prizes stay face down until the end
    phase: Phase
    round: int  # 0 to 8, through the whole match
    sides: tuple[Side, ...]
    counted: int  # the positions turned up so far
    past: tuple[Bout, ...]


def taker(first: Cards, second: Cards) -> int | None:
    """The seat whose stack takes a position: the larger sum, then the fewer cards."""
    ranks = (sum(first), -len(first)), (sum(second), -len(second))
    return None if ranks[0] == ranks[1] else int(ranks[1] > ranks[0])


def _own_halves(prizes: tuple[Cards, ...], seat: int | None) -> tuple[Cards, ...]:
    return tuple(halves if owner == seat else (HIDDEN,) * len(halves) for owner, halves in enumerate(prizes))


def _face_down(won: Cards, seat: int | None) -> Cards:
    """Of sealed prizes, a seat knows the halves that lay on its side."""
    return tuple(card if index % 2 == seat else HIDDEN for index, card in enumerate(won))


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"prize", "deal", "put"})

    def __init__(self, setup: Setup) -> None:
        self.deck = int(setup.options["deck"])
        self.sealed = setup.options["prizes"] == "sealed"
        self.round = 0
        self.won: list[Cards] = [(), ()]
        self.past: tuple[Bout, ...] = ()
        self._clear()

    def _clear(self) -> None:
        self.actor, self.phase = CHANCE, Phase.PRIZES
        self.bag = dict(DECKS[self.deck])
        for card in self.won[0] + self.won[1]:
            self.bag[card] -= 1
        self.prizes: list[Cards] = [(), ()]
        self.hands: list[list[int]] = [[], []]
        self.screened = [list(_NO_STACKS), list(_NO_STACKS)]
        self.stacks = [_NO_STACKS, _NO_STACKS]
        self.counted = 0

    def odds(self) -> dict[str, int]:
        verb = "deal" if self.prizes[1][2:] else "prize"
        return {f"{verb} {value}": copies for value, copies in self.bag.items() if copies}

    def moves(self) -> list[str]:
        return [move for value in dict.fromkeys(self.hands[self.actor]) for move in _PUTS[value]]

    def play(self, move: Move) -> None:
        if move.verb == "put":
            self._put(move.numbers[0], move.numbers[1] - 1)
        elif move.verb == "deal":
            self._deal(move.numbers[0])
        else:
            self._lay_prize(move.numbers[0])

    def _lay_prize(self, value: int) -> None:
        seat = int(len(self.prizes[0]) == len(POSITIONS))
        self.bag[value] -= 1
        self.prizes[seat] += (value,)
        place = f"{who(seat)}'s half of prize {len(self.prizes[seat])}"
        self.whisper(seat, f"{place} is a {value}.", f"{place} is laid.", Pace.BRISK)
        if len(self.prizes[1]) == len(POSITIONS):
            self.phase = Phase.DEAL

    def _deal(self, value: int) -> None:
        seat = int(len(self.hands[0]) == HAND)
        self.bag[value] -= 1
        self.hands[seat] = sorted([*self.hands[seat], value])
        self.whisper(seat, f"{who(seat)} is dealt a {value}.", f"{who(seat)} is dealt a card.", Pace.BRISK)
        if len(self.hands[1]) == HAND:
            self.actor, self.phase = self.round % 2, Phase.PLACE

    def _put(self, value: int, position: int) -> None:
        seat = self.actor
        self.hands[seat].remove(value)
        self.screened[seat][position] += (value,)
        said = f"{who(seat)} puts a {value} on position {position + 1}."
        self.whisper(seat, said, f"{who(seat)} puts a card behind the screen.", Pace.BRISK)
        if self.hands[seat]:
            return
        if self.hands[1 - seat]:
            self.tell(f"{who(seat)} has placed all three cards.", Pace.BRISK)
            self.actor = 1 - seat
        else:
            self._lift()

    def _lift(self) -> None:
        """The screens lift, and the new cards join the stacks."""
        last = self.round % ROUNDS == ROUNDS - 1
        self.phase = Phase.LIFT
        self.tell("The screens lift…", Pace.SLOW, reveal=last)
        for seat in SEATS:
            (a, b, c), (x, y, z) = self.stacks[seat], self.screened[seat]
            self.stacks[seat], self.screened[seat] = (a + x, b + y, c + z), list(_NO_STACKS)
            if self.listener:
                added = [
                    f"{count(len(new), 'card')} to position {n}" for n, new in enumerate((x, y, z), 1) if new
                ]
                self.tell(
                    f"{who(seat)} adds {'a card to each position' if x and y and z else listed(added)}."
                )
        if last:
            self._count()
        else:
            self.round += 1
            self.actor, self.phase = CHANCE, Phase.DEAL

    def _count(self) -> None:
        """Each position is turned up and won in turn."""
        self.phase = Phase.COUNT
        for position in POSITIONS:
            self.counted = position + 1
            stacks = self.stacks[0][position], self.stacks[1][position]
            prize = self.prizes[0][position], self.prizes[1][position]
            if self.listener:
                sides = [f"{who(seat)} has {'+'.join(map(str, stacks[seat])) or 'nothing'}" for seat in SEATS]
                worth = "" if self.sealed else f", worth {prize[0]}+{prize[1]}"
                self.tell(f"Position {position + 1}{worth}: {listed(sides)}…", Pace.SLOW)
            seat = taker(*stacks)
            if seat is None:
                self.tell("Level in sum and in cards: nobody takes it.", Pace.SLOW, cue="taken")
                continue
            self.won[seat] += prize
            ours, theirs = sum(stacks[seat]), sum(stacks[1 - seat])
            how = f"{ours} beats {theirs}" if ours > theirs else "level, but with fewer cards"
            gain = "the prize" if self.sealed else f"{sum(prize)} points"
            self.tell(f"{who(seat)} takes {gain} at position {position + 1}: {how}.", Pace.SLOW, cue="taken")
        gains = [
            count(len(won) // 2, "prize") if self.sealed else count(sum(won), "point") for won in self.won
        ]
        scores = listed(f"{who(seat)} has {gains[seat]}" for seat in SEATS)
        self.tell(f"After bout {len(self.past) + 1}, {scores}.", Pace.HOLD, cue="taken")
        self.past += (Bout(tuple(self.prizes), tuple(self.stacks)),)
        if len(self.past) == BOUTS:
            self.actor = OVER
            if self.sealed:
                piles = listed(
                    f"{who(s)} has {' + '.join(map(str, self.won[s])) or 'nothing'}" for s in SEATS
                )
                self.tell(f"The prizes are turned up: {piles}.", Pace.HOLD, cue="taken")
        else:
            self.round += 1
            self._clear()

    def result(self) -> Result:
        scores = self.standing()
        high, low = max(scores), min(scores)
        if high == low:
            return Result.ranked(scores, f"Both took prizes worth {high} in three bouts.")
        return Result.ranked(scores, f"{who(scores.index(high))} took prizes worth {high}, against {low}.")

    def reckoning(self) -> list[Count]:
        return [
            Count(f"Bout {n}", [bout.points(seat) for seat in SEATS]) for n, bout in enumerate(self.past, 1)
        ]

    def endings(self) -> list[Ending]:
        now = self.round // ROUNDS + 1
        tip = f"A bout has {ROUNDS} rounds, and then its prizes are won. After the last, more points wins."
        warning = "Last round!" if self.round == BOUTS * ROUNDS - 1 else "Last bout!" * (now == BOUTS)
        return [Ending(f"Ends after bout {BOUTS}", now, BOUTS, tip, warning)]

    def progress(self) -> str:
        return f"Bout {self.round // ROUNDS + 1} of {BOUTS}  ·  Round {self.round % ROUNDS + 1} of {ROUNDS}"

    def together(self) -> list[int]:
        return [seat for seat in SEATS if self.hands[seat] and self.phase is Phase.PLACE]

    def teaches(self, move: Move) -> bool:
        return False

    def standing(self) -> list[int]:
        return [sum(cards) for cards in self.won]

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), sides=tuple(map(self._own_side, SEATS)))

    def view(self, seat: int | None) -> View:
        sides = tuple(self._own_side(owner) if owner == seat else self._other_side(owner) for owner in SEATS)
        past = self.past
        if self.sealed:
            past = tuple(replace(bout, prizes=_own_halves(bout.prizes, seat)) for bout in past)
        if self.sealed and self.actor != OVER:
            sides = tuple(replace(side, won=_face_down(side.won, seat)) for side in sides)
        return View(
            seat, self.actor, self.deck, self.sealed, self.phase, self.round, sides, self.counted, past
        )

    def _own_side(self, seat: int) -> Side:
        hand, screened = tuple(self.hands[seat]), tuple(self.screened[seat])
        return Side(self.prizes[seat], hand, screened, self.stacks[seat], self.won[seat])

    def _other_side(self, seat: int) -> Side:
        heights = [len(cards) for cards in self.screened[seat]]
        if self.phase is Phase.PLACE:
            heights = [sum(heights), 0, 0]
        shown = self.counted
        prizes = () if self.sealed else self.prizes[seat][:shown]
        return Side(
            prizes + (HIDDEN,) * (len(self.prizes[seat]) - len(prizes)),
            (HIDDEN,) * len(self.hands[seat]),
            tuple((HIDDEN,) * height for height in heights),
            self.stacks[seat][:shown] + tuple((HIDDEN,) * len(cards) for cards in self.stacks[seat][shown:]),
            self.won[seat],
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.actor, state.phase, state.round = view.actor, view.phase, view.round
        state.deck, state.counted, state.past = view.deck, view.counted, view.past
        state.sealed = view.sealed
        known = [card for side in view.sides for card in side.won if card]
        if view.seat is not None and view.actor != OVER:
            own = view.sides[view.seat]
            known += sum(own.screened + own.stacks, own.prizes + own.hand)
        unseen = shuffled(DECKS[view.deck], rng, known)

        def filled(cards: Cards) -> Cards:
            return tuple([card or unseen.pop() for card in cards])

        state.won = [filled(side.won) for side in view.sides]
        state.prizes = [filled(side.prizes) for side in view.sides]
        state.hands = [sorted(filled(side.hand)) for side in view.sides]
        state.stacks = [tuple(map(filled, side.stacks)) for side in view.sides]
        state.screened = [list(side.screened) for side in view.sides]
        for seat, side in enumerate(view.sides):
            if seat != view.seat:
                state.screened[seat] = list(_NO_STACKS)
                for card in filled(side.screened[0]):
                    state.screened[seat][rng.choice(POSITIONS)] += (card,)
        state.bag = {value: unseen.count(value) for value in DECKS[view.deck]}
        return state
