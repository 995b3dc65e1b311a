"""A quick copy of the game in which sound partners play on, each seeing only its own hand."""

from collections.abc import Iterator
from random import Random

from tabletop.engine.fitting import mask

from ..rules import MOST_EXCHANGED, View, unseen
from ..rules.board import (
    ALL_OPEN,
    CARDS,
    NO_WORLD,
    NUMBERS,
    WORLDS,
    Lane,
    card_of,
    checkpointed,
    lane,
    open_worlds,
    to_beat,
    unplayed,
)
from .burden import LOST, PAUSE_WORTH, burden, lane_burden

SUIT = len(NUMBERS)
FLAG, PAUSE, PASS = -1, -2, -3  # in a choice, in place of a card
WON = -LOST
COURTESY, HEED = 1.1, 0.25  # the weight of a partner's two markers
WORTH_MARKING = 0.2
Choice = tuple[float, int, int]  # the burden that it leaves, a world, and a card
_OPEN = [tuple(world for world in WORLDS if open_ >> world & 1) for open_ in range(ALL_OPEN + 1)]
_SUITS = [((1 << SUIT) - 1) << SUIT * world for world in WORLDS]
_MEANT = (
    1.0,
    0.2,
    0.05,
)  # how likely "I can play here" is to mean the next number, the one after, or a later


class Rehearsal:
    """Hands and sets of cards are bits. Until `dealt`, the partners' hands are empty."""

    __slots__ = (
        "ahead",
        "can",
        "deck",
        "hands",
        "lanes",
        "left",
        "lone",
        "needs",
        "open",
        "pauses",
        "spent",
        "turn",
    )

    def __init__(self, view: View) -> None:
        rows = view.rows
        self.lanes = tuple(map(lane, rows))
        self.left = mask(card_of(world, number) for world in WORLDS for number in unplayed(rows[world]))
        self.ahead = [mask(card_of(w, n) for n in unplayed(rows[w]) if n > to_beat(rows[w])) for w in WORLDS]
        self.open, self.spent = open_worlds(rows), checkpointed(rows)
        self.hands, self.turn, self.pauses = list(map(mask, view.hands)), view.turn, view.pauses
        self.can, self.needs = list(view.can), list(view.needs)
        self.deck: list[int] = []
        self.lone = view.pause_exchanges

    def copy(self) -> "Rehearsal":
        twin = object.__new__(Rehearsal)
        twin.lanes, twin.left, twin.open, twin.spent = self.lanes, self.left, self.open, self.spent
        twin.ahead, twin.hands, twin.deck = self.ahead[:], self.hands[:], self.deck[:]
        twin.can, twin.needs, twin.turn, twin.pauses = self.can[:], self.needs[:], self.turn, self.pauses
        twin.lone = self.lone
        return twin

    def dealt(self, view: View, rng: Random) -> "Rehearsal":
        """A copy with the unseen cards dealt out, taking the partners at their markers' word."""
        twin, loose = self.copy(), unseen(view)
        rng.shuffle(loose)
        partners = [seat for seat in range(view.players) if seat != view.turn and view.sizes[seat]]
        for seat in partners:
            fits = self.ahead[self.can[seat]] if self.can[seat] != NO_WORLD else 0
            if cards := sorted(card for card in loose if fits >> card & 1):
                weights = [_MEANT[min(2, (fits & (1 << card) - 1).bit_count())] for card in cards]
                loose.remove(card := rng.choices(cards, weights)[0])
                twin.hands[seat] = 1 << card
        for seat in partners:
            for _ in range(view.sizes[seat] - twin.hands[seat].bit_count()):
                twin.hands[seat] |= 1 << loose.pop()
        twin.deck = loose
        return twin

    def choices(self) -> Iterator[Choice]:
        """The moves worth a thought: in each world, only the lowest card that fits, and the checkpoint."""
        lanes, open_, spent, turn = self.lanes, self.open, self.spent, self.turn
        hand, worlds = self.hands[turn], _OPEN[open_]
        for world in worlds:
            behind, ahead, checkpoints = lanes[world]
            before, after, rest = lanes[:world], lanes[world + 1 :], open_ ^ 1 << world
            courtesy = COURTESY if self.can.count(world) > (self.can[turn] == world) else 0
            asked = HEED if not spent and world in self.needs else 0
            if (fits := hand & self.ahead[world]) and (spent or rest):
                lowest = fits & -fits
                skip = (self.ahead[world] & lowest - 1).bit_count()
                run = Lane(behind + skip, ahead - skip - 1, checkpoints)
                yield (
                    burden((*before, run, *after), rest, spent) + courtesy + asked,
                    world,
                    lowest.bit_length() - 1,
                )
            if checkpoints and not spent:
                reset = Lane(0, behind + ahead, checkpoints - 1)
                yield burden((*before, reset, *after), rest, True) + courtesy - asked, world, FLAG
        if not hand:
            if self.left:
                yield burden(lanes, open_, spent), NO_WORLD, PASS
        elif self.pauses and not (self.lone and hand == self.left):
            yield burden(lanes, open_, spent) + PAUSE_WORTH, NO_WORLD, PAUSE

    def make(self, world: int, card: int) -> None:
        turn = self.turn
        if card == PAUSE:
            self.pauses -= 1
            if self.lone:
                self._exchange()
        elif card != PASS:
            self._lay(world, card)
        if len(self.hands) > 1:
            self.can[turn], self.needs[turn] = self.best_world(), NO_WORLD
        self.turn = (turn + 1) % len(self.hands)

    def _exchange(self) -> None:
        """Give up stranded cards first, and high ones before low."""
        held = [card for card in CARDS if self.hands[0] >> card & 1]
        held.sort(key=lambda card: (self.ahead[card // SUIT] >> card & 1, -(card % SUIT)))
        for card in held[: min(MOST_EXCHANGED, len(self.deck))]:
            self.hands[0] ^= 1 << card | 1 << self.deck.pop()
            self.deck.insert(0, card)

    def _lay(self, world: int, card: int) -> None:
        checkpoints = self.lanes[world].checkpoints
        if card == FLAG:
            self.ahead[world], self.spent, checkpoints = self.left & _SUITS[world], True, checkpoints - 1
        else:
            self.left ^= 1 << card
            self.ahead[world] &= -2 << card
            self.hands[self.turn] ^= 1 << card | (1 << self.deck.pop() if self.deck else 0)
        ahead = self.ahead[world].bit_count()
        now = Lane((self.left & _SUITS[world]).bit_count() - ahead, ahead, checkpoints)
        self.lanes = (*self.lanes[:world], now, *self.lanes[world + 1 :])
        self.open ^= 1 << world
        if not self.open:
            self.open, self.spent = ALL_OPEN, False
        if world in self.can:
            self.can = [NO_WORLD if marked == world else marked for marked in self.can]
        if world in self.needs:
            self.needs = [NO_WORLD if marked == world else marked for marked in self.needs]

    def best_world(self) -> int:
        """Where the seat has a good card for its next turn, in the level that will be under way by then."""
        hand, lasts = self.hands[self.turn], self.open.bit_count() >= len(self.hands)
        best, least = NO_WORLD, WORTH_MARKING
        for world in _OPEN[self.open if lasts else ALL_OPEN ^ self.open]:
            if fits := hand & self.ahead[world]:
                behind, ahead, checkpoints = self.lanes[world]
                skip = (self.ahead[world] & (fits & -fits) - 1).bit_count()
                change = lane_burden(behind + skip, ahead - skip - 1, checkpoints) - lane_burden(
                    behind, ahead, checkpoints
                )
                if change < least:
                    best, least = world, change
        return best

    def outcome(self, turns: int) -> float:
        """The burden that is left after so many turns, less what the pauses in hand are worth."""
        for _ in range(turns):
            if not any(self.lanes[0]) and self.open == ALL_OPEN:
                return WON
            idle = (LOST if self.hands[self.turn] else 0, NO_WORLD, PASS)
            left, world, card = min(self.choices(), default=idle)
            if left >= LOST - 1:
                return LOST
            self.make(world, card)
        return burden(self.lanes, self.open, self.spent) - PAUSE_WORTH * self.pauses
