"""Poker Gulch: the steps of a round, and the building of the hands. `street` settles the town."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Self

from tabletop.engine import CHANCE, Count, Ending, Move, Pace, Result, Setup, who
from tabletop.engine.words import count

from . import street
from .cards import DEEDS, DOG, LOADED, STORE_BACK, TAB, TRICKS, Cards, back, called, tidy, unseen, without
from .dice import FACES, HAND, LETTERS, NAMES, UNSEEN, Dice, joined, keeping, price, rank_name, read, spoken
from .position import Position
from .town import (
    EDITIONS,
    HALL,
    LAST_ROLL,
    NOBODY,
    PARTS,
    PLACES,
    ROW,
    Phase,
    View,
    leaders,
    score,
    score_parts,
)

__all__ = ["EDITIONS", "State"]

_NUMBERS = ("round", "roll", "sheriff", "mine", "bank", "coach", "deeds_left", "place", "victim", "draws")
_WHOLE = (
    *_NUMBERS,
    "edition",
    "actor",
    "phase",
    "order",
    "queue",
    "row",
    "land",
    "takers",
    "served",
    "last_takers",
)
_BY_SEAT = ("money", "nuggets", "kept", "fenced", "laid", "bribes")
_SETTLING = frozenset({"offer", "favour", "rob", "draw", "take", "remedy"})  # each is a function of `street`


class State(Position):
    view_type = View
    secret_verbs = frozenset({"roll", "keep", "turn", "draw", "take"})

    def moves(self) -> list[str]:
        seat = self.actor
        match self.phase:
            case Phase.KEEP:
                tricks = [t for t in TRICKS if t in self.hands[seat] and t not in (DOG, *self.laid[seat])]
                return [*map(keeping, self.affordable(seat)), *(f"play {trick}" for trick in tricks)]
            case Phase.TURN:
                faces = sorted(set(self.cups[seat]))
                return [f"turn {LETTERS[old]} {LETTERS[new]}" for old in faces for new in FACES if new != old]
            case Phase.BRIBE:
                return [f"offer {dollars}" for dollars in range(self.money[seat] + 1)]
            case Phase.JUDGE:
                return [f"favour {tied}" for tied in leaders(self.kept, self.place)]
            case Phase.ROB:
                return [f"rob {mark}" for mark in self.marks()]
            case Phase.PICK:
                return [f"take {card}" for card in dict.fromkeys(self.drawn)]
            case Phase.REMEDY:
                return [f"remedy {name}" for name in self.remedies(seat)]
        return []

    def odds(self) -> Mapping[str, int]:
        match self.phase:
            case Phase.APPOINT:
                return {f"sheriff {seat}": 1 for seat in range(self.players)}
            case Phase.SURVEY:
                return Counter(f"deed {deed}" for deed in self.land)
            case Phase.ROLL | Phase.LAST_ROLL:
                return {f"roll {letter}": 1 for letter in LETTERS}
            case Phase.DRAW:
                deck = self.stock() if self.victim == NOBODY else self.hands[self.victim]
                return Counter(f"draw {card}" for card in deck)
        return {}

    def play(self, move: Move) -> None:
        if move.verb in ("roll", "keep", "turn"):
            {"roll": self._roll, "keep": self._keep, "turn": self._turn}[move.verb](read(move.words))
        elif move.verb in _SETTLING:
            getattr(street, move.verb)(self, (move.numbers or move.words)[0])
        elif move.verb == "play":
            self._trick(move.words[0])
        elif move.verb == "sheriff":
            self.sheriff = move.numbers[0]
            self.tell(f"{who(self.sheriff)} is the first sheriff.")
        else:
            self.land, self.row = without(self.land, move.words), (*self.row, *move.words)
            self.deeds_left -= 1
            self.tell(f"The town hall posts {called(move.words[0])}.", Pace.BRISK)
        if self.phase in (Phase.APPOINT, Phase.SURVEY):
            self._open_round()

    def _open_round(self) -> None:
        if len(self.row) < ROW and self.deeds_left:
            self.phase, self.actor = Phase.SURVEY, CHANCE
        else:
            self.round, self.roll = self.round + 1, 0
            self._shake()

    def _shake(self) -> None:
        self.roll, self.actor = self.roll + 1, CHANCE
        done = [seat for seat, dice in enumerate(self.kept) if len(dice) == HAND]
        if len(done) == self.players:
            self._showdown()
        elif done or self.roll == LAST_ROLL:
            self.phase = Phase.LAST_ROLL
            why = f"{who(done[0])} has five dice" if done else "Time is up"
            self.tell(f"{why}. All dice left are rolled once more, and kept free.", cue="shake")
        else:
            self.phase, self.order = Phase.ROLL, self.order[::-1]
            self.tell("The cups rattle.", Pace.BRISK, "shake")

    def _roller(self) -> int:
        """The first seat with a die still to roll."""
        short = (seat for seat in self.order if len(self.kept[seat]) + len(self.cups[seat]) < HAND)
        return next(short, NOBODY)

    def _roll(self, die: Dice) -> None:
        seat = self._roller()
        self.cups[seat] = joined(self.cups[seat], die)
        self.whisper(seat, f"{who(seat)} rolls {spoken(die)}.", pace=Pace.BRISK, cue="shake", fleeting=True)
        if self._roller() != NOBODY:
            return
        if self.phase is Phase.LAST_ROLL:
            self.kept, self.cups = list(map(joined, self.kept, self.cups)), [()] * self.players
            self._showdown()
        else:
            self.phase, self.queue, self.actor = Phase.KEEP, self.order, self.order[0]
            self.tell("The cups come down.", Pace.BRISK, "slam")

    def _trick(self, card: str) -> None:
        seat = self.actor
        self.give_up(seat, card)
        self.laid[seat] += (card,)
        if card == LOADED:
            self.phase = Phase.TURN
            self.turning.add(seat)
        self.tell(f"{who(seat)} plays {called(card)}: {TRICKS[card].brief.lower()}.")

    def _turn(self, faces: Dice) -> None:
        seat, (old, new) = self.actor, faces
        cup = list(self.cups[seat])
        cup.remove(old)
        self.cups[seat], self.phase = joined((new,), cup), Phase.KEEP
        self.turning.discard(seat)
        self.whisper(
            seat, f"{who(seat)} turns a die from {NAMES[old]} to {NAMES[new]}.", f"{who(seat)} turns a die."
        )

    def _keep(self, dice: Dice) -> None:
        seat = self.actor
        self.chosen[seat], self.queue = dice, tuple(other for other in self.queue if other != seat)
        self.whisper(seat, f"{who(seat)} will keep {spoken(dice)}.", f"{who(seat)} has chosen.", Pace.BRISK)
        if self.queue:
            self.turn_to(self.queue[0])
        else:
            self._lift_cups()

    def _lift_cups(self) -> None:
        for seat in self.order:
            dice = self.chosen[seat]
            cost = 0 if TAB in self.laid[seat] else price(len(dice), self.money[seat])
            self.money[seat] -= cost
            self.coach += cost
            self.kept[seat], self.cups[seat], self.chosen[seat] = joined(self.kept[seat], dice), (), ()
            self.tell(f"{who(seat)} keeps {spoken(dice)}{f', for ${cost}' if cost else ''}.", cue="show")
        self._shake()

    def _showdown(self) -> None:
        self.phase = Phase.SETTLE
        best = rank_name(self.kept[leaders(self.kept, HALL)[0]])
        self.tell(f"The hands are made, and the best is {best}.", Pace.SLOW, "showdown", reveal=True)
        for seat, dice in enumerate(self.kept):
            self.tell(f"{who(seat)} has {spoken(dice)}.", Pace.BRISK)
        street.next_place(self)

    def _deeds(self) -> list[int]:
        return [sum(card in DEEDS for card in cards) for cards in map(tuple.__add__, self.hands, self.fenced)]

    def endings(self) -> list[Ending]:
        (gold, land), left = self.supplies, len(self.row) + self.deeds_left
        tip = "The match ends with the round in which the last {} is taken, and the most points win."
        mine = f"Only {self.mine} left" * (self.mine <= HAND) if self.mine else "Last round!"
        last = left <= (len(self.takers) <= HALL)  # somebody always takes the town hall
        deeds = "Last round!" if last else f"Only {left} left" * (left <= ROW)
        return [
            Ending("Ends: all gold dug", gold - self.mine, gold, tip.format("nugget"), mine),
            Ending("Or all deeds won", land - left, land, tip.format("deed"), deeds),
        ]

    def reckoning(self) -> list[Count]:
        lines = (
            score_parts(self.nuggets[seat], self.money[seat], seat == self.sheriff, hand + self.fenced[seat])
            for seat, hand in enumerate(self.hands)
        )
        scores, deeds = self.standing(), self._deeds()
        decided = len({held for held, points in zip(deeds, scores, strict=True) if points == max(scores)}) > 1
        tie = [Count("Tie-break: most deeds", deeds, False)] * decided
        return [*map(Count, PARTS, zip(*lines, strict=True)), *tie]

    def result(self) -> Result:
        scores = self.standing()
        ranks = list(zip(scores, self._deeds(), strict=True))
        best = max(ranks)
        why = f"{who(ranks.index(best))} owns the town, with {count(best[0], 'point')}"
        if ranks.count(best) > 1:
            why = f"The town is shared, at {count(best[0], 'point')} and {count(best[1], 'deed')} each"
        elif scores.count(best[0]) > 1:
            why += " and more deeds"
        return Result.ranked(scores, f"{why}.", ranks)

    def progress(self) -> str:
        if self.phase is Phase.END or not self.round:
            return f"After {count(self.round, 'round')}" if self.round else "Setting up"
        if self.place != NOBODY:
            return f"Round {self.round}: the {PLACES[self.place]}"
        if self.phase is Phase.KEEP and not self.queue:
            return f"Round {self.round}, roll {self.roll} shown"
        rolling = self.phase not in (Phase.SURVEY, Phase.SETTLE)
        return f"Round {self.round}, roll {self.roll}" if rolling else f"Round {self.round}"

    def private(self) -> bool:
        return self.phase in (Phase.KEEP, Phase.TURN, Phase.PICK)

    def routine(self) -> bool:
        if self.phase is Phase.PICK:
            return len(self.drawn) == 1
        return self.phase in (Phase.ROB, Phase.REMEDY) and len(self.moves()) == 1

    def together(self) -> tuple[int, ...]:
        """Tricks are played face up, so a seat that may hold one waits for those before it."""
        later = (back(card) for seat in self.queue[1:] for card in self.hands[seat])
        return self.queue if self.phase in (Phase.KEEP, Phase.TURN) and STORE_BACK not in later else ()

    def turn_to(self, seat: int) -> None:
        self.actor, self.phase = seat, Phase.TURN if seat in self.turning else Phase.KEEP

    def teaches(self, move: Move) -> bool:
        """A thief may meet the Guard Dog."""
        return move.verb == "rob"

    def standing(self) -> list[int]:
        lent = {self.victim: self.drawn}
        return [
            score(self.nuggets[seat], self.money[seat], seat == self.sheriff, cards + lent.get(seat, ()))
            for seat, cards in enumerate(map(tuple.__add__, self.hands, self.fenced))
        ]

    def view(self, seat: int | None) -> View:
        return self._view(seat, self.phase is Phase.END)

    def face_up(self, seat: int) -> View:
        return self._view(seat, True)

    def _view(self, seat: int | None, bare: bool) -> View:
        shows = [bare or other == seat for other in range(self.players)]
        known = self.known[self.players if seat is None else seat]
        party = bare or (self.drawn and seat in (self.taker, self.victim))
        public = {name: getattr(self, name) for name in _WHOLE}
        public |= {name: tuple(getattr(self, name)) for name in _BY_SEAT}
        return View(
            seat=seat,
            **public,
            cups=tuple(cup if shows[n] else (UNSEEN,) * len(cup) for n, cup in enumerate(self.cups)),
            chosen=tuple(dice if shows[n] else () for n, dice in enumerate(self.chosen)),
            hands=tuple(
                hand if shows[n] else known[n] + tidy(map(back, without(hand, known[n])))
                for n, hand in enumerate(self.hands)
            ),
            drawn=self.drawn if party else tuple(map(back, self.drawn)),
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(len(view.money), {"length": "full"}))
        vars(state).update({name: getattr(view, name) for name in _WHOLE})
        vars(state).update({name: list(getattr(view, name)) for name in _BY_SEAT})
        places = (*view.hands, *view.fenced, *view.laid, view.row, view.land, view.drawn)
        decks = unseen((card for cards in places for card in cards), rng)

        def guessed(cards: Cards) -> Cards:
            return tuple(decks[card].pop() if card in decks else card for card in cards)

        state.hands, state.drawn = [tidy(guessed(hand)) for hand in view.hands], guessed(view.drawn)
        state.known[state.players if view.seat is None else view.seat] = [
            tuple(card for card in hand if card not in decks) for hand in view.hands
        ]
        state.chosen, state.turning = list(view.chosen), {view.actor} if view.phase is Phase.TURN else set()
        for seat, cup in enumerate(view.cups):
            state.cups[seat] = tuple(sorted(rng.choices(FACES, k=len(cup)))) if UNSEEN in cup else cup
            if seat != view.seat and view.phase in (Phase.KEEP, Phase.TURN) and seat not in view.queue:
                state.chosen[seat] = rng.choice(state.affordable(seat))
        return state
