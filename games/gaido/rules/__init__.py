"""Gaido: four journeys, each paid out by its top card after a quarter turn."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.fitting import fitted, mask
from tabletop.engine.words import count, listed

from .cards import ANIMALS, CARDS, DECK, END, LANDS, NAMES, SEATING, SIDES, Laid, Sides, claims, feet, land_of

DAYS = 3
TOKENS = 24
HAND = 3
ANY_CARD = mask(DECK)

_DRAWS = tuple(f"draw {name}" for name in NAMES)
_ENDS = tuple(f"end {land}" for land in LANDS)
_DISCARDS = tuple(f"discard {name}" for name in NAMES)
PLAYS = tuple(tuple(f"play {name} {side}" for side in SIDES) for name in NAMES[:END])


class Phase(Enum):
    DEAL = "deal"
    PLAY = "play"
    TURN = "turn"  # the ender chooses left or right
    PAY = "pay"
    DUSK = "dusk"


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    day: int
    guide: int  # whose turn it is
    hand: tuple[int, ...]
    # For each card of each hand, oldest first, the mask of what it can be. A pass rules cards out.
    could_be: tuple[tuple[int, ...], ...]
    deck: int
    journeys: tuple[tuple[Laid, ...], ...]
    ended: tuple[int, ...]  # lands, in the order of their ending
    discards: tuple[int, ...]
    pool: int
    tokens: tuple[int, ...]
    days: tuple[tuple[int, ...], ...]  # each seat's tokens on each finished day
    rewards: tuple[int, ...]
    spared: tuple[tuple[Laid, ...], ...]  # the top cards that each seat did not end on its last turn
    lays: tuple[tuple[int, int], ...]  # for each seat, the cards laid with the foot toward itself, and in all
    tie_break: bool  # among the most rewards, the best of the `purses` wins
    moving: bool  # three players change chairs each day
    sides: Sides
    open_hands: tuple[tuple[int, ...], ...] = ()  # only when a finished match is shown face up

    @property
    def players(self) -> int:
        return len(self.tokens)

    def unseen(self) -> list[int]:
        """The cards that are in the deck or in a rival's hand."""
        cards = list(DECK)
        laid = (card for journey in self.journeys for card, _ in journey)
        for card in (*self.hand, *self.discards, *laid, *(END for _ in self.ended)):
            cards.remove(card)
        return cards


def purses(days: Sequence[Sequence[int]]) -> list[tuple[int, ...]]:
    """What breaks a tie, for each seat: its tokens in all, and then on each day from the last."""
    return [(sum(taken), *reversed(taken)) for taken in zip(*days, strict=True)]


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"draw"})

    def __init__(self, setup: Setup) -> None:
        self.players, self.tie_break = setup.players, setup.options["ties"] == "tokens"
        self.moving = setup.options["chairs"] == "moving" and self.players == 3
        self.days: tuple[tuple[int, ...], ...] = ()
        self.rewards = [0] * self.players
        self.lays = [(0, 0)] * self.players
        self._begin_day()

    def _begin_day(self) -> None:
        self.day = len(self.days)
        self.actor, self.phase, self.guide = CHANCE, Phase.DEAL, self.day % self.players
        chairs, shift = SEATING[self.players], self.day * self.moving
        self.sides = tuple(chairs[(seat - shift) % self.players] for seat in range(self.players))
        self.deck = list(DECK)
        self.hands: list[list[int]] = [[] for _ in range(self.players)]
        self.could_be: list[tuple[int, ...]] = [()] * self.players
        self.journeys: list[tuple[Laid, ...]] = [()] * len(LANDS)
        self.ended: tuple[int, ...] = ()
        self.discards: tuple[int, ...] = ()
        self.pool = TOKENS - sum(self.rewards)
        self.tokens = [0] * self.players
        self.spared: list[tuple[Laid, ...]] = [()] * self.players

    def odds(self) -> dict[str, int]:
        odds = {_DRAWS[card]: 1 for card in self.deck}
        if _DRAWS[END] in odds:
            odds[_DRAWS[END]] = self.deck.count(END)
        return odds

    def moves(self) -> list[str]:
        if self.phase is Phase.TURN:
            return ["turn left", "turn right"]
        return [move for card in set(self.hands[self.guide]) for move in self.uses(card)] or ["pass"]

    def uses(self, card: int) -> list[str]:
        """What the seat whose turn it is could do with a card."""
        if card == END:
            return [_ENDS[land] for land, laid in enumerate(self.journeys) if laid and land not in self.ended]
        if land_of(card) in self.ended:
            return [_DISCARDS[card]]
        journey, side = self.journeys[land_of(card)], self.sides[self.guide]
        return [PLAYS[card][foot] for foot in feet(card, journey[-1] if journey else None, side)]

    def play(self, move: Move) -> None:
        match move.verb:
            case "draw":
                self._draw(CARDS[move.text[5:]])
            case "play":
                self._lay(Laid(CARDS[" ".join(move.words[:2])], SIDES.index(move.words[2])))
            case "end":
                self._end(LANDS.index(move.words[0]))
            case "turn":
                self._turn(move.words[0])
            case "discard":
                self._discard(CARDS[" ".join(move.words)])
            case _:
                self._pass()

    def _draw(self, card: int) -> None:
        dealt = len(DECK) - len(self.deck)
        seat = dealt % self.players if self.phase is Phase.DEAL else self.guide
        self.deck.remove(card)
        self.hands[seat].append(card)
        self.could_be[seat] += (ANY_CARD,)
        if self.listener:
            drawn = "an end card" if card == END else NAMES[card]
            self.whisper(seat, f"{who(seat)} draws {drawn}.", f"{who(seat)} draws a card.", Pace.BRISK)
        if self.phase is Phase.PLAY:
            self.actor = seat
        elif dealt + 1 == HAND * self.players:
            self.phase = Phase.PLAY

    def _give_up(self, card: int) -> None:
        """Take a card from the hand. All know only that it was the oldest one that it could have been."""
        self.hands[self.guide].remove(card)
        known = self.could_be[self.guide]
        index = next(index for index, cards in enumerate(known) if cards >> card & 1)
        self.could_be[self.guide] = known[:index] + known[index + 1 :]

    def _spare(self) -> None:
        tops = [laid[-1] for land, laid in enumerate(self.journeys) if laid and land not in self.ended]
        self.spared[self.guide] = tuple(tops)

    def _lay(self, laid: Laid) -> None:
        self._give_up(laid.card)
        self._spare()
        homeward, lays = self.lays[self.guide]
        self.lays[self.guide] = homeward + (laid.foot == self.sides[self.guide]), lays + 1
        self.journeys[land_of(laid.card)] += (laid,)
        if self.listener:
            self.tell(
                f"{who(self.guide)} lays {NAMES[laid.card]}, its foot toward {self._side_name(laid.foot)}."
            )
        self._next_turn()

    def _side_name(self, side: int) -> str:
        sides = self.sides
        if side not in sides:
            return f"the empty {SIDES[side]} side"
        return "their own side" if side == sides[self.guide] else who(sides.index(side))

    def _end(self, land: int) -> None:
        self._give_up(END)
        self.spared[self.guide] = ()
        self.ended += (land,)
        self.phase = Phase.TURN
        self.tell(
            f"{who(self.guide)} ends the {LANDS[land]} journey: there is the {ANIMALS[land]}!",
            Pace.SLOW,
            "end",
        )

    def _turn(self, way: str) -> None:
        """The top card is given its quarter turn, and then pays along its arrows."""
        land = self.ended[-1]
        top = self.journeys[land][-1].turned(way)
        self.journeys[land] = (*self.journeys[land][:-1], top)
        self.phase = Phase.PAY
        self.tell(
            f"{who(self.guide)} gives {NAMES[top.card]} a quarter turn to the {way}.", Pace.SLOW, "turn"
        )
        for seat, arrows in claims(top, self.guide, self.sides):
            taken = min(arrows, self.pool)
            self.pool -= taken
            self.tokens[seat] += taken
            if self.listener:
                short = "" if taken == arrows else f" for {count(arrows, 'arrow')}: the pool is dry"
                self.tell(f"{who(seat)} takes {count(taken, 'token')}{short}.", cue=f"pay {seat}")
        if self.pool and len(self.ended) < len(LANDS):
            self._next_turn()
        else:
            self._dusk()

    def _discard(self, card: int) -> None:
        self._give_up(card)
        self._spare()
        self.discards += (card,)
        self.tell(f"{who(self.guide)} discards {NAMES[card]}.")
        self._next_turn()

    def _pass(self) -> None:
        stuck = self._stuck()
        self.could_be[self.guide] = tuple(cards & stuck for cards in self.could_be[self.guide])
        self.tell(f"{who(self.guide)} has no card to play, and passes.")
        self._next_turn()

    def _stuck(self) -> int:
        """The mask of the cards that would be of no use now."""
        return mask(card for card in range(END + 1) if not self.uses(card))

    def _next_turn(self) -> None:
        self.phase, self.guide = Phase.PLAY, (self.guide + 1) % self.players
        self.actor = CHANCE if self.deck else self.guide

    def _dusk(self) -> None:
        most = max(self.tokens)
        best = [seat for seat, tokens in enumerate(self.tokens) if tokens == most]
        for seat in best:
            self.rewards[seat] += 1
        self.days += (tuple(self.tokens),)
        self.phase = Phase.DUSK
        if self.listener:
            gain = "gains a reward" if len(best) == 1 else "each gain a reward"
            text = f"{listed(map(who, best))} {gain} as night falls, with {count(most, 'token')}."
            self.tell(text, Pace.HOLD, "dusk", reveal=True)
        if len(self.days) == DAYS:
            self.actor = OVER
        else:
            self._begin_day()
            middle = f" {who(self.sides.index(1))} takes the middle chair." if self.moving else ""
            self.tell(f"Day {self.day + 1} dawns, with {self.pool} tokens in the pool.{middle}")

    def result(self) -> Result:
        most = max(self.rewards)
        best = [who(seat) for seat, rewards in enumerate(self.rewards) if rewards == most]
        verb = "was the best guide" if len(best) == 1 else "were each the best guide"
        why = f"{listed(best)} {verb} on {most} of the {DAYS} days."
        if len(best) == 1 or not self.tie_break:
            return Result.ranked(self.rewards, why)
        ranks = list(zip(self.rewards, purses(self.days), strict=True))
        second, first = sorted(ranks)[-2:]
        winner, total = who(ranks.index(first)), first[1][0]
        if total > second[1][0]:
            why = f"Of those with {count(most, 'reward')}, {winner} took the most tokens: {total}."
        elif first > second:
            why = f"Level on rewards and on tokens, {winner} had the better finish."
        return Result.ranked(self.rewards, why, by=ranks)

    def reckoning(self) -> list[Count]:
        counts = [
            Count(f"Best on day {day}", [int(tokens == max(taken)) for tokens in taken])
            for day, taken in enumerate(self.days, 1)
        ]
        tied = [seat for seat, rewards in enumerate(self.rewards) if rewards == max(self.rewards)]
        if len(self.result().winners) < len(tied):
            names = ["all tokens", *(f"day {day} tokens" for day in range(DAYS, 0, -1))]
            for name, figures in zip(names, zip(*purses(self.days), strict=True), strict=True):
                most = max(figures[seat] for seat in tied)
                if any(figures[seat] < most for seat in tied):
                    counts.append(Count(f"Tie-break: {name}", figures, adds=False))
                tied = [seat for seat in tied if figures[seat] == most]
        return counts

    def endings(self) -> list[Ending]:
        now, ended, paid = self.day + 1, len(self.ended), sum(self.tokens)
        match = f"After day {DAYS}, the most rewards wins. A day's most tokens earns a reward."
        day = "Night falls when all four journeys have ended, or when the pool is empty."
        return [
            Ending(f"Ends after day {DAYS}", now, DAYS, match, "Last day!" * (now == DAYS)),
            Ending(
                "Night: all journeys ended",
                ended,
                len(LANDS),
                day,
                "Last journey!" * (ended == len(LANDS) - 1),
            ),
            Ending("Night: all tokens taken", paid, paid + self.pool, day),
        ]

    def progress(self) -> str:
        return f"Day {self.day + 1} of {DAYS}"

    def private(self) -> bool:
        return self.phase is not Phase.TURN

    def routine(self) -> bool:
        known = self.could_be[self.guide]
        if self.phase is not Phase.PLAY or ANY_CARD in known:
            return False
        stuck = self._stuck()
        return not any(cards & ~stuck for cards in known)

    def teaches(self, move: Move) -> bool:
        return False

    def standing(self) -> list[int]:
        return self.rewards

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), open_hands=tuple(tuple(sorted(hand)) for hand in self.hands))

    def view(self, seat: int | None) -> View:
        return View(
            seat,
            self.actor,
            self.phase,
            self.day,
            self.guide,
            () if seat is None else tuple(sorted(self.hands[seat])),
            tuple(self.could_be),
            len(self.deck),
            tuple(self.journeys),
            self.ended,
            self.discards,
            self.pool,
            tuple(self.tokens),
            self.days,
            tuple(self.rewards),
            tuple(self.spared),
            tuple(self.lays),
            self.tie_break,
            self.moving,
            self.sides,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        slots = [cards for seat, known in enumerate(view.could_be) if seat != view.seat for cards in known]
        dealt, state.deck = fitted(view.unseen(), slots, rng)
        cards = iter(dealt)
        state.hands = [
            list(view.hand) if seat == view.seat else [next(cards) for _ in known]
            for seat, known in enumerate(view.could_be)
        ]
        state.actor, state.phase, state.day, state.guide = view.actor, view.phase, view.day, view.guide
        state.players, state.could_be = view.players, list(view.could_be)
        state.journeys, state.ended, state.discards = list(view.journeys), view.ended, view.discards
        state.moving, state.sides = view.moving, view.sides
        state.pool, state.tokens = view.pool, list(view.tokens)
        state.days, state.rewards = view.days, list(view.rewards)
        state.spared, state.lays, state.tie_break = list(view.spared), list(view.lays), view.tie_break
        return state
