"""Five Worlds: partners fill ten levels with rising numbers, and may talk only by two markers."""

from dataclasses import dataclass, replace
from enum import Enum
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.chance import shuffled
from tabletop.engine.words import count, listed

from .board import (
    CARD_NAMES,
    CARDS,
    CHECKPOINT,
    LEVELS,
    NAMES,
    NO_WORLD,
    WORLDS,
    Rows,
    card_of,
    checkpoint_refusal,
    doom,
    laid,
    level,
    number_of,
    run_refusal,
    skipped,
    world_of,
)
from .feats import HERO

HANDS = {1: 10, 2: 7, 3: 6, 4: 5, 5: 4}  # a master holds one card fewer
PAUSES = {"normal": 1, "easy": 2, "master": 0}
EXTRA_PAUSES = {4: 2, 5: 4}  # by seats: small hands are stuck more often
MOST_EXCHANGED = 2
PLAY_ON = "Play on for the score, or Resign in the menu."
PLACES = {**dict(enumerate(NAMES)), NO_WORLD: "off"}  # for a marker
_PLACED = {name: world for world, name in PLACES.items()}


@dataclass(frozen=True)
class Edition:
    lone_exchange: bool  # alone there is nobody to wait for, so a pause buys an exchange


EDITIONS = {1: Edition(lone_exchange=False), 2: Edition(lone_exchange=True)}


def marks(can: int, needs: int) -> str:
    """The move that leaves a seat's two markers in these worlds."""
    return f"mark {PLACES[can]} {PLACES[needs]}"


class Phase(Enum):
    DEAL = "deal"
    TURN = "turn"
    EXCHANGE = "exchange"
    DRAW = "draw"
    MARK = "mark"
    END = "end"


@dataclass(frozen=True, slots=True)
class View(SeatView):
    edition: Edition
    players: int
    phase: Phase
    turn: int
    rows: Rows
    latest: int  # the world that was last played in, where the hero is
    pauses: int
    paused: bool  # a pause has bought this exchange, so a card must go
    deck: int
    sizes: tuple[int, ...]
    hands: tuple[tuple[int, ...], ...]  # empty where the seat may not look
    set_aside: int  # how many cards are being exchanged
    aside: tuple[int, ...]  # and which
    owed: int  # cards still to be drawn
    can: tuple[int, ...]  # by seat, the world marked "I can play here"
    needs: tuple[int, ...]  # and "this world needs a checkpoint"

    @property
    def pause_exchanges(self) -> bool:
        return self.edition.lone_exchange and self.players == 1


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal", "aside"})

    def __init__(self, setup: Setup) -> None:
        self.players, difficulty = setup.players, str(setup.options["difficulty"])
        self.edition, self.paused = EDITIONS[setup.revision], False
        self.actor, self.phase, self.turn = CHANCE, Phase.DEAL, 0
        self.rows: Rows = ((),) * len(WORLDS)
        self.latest = NO_WORLD
        self.pauses = self.allowed = PAUSES[difficulty] + EXTRA_PAUSES.get(self.players, 0)
        self.deck = list(CARDS)
        self.hands: list[tuple[int, ...]] = [()] * self.players
        self.aside: tuple[int, ...] = ()
        self.owed = (HANDS[self.players] - (difficulty == "master")) * self.players
        self.can, self.needs = [NO_WORLD] * self.players, [NO_WORLD] * self.players

    @property
    def pause_exchanges(self) -> bool:
        return self.edition.lone_exchange and self.players == 1

    def odds(self) -> dict[str, int]:
        return {f"deal {CARD_NAMES[card]}": 1 for card in self.deck}

    def moves(self) -> list[str]:
        hand = self.hands[self.turn]
        if self.phase is Phase.EXCHANGE:
            room = len(self.aside) < min(MOST_EXCHANGED, len(self.deck))
            asides = [f"aside {CARD_NAMES[card]}" for card in hand if room]
            return asides if self.paused and not self.aside else [*asides, "exchange"]
        if self.phase is Phase.MARK:
            places = [NO_WORLD, *(world for world in WORLDS if len(self.rows[world]) < LEVELS)]
            return [marks(can, needs) for can in places for needs in places]
        moves = [f"run {CARD_NAMES[card]}" for card in hand if not run_refusal(self.rows, card)]
        moves += [
            f"checkpoint {NAMES[world]}" for world in WORLDS if not checkpoint_refusal(self.rows, world)
        ]
        if hand:
            return [*moves, "pause"] if self.pauses and (self.deck or not self.pause_exchanges) else moves
        return [*moves, "pass"] if moves and any(self.hands) else moves

    def play(self, move: Move) -> None:
        world = _PLACED[move.words[0]] if move.words else NO_WORLD
        match move.verb:
            case "deal":
                self._deal(card_of(world, move.numbers[0]))
            case "run":
                self._run(card_of(world, move.numbers[0]))
            case "checkpoint":
                self._checkpoint(world)
            case "aside":
                self._set_aside(card_of(world, move.numbers[0]))
            case "exchange":
                cards = count(len(self.aside), "card") if self.aside else "nothing"
                self.tell(f"{who(self.turn)} exchanges {cards}.", Pace.PLAIN if self.aside else Pace.BRISK)
                self.paused = False
                self._draw(len(self.aside))
            case "pause":
                self._pause()
            case "pass":
                self.tell(f"{who(self.turn)} has no cards, and leaves the checkpoint to the others.")
                self._next_turn()
            case _:
                self._mark(world, _PLACED[move.words[1]])

    def _deal(self, card: int) -> None:
        seat = -self.owed % self.players if self.phase is Phase.DEAL else self.turn
        self.deck.remove(card)
        self.hands[seat] = tuple(sorted((*self.hands[seat], card)))
        self.owed -= 1
        self.whisper(
            seat, f"{who(seat)} draws the {CARD_NAMES[card]}.", f"{who(seat)} draws a card.", Pace.BRISK
        )
        if self.owed:
            return
        if self.phase is Phase.DEAL:
            self.actor, self.phase = self.turn, Phase.TURN
            return
        if self.aside:
            self.deck, self.aside = sorted([*self.deck, *self.aside]), ()
            self.tell("What was set aside goes back into the deck.", Pace.BRISK)
        self._talk()

    def _give_up(self, card: int) -> None:
        self.hands[self.turn] = tuple(held for held in self.hands[self.turn] if held != card)

    def _run(self, card: int) -> None:
        self._give_up(card)
        lost = skipped(self.rows, card)
        cost = f", and skips the {listed(lost)}" if lost else ""
        self._lay(world_of(card), number_of(card), f"plays the {CARD_NAMES[card]}{cost}")
        if self.actor != OVER:
            self._draw(min(1, len(self.deck)))

    def _checkpoint(self, world: int) -> None:
        self._lay(world, CHECKPOINT, f"puts a checkpoint in the {NAMES[world]}")
        if self.actor != OVER and self.deck:
            self.phase = Phase.EXCHANGE
        elif self.actor != OVER:
            self._talk()

    def _pause(self) -> None:
        self.pauses -= 1
        self.tell(f"{who(self.turn)} spends a pause, which leaves {self.pauses or 'none'}.", cue="pause")
        if self.pause_exchanges:
            self.phase, self.paused = Phase.EXCHANGE, True
        else:
            self._talk()

    def _lay(self, world: int, number: int, does: str) -> None:
        before = self.rows
        self.rows, self.latest = laid(before, world, number), world
        self.can = [NO_WORLD if marked == world else marked for marked in self.can]
        self.needs = [NO_WORLD if marked == world else marked for marked in self.needs]
        self.tell(f"{who(self.turn)} {does}.", cue="lay")
        if self.listener and (why := doom(self.rows)) and not doom(before):
            self.tell(why, Pace.SLOW, "doom")
            self.tell(f"Level {LEVELS} is out of reach. See how far you can still get.", Pace.SLOW)
        if level(self.rows) == LEVELS:
            self.actor, self.phase = OVER, Phase.END
            self.tell(f"Level {LEVELS} is clear. {HERO} has made it!", Pace.SLOW, "won")
        elif level(self.rows) > level(before):
            self.tell(f"Level {level(self.rows)} is clear!", cue="clear")

    def _set_aside(self, card: int) -> None:
        self._give_up(card)
        self.aside += (card,)
        sets = f"{who(self.turn)} sets"
        self.whisper(self.turn, f"{sets} the {CARD_NAMES[card]} aside.", f"{sets} a card aside.", Pace.BRISK)

    def _draw(self, cards: int) -> None:
        if cards:
            self.actor, self.phase, self.owed = CHANCE, Phase.DRAW, cards
        else:
            self._talk()

    def _talk(self) -> None:
        """Markers are for partners, and about cards."""
        if self.players > 1 and self.hands[self.turn]:
            self.actor, self.phase = self.turn, Phase.MARK
        else:
            self.can[self.turn] = self.needs[self.turn] = NO_WORLD
            self._next_turn()

    def _mark(self, can: int, needs: int) -> None:
        seat = self.turn
        moved = (can, needs) != (self.can[seat], self.needs[seat])
        self.can[seat], self.needs[seat] = can, needs
        says = [f"can play in the {NAMES[can]}"] * (can != NO_WORLD)
        says += [f"asks for a checkpoint in the {NAMES[needs]}"] * (needs != NO_WORLD)
        if moved and says:
            self.tell(f"{who(seat)} {listed(says)}.", cue="mark")
        else:
            self.tell(f"{who(seat)} {'takes back' if moved else 'moves no'} markers.", Pace.BRISK)
        self._next_turn()

    def _next_turn(self) -> None:
        self.phase = Phase.TURN
        for _ in range(self.players):
            self.actor = self.turn = (self.turn + 1) % self.players
            if self.moves():
                return
            if self.hands[self.turn]:
                break
        self.actor, self.phase = OVER, Phase.END
        lack = "nothing is left to draw" if self.pauses else "no pause is left"
        self.tell(f"{who(self.turn)} has no move, and {lack}. Game over.", Pace.SLOW, "lost", True)

    def result(self) -> Result:
        done = level(self.rows)
        if done == LEVELS:
            spare = f"with {count(self.pauses, 'pause')} to spare" if self.pauses else "with no pause in hand"
            return Result(
                list(range(self.players)), self.standing(), f"All {LEVELS} levels are clear, {spare}!"
            )
        empty = listed((f"the {NAMES[world]}" for world in WORLDS if len(self.rows[world]) == done), "or")
        return Result(
            [], self.standing(), f"In level {done + 1}, {who(self.turn)} had nothing to play in {empty}."
        )

    def endings(self) -> list[Ending]:
        done, why = level(self.rows), doom(self.rows)
        tip = f"{why} {PLAY_ON}" if why else f"You all win when every space of the {LEVELS} levels is full."
        warning = "Out of reach" if why else "Last level!" * (done == LEVELS - 1)
        win = Ending(f"Win at {LEVELS} levels", done, LEVELS, tip, warning)
        tip = "You all lose when a player who holds cards can play nothing, and cannot spend a pause."
        if self.pauses and (self.deck or not self.pause_exchanges):
            return [win, Ending("Pauses spent", self.allowed - self.pauses, self.allowed, tip)]
        return [win, Ending("Lost if stuck", 1, 1, tip, "No pause!")]

    def reckoning(self) -> list[Count]:
        return [
            Count("Spaces left empty", [sum(LEVELS - len(row) for row in self.rows)] * self.players, False),
            Count("Cards left in hand", list(map(len, self.hands)), False),
            Count("Pauses left", [self.pauses] * self.players, False),
        ]

    def standing(self) -> list[int]:
        return [level(self.rows)] * self.players

    def progress(self) -> str:
        return f"Level {min(LEVELS, level(self.rows) + 1)} of {LEVELS}"

    def private(self) -> bool:
        return bool(self.hands[self.turn] or self.aside)

    def open_moves(self) -> list[str]:
        return [move for move in self.moves() if not move.startswith(("run", "aside"))]

    def teaches(self, move: Move) -> bool:
        """With no pause left, handing on the turn shows whether the next player is stuck."""
        if self.pauses or self.players == 1:
            return False
        after = self.copy()
        after.play(move)
        return after.turn != self.turn

    def view(self, seat: int | None) -> View:
        over = self.phase is Phase.END
        return View(
            seat,
            self.actor,
            self.edition,
            self.players,
            self.phase,
            self.turn,
            self.rows,
            self.latest,
            self.pauses,
            self.paused,
            len(self.deck),
            sizes=tuple(map(len, self.hands)),
            hands=tuple(hand if over or holder == seat else () for holder, hand in enumerate(self.hands)),
            set_aside=len(self.aside),
            aside=self.aside if seat == self.turn else (),
            owed=self.owed,
            can=tuple(self.can),
            needs=tuple(self.needs),
        )

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), hands=tuple(self.hands), aside=self.aside)

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(view.players, {"difficulty": "normal"}))
        state.actor, state.phase, state.turn, state.owed = view.actor, view.phase, view.turn, view.owed
        state.rows, state.latest, state.pauses = view.rows, view.latest, view.pauses
        state.edition, state.paused = view.edition, view.paused
        state.can, state.needs = list(view.can), list(view.needs)
        while True:  # a seat that is asked to play has a move
            loose = shuffled(dict.fromkeys(unseen(view), 1), rng)
            state.hands = [
                hand or tuple(sorted(loose.pop() for _ in range(size)))
                for hand, size in zip(view.hands, view.sizes, strict=True)
            ]
            state.aside = view.aside or tuple(loose.pop() for _ in range(view.set_aside))
            state.deck = sorted(loose)
            if state.actor < 0 or state.moves():
                return state


def unseen(view: View) -> list[int]:
    """The cards that are neither on the map nor in sight."""
    known = {*view.aside, *(card for hand in view.hands for card in hand)}
    return [card for card in CARDS if card not in known and number_of(card) not in view.rows[world_of(card)]]
