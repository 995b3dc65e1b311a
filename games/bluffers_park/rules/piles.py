"""How cards go between the deck, the hands and the discards, and who sees them go."""

from abc import ABC

from tabletop.engine import CHANCE, Pace, Rules, Setup, who

from . import memory
from .cards import DECK, SEATS, titled
from .memory import DISCARDS, HAND, LAID, PILE
from .view import FIRST_HAND, FIRST_VOTES, Meeting, Phase, View


class Piles(Rules[View], ABC):
    """`agenda` lists what the turn still holds, the task in hand first."""

    def __init__(self, setup: Setup) -> None:
        self.turn = 0
        self.votes = [FIRST_VOTES, FIRST_VOTES]
        self.zones = [sorted(DECK) if zone == PILE else [] for zone in memory.ZONES]
        self.memories = [memory.fresh() for _ in (*SEATS, None)]  # the last is an onlooker's
        self.meeting: Meeting | None = None
        self.swapped = 0
        self.past: tuple[Meeting, ...] = ()
        self.agenda = [(Phase.DRAW, seat) for seat in SEATS for _ in range(FIRST_HAND)] + [(Phase.ACTION, 0)]
        self.actor, self.phase = CHANCE, Phase.DRAW

    def _move(self, card: str, source: int, target: int, only: int | None = None) -> None:
        """Move a card in sight of all, or of one seat only."""
        cards = self.zones[source]
        for observer, mind in enumerate(self.memories):
            if only is None or observer == only:
                memory.saw(mind, card, source, target)
            else:
                memory.missed(mind, source, target, len(cards))
            if len(cards) == 1:
                mind[source] = 0
        cards.remove(card)
        self.zones[target].append(card)
        self.zones[target].sort()

    def _show(self, zone: int) -> None:
        for mind in self.memories:
            memory.shown(mind, zone, self.zones[zone])

    def _reshuffle(self) -> bool:
        if not self.zones[DISCARDS]:
            self.tell("No card is left to draw.")
            return False
        self.zones[PILE], self.zones[DISCARDS] = self.zones[DISCARDS], []
        for mind in self.memories:
            mind[PILE], mind[DISCARDS] = mind[DISCARDS], 0
        self.tell("The discards are shuffled into a new deck.", cue="shuffle")
        return True

    def _draw(self, seat: int, card: str, target: int) -> None:
        self._move(card, PILE, target, only=seat)
        if self.listener:
            pace = Pace.BRISK if self.agenda[-1][0] is Phase.ACTION else Pace.PLAIN
            self.whisper(seat, f"{who(seat)} draws {titled(card)}.", f"{who(seat)} draws a card.", pace)

    def _discard(self, seat: int, card: str, phase: Phase) -> None:
        self._move(card, HAND[seat], DISCARDS, only=seat)
        self.swapped += phase is Phase.SWAP
        self.agenda.insert(0, (phase, seat))
        if self.listener:
            self.whisper(seat, f"{who(seat)} discards {titled(card)}.", f"{who(seat)} discards a card.")

    def _restock(self, seat: int) -> None:
        """The card that legwork dug up joins the hand, and the discards are replaced."""
        for card in self.zones[LAID[seat]][:]:
            self._move(card, LAID[seat], HAND[seat], only=seat)
        self.agenda[:0] = [(Phase.DRAW, seat)] * self.swapped
        self.swapped = 0
