"""The Last Shall Be First: simultaneous tricks fill the banks, and the banks buy safety at the revolver."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.chance import shuffled
from tabletop.engine.words import count, each, listed

LOWEST, HIGHEST = 1, 6
DECK = dict.fromkeys(range(LOWEST, HIGHEST + 1), 4)
CARDS = sum(DECK.values())
CHAMBERS = 6
NONE, HIDDEN = 0, -1  # a card not yet chosen; in a view, one that the seat does not know

_DEALS = {card: f"deal {card}" for card in DECK}
_PLAYS = {card: f"play {card}" for card in DECK}


class Phase(Enum):
    DEAL = "deal"
    CHOOSE = "choose"
    SHOWN = "shown"
    BURNT = "burnt"  # the ties are out
    LOAD = "load"
    TURN = "turn"
    PULL = "pull"
    BANG = "bang"


TRICK_PHASES = (Phase.DEAL, Phase.CHOOSE, Phase.SHOWN, Phase.BURNT)


@dataclass(frozen=True, slots=True)
class View(SeatView):
    all_untied: bool
    phase: Phase
    hands: tuple[tuple[int, ...], ...]
    trick: tuple[int, ...]
    past: tuple[tuple[int, ...], ...]
    banks: tuple[int, ...]
    fallen: tuple[int, ...]  # in the order that they fell
    holder: int | None  # of the revolver
    opened: int
    spins: int

    @property
    def living(self) -> list[int]:
        return [seat for seat in range(len(self.banks)) if seat not in self.fallen]


def untied(trick: Sequence[int]) -> list[int]:
    """The cards that nobody else played."""
    return [card for card in trick if trick.count(card) == 1]


def taker(trick: Sequence[int]) -> int | None:
    """The seat that wins a trick, unless all of it is tied."""
    cards = untied(trick)
    if not cards:
        return None
    return trick.index(LOWEST if LOWEST in cards and HIGHEST in cards else max(cards))


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal", "play"})

    def __init__(self, setup: Setup) -> None:
        self.all_untied = setup.options["spoils"] == "untied"
        self.seats = setup.players
        self.deck = dict(DECK)
        self.hands: list[list[int]] = [[] for _ in range(self.seats)]
        self.trick = [NONE] * self.seats
        self.past: tuple[tuple[int, ...], ...] = ()
        self.banks = [0] * self.seats
        self.fallen: tuple[int, ...] = ()
        self.holder: int | None = None
        self.opened = self.spins = 0
        self.actor, self.phase = CHANCE, Phase.DEAL

    def moves(self) -> Sequence[str]:
        if self.phase is Phase.CHOOSE:
            return [_PLAYS[card] for card in dict.fromkeys(self.hands[self.actor])]
        bank, moves = self.banks[self.actor], ["pull"]
        if bank and self.opened:
            moves.append("spin")
        if bank >= self._alive():
            moves.append("pass")
        return moves

    def odds(self) -> dict[str, int]:
        if self.phase is Phase.DEAL:
            return {_DEALS[card]: copies for card, copies in self.deck.items() if copies}
        if self.phase is Phase.LOAD:
            return {f"start {seat}": 1 for seat in self._richest()}
        empty = CHAMBERS - 1 - self.opened
        return {"bang": 1, "click": empty} if empty else {"bang": 1}

    def play(self, move: Move) -> None:
        seat = self.actor
        match move.verb:
            case "deal":
                self._deal(move.numbers[0])
            case "play":
                self._choose(seat, move.numbers[0])
            case "start":
                self._hand_to(move.numbers[0])
                self.tell(f"The largest banks are level, and the lot falls on {who(self.actor)}.", Pace.SLOW)
            case "pull":
                self._pull(seat)
            case "spin":
                self._spin(seat)
            case "pass":
                self._pass(seat)
            case "click":
                self._click()
            case _:
                self._bang()

    def _deal(self, card: int) -> None:
        dealt = CARDS - sum(self.deck.values())
        seat = dealt % self.seats
        self.deck[card] -= 1
        self.hands[seat].append(card)
        self.hands[seat].sort()
        if self.listener:
            self.whisper(seat, f"{who(seat)} is dealt a {card}.", f"{who(seat)} is dealt a card.", Pace.BRISK)
        if len(self.hands[-1]) == CARDS // self.seats:
            self.actor, self.phase = 0, Phase.CHOOSE

    def _choose(self, seat: int, card: int) -> None:
        self.hands[seat].remove(card)
        self.trick[seat] = card
        if self.listener:
            self.whisper(
                seat, f"{who(seat)} lays a {card} face down.", f"{who(seat)} lays a card.", Pace.BRISK
            )
        if NONE in self.trick:
            self.actor = min(self.together(), key=lambda other: (other - seat) % self.seats)
            return
        self._settle()
        if self.hands[seat]:
            self.actor = -len(self.past) % self.seats  # the last of one trick is the first of the next
        else:
            self._load("The tricks are over. Out comes the revolver: six chambers, one bullet.")

    def _settle(self) -> None:
        """All cards flip together, the ties burn, and the best of the rest takes the spoils."""
        trick = tuple(self.trick)
        standing, winner = untied(trick), taker(trick)
        self.tell("All have chosen.", Pace.BRISK, reveal=True)
        self.phase = Phase.SHOWN
        if self.listener:
            self.tell(f"{each('plays', (f'a {card}' for card in trick))}…", Pace.SLOW)
        self.phase = Phase.BURNT
        if self.listener and len(standing) < self.seats:
            ties = listed(f"{card}s" for card in sorted(set(trick) - set(standing)))
            self.tell(f"The {ties} tie, and burn away.", Pace.SLOW, cue="burn")
        if winner is not None:
            why = "topples the 6" if trick[winner] < max(standing) else "is the highest left"
            self.tell(f"{who(winner)}'s {trick[winner]} {why}.", Pace.SLOW, cue="winner")
        self.past += (trick,)
        self.trick, self.phase = [NONE] * self.seats, Phase.CHOOSE
        if winner is None:
            self.tell("Nobody wins the trick.")
        else:
            spoils = self._spoils(trick)
            self.banks[winner] += spoils
            self.tell(f"{who(winner)} banks {count(spoils, 'card')}.", cue="bank")

    def _spoils(self, trick: Sequence[int]) -> int:
        return len(untied(trick)) if self.all_untied else 1

    def _load(self, text: str) -> None:
        self.actor, self.phase, self.holder, self.opened = CHANCE, Phase.LOAD, None, 0
        self.spins += 1
        self.tell(text, Pace.SLOW, cue="spin")
        richest = self._richest()
        if len(richest) == 1:
            self._hand_to(richest[0])
            self.tell(f"{who(self.actor)} has the largest bank, and goes first.")

    def _richest(self) -> list[int]:
        most = max(self.banks)
        return [seat for seat, bank in enumerate(self.banks) if bank == most and seat not in self.fallen]

    def _alive(self) -> int:
        return self.seats - len(self.fallen)

    def _hand_to(self, seat: int) -> None:
        """Give the revolver to this seat, or to the next that is still in."""
        while seat % self.seats in self.fallen:
            seat += 1
        self.actor = self.holder = seat % self.seats
        self.phase = Phase.TURN

    def _pull(self, seat: int) -> None:
        self.actor, self.phase = CHANCE, Phase.PULL
        self.tell(f"{who(seat)} pulls the trigger, at 1 in {CHAMBERS - self.opened}…", Pace.SLOW, cue="pull")

    def _spin(self, seat: int) -> None:
        self.banks[seat] -= 1
        self.opened = 0
        self.tell(f"{who(seat)} pays a card to close the chambers.", cue="pay")
        self.spins += 1
        self.tell("The cylinder spins.", Pace.SLOW, cue="spin")
        self._pull(seat)

    def _pass(self, seat: int) -> None:
        self.banks[seat] -= self._alive()
        self._hand_to(seat + 1)
        self.tell(f"{who(seat)} pays {self._alive()} cards, and passes to {who(self.actor)}.", cue="pay")

    def _click(self) -> None:
        assert self.holder is not None
        self.opened += 1
        self.tell(f"{who(self.holder)} hears a click, and is safe.", Pace.SLOW, cue="click")
        self._hand_to(self.holder + 1)

    def _bang(self) -> None:
        assert self.holder is not None
        self.phase = Phase.BANG
        self.tell("Bang!", Pace.SLOW, cue="bang")
        self.fallen += (self.holder,)
        self.banks[self.holder] = 0
        self.tell(f"{who(self.holder)} is out.", Pace.SLOW, cue="out")
        if self._alive() == 1:
            self.actor = OVER
        else:
            self._load("The revolver is loaded again.")

    def result(self) -> Result:
        scores = self.standing()
        return Result.ranked(scores, f"{who(scores.index(len(self.fallen)))} is the last one standing.")

    def reckoning(self) -> list[Count]:
        won = [[trick for trick in self.past if taker(trick) == seat] for seat in range(self.seats)]
        return [
            Count("Tricks won", [len(tricks) for tricks in won], adds=False),
            Count("Cards banked", [sum(map(self._spoils, tricks)) for tricks in won], adds=False),
        ]

    def endings(self) -> list[Ending]:
        tip = "Whoever finds the revolver's bullet is out, and the last one standing wins."
        tricks, out = CARDS // self.seats, self.seats - 1
        playing = self.phase in TRICK_PHASES
        words = f"Ends when {out} {'is' if out == 1 else 'are'} out"
        end = Ending(words, len(self.fallen), out, tip, "Last two!" * (self._alive() == 2 and not playing))
        if not playing:
            return [end]
        now, tip = min(len(self.past) + 1, tricks), "The cards that you bank by then buy spins and passes."
        return [
            Ending(f"Revolver after trick {tricks}", now, tricks, tip, "Last trick!" * (now == tricks)),
            end,
        ]

    def progress(self) -> str:
        if self.phase in TRICK_PHASES:
            tricks = CARDS // self.seats
            return f"Trick {min(len(self.past) + 1, tricks)} of {tricks}"
        return f"The revolver: {self._alive()} left"

    def private(self) -> bool:
        return self.phase is Phase.CHOOSE

    def together(self) -> list[int]:
        return [seat for seat, card in enumerate(self.trick) if card == NONE and self.phase is Phase.CHOOSE]

    def teaches(self, move: Move) -> bool:
        return False

    def routine(self) -> bool:
        return self.phase is Phase.CHOOSE and len(self.hands[self.actor]) == 1

    def standing(self) -> list[int]:
        return [
            self.fallen.index(seat) if seat in self.fallen else len(self.fallen) for seat in range(self.seats)
        ]

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), hands=tuple(map(tuple, self.hands)), trick=tuple(self.trick))

    def view(self, seat: int | None) -> View:
        hands = tuple(
            tuple(hand) if owner == seat else (HIDDEN,) * len(hand) for owner, hand in enumerate(self.hands)
        )
        secret = self.phase is Phase.CHOOSE
        trick = tuple(
            HIDDEN if card and secret and owner != seat else card for owner, card in enumerate(self.trick)
        )
        return View(
            seat,
            self.actor,
            self.all_untied,
            self.phase,
            hands,
            trick,
            self.past,
            tuple(self.banks),
            self.fallen,
            self.holder,
            self.opened,
            self.spins,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        known = (card for cards in (*view.hands, view.trick, *view.past) for card in cards if card in DECK)
        unseen = shuffled(DECK, rng, known)
        state = cls.__new__(cls)
        state.actor, state.phase, state.all_untied = view.actor, view.phase, view.all_untied
        state.hands = [sorted(unseen.pop() if card == HIDDEN else card for card in h) for h in view.hands]
        state.trick = [unseen.pop() if card == HIDDEN else card for card in view.trick]
        state.deck = {card: unseen.count(card) for card in DECK}
        state.seats, state.past, state.banks = len(view.banks), view.past, list(view.banks)
        state.fallen, state.holder, state.opened, state.spins = (
            view.fallen,
            view.holder,
            view.opened,
            view.spins,
        )
        return state
