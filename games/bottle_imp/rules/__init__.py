"""The Imp's Bottle: tricks in which cheap cards are trumps, and each one played lowers the price."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import NamedTuple, Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.fitting import fitted, mask
from tabletop.engine.words import count, each, listed, signed

from .cards import COINS, DECK, OPENING_PRICE, OWNERS, SUIT, SUIT_MASKS, playable, winning, worth

MOST_ROUNDS = 24
WITHIN_REACH = 25  # coins short of the goal: more than any one trick brings
GIFTS = ("imp", "left", "right")
IMP, LEFT, RIGHT = range(3)
HIDDEN = 0  # in a view, a card that the seat does not know
NOBODY = -1
ANY_CARD = mask(DECK)

MOVES = {verb: {card: f"{verb} {card}" for card in DECK} for verb in ("deal", "play", *GIFTS)}


class Phase(Enum):
    DEAL = "deal"
    EXCHANGE = "exchange"
    TRICKS = "tricks"
    RECKONING = "reckoning"


class Trick(NamedTuple):
    leader: int
    cards: tuple[int, ...]  # clockwise from the leader
    price: int  # as it stood when the trick was led


class Round(NamedTuple):
    """A line of the score sheet."""

    scores: tuple[int, ...]  # by place
    holder: int
    imp: tuple[int, ...]  # what each place gave it


@dataclass(frozen=True, slots=True)
class View(SeatView):
    goal: int
    buyer_takes: bool
    phase: Phase
    round: int
    place: int  # the place to act
    hands: tuple[tuple[int, ...], ...]  # by place, as are gifts, coins and won
    gifts: tuple[tuple[int, ...], ...]  # to the imp, to the left and to the right, as far as chosen
    trick: Trick
    past: tuple[Trick, ...]
    price: int
    holder: int
    coins: tuple[int, ...]
    won: tuple[int, ...]  # tricks
    sheet: tuple[Round, ...]
    totals: tuple[int, ...]  # by seat

    @property
    def owners(self) -> tuple[int, ...]:
        return OWNERS[len(self.totals)]

    def played(self) -> list[list[int]]:
        """The cards that each place has played this round."""
        cards: list[list[int]] = [[] for _ in self.hands]
        for trick in (*self.past, self.trick):
            for place, card in enumerate(trick.cards, trick.leader):
                cards[place % len(cards)].append(card)
        return cards

    def could_hold(self) -> list[int]:
        """For each place, the mask of the cards of colours that it has never failed to follow."""
        masks = [ANY_CARD] * len(self.hands)
        for trick in (*self.past, self.trick):
            for place, card in enumerate(trick.cards, trick.leader):
                if SUIT[card] != SUIT[trick.cards[0]]:
                    masks[place % len(masks)] &= ~SUIT_MASKS[SUIT[trick.cards[0]]]
        return masks


def receiver(place: int, gift: int, places: int) -> int:
    """The place that a card passed left or right goes to."""
    return (place + (1 if gift == LEFT else -1)) % places


def hand_name(place: int) -> str:
    """With two seats, which of its seat's hands a place is."""
    return "second hand" if place % 2 else "first hand"


def place_name(place: int, players: int) -> str:
    """'Ada', or with two seats "Ada's second hand"."""
    owner = who(OWNERS[players][place])
    return f"{owner}'s {hand_name(place)}" if players == 2 else owner


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal", *GIFTS})

    def __init__(self, setup: Setup) -> None:
        self.goal = int(setup.options["goal"])
        self.buyer_takes = setup.options["price_card"] == "buyer"
        self.owners = OWNERS[setup.players]
        self.sheet: tuple[Round, ...] = ()
        self.totals = [0] * setup.players
        self._begin_round()

    def _begin_round(self) -> None:
        places = len(self.owners)
        self.actor, self.phase, self.round, self.place = CHANCE, Phase.DEAL, len(self.sheet), 0
        self.deck = list(DECK)
        self.hands: list[list[int]] = [[] for _ in self.owners]
        self.gifts: list[tuple[int, ...]] = [()] * places
        self.leader = self.round % places
        self.cards: tuple[int, ...] = ()
        self.past: tuple[Trick, ...] = ()
        self.price = self.led_at = OPENING_PRICE
        self.holder = NOBODY
        self.coins, self.won = [0] * places, [0] * places

    def odds(self) -> dict[str, int]:
        return dict.fromkeys(map(MOVES["deal"].__getitem__, self.deck), 1)

    def moves(self) -> list[str]:
        verb = "play" if self.phase is Phase.TRICKS else GIFTS[len(self.gifts[self.place])]
        return [MOVES[verb][card] for card in playable(self.hands[self.place], self.cards)]

    def play(self, move: Move) -> None:
        if move.verb == "play":
            self._play(move.numbers[0])
        elif move.verb == "deal":
            self._deal(move.numbers[0])
        else:
            self._give(move.numbers[0])

    def _name(self, place: int) -> str:
        return place_name(place, len(self.totals))

    def _call(self, place: int) -> None:
        self.place, self.actor = place, self.owners[place]

    def _deal(self, card: int) -> None:
        place = self.place
        self.deck.remove(card)
        self.hands[place].append(card)
        self.place = (place + 1) % len(self.owners)
        if self.listener:
            dealt = f"{self._name(place)} is dealt"
            self.whisper(self.owners[place], f"{dealt} the {card}.", f"{dealt} a card.", Pace.BRISK)
        if not self.deck:
            self.phase = Phase.EXCHANGE
            self._next_giver()

    def _givers(self) -> list[int]:
        """The places still to give. The leader is last, and a seat's two hands come in a row."""
        places = len(self.owners)
        if len(self.totals) == 2:
            order = [1, 2, 0, 3] if self.owners[self.leader] == 0 else [0, 3, 1, 2]
        else:
            order = [(self.leader + step) % places for step in range(1, places + 1)]
        return [place for place in order if len(self.gifts[place]) < len(GIFTS)]

    def _next_giver(self) -> None:
        if waiting := self._givers():
            self._call(waiting[0])
        else:
            self._deliver()

    def _give(self, card: int) -> None:
        place, gift = self.place, len(self.gifts[self.place])
        self.hands[place].remove(card)
        self.gifts[place] += (card,)
        if self.listener:
            deed = f"{self._name(place)} " + (
                "gives {} to the imp." if gift == IMP else f"passes {{}} {GIFTS[gift]}."
            )
            self.whisper(self.actor, deed.format(f"the {card}"), deed.format("a card"), Pace.BRISK)
        if gift == RIGHT:
            self.tell(f"{self._name(place)} has given up three cards.")
            self._next_giver()

    def _deliver(self) -> None:
        places = len(self.owners)
        for place, given in enumerate(self.gifts):
            for gift in (LEFT, RIGHT):
                self.hands[receiver(place, gift, places)].append(given[gift])
        self.phase = Phase.TRICKS
        self._call(self.leader)
        if self.listener:
            self.tell("The passed cards arrive.", cue="arrive")
            for place, seat in enumerate(self.owners):
                left, right = self.gifts[(place + 1) % places][RIGHT], self.gifts[place - 1][LEFT]
                givers = [self._name(receiver(place, gift, places)) for gift in (LEFT, RIGHT)]
                got = f"the {left} from {givers[0]} and the {right} from {givers[1]}"
                self.whisper(seat, f"{self._name(place)} gets {got}.", cue="arrive")

    def _play(self, card: int) -> None:
        place = self.place
        self.hands[place].remove(card)
        self.cards += (card,)
        if self.listener:
            self.tell(f"{self._name(place)} {'plays' if len(self.cards) > 1 else 'leads'} the {card}.")
        if len(self.cards) < len(self.owners):
            self._call((place + 1) % len(self.owners))
        else:
            self._win_trick()

    def _win_trick(self) -> None:
        best = winning(self.cards, self.price)
        winner = (self.leader + self.cards.index(best)) % len(self.owners)
        if best < self.price:
            self._sell(winner, best)
        coins = worth(self.cards)
        self.coins[winner] += coins
        self.won[winner] += 1
        self.past += (Trick(self.leader, self.cards, self.led_at),)
        self.leader, self.cards, self.led_at = winner, (), self.price
        self._call(winner)
        if self.listener:
            self.tell(f"{self._name(winner)} wins with the {best}, and takes {coins} coins.", cue="trick")
        if not self.hands[winner]:
            self._reckon()

    def _sell(self, buyer: int, price: int) -> None:
        seller, old = self.holder, self.price
        self.holder, self.price = buyer, price
        coins = COINS[old] if self.buyer_takes and seller not in (NOBODY, buyer) else 0
        self.coins[seller] -= coins
        self.coins[buyer] += coins
        if self.listener:
            deed = f"{'keeps' if buyer == seller else 'buys'} the bottle with the {price}"
            if coins:
                deed += f", and takes {self._name(seller)}'s {old} ({count(coins, 'coin')})"
            self.tell(f"{self._name(buyer)} {deed}.", Pace.SLOW, "sale")

    def scores(self) -> list[int]:
        """What each place would score if the round ended now."""
        debt = worth([given[IMP] for given in self.gifts])
        return [-debt if place == self.holder else coins for place, coins in enumerate(self.coins)]

    def _reckon(self) -> None:
        """The imp's cards are shown, and whoever is left with the bottle pays for them."""
        scores = self.scores()
        if self.listener:
            left = "Nobody" if self.holder == NOBODY else self._name(self.holder)
            self.tell(f"{left} is left holding the bottle!", Pace.SLOW, "caught", reveal=True)
        self.phase = Phase.RECKONING
        cards = tuple(given[IMP] for given in self.gifts)
        if self.listener:
            self.tell(
                f"The imp shows the {listed(cards)}. That is {worth(cards)} coins to pay.", Pace.SLOW, "imp"
            )
        self.sheet += (Round(tuple(scores), self.holder, cards),)
        for seat, score in zip(self.owners, scores, strict=True):
            self.totals[seat] += score
        if self.listener:
            gains = [0] * len(self.totals)
            for seat, score in zip(self.owners, scores, strict=True):
                gains[seat] += score
            self.tell(f"{each('scores', map(signed, gains))}.", Pace.HOLD, "sheet")
        if max(self.totals) >= self.goal or len(self.sheet) == MOST_ROUNDS:
            self.actor = OVER
        else:
            self._begin_round()
            self.tell(f"Round {self.round + 1}. The bottle is for sale again, at {OPENING_PRICE}.")

    def result(self) -> Result:
        most = max(self.totals)
        best = [who(seat) for seat, total in enumerate(self.totals) if total == most]
        verb = "has" if len(best) == 1 else "each have"
        why = f"{listed(best)} {verb} {count(most, 'coin')} after {count(len(self.sheet), 'round')}."
        return Result.ranked(self.totals, why)

    def reckoning(self) -> list[Count]:
        won, paid, caught = ([0] * len(self.totals) for _ in range(3))
        for past in self.sheet:
            for place, (seat, score) in enumerate(zip(self.owners, past.scores, strict=True)):
                (paid if place == past.holder else won)[seat] += score
                caught[seat] += place == past.holder
        return [
            Count("From tricks", won),
            Count("Paid to the imp", paid),
            Count("Left with the bottle", caught, adds=False),
        ]

    def endings(self) -> list[Ending]:
        now, likely = self.round + 1, self.totals[:]
        for place, seat in enumerate(self.owners if len(self.sheet) < now else ()):
            likely[seat] += self.coins[place] * (place != self.holder)
        rich = f"The match ends with the round in which someone reaches {self.goal} coins. The richest wins."
        timed = f"If nobody has {self.goal} coins after {MOST_ROUNDS} rounds, the richest wins."
        warning = "May be the last round!" * (max(likely) >= self.goal - WITHIN_REACH)
        return [
            Ending(f"Ends at {self.goal} coins", max(0, *self.totals), self.goal, rich, warning),
            Ending(
                f"Round {MOST_ROUNDS} at the latest",
                now,
                MOST_ROUNDS,
                timed,
                "Last round!" * (now == MOST_ROUNDS),
            ),
        ]

    def progress(self) -> str:
        tricks = len(DECK) // len(self.owners) - 1
        if self.phase is Phase.TRICKS:
            stage = f"Trick {min(len(self.past) + 1, tricks)} of {tricks}"
        else:
            stage = f"The {self.phase.value}"
        return f"Round {self.round + 1}  ·  {stage}"

    def together(self) -> list[int]:
        return sorted({self.owners[place] for place in self._givers() if self.phase is Phase.EXCHANGE})

    def turn_to(self, seat: int) -> None:
        self._call(next(place for place in self._givers() if self.owners[place] == seat))

    def teaches(self, move: Move) -> bool:
        """The last gift makes the passed cards arrive."""
        return move.verb == GIFTS[RIGHT] and len(self._givers()) == 1

    def routine(self) -> bool:
        return self.phase is Phase.TRICKS and len(self.hands[self.place]) == 1

    def standing(self) -> list[int]:
        return self.totals

    def face_up(self, seat: int) -> View:
        hands = tuple(tuple(sorted(hand)) for hand in self.hands)
        return replace(self.view(seat), hands=hands, gifts=tuple(self.gifts))

    def view(self, seat: int | None) -> View:
        hands = tuple(
            tuple(sorted(hand)) if owner == seat else (HIDDEN,) * len(hand)
            for owner, hand in zip(self.owners, self.hands, strict=True)
        )
        gifts = tuple(
            tuple(card if self._knows(seat, place, gift) else HIDDEN for gift, card in enumerate(given))
            for place, given in enumerate(self.gifts)
        )
        return View(
            seat,
            self.actor,
            self.goal,
            self.buyer_takes,
            self.phase,
            self.round,
            self.place,
            hands,
            gifts,
            Trick(self.leader, self.cards, self.led_at),
            self.past,
            self.price,
            self.holder,
            tuple(self.coins),
            tuple(self.won),
            self.sheet,
            tuple(self.totals),
        )

    def _knows(self, seat: int | None, place: int, gift: int) -> bool:
        if self.owners[place] == seat:
            return True
        if gift == IMP:
            return self.phase is Phase.RECKONING
        return (
            self.phase is not Phase.EXCHANGE and self.owners[receiver(place, gift, len(self.owners))] == seat
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        state.hands, state.gifts, state.deck = _imagined_cards(view, rng)
        state.goal, state.buyer_takes, state.owners = view.goal, view.buyer_takes, view.owners
        state.actor, state.phase, state.round, state.place = view.actor, view.phase, view.round, view.place
        state.leader, state.cards, state.led_at = view.trick
        state.past, state.price, state.holder = view.past, view.price, view.holder
        state.coins, state.won = list(view.coins), list(view.won)
        state.sheet, state.totals = view.sheet, list(view.totals)
        return state


def _imagined_cards(view: View, rng: Random) -> tuple[list[list[int]], list[tuple[int, ...]], list[int]]:
    """Hands, gifts and deck that fit what was passed, what was played, and who failed to follow."""
    places, played = len(view.hands), view.played()
    delivered = view.phase in (Phase.TRICKS, Phase.RECKONING)
    hands = [[card for card in hand if card] for hand in view.hands]
    gifts = [list(given) for given in view.gifts]
    passes = [(place, gift) for place in range(places) for gift in (LEFT, RIGHT)] if delivered else []
    for place, gift in passes:
        card, to = gifts[place][gift], receiver(place, gift, places)
        if card and card not in hands[to] and card not in played[to]:
            hands[to].append(card)

    seen = {card for cards in (*hands, *gifts, *played) for card in cards}
    gaps = [place for place in range(places) for _ in range(len(view.hands[place]) - len(hands[place]))]
    could_hold = view.could_hold()
    dealt, rest = fitted(
        [card for card in DECK if card not in seen], [could_hold[place] for place in gaps], rng
    )
    for place, card in zip(gaps, dealt, strict=True):
        hands[place].append(card)

    for place, gift in passes:  # an unseen pass was one of the cards that its receiver has had
        if not gifts[place][gift]:
            to = receiver(place, gift, places)
            other = gifts[receiver(to, gift, places)][LEFT + RIGHT - gift]
            gifts[place][gift] = rng.choice([card for card in hands[to] + played[to] if card != other])
    return hands, [tuple(card or rest.pop() for card in given) for given in gifts], rest
