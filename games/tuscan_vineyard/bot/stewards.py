"""Weighing one decision by what it does to the worth of the estate."""

from collections.abc import Container
from dataclasses import replace

from tabletop.bots import Turn
from tabletop.engine import parse

from ..rules import Season, View, full, why_not_work
from ..rules.board import ACTIONS, HOURS, job
from ..rules.cards import deck_of
from ..rules.estate import Estate
from ..rules.tasks import CHOICES, DECKS, Do, Tasks
from ..rules.work import instant, perform, skipped, steps
from .appraisal import Outlook, appraise

SHIFT = 0.8  # points that a worker's year is worth, by rule of thumb
WORK = {
    season: tuple(name for name, action in ACTIONS.items() if action.season in ("", season))
    for season in (Season.SUMMER, Season.WINTER)
}


class Steward:
    """One decision, made by what it does to the worth of the estate."""

    def __init__(self, turn: Turn[View], outlook: Outlook, whim: float = 0.0) -> None:
        self.turn, self.view, self.outlook, self.whim = turn, turn.view, outlook, whim
        self.estate = turn.view.estates[turn.seat]
        self._worths: dict[Estate, float] = {}

    def worth(self, estate: Estate) -> float:
        if (known := self._worths.get(estate)) is None:
            known = self._worths[estate] = appraise(estate, self.outlook) + SHIFT * estate.idle
        return known

    def choose(self) -> str:
        view = self.view
        if view.tasks and view.tasks[0].do is Do.PICK:
            held = [deck_of(card) for card in self.estate.hand]
            return min(reversed(self.turn.moves), key=lambda move: held.count(DECKS.index(move.split()[1])))
        return max(self.turn.moves, key=lambda move: self.judged(move) + self.whim * self.turn.rng.random())

    def judged(self, move: str) -> float:
        view = self.view
        return (self.step if view.tasks else self.hour if view.season is Season.SPRING else self.placement)(
            move
        )

    def after(self, estate: Estate, tasks: Tasks, move: str) -> tuple[Estate, Tasks]:
        if move == "done":
            return estate, skipped(tasks)
        estate, more = perform(estate, tasks[0], parse(move))
        return estate, more + tasks[1:]

    def finish(self, estate: Estate, tasks: Tasks) -> Estate:
        """After some tasks, each done in the way that looks best at the time."""
        while tasks:
            task = tasks[0]
            if task.do not in CHOICES:
                estate, tasks = instant(estate, task), tasks[1:]
                continue
            moves = steps(estate, tasks, self.view.edition)
            outcomes = [self.after(estate, tasks, move) for move in moves]
            if task.do in (Do.HOST, Do.CHOOSE, Do.SELL):  # these are worth only what they lead to
                own = len(tasks) - 1
                outcomes = [
                    (self.finish(e, rest[: max(0, len(rest) - own)]), rest[max(0, len(rest) - own) :])
                    for e, rest in outcomes
                ]
            estate, tasks = max(outcomes, key=lambda outcome: self.worth(outcome[0]))
        return estate

    def step(self, move: str) -> float:
        return self.worth(self.finish(*self.after(self.estate, self.view.tasks, move)))

    def hour(self, move: str) -> float:
        hour = int(move[-1])
        return self.worth(self.finish(self.estate, HOURS[hour - 1])) - 0.04 * hour

    def work(self, estate: Estate, action: str) -> Estate:
        if action == "cart":
            estate = replace(estate, used=(*estate.used, "cart"))
        return self.finish(estate, job(action, self.view.players, self.view.at(action)))

    def placement(self, move: str) -> float:
        if move == "pass":
            estate = self.estate
            chores = any(estate.fields) + any(estate.pad) + any(estate.cellar) + 1
            return (SHIFT + 0.5 * (chores - estate.hands_free)) * (self.view.season is Season.SUMMER) - 0.1
        who, action = move.split()
        return (
            self.worth(self.work(self.estate, action)) - self.worth(self.estate) - 0.01 * (who == "foreman")
        )


class Planner(Steward):
    """A steward who judges each placement by the rest of the year's work."""

    def __init__(self, turn: Turn[View], outlook: Outlook) -> None:
        super().__init__(turn, outlook)
        self._done: dict[tuple[Estate, str], Estate] = {}
        self._able: dict[tuple[Estate, Season], dict[str, bool]] = {}

    def outcomes(self, estate: Estate, season: Season, shut: Container[str]) -> dict[str, Estate]:
        """What each action that can be taken would make of an estate."""
        view, able = self.view, self._able.setdefault((estate, season), {})
        actions = [action for action in WORK[season] if action not in shut]
        for action in actions:
            if action not in able:
                able[action] = not why_not_work(estate, action, season, view.players, view.at(action))
        return {action: self.work(estate, action) for action in actions if able[action]}

    def work(self, estate: Estate, action: str) -> Estate:
        if (estate, action) not in self._done:
            self._done[estate, action] = super().work(estate, action)
        return self._done[estate, action]

    def winter(self, estate: Estate, hands: int, foreman: bool, mine: tuple[str, ...] = ()) -> float:
        """What an estate would be worth after so many workers, each sent to the best work still open."""
        view, total, trust = self.view, self.worth(estate), 1.0
        for _ in range(hands):
            crowded = {a for a in WORK[Season.WINTER] if full(a, view.players, view.at(a) + mine.count(a))}
            outcomes = self.outcomes(estate, Season.WINTER, () if foreman else crowded)
            action = max(outcomes, key=lambda action: self.worth(outcomes[action]))
            trust *= 0.97 if foreman else 0.9  # a rival may take the space first
            total += trust * (self.worth(outcomes[action]) - self.worth(estate))
            estate, mine, foreman = outcomes[action], (*mine, action), foreman and action not in crowded
        return total

    def hour(self, move: str) -> float:
        estate, hour = self.estate, int(move[-1])
        earlier = sum(hour > other if other else (hour - 1) / len(HOURS) for other in self.view.hours)
        busy = 0.1 + 0.08 * (any(estate.pad) + any(estate.cellar) + any(estate.fields))
        hurry = busy * earlier * (1 if self.view.players == 2 else 1.2 / self.view.players)
        return super().hour(move) - hurry

    def placement(self, move: str) -> float:
        estate, hands = self.estate, self.estate.hands_free
        if move == "pass":
            summer = self.view.season is Season.SUMMER
            return self.winter(estate, hands, estate.foreman) if summer else self.worth(estate) - 1
        who, action = move.split()
        if who == "foreman" and f"worker {action}" in self.turn.moves:
            return 0.0
        done, foreman = self.work(estate, action), estate.foreman and who != "foreman"
        return self.winter(done, hands - 1, foreman, (action,))
