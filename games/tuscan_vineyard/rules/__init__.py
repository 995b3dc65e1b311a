"""The rules of Tuscan Vineyard: the seasons, and whose turn it is. `work.py` has what each task does."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, SeatView, Setup, who
from tabletop.engine.words import count

from .board import ACTIONS, EDITIONS, HOURS, INHERITANCES, UNLIMITED, YEARS, Edition, job, spaces_for
from .cards import CARDS, FULL_DECKS, NUMBERS, SLUGS, deck_of, hidden, without
from .estate import BEST, BUILDINGS, HAND_LIMIT, Estate, aged, rank, tie_break
from .tasks import CHOICES, DECK_WORDS, DECKS, Do, Task, Tasks
from .telling import instant_words, move_words
from .work import (
    choices,
    deck_for,
    hindrance,
    instant,
    may_begin,
    perform,
    skipped,
    steps,
    takes_card,
    unused,
)

__all__ = ["EDITIONS", "Placed", "Season", "State", "View", "full", "why_not_work"]

NOBODY = -1
SOURCES = ORDERS, VISITORS, BUILT, LATE, SALES = "Orders", "Visitors", "Buildings", "Rising at 6", "Market"


class Season(StrEnum):
    INHERITANCE = auto()
    SPRING = auto()
    SUMMER = auto()
    AUTUMN = auto()
    WINTER = auto()
    REST = auto()  # the year's end


_PAID_WORK = {Season.SUMMER: " for a tour", Season.WINTER: " for odd jobs"}


@dataclass(frozen=True, slots=True)
class Placed:
    action: str
    seat: int
    foreman: bool


@dataclass(frozen=True, slots=True)
class View(SeatView):
    edition: Edition
    goal: int  # the points that bring the end
    year: int
    called: bool  # the goal has been reached, and this year stays the last whatever is paid
    season: Season
    queue: tuple[int, ...]  # the seats still to act this season; the first is in turn
    begun: bool  # whether that seat has made the move that starts its turn
    tasks: Tasks  # what it has left to do
    guest: int  # the visitor whom it is hosting
    hours: tuple[int, ...]  # each seat's rising hour, or 0
    placed: tuple[Placed, ...]
    estates: tuple[Estate, ...]
    discards: tuple[tuple[int, ...], ...]

    @property
    def players(self) -> int:
        return len(self.estates)

    def at(self, action: str) -> int:
        """How many workers stand at an action."""
        return sum(worker.action == action for worker in self.placed)


def why_not_work(estate: Estate, action: str, season: str, players: int, there: int) -> str:
    """Why not even the foreman could take an action."""
    return _why_shut(estate, action, season) or hindrance(estate, job(action, players, there))


def _why_shut(estate: Estate, action: str, season: str) -> str:
    if action == "cart" and not unused(estate, "cart"):
        return "Your cart has been out this year." if "cart" in estate.buildings else "You have no cart."
    if ACTIONS[action].season not in ("", season):
        return f"This is work for the {ACTIONS[action].season}."
    return ""


def full(action: str, players: int, there: int) -> bool:
    return action not in UNLIMITED and there >= spaces_for(players)


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"draw"})

    def __init__(self, setup: Setup) -> None:
        self.players, self.edition, self.called = setup.players, EDITIONS[setup.revision], False
        self.goal = int(setup.options["goal"])
        self.actor, self.year, self.season = CHANCE, 1, Season.INHERITANCE
        self.queue, self.begun = tuple(range(self.players)), False
        self.tasks: Tasks = ()
        self.guest = NOBODY
        self.hours = [0] * self.players
        self.placed: tuple[Placed, ...] = ()
        self.estates = [Estate()] * self.players
        self.earned: tuple[
            tuple[int, str, int], ...
        ] = ()  # each change of points: whose, from what, how many
        self.decks = list(FULL_DECKS)
        self.discards: list[tuple[int, ...]] = [()] * len(DECKS)

    @property
    def estate(self) -> Estate:
        """The estate of the seat in turn."""
        return self.estates[self.queue[0]]

    @estate.setter
    def estate(self, estate: Estate) -> None:
        seat = self.queue[0]
        if gain := estate.points - self.estates[seat].points:
            self.earned += ((seat, self._source(), gain),)
        self.estates[seat] = estate
        self.called |= self.edition.end_stands and estate.points >= self.goal

    def _source(self) -> str:
        """What the points of the task in hand are counted under."""
        if (do := self.tasks[0].do) is not Do.POINTS:
            return ORDERS if do is Do.FILL else BUILT
        return VISITORS if self.guest != NOBODY else LATE if self.season is Season.SPRING else SALES

    @property
    def last_year(self) -> bool:
        return self.called or self.year == YEARS or max(self.standing()) >= self.goal

    def moves(self) -> Sequence[str]:
        if self.tasks:
            return steps(self.estate, self.tasks, self.edition)
        if self.season is Season.SPRING:
            return [f"rise {hour}" for hour in range(1, len(HOURS) + 1) if hour not in self.hours]
        return self._placements(lambda estate, tasks: not hindrance(estate, tasks))

    def _placements(self, able: Callable[[Estate, Tasks], bool]) -> list[str]:
        moves, estate, crowd = ["pass"], self.estate, Counter(worker.action for worker in self.placed)
        for action in ACTIONS:
            if not _why_shut(estate, action, self.season) and able(
                estate, job(action, self.players, crowd[action])
            ):
                if estate.idle and not full(action, self.players, crowd[action]):
                    moves.append(f"worker {action}")
                if estate.foreman:
                    moves.append(f"foreman {action}")
        return moves

    def odds(self) -> Mapping[str, int]:
        if self.tasks:
            return Counter(f"draw {SLUGS[card]}" for card in self.decks[self.tasks[0].n])
        return {f"inherit {relative}": 1 for relative in INHERITANCES}

    def play(self, move: Move) -> None:
        match move.verb:
            case "inherit":
                self._inherit(move.words[0])
            case "draw":
                self._draw(NUMBERS[move.words[0]])
            case "rise":
                self._rise(move.numbers[0])
            case "worker" | "foreman":
                self._place(move.words[0], move.verb == "foreman")
            case "pass":
                kept = self.estate.hands_free * (self.season is Season.SUMMER)
                self._say(f"passes, keeping {count(kept, 'worker')} for winter" if kept else "passes")
                self.queue = self.queue[1:]
            case "done":
                self.tasks = skipped(self.tasks)
                self._say("leaves it at that", Pace.BRISK)
            case _:
                self._perform(move)
        self._run_on()

    def _say(self, words: str, pace: Pace = Pace.PLAIN, cue: str = "") -> None:
        self.tell(f"{who(self.queue[0])} {words}.", pace, cue)

    def _inherit(self, relative: str) -> None:
        coins, building, self.tasks = INHERITANCES[relative]
        self.estate, self.begun = Estate(coins, buildings=(building,) if building else ()), True
        built = f", the {BUILDINGS[building].title.lower()}" if building else ""
        self._say(f"inherits {coins} coins{built} and three cards from their {relative}")

    def _draw(self, card: int) -> None:
        deck, seat, self.tasks = CARDS[card].deck, self.queue[0], self.tasks[1:]
        self.decks[deck] = without(self.decks[deck], card)
        self.estate = replace(self.estate, hand=tuple(sorted((*self.estate.hand, card))))
        words = f"{who(seat)} draws {'an' if DECKS[deck] == 'order' else 'a'} {DECK_WORDS[deck]}"
        pace = Pace.BRISK if self.season in (Season.INHERITANCE, Season.AUTUMN) else Pace.PLAIN
        self.whisper(seat, f"{words}: {CARDS[card].name}.", f"{words}.", pace)

    def _rise(self, hour: int) -> None:
        self.hours[self.queue[0]], self.tasks, self.begun = hour, HOURS[hour - 1], True
        self._say(f"rises at {hour} o’clock")

    def _place(self, action: str, foreman: bool) -> None:
        estate, there = self.estate, sum(worker.action == action for worker in self.placed)
        estate = replace(estate, foreman=False) if foreman else replace(estate, idle=estate.idle - 1)
        self.estate = replace(estate, used=(*estate.used, "cart")) if action == "cart" else estate
        self.placed += (Placed(action, self.queue[0], foreman),)
        self.tasks, self.begun = job(action, self.players, there), True
        bonus = f", with the bonus: {ACTIONS[action].bonus}" * (self.tasks != ACTIONS[action].tasks)
        worker = "the foreman" if foreman else "a worker"
        self._say(f"sends {worker} to the {ACTIONS[action].title}{bonus}", Pace.BRISK)

    def _perform(self, move: Move) -> None:
        task, before = self.tasks[0], self.estate
        self.estate, more = perform(before, task, move)
        self.tasks = more + self.tasks[1:]
        if move.verb in ("fill", "host", "discard", "uproot"):
            card = NUMBERS[move.words[0]]
            self.discards[CARDS[card].deck] += (card,)
            self.guest = card if move.verb == "host" else self.guest
        if self.listener:
            pace = {"fill": Pace.SLOW, "pick": Pace.BRISK, "choose": Pace.BRISK}.get(move.verb, Pace.PLAIN)
            self._say(move_words(task, move, before, self.estate), pace, "delivery" * (move.verb == "fill"))

    def _run_on(self) -> None:
        """Do all that needs no choice, until a seat or chance must act."""
        while self.actor != OVER:
            if self.tasks:
                if self._waits(self.tasks[0]):
                    return
            elif self.begun:
                working = self.season in (Season.SUMMER, Season.WINTER) and self.estate.hands_free > 0
                self.queue, self.begun, self.guest = self.queue[1:] + self.queue[:working], False, NOBODY
            elif not self.queue:
                self._next_season()
            elif self.season is Season.AUTUMN:
                self.tasks, self.begun = (Task(Do.PICK),) * (1 + ("cottage" in self.estate.buildings)), True
            elif self.season is Season.REST:
                self.tasks, self.begun = (Task(Do.DISCARD),) * (len(self.estate.hand) - HAND_LIMIT), True
            else:
                self.actor = CHANCE if self.season is Season.INHERITANCE else self.queue[0]
                return

    def _waits(self, task: Task) -> bool:
        """Whether a task waits for a step. If not, it is done or dropped. Only what is public decides."""
        before, deck = self.estate, deck_for(task)
        if task.do is Do.DRAW:
            if not self.decks[task.n] and self.discards[task.n]:
                self.decks[task.n], self.discards[task.n] = self.discards[task.n], ()
                self.tell(f"The discarded {DECK_WORDS[task.n]}s are shuffled into a new deck.")
            if self.decks[task.n]:
                self.actor = CHANCE
                return True
            self.tell(f"There is no {DECK_WORDS[task.n]} left to draw.")
        elif task.do in CHOICES:
            held = any(deck_of(card) == deck for card in before.hand)
            if held or (deck is None and (task.do is Do.CHOOSE or choices(before, task))):
                self.actor = self.queue[0]
                return True
        else:
            self.estate = instant(before, task)
            if self.listener and (task.do is not Do.TASTING or self.estate is not before):
                wages = task.do is Do.COINS and self.guest == NOBODY
                work = _PAID_WORK.get(self.season, "") * wages
                self._say(instant_words(task, before, self.estate) + work, cue=task.do)
        self.tasks = self.tasks[1:]
        return False

    def _next_season(self) -> None:
        risers = tuple(sorted(range(self.players), key=self.hours.__getitem__))
        working = tuple(seat for seat in risers if self.estates[seat].hands_free)
        match self.season:
            case Season.SPRING:
                self._begin(Season.SUMMER, working, "Summer begins, with the earliest riser.")
            case Season.SUMMER:
                self._begin(Season.AUTUMN, risers, "Autumn. Everyone draws a visitor.")
            case Season.AUTUMN:
                self._begin(Season.WINTER, working, "Winter, for the workers who are left.")
            case Season.WINTER:
                self._end_year(risers)
            case _:
                self.year += self.season is Season.REST
                self.hours = [0] * self.players
                seats = tuple((self.year - 1 + step) % self.players for step in range(self.players))
                last = " It is the last." * (self.year == YEARS)
                self._begin(Season.SPRING, seats, f"Spring of year {self.year}.{last}")

    def _begin(self, season: Season, queue: tuple[int, ...], words: str) -> None:
        self.season, self.queue = season, queue
        self.tell(words, cue="season")

    def _end_year(self, risers: tuple[int, ...]) -> None:
        self.placed, self.estates = (), [_wintered(estate) for estate in self.estates]
        self._begin(Season.REST, risers, "The year ends. Grapes and wines age, and income is paid.")
        if self.last_year:
            self.actor, self.queue = OVER, ()
            self.tell("The last vintage is in.", Pace.HOLD, "count", reveal=True)

    def standing(self) -> list[int]:
        return [estate.points for estate in self.estates]

    def result(self) -> Result:
        ranks = list(map(rank, self.estates))
        second, best = sorted(ranks)[-2:]
        if best == second:
            return Result.ranked(self.standing(), "Points, coins, wine and grapes are all level.", ranks)
        tie = "".join(f", and wins the tie on {name}" for name in tie_break(self.estates))
        why = f"{who(ranks.index(best))} has {count(best[0], 'point')} after {self.year} years{tie}."
        return Result.ranked(self.standing(), why, ranks)

    def endings(self) -> list[Ending]:
        best = max(self.standing())
        tip = f"The match ends with the year in which anyone reaches {self.goal} points. The most points win."
        reached = "Last year!" * (self.called or best >= self.goal)
        cap = f"If nobody has reached {self.goal} points by then, the match ends with year {YEARS}."
        return [
            Ending(f"Ends at {self.goal} points", min(best, self.goal), self.goal, tip, reached),
            Ending(f"Or after year {YEARS}", self.year, YEARS, cap, "Last year!" * (self.year == YEARS)),
        ]

    def reckoning(self) -> list[Count]:
        parts = {source: [0] * self.players for source in SOURCES}
        for seat, source, points in self.earned:
            parts[source][seat] += points
        counts = [
            Count(source, figures) for source, figures in parts.items() if any(figures) or source == ORDERS
        ]
        return counts + [
            Count(f"Tie-break: {n}", figures, False) for n, figures in tie_break(self.estates).items()
        ]

    def routine(self) -> bool:
        """Whether a task is forced, by what lies open on the estate."""
        unsure = not self.tasks or takes_card(self.tasks[0]) or self.tasks[0].do is Do.CHOOSE
        return not unsure and len(self.moves()) == 1

    def progress(self) -> str:
        season = {Season.INHERITANCE: "the inheritance", Season.REST: "year’s end"}.get(
            self.season, self.season
        )
        return f"Year {self.year}{', the last' * self.last_year}: {season}"

    def private(self) -> bool:
        return self.season is not Season.AUTUMN and bool(self.estate.hand)

    def open_moves(self) -> Sequence[str]:
        """Everything but the playing of a card."""
        estate = self.estate
        if not self.private() or (self.season is Season.SPRING and not self.tasks):
            return self.moves()
        if not self.tasks:
            return self._placements(may_begin)
        task = self.tasks[0]
        if task.do is Do.CHOOSE:
            options = enumerate(CARDS[task.n].options, 1)
            return [f"choose {number}" for number, option in options if may_begin(estate, option)]
        return () if takes_card(task) else self.moves()

    def teaches(self, move: Move) -> bool:
        return False

    def view(self, seat: int | None) -> View:
        estates = tuple(
            estate if owner == seat else replace(estate, hand=tuple(hidden(deck_of(c)) for c in estate.hand))
            for owner, estate in enumerate(self.estates)
        )
        return View(
            seat,
            self.actor,
            self.edition,
            self.goal,
            self.year,
            self.called,
            self.season,
            self.queue,
            self.begun,
            self.tasks,
            self.guest,
            tuple(self.hours),
            self.placed,
            estates,
            tuple(self.discards),
        )

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), estates=tuple(self.estates))

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls(Setup(view.players, {"goal": view.goal}))
        state.edition, state.called = view.edition, view.called
        state.actor, state.year, state.season = view.actor, view.year, view.season
        state.queue, state.begun, state.tasks, state.guest = view.queue, view.begun, view.tasks, view.guest
        state.hours, state.placed, state.discards = list(view.hours), view.placed, list(view.discards)
        unseen = [list(deck) for deck in FULL_DECKS]
        piles = (*view.discards, *(pile for e in view.estates for pile in (e.hand, *e.fields)))
        for card in (card for pile in piles for card in pile if card >= 0):
            unseen[CARDS[card].deck].remove(card)

        def guess(card: int) -> int:
            deck = unseen[deck_of(card)]
            return card if card >= 0 else deck.pop(rng.randrange(len(deck)))

        state.estates = [replace(e, hand=tuple(sorted(map(guess, e.hand)))) for e in view.estates]
        state.decks = [tuple(deck) for deck in unseen]
        return state


def _wintered(estate: Estate) -> Estate:
    return replace(
        estate,
        coins=estate.coins + estate.income,
        idle=estate.workers - 1,
        foreman=True,
        harvested=(),
        used=(),
        pad=aged(estate.pad, 1, BEST),
        cellar=aged(estate.cellar, 1, estate.cap),
    )
