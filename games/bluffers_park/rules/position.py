"""Where the cards are, and who sees them go from place to place."""

from tabletop.engine import CHANCE, Rules, Setup

from . import memory
from .cards import DECK, SEATS
from .memory import PILE
from .view import EDITIONS, FIRST_HAND, FIRST_VOTES, Meeting, Phase, Terms, View


class Position(Rules[View]):
    """The data that the phases work on. `agenda` lists what the turn still holds, the task in hand first."""

    def __init__(self, setup: Setup) -> None:
        options = setup.options
        self.terms = Terms(EDITIONS[setup.revision], int(options["turns"]), options["steal"] == "last")
        self.turn = 0
        self.votes = [FIRST_VOTES, FIRST_VOTES]
        self.forfeited = [0, 0]  # votes lost to penalties and appeals, for the reckoning
        self.zones = [sorted(DECK) if zone == PILE else [] for zone in memory.ZONES]
        self.memories = [memory.fresh() for _ in (*SEATS, None)]  # the last is an onlooker's
        self.meeting: Meeting | None = None
        self.swapped = 0
        self.past: tuple[Meeting, ...] = ()
        self.agenda = [(Phase.DRAW, seat) for seat in SEATS for _ in range(FIRST_HAND)] + [(Phase.ACTION, 0)]
        self.actor, self.phase = CHANCE, Phase.DRAW

    def move(self, card: str, source: int, target: int, only: int | None = None) -> None:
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

    def show(self, zone: int) -> None:
        for mind in self.memories:
            memory.shown(mind, zone, self.zones[zone])
