"""Hidden War: twelve face-down tricks, won by what is said about the cards."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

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
from tabletop.engine.words import count, listed, signed

RANKS = ("2", "3", "j", "q", "k", "a")
WORDS = dict(zip(RANKS, ("a two", "a three", "a jack", "a queen", "a king", "an ace"), strict=True))
POINTS = dict(zip(RANKS, (1, 1, 0, 0, 0, -1), strict=True))
HAND = dict.fromkeys(RANKS, 2)
TRICKS = 12
SEATS = (0, 1)
HIDDEN = "?"  # in a view, a card or a claim that the seat does not know
NONE = ""  # a card not yet laid, a claim not yet made

Pair = tuple[str, str]  # by seat
Card = tuple[int, str]  # whose hand it came from, and its rank
_CLAIMS = tuple(f"claim {rank}" for rank in RANKS)
_RESPONSES = {rank: ("challenge", *(claim for claim in _CLAIMS if claim[-1] != rank)) for rank in RANKS}


class Phase(Enum):
    LEAD = "lead"
    DECLARE = "declare"
    FOLLOW = "follow"
    RESPOND = "respond"
    ANSWER = "answer"
    SPOILS = "spoils"
    STEAL = "steal"


@dataclass(frozen=True, slots=True)
class Trick:
    cards: Pair = (NONE, NONE)
    claims: Pair = (NONE, NONE)
    shown: int | None = None  # the seat whose card a challenge turned up
    victor: int | None = None  # who won that challenge
    taker: int | None = None


@dataclass(frozen=True, slots=True)
class View(SeatView):
    blind: bool
    phase: Phase
    hands: tuple[tuple[str, ...], ...]
    trick: Trick
    past: tuple[Trick, ...]
    steals: tuple[int, ...]  # earned and not yet made
    stolen: tuple[tuple[Card, ...], ...]  # by each seat

    @property
    def declarer(self) -> int:
        return len(self.past) % 2

    def unseen(self, seat: int) -> dict[str, int]:
        """A seat's cards that have not been seen in past tricks."""
        gone = [trick.cards[seat] for trick in self.past]
        return {rank: copies - gone.count(rank) for rank, copies in HAND.items()}


def pile(past: tuple[Trick, ...], seat: int, lost: tuple[Card, ...]) -> list[Card]:
    """The cards that a seat got, less those stolen from it."""
    cards = [card for trick in past if trick.taker == seat for card in enumerate(trick.cards)]
    for card in lost:
        cards.remove(card)
    return cards


def points(cards: list[Card] | tuple[Card, ...]) -> int:
    """What the known cards among these are worth."""
    return sum(POINTS.get(rank, 0) for _, rank in cards)


def _with(pair: Pair, seat: int, rank: str) -> Pair:
    return (pair[0], rank) if seat else (rank, pair[1])


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"play", "claim"})

    def __init__(self, setup: Setup) -> None:
        self.blind = setup.options["piles"] == "blind"
        self.hands = [[rank for rank, copies in HAND.items() for _ in range(copies)] for _ in SEATS]
        self.past: tuple[Trick, ...] = ()
        self.steals = [0, 0]
        self.stolen: list[tuple[Card, ...]] = [(), ()]
        self._begin_trick()

    def _begin_trick(self) -> None:
        self.actor, self.phase = len(self.past) % 2, Phase.LEAD
        self.cards: Pair = (NONE, NONE)
        self.claims: Pair = (NONE, NONE)
        self.shown: int | None = None
        self.victor: int | None = None

    def moves(self) -> tuple[str, ...] | list[str]:
        seat, phase = self.actor, self.phase
        if not self.cards[seat]:
            return [f"play {rank}" for rank in dict.fromkeys(self.hands[seat])]
        if phase is Phase.DECLARE:
            return _CLAIMS
        if phase is Phase.RESPOND:
            return _RESPONSES[self.claims[1 - seat]]
        if phase is Phase.ANSWER:
            outranked = RANKS.index(self.claims[1 - seat]) > RANKS.index(self.claims[seat])
            return "challenge", "concede" if outranked else "collect"
        return "take", "give"

    def odds(self) -> dict[str, int]:
        ranks = [rank for _, rank in self._pile(1 - self._thief())]
        return {f"steal {rank}": ranks.count(rank) for rank in RANKS if rank in ranks}

    def play(self, move: Move) -> None:
        seat = self.actor
        match move.verb:
            case "play":
                self._lay(seat, move.words[0])
            case "claim":
                self._claim(seat, move.words[0])
            case "challenge":
                self._challenge(seat)
            case "collect" | "take":
                self._award(seat, f"{who(seat)} {move.verb}s the trick")
            case "concede" | "give":
                self._award(1 - seat, f"{who(seat)} {move.verb}s the trick to {who(1 - seat)}")
            case _:
                self._steal(move.words[0])

    def _lay(self, seat: int, rank: str) -> None:
        self.hands[seat].remove(rank)
        self.cards = _with(self.cards, seat, rank)
        self.whisper(
            seat, f"{who(seat)} lays {WORDS[rank]} face down.", f"{who(seat)} lays a card face down."
        )
        if self.phase is Phase.LEAD:
            self.phase = Phase.DECLARE
        else:
            self._hear_when_ready()

    def _hear_when_ready(self) -> None:
        declarer = len(self.past) % 2
        if waiting := self.together():
            self.turn_to(waiting[0])
        else:
            self.actor, self.phase = 1 - declarer, Phase.RESPOND
            self.tell(f"{who(declarer)} claims {WORDS[self.claims[declarer]]}.")

    def _claim(self, seat: int, rank: str) -> None:
        self.claims = _with(self.claims, seat, rank)
        if self.phase is Phase.DECLARE:
            self.whisper(
                seat, f"{who(seat)} will claim {WORDS[rank]}.", f"{who(seat)} has a claim ready.", Pace.BRISK
            )
            self._hear_when_ready()
        else:
            self.tell(f"{who(seat)} claims {WORDS[rank]}.")
            self.actor, self.phase = 1 - seat, Phase.ANSWER

    def _challenge(self, seat: int) -> None:
        """The last claim's card is turned up. Whoever was right earns a steal, and disposes of the trick."""
        claimer = 1 - seat
        rank, claim = self.cards[claimer], self.claims[claimer]
        self.tell(f"{who(seat)} challenges {who(claimer)}'s claim!", Pace.SLOW, cue="challenge", reveal=True)
        self.shown = claimer
        verdict = "the truth" if rank == claim else "a bluff"
        self.tell(f"{who(claimer)} shows {WORDS[rank]}: {verdict}.", Pace.SLOW)
        self.actor = self.victor = claimer if rank == claim else seat
        self.phase = Phase.SPOILS
        self.steals[self.victor] += 1
        self.tell(f"{who(self.victor)} wins the challenge, and earns a steal.", Pace.SLOW)
        if self.victor == claimer:
            self.whisper(claimer, f"{who(seat)}'s card is {WORDS[self.cards[seat]]}.", pace=Pace.BRISK)

    def _award(self, taker: int, deed: str) -> None:
        held = f"{deed}: {WORDS[self.cards[0]]} and {WORDS[self.cards[1]]}."
        self.past += (Trick(self.cards, self.claims, self.shown, self.victor, taker),)
        self._begin_trick()
        self.whisper(() if self.blind else taker, held, f"{deed}.")
        if len(self.past) == TRICKS:
            self._show_piles()

    def _show_piles(self) -> None:
        self.actor, self.phase = CHANCE, Phase.STEAL
        if self.listener:
            tricks = [" ".join(trick.cards).upper() for trick in self.past]
            self.tell(f"The tricks were {listed(tricks)}.", Pace.BRISK, reveal=True)
            worth = [f"{who(seat)}'s pile is worth {signed(points(self._pile(seat)))}" for seat in SEATS]
            self.tell(f"All is shown: {listed(worth)}.", Pace.HOLD)
        self._lapse()

    def _steal(self, rank: str) -> None:
        thief = self._thief()
        self.stolen[thief] += (next(card for card in self._pile(1 - thief) if card[1] == rank),)
        self.steals[thief] -= 1
        worth = f" ({signed(POINTS[rank])})" if POINTS[rank] else ""
        self.tell(f"{who(thief)} steals {WORDS[rank]}{worth}.", Pace.SLOW)
        self._lapse()

    def _lapse(self) -> None:
        """Steals from an empty pile come to nothing, and the last steal ends the match."""
        for seat in SEATS:
            if self.steals[seat] and not self._pile(1 - seat):
                left, self.steals[seat] = self.steals[seat], 0
                self.tell(f"Nothing is left to steal: {who(seat)} loses {count(left, 'steal')}.")
        if not any(self.steals):
            self.actor = OVER

    def _thief(self) -> int:
        return 0 if self.steals[0] else 1

    def _pile(self, seat: int) -> list[Card]:
        return pile(self.past, seat, self.stolen[1 - seat])

    def _haul(self, seat: int) -> list[Card]:
        return [*self._pile(seat), *self.stolen[seat]]

    def result(self) -> Result:
        hauls = [self._haul(seat) for seat in SEATS]
        scores, sizes = [points(haul) for haul in hauls], [len(haul) for haul in hauls]
        if scores[0] != scores[1]:
            ranks = [rank for _, rank in hauls[scores[1] > scores[0]]]
            low, aces = count(ranks.count("2") + ranks.count("3"), "low card"), count(ranks.count("a"), "ace")
            why = f"{who(scores[1] > scores[0])} ends with {low} (+1 each) and {aces} (−1 each)."
        elif sizes[0] != sizes[1]:
            why = f"Level on points, {who(sizes[1] > sizes[0])} has more cards: {max(sizes)} to {min(sizes)}."
        else:
            why = "Level on points, and on cards too."
        return Result.ranked(scores, why, by=list(zip(scores, sizes, strict=True)))

    def reckoning(self) -> list[Count]:
        got = [[rank for _, rank in pile(self.past, seat, ())] for seat in SEATS]
        loot = [points(cards) for cards in self.stolen]
        counts = [
            Count("Twos and threes", [ranks.count("2") + ranks.count("3") for ranks in got]),
            Count("Aces", [-ranks.count("a") for ranks in got]),
            Count("Own steals", loot),
            Count("Rival's steals", [-worth for worth in reversed(loot)]),
        ]
        result = self.result()
        if result.scores[0] == result.scores[1] and len(result.winners) == 1:
            counts.append(Count("Tie-break: cards", [len(self._haul(seat)) for seat in SEATS], adds=False))
        return counts

    def endings(self) -> list[Ending]:
        now = min(len(self.past) + 1, TRICKS)
        tip = "Then the steals are drawn, and more points wins: +1 for a two or a three, and −1 for an ace."
        warning = "The steals decide" if self.phase is Phase.STEAL else "Last trick!" * (now == TRICKS)
        return [Ending(f"Ends after trick {TRICKS}", now, TRICKS, tip, warning)]

    def progress(self) -> str:
        return (
            "The steals"
            if self.phase is Phase.STEAL
            else f"Trick {min(len(self.past) + 1, TRICKS)} of {TRICKS}"
        )

    def together(self) -> list[int]:
        """The declarer's claim is held back, so neither seat need wait for the other's card."""
        if self.phase not in (Phase.LEAD, Phase.DECLARE, Phase.FOLLOW):
            return []
        declarer = len(self.past) % 2
        return [seat for seat in SEATS if not (self.claims if seat == declarer else self.cards)[seat]]

    def turn_to(self, seat: int) -> None:
        declaring = Phase.DECLARE if self.cards[seat] else Phase.LEAD
        self.actor, self.phase = seat, declaring if seat == len(self.past) % 2 else Phase.FOLLOW

    def open_moves(self) -> Sequence[str]:
        """A claimer who has won a challenge has the other card to look at first."""
        unread = self.phase is Phase.SPOILS and self.victor == self.shown
        return () if self.together() or unread else self.moves()

    def teaches(self, move: Move) -> bool:
        heard = self.together() == [self.actor] and self.phase is not Phase.LEAD
        return heard or (move.verb == "collect" and not self.blind)

    def face_up(self, seat: int) -> View:
        trick = Trick(self.cards, self.claims, self.shown, self.victor)
        return replace(self.view(seat), hands=tuple(map(tuple, self.hands)), trick=trick, past=self.past)

    def standing(self) -> list[int]:
        return self.result().scores

    def bluff(self, move: Move) -> Bluff | None:
        seat = self.actor
        if move.verb == "claim":
            return Bluff.claim(move.words[0] == self.cards[seat])
        return Bluff.call(self.cards[1 - seat] != self.claims[1 - seat]) if move.verb == "challenge" else None

    def view(self, seat: int | None) -> View:
        hands = tuple(
            tuple(hand) if owner == seat else (HIDDEN,) * len(hand) for owner, hand in enumerate(self.hands)
        )
        claims = self.claims
        if self.phase in (Phase.DECLARE, Phase.FOLLOW):  # the declarer's claim is held back
            declarer = len(self.past) % 2
            claims = _with(claims, declarer, HIDDEN) if claims[declarer] and seat != declarer else claims
        trick = self._seen(Trick(self.cards, claims, self.shown, self.victor), seat)
        past = self.past if self.phase is Phase.STEAL else tuple(self._seen(old, seat) for old in self.past)
        return View(
            seat,
            self.actor,
            self.blind,
            self.phase,
            hands,
            trick,
            past,
            tuple(self.steals),
            tuple(self.stolen),
        )

    def _seen(self, trick: Trick, seat: int | None) -> Trick:
        if seat is not None and (seat == trick.victor or (seat == trick.taker and not self.blind)):
            return trick
        first, second = (
            card if owner in (seat, trick.shown) or not card else HIDDEN
            for owner, card in enumerate(trick.cards)
        )
        return Trick((first, second), trick.claims, trick.shown, trick.victor, trick.taker)

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        tricks = (*view.past, view.trick)
        unseen = [shuffled(HAND, rng, (t.cards[s] for t in tricks if t.cards[s] in HAND)) for s in SEATS]

        def filled(cards: Pair) -> Pair:
            first, second = cards
            return unseen[0].pop() if first == HIDDEN else first, unseen[
                1
            ].pop() if second == HIDDEN else second

        state = cls.__new__(cls)
        state.actor, state.phase, state.blind = view.actor, view.phase, view.blind
        state.past = tuple(
            Trick(filled(old.cards), old.claims, old.shown, old.victor, old.taker)
            if HIDDEN in old.cards
            else old
            for old in view.past
        )
        state.cards, state.shown, state.victor = filled(view.trick.cards), view.trick.shown, view.trick.victor
        first, second = (rng.choice(RANKS) if claim == HIDDEN else claim for claim in view.trick.claims)
        state.claims = first, second
        state.hands = [sorted(left, key=RANKS.index) for left in unseen]
        state.steals, state.stolen = list(view.steals), list(view.stolen)
        return state
