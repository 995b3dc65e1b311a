"""Idol Flattery: ever taller claims about a face-down crowd, until somebody cries liar."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache
from itertools import product
from random import Random
from typing import NamedTuple, Self

from tabletop.engine import (
    CHANCE,
    OVER,
    Bluff,
    Count,
    Ending,
    Move,
    Pace,
    Result,
    Rules,
    SeatView,
    Setup,
    who,
)
from tabletop.engine.chance import shuffled
from tabletop.engine.words import count

from .cards import DECK, HIDDEN, MOST, NOTHING, NOUNS, Tally, article, covers, spoken, tally

SEATS = (0, 1)
OPENING = 2  # crowd cards that each seat sees dealt
HAND = 5
ADDS = 2
FAVOURS = 3

_ORDER = {card: index for index, card in enumerate(DECK)}
_DEALS = {card: f"deal {card}" for card in DECK}
_ADDS = {card: f"add {card}" for card in DECK}
_PEEKS = tuple(f"peek {place + 1}" for place in range(2 * (OPENING + HAND)))
_FIRST_NAMES = ("Velvet", "Zsa Zsa", "Opaline", "Lola", "Chiffon", "Mimi", "Aurora", "Coco", "Saffron")
_LAST_NAMES = ("Lamour", "Van Glitz", "Stardust", "Delacroix", "Moonbeam", "Fontaine", "St. Claire")


class Phase(Enum):
    DEAL = "deal"
    PEEK = "peek"
    FACE = "face"
    ADD = "add"
    CLAIM = "claim"
    ANSWER = "answer"
    SHOWDOWN = "showdown"


class Place(NamedTuple):
    """One card of the crowd. Who has seen it is public."""

    card: str
    by: int
    seen: tuple[bool, bool]
    up: bool = False


class Bid(NamedTuple):
    """A claim, with the size of the crowd then and, for each seat, the places that it had seen."""

    seat: int
    claim: Tally
    size: int
    seen: tuple[tuple[int, ...], tuple[int, ...]]


class Round(NamedTuple):
    """A finished round. Its last bid was called."""

    crowd: tuple[str, ...]
    bids: tuple[Bid, ...]
    winner: int


@dataclass(frozen=True, slots=True)
class View(SeatView):
    phase: Phase
    crowd: tuple[Place, ...]
    hands: tuple[tuple[str, ...], ...]
    peeked: int | None  # the place that is being looked at
    added: int  # in this turn
    bids: tuple[Bid, ...]
    favours: tuple[int, ...]
    past: tuple[Round, ...]

    @property
    def claim(self) -> Tally:
        return self.bids[-1].claim if self.bids else NOTHING

    @property
    def known(self) -> Tally:
        """What this seat is sure is in the crowd."""
        return tally(place.card for place in self.crowd)

    @property
    def fresh(self) -> Tally:
        """What this seat knows to have been added in this turn."""
        return tally(place.card for place in self.crowd[len(self.crowd) - self.added :])


def diva(past: Sequence[Round]) -> str:
    """This round's celebrity, made up from the rounds before it."""
    fame = sum(len(old.crowd) + sum(old.bids[-1].claim) for old in past)
    return f"{_FIRST_NAMES[fame % len(_FIRST_NAMES)]} {_LAST_NAMES[len(past) % len(_LAST_NAMES)]}"


def claiming(claim: Tally) -> str:
    """The move that makes a claim."""
    return f"claim {claim[0]} {claim[1]} {claim[2]}"


@cache
def _raises(claim: Tally) -> tuple[str, ...]:
    ranges = (range(least, most + 1) for least, most in zip(claim, MOST, strict=True))
    return tuple(sorted(claiming((c, j, h)) for c, j, h in product(*ranges) if (c, j, h) != claim))


def _only(seat: int) -> tuple[bool, bool]:
    return seat == 0, seat == 1


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal", "add"})

    def __init__(self, setup: Setup) -> None:
        self.favours = [0, 0]
        self.past: tuple[Round, ...] = ()
        self._begin_round()

    def _begin_round(self) -> None:
        self.actor, self.phase = CHANCE, Phase.DEAL
        self.deck = dict(DECK)
        self.crowd: list[Place] = []
        self.hands: list[list[str]] = [[], []]
        self.bids: tuple[Bid, ...] = ()
        self.peeked: int | None = None
        self.added = 0

    @property
    def claim(self) -> Tally:
        return self.bids[-1].claim if self.bids else NOTHING

    def moves(self) -> Sequence[str]:
        phase = self.phase
        if phase is Phase.PEEK:
            return [_PEEKS[index] for index, place in enumerate(self.crowd) if not place.up]
        if phase is Phase.FACE:
            return "face down", "face up"
        if phase is Phase.ADD:
            return [*(_ADDS[card] for card in dict.fromkeys(self.hands[self.actor])), "done"]
        if phase is Phase.CLAIM:
            return _raises(self.claim)
        return ("liar",) if self.claim == MOST else ("accept", "liar")

    def odds(self) -> dict[str, int]:
        return {_DEALS[card]: copies for card, copies in self.deck.items() if copies}

    def play(self, move: Move) -> None:
        seat = self.actor
        match move.verb:
            case "deal":
                self._deal(move.words[0])
            case "peek":
                self._peek(seat, move.numbers[0] - 1)
            case "face":
                self._face(seat, move.words[0] == "up")
            case "add":
                self._add(seat, move.words[0])
            case "done":
                self.phase = Phase.CLAIM
                self.tell(f"{who(seat)} adds {'no more' if self.added else 'nothing'}.", Pace.BRISK)
            case "claim":
                cameras, journalists, helicopters = move.numbers
                self._claim(seat, (cameras, journalists, helicopters))
            case "accept":
                self._begin_turn(seat)
                self.tell(f"{who(seat)} lets the claim stand.", Pace.BRISK)
            case _:
                self._showdown(seat)

    def _deal(self, card: str) -> None:
        self.deck[card] -= 1
        if len(self.crowd) < 2 * OPENING:
            seat, where = len(self.crowd) // OPENING, " for the crowd"
            self.crowd.append(Place(card, seat, _only(seat)))
        else:
            seat, where = int(len(self.hands[0]) == HAND), ""
            self.hands[seat].append(card)
            self.hands[seat].sort(key=_ORDER.__getitem__)
        if self.listener:
            dealt = f"{who(seat)} is dealt"
            self.whisper(seat, f"{dealt} {article(card)}{where}.", f"{dealt} a card{where}.", Pace.BRISK)
        if len(self.hands[1]) == HAND:
            self._begin_turn(self.past[-1].winner if self.past else 0)
            self.tell(f"{diva(self.past)} is about to leave her hotel. {who(self.actor)} speaks first.")

    def _begin_turn(self, seat: int) -> None:
        self.actor, self.added = seat, 0
        self.phase = self._adding() if all(place.up for place in self.crowd) else Phase.PEEK

    def _adding(self) -> Phase:
        return Phase.ADD if self.hands[self.actor] and self.added < ADDS else Phase.CLAIM

    def _peek(self, seat: int, index: int) -> None:
        card, by, seen, _ = self.crowd[index]
        self.crowd[index] = Place(card, by, (seen[0] or seat == 0, seen[1] or seat == 1))
        self.peeked, self.phase = index, Phase.FACE
        if self.listener:
            peeks = f"{who(seat)} peeks at card {index + 1}"
            self.whisper(seat, f"{peeks}: {article(card)}.", f"{peeks}.", cue="peek")

    def _face(self, seat: int, up: bool) -> None:
        index, self.peeked, self.phase = self.peeked, None, self._adding()
        assert index is not None
        if up:
            self._turn_up(index)
            self.tell(f"{who(seat)} turns it face up: {article(self.crowd[index].card)}.")
        else:
            self.tell(f"{who(seat)} puts it back face down.", Pace.BRISK)

    def _turn_up(self, index: int) -> None:
        place = self.crowd[index]
        self.crowd[index] = Place(place.card, place.by, (True, True), up=True)

    def _add(self, seat: int, card: str) -> None:
        self.hands[seat].remove(card)
        self.crowd.append(Place(card, seat, _only(seat)))
        self.added += 1
        self.phase = self._adding()
        if self.listener:
            adds = f"{who(seat)} adds"
            self.whisper(seat, f"{adds} {article(card)} to the crowd.", f"{adds} a card to the crowd.")

    def _claim(self, seat: int, claim: Tally) -> None:
        first, second = (tuple([i for i, place in enumerate(self.crowd) if place.seen[s]]) for s in SEATS)
        self.bids += (Bid(seat, claim, len(self.crowd), (first, second)),)
        self.actor, self.phase = 1 - seat, Phase.ANSWER
        if self.listener:
            self.tell(f"{who(seat)} claims {spoken(claim)}.", cue="claim")

    def _showdown(self, caller: int) -> None:
        """The crowd is turned up card by card, and whoever was right gains a favour."""
        claimer, claim = 1 - caller, self.claim
        self.phase = Phase.SHOWDOWN
        self.tell(f"{who(caller)} cries “Liar!”", Pace.SLOW, cue="liar", reveal=True)
        for index, place in enumerate(self.crowd):
            if not place.up:
                self._turn_up(index)
                self.tell(f"Card {index + 1} is {article(place.card)}.", cue="flip")
        cards = tuple(place.card for place in self.crowd)
        crowd = tally(cards)
        winner = claimer if covers(crowd, claim) else caller
        if self.listener:
            self.tell(_verdict(claimer, claim, crowd), Pace.SLOW, cue="verdict")
        self.favours[winner] += 1
        self.tell(f"{who(winner)} gains a favour from {diva(self.past)}.", Pace.HOLD, cue="favour")
        if self.favours[winner] == FAVOURS:
            self.actor = OVER
        else:
            self.past += (Round(cards, self.bids, winner),)
            self._begin_round()
            self.tell("The crowd goes home, and all the cards are shuffled.", Pace.BRISK)

    def result(self) -> Result:
        winner = self.favours.index(FAVOURS)
        return Result.ranked(
            self.favours, f"{who(winner)} has three favours, and {who(1 - winner)} is fired."
        )

    def reckoning(self) -> list[Count]:
        rounds = [(old.bids[-1].seat, old.winner) for old in self.past]
        rounds.append((self.bids[-1].seat, self.favours.index(FAVOURS)))
        return [
            Count("Doubted, but true", [rounds.count((seat, seat)) for seat in SEATS]),
            Count("Caught a lie", [rounds.count((1 - seat, seat)) for seat in SEATS]),
        ]

    def endings(self) -> list[Ending]:
        most = max(self.favours)
        tip = f"Whoever is right when “Liar!” is cried gains a favour. The first to have {FAVOURS} wins."
        return [
            Ending(f"Ends at {FAVOURS} favours", most, FAVOURS, tip, "Match point!" * (most == FAVOURS - 1))
        ]

    def progress(self) -> str:
        return f"Round {len(self.past) + 1}"

    def open_moves(self) -> Sequence[str]:
        if self.phase is Phase.FACE:
            return ()
        return ("done",) if self.phase is Phase.ADD else self.moves()

    def teaches(self, move: Move) -> bool:
        return move.verb == "peek" and not self.crowd[move.numbers[0] - 1].seen[self.actor]

    def routine(self) -> bool:
        return self.phase is Phase.ANSWER and self.claim == MOST

    def standing(self) -> list[int]:
        return self.favours

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), crowd=tuple(self.crowd), hands=tuple(map(tuple, self.hands)))

    def bluff(self, move: Move) -> Bluff | None:
        crowd = tally(place.card for place in self.crowd)
        if move.verb == "claim":
            cameras, journalists, helicopters = move.numbers
            return Bluff.claim(covers(crowd, (cameras, journalists, helicopters)))
        return Bluff.call(not covers(crowd, self.claim)) if move.verb == "liar" else None

    def view(self, seat: int | None) -> View:
        crowd = tuple(
            place if place.up or (seat is not None and place.seen[seat]) else Place(HIDDEN, *place[1:])
            for place in self.crowd
        )
        hands = tuple(
            tuple(hand) if owner == seat else (HIDDEN,) * len(hand) for owner, hand in enumerate(self.hands)
        )
        return View(
            seat,
            self.actor,
            self.phase,
            crowd,
            hands,
            self.peeked,
            self.added,
            self.bids,
            tuple(self.favours),
            self.past,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        cards = (*(place.card for place in view.crowd), *view.hands[0], *view.hands[1])
        unseen = shuffled(DECK, rng, (card for card in cards if card != HIDDEN))
        state = cls.__new__(cls)
        state.actor, state.phase = view.actor, view.phase
        state.crowd = [Place(unseen.pop(), *p[1:]) if p.card == HIDDEN else p for p in view.crowd]
        state.hands = [
            sorted((unseen.pop() if card == HIDDEN else card for card in hand), key=_ORDER.__getitem__)
            for hand in view.hands
        ]
        state.deck = {card: unseen.count(card) for card in DECK}
        state.peeked, state.added, state.bids = view.peeked, view.added, view.bids
        state.favours, state.past = list(view.favours), view.past
        return state


def _verdict(claimer: int, claim: Tally, crowd: Tally) -> str:
    for claimed, there, noun in zip(claim, crowd, NOUNS, strict=True):
        if there < claimed:
            return f"{who(claimer)} exaggerated: the crowd has {count(there, noun)}, not {claimed}."
    return f"{who(claimer)} told the truth: the crowd has {spoken(crowd)}."
