"""What there is in a match: who has what, and who knows of it."""

from random import Random
from typing import Self

from tabletop.engine import CHANCE, Rules, Setup

from .cards import BACKS, DEED_BACK, DEED_DECK, STORE_DECK, TAB, Cards, back, tidy, without
from .dice import FACES, HAND, UNSEEN, Dice, parts
from .town import LENGTHS, NOBODY, PURSE, VAULT, Phase, View, score

_NUMBERS = ("round", "roll", "sheriff", "mine", "bank", "coach", "deeds_left", "place", "victim", "draws")
_WHOLE = (*_NUMBERS, "actor", "phase", "order", "queue", "row", "land", "takers", "served")
_BY_SEAT = ("money", "nuggets", "kept", "fenced", "laid", "bribes")


class Holdings(Rules[View]):
    """The state, with the fields that `View` describes. Its subclasses hold the rules."""

    view_type = View

    def __init__(self, setup: Setup) -> None:
        self.players = players = setup.players
        self.actor, self.phase = CHANCE, Phase.APPOINT
        self.round = self.roll = self.coach = self.draws = 0
        self.sheriff = self.place = self.victim = NOBODY
        self.mine, self.deeds_left = LENGTHS[str(setup.options["length"])]
        self.bank = VAULT
        self.order = tuple(reversed(range(players)))
        self.queue: tuple[int, ...] = ()
        self.takers: tuple[int, ...] = ()
        self.served: tuple[int, ...] = ()
        self.money, self.nuggets, self.bribes = [PURSE] * players, [0] * players, [0] * players
        self.kept: list[Dice] = [()] * players
        self.cups: list[Dice] = [()] * players
        self.chosen: list[Dice] = [()] * players
        self.hands: list[Cards] = [()] * players
        self.fenced: list[Cards] = [()] * players
        self.laid: list[Cards] = [()] * players
        self.row: Cards = ()
        self.drawn: Cards = ()
        self.land = DEED_DECK
        # For each seat, and last for an onlooker: the cards that it is sure of in each hand.
        self.known: list[list[Cards]] = [[()] * players for _ in range(players + 1)]

    @property
    def taker(self) -> int:
        """The seat that has the place being settled, or is with the doctor."""
        return self.queue[0] if self.queue else self.takers[-1]

    def stock(self) -> Cards:
        """The store's deck: every store card that is nowhere else."""
        return without(
            STORE_DECK, (card for cards in (*self.hands, *self.laid, self.drawn) for card in cards)
        )

    def affordable(self, seat: int) -> list[Dice]:
        """The handfuls that the seat could keep from its cup."""
        most = HAND if TAB in self.laid[seat] else self.money[seat] + 1
        return [part for part in parts(self.cups[seat]) if len(part) <= most]

    def receive(self, seat: int, card: str, seen_by: tuple[int, ...] | None = None) -> None:
        """Put a card in a hand, in sight of these seats, or by default of everyone."""
        self.hands[seat] = tidy((*self.hands[seat], card))
        for viewer, known in enumerate(self.known):
            if seen_by is None or viewer in seen_by:
                known[seat] = tidy((*known[seat], card))

    def give_up(self, seat: int, card: str, seen_by: tuple[int, ...] | None = None) -> None:
        """Take a card from a hand. Whoever sees only its back is no longer sure of any with that back."""
        self.hands[seat] = without(self.hands[seat], [card])
        for viewer, known in enumerate(self.known):
            seen = seen_by is None or viewer in seen_by
            doubted = [card] if seen else [other for other in known[seat] if back(other) == back(card)]
            known[seat] = without(known[seat], doubted)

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
        unseen = without(DEED_DECK + STORE_DECK, (card for cards in places for card in cards))
        mixed = rng.sample(unseen, len(unseen))
        deeds, store = ([card for card in mixed if back(card) == kind] for kind in BACKS)

        def guessed(cards: Cards) -> Cards:
            return tuple((deeds if c == DEED_BACK else store).pop() if c in BACKS else c for c in cards)

        state.hands, state.drawn = [tidy(guessed(hand)) for hand in view.hands], guessed(view.drawn)
        state.known[state.players if view.seat is None else view.seat] = [
            without(hand, [card for card in hand if card in BACKS]) for hand in view.hands
        ]
        state.chosen = list(view.chosen)
        for seat, cup in enumerate(view.cups):
            state.cups[seat] = tuple(sorted(rng.choices(FACES, k=len(cup)))) if UNSEEN in cup else cup
            if seat != view.seat and view.phase in (Phase.KEEP, Phase.TURN) and seat not in view.queue:
                state.chosen[seat] = rng.choice(state.affordable(seat))
        return state
