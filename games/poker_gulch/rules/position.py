"""What there is in a match: who has what, and who knows of it."""

from tabletop.engine import CHANCE, Rules, Setup

from .cards import DEED_DECK, DEEDS, STORE_DECK, TAB, Cards, back, tidy, without
from .dice import HAND, Dice, parts
from .town import EDITIONS, LENGTHS, NOBODY, PURSE, REMEDIES, VAULT, Phase, View


class Position(Rules[View]):
    """The data that the phases work on, with the fields that `View` describes."""

    def __init__(self, setup: Setup) -> None:
        self.players = players = setup.players
        self.edition = EDITIONS[setup.revision]
        self.actor, self.phase = CHANCE, Phase.APPOINT
        self.round = self.roll = self.coach = self.draws = 0
        self.sheriff = self.place = self.victim = NOBODY
        self.mine, self.deeds_left = self.supplies = LENGTHS[str(setup.options["length"])]
        self.bank = VAULT
        self.order = tuple(reversed(range(players)))
        self.queue: tuple[int, ...] = ()
        self.takers: tuple[int, ...] = ()
        self.last_takers: tuple[int, ...] = ()
        self.served: tuple[int, ...] = ()
        self.money, self.nuggets, self.bribes = [PURSE] * players, [0] * players, [0] * players
        self.kept: list[Dice] = [()] * players
        self.cups: list[Dice] = [()] * players
        self.chosen: list[Dice] = [()] * players
        self.turning: set[int] = set()  # the seats with a loaded die still to turn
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

    @property
    def parties(self) -> tuple[int, ...]:
        return (self.taker,) if self.victim == NOBODY else (self.taker, self.victim)

    def clockwise(self) -> list[int]:
        """Every seat, from the sheriff."""
        return [(self.sheriff + step) % self.players for step in range(self.players)]

    def marks(self) -> list[int]:
        """The rivals whom the saloon's taker could rob."""
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.taker]

    def remedies(self, seat: int) -> list[str]:
        spent = {"fence": not DEEDS.keys() & self.hands[seat], "card": not self.stock()}
        if self.edition.dues_needed:
            spent["money"] = sum(self.money) == self.money[seat]
            spent["gold"] = sum(self.nuggets) == self.nuggets[seat]
        return [
            name
            for name, remedy in REMEDIES.items()
            if set(remedy.faces) & set(self.kept[seat]) and not spent.get(name)
        ]

    def pay(self, payer: int, payee: int, dollars: int) -> None:
        self.money[payer] -= dollars
        self.money[payee] += dollars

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
