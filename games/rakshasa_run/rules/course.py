"""The obstacle course, and what a runner can know of it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from random import Random

from tabletop.engine.chance import shuffled

KINDS = ("wall", "boulder", "water", "passage")
COPIES = 4
SLOTS, BLOCK = 15, 5
LAID_FACE_UP = (0, 1, 5)
HIDDEN = "?"
NO_CARD = -1
_BAG = dict.fromkeys(KINDS, COPIES)


@dataclass(frozen=True, slots=True)
class Course:
    """Slots count from 0. A card gets a number as it leaves the builder's hand, which is public.

    Once the course is whole, the hand is one card, and anyone can follow it through the swaps. So that card
    is numbered too, and a runner who peeked at it knows where it goes.
    """

    kinds: tuple[str, ...] = ()  # by card
    cards: tuple[int, ...] = ()  # by slot
    spare: int = NO_CARD
    face_up: int = 0  # a bit for each card
    peeked: int = 0
    crowds: tuple[tuple[int, ...], ...] = ()  # at each earlier swap, the cards that were out of the hand

    def kind(self, slot: int) -> str:
        return self.kinds[self.cards[slot]]

    def is_up(self, slot: int) -> bool:
        return bool(self.face_up >> self.cards[slot] & 1)

    def was_peeked(self, slot: int) -> bool:
        return bool(self.peeked >> self.cards[slot] & 1)

    def face_down(self) -> list[int]:
        """The slots that may be swapped."""
        return [slot for slot, card in enumerate(self.cards) if not self.face_up >> card & 1]

    def begun(self) -> range:
        """The slots filled so far in the block that is being laid."""
        return range(len(self.cards) // BLOCK * BLOCK, len(self.cards))

    def unseen(self) -> dict[str, int]:
        """How many of each kind are not known to be on the course. For the builder, that is the hand."""
        left = dict(_BAG)
        for card in self.cards:
            if (kind := self.kinds[card]) != HIDDEN:
                left[kind] -= 1
        return left

    def lay(self, kind: str) -> "Course":
        card = len(self.kinds)
        face_up = self.face_up | (len(self.cards) in LAID_FACE_UP) << card
        laid = Course((*self.kinds, kind), (*self.cards, card), NO_CARD, face_up, self.peeked, self.crowds)
        if len(laid.cards) < SLOTS:
            return laid
        last = next(kind for kind, copies in laid.unseen().items() if copies)
        return replace(laid, kinds=(*laid.kinds, last), spare=card + 1)

    def flip(self, slot: int) -> "Course":
        face_up = self.face_up | 1 << self.cards[slot]
        return Course(self.kinds, self.cards, self.spare, face_up, self.peeked, self.crowds)

    def peek(self, slot: int) -> "Course":
        peeked = self.peeked | 1 << self.cards[slot]
        return Course(self.kinds, self.cards, self.spare, self.face_up, peeked, self.crowds)

    def put(self, kind: str, slot: int) -> "Course":
        card = len(self.kinds) if self.spare == NO_CARD else self.spare
        cards = (*self.cards[:slot], card, *self.cards[slot + 1 :])
        if self.spare != NO_CARD:
            return replace(self, cards=cards, spare=self.cards[slot])
        return replace(
            self, kinds=(*self.kinds, kind), cards=cards, crowds=(*self.crowds, (*self.cards, card))
        )

    def seen(self, by_runner: bool) -> "Course":
        """The course as the runner or an onlooker knows it."""
        known = self.face_up | (self.peeked if by_runner else 0)
        kinds = tuple(kind if known >> card & 1 else HIDDEN for card, kind in enumerate(self.kinds))
        return Course(kinds, self.cards, self.spare, self.face_up, self.peeked, self.crowds)

    def imagined(self, rng: Random) -> "Course":
        """A whole course that fits this one, and that never had five of a kind out of the hand."""
        if HIDDEN not in self.kinds:
            return self
        out = self.cards if self.spare == NO_CARD else (*self.cards, self.spare)
        while True:
            kinds = list(self.kinds)
            bag = shuffled(_BAG, rng, (kinds[card] for card in out if kinds[card] != HIDDEN))
            for card in out:
                if kinds[card] == HIDDEN:
                    kinds[card] = bag.pop()
            for card, kind in enumerate(kinds):
                if kind == HIDDEN:  # swapped out unseen
                    company = [crowd for crowd in self.crowds if card in crowd]
                    room = [k for k in KINDS if all(_copies(kinds, crowd, k) < COPIES for crowd in company)]
                    kinds[card] = rng.choice(room or KINDS)
            if all(_copies(kinds, crowd, kind) <= COPIES for crowd in self.crowds for kind in KINDS):
                return replace(self, kinds=tuple(kinds))


def _copies(kinds: list[str], cards: Iterable[int], kind: str) -> int:
    return [kinds[card] for card in cards].count(kind)
