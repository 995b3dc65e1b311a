"""The rest of a year, played out on one estate while rivals take spaces away. Drawn cards stay unknown."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from tabletop.bots import Turn, race
from tabletop.engine.chance import draw

from ..rules import Season, View, full
from ..rules.board import HOURS, TRAINING
from ..rules.cards import deck_of
from ..rules.estate import Estate
from ..rules.tasks import DECKS, ORDER, VINE, Do
from .appraisal import Outlook
from .stewards import Planner

TRIED, CLOSE = 4, 1.0  # the moves that are played out: so many, within so many points of the best
CAUTION = 0.5
SUMMER_SHARE = 0.45  # of a rival's workers


class Rival(NamedTuple):
    hour: float
    visits: Mapping[Season, Sequence[str]]


class Crew(NamedTuple):
    """An estate in mid-year, with its workers still to place and the actions of those that are out."""

    estate: Estate
    hands: int
    foreman: bool
    placed: tuple[str, ...] = ()


def _wishes(estate: Estate, season: Season) -> dict[str, float]:
    """How likely a rival is to go to each building, by what shows of their estate."""
    held = [deck_of(card) for card in estate.hand]
    if season is Season.SUMMER:
        return {
            "vine": 0.5 + (VINE not in held and not all(estate.fields)),
            "plant": 2.0 * (VINE in held),
            "build": 1.5 * (estate.coins >= 3),
            "tour": 1.5,
            "sell": 0.5,
            "summer": 2.5 * (DECKS.index("summer") in held),
        }
    return {
        "order": 1.0 + (ORDER not in held),
        "harvest": 3.0 * any(estate.fields),
        "make": 3.0 * any(estate.pad),
        "fill": 2.5 * (any(estate.cellar) and ORDER in held),
        "train": 2.0 * (estate.coins >= TRAINING and estate.workers < 5),
        "winter": 2.0 if DECKS.index("winter") in held else 0.7,
    }


class Year(Planner):
    """A planner who plays its best few moves out to the year's end."""

    def __init__(self, turn: Turn[View], outlook: Outlook) -> None:
        super().__init__(turn, outlook)
        self._made: dict[str, Crew] = {}
        self._winters: dict[Crew, float] = {}

    def raced(self, playouts: int) -> str:
        view = self.view
        if view.tasks and (view.tasks[0].do is Do.PICK or view.season not in (Season.SUMMER, Season.WINTER)):
            return self.choose()
        worths = {move: self.judged(move) for move in self.turn.moves}
        best = sorted(worths, key=lambda move: -worths[move])[:TRIED]
        close = [move for move in best if worths[move] > worths[best[0]] - CLOSE]
        return race(close, self._rivals, self._played_out, playouts, CAUTION)

    def _rivals(self) -> list[Rival]:
        view, rng, rivals = self.view, self.turn.rng, []
        for seat, estate in enumerate(view.estates):
            if seat == self.turn.seat:
                continue
            early = view.season is Season.SPRING or (view.season is Season.SUMMER and seat in view.queue)
            summer = sum(rng.random() < SUMMER_SHARE for _ in range(estate.hands_free)) * early
            visits: dict[Season, list[str]] = {}
            for season, hands in ((Season.SUMMER, summer), (Season.WINTER, estate.hands_free - summer)):
                wishes, visits[season] = _wishes(estate, season), []
                while hands > len(visits[season]) and any(wishes.values()):
                    visits[season].append(action := draw(wishes, rng))
                    del wishes[action]
            rivals.append(Rival(view.hours[seat] or rng.uniform(2, len(HOURS) + 1), visits))
        return rivals

    def _played_out(self, rivals: list[Rival], move: str) -> float:
        view, season = self.view, self.view.season
        if move not in self._made:
            self._made[move] = self._after(move)
        crew, hour = self._made[move], view.hours[self.turn.seat] or int(move[-1])
        earlier = [rival.hour < hour for rival in rivals]
        if season is not Season.WINTER and move != "pass":
            crew = self._season(crew, Season.SUMMER, rivals, earlier if season is Season.SPRING else None)
        if season is not Season.WINTER or move != "pass":
            crew = self._season(crew, Season.WINTER, rivals, None if season is Season.WINTER else earlier)
        return self.worth(crew.estate)

    def _after(self, move: str) -> Crew:
        estate = self.estate
        crew = Crew(estate, estate.hands_free, estate.foreman)
        if self.view.tasks:
            return self._with(crew, self.finish(*self.after(estate, self.view.tasks, move)))
        if move == "pass":
            return crew
        who, what = move.split()
        if who == "rise":
            return self._with(crew, self.finish(estate, HOURS[int(what) - 1]))
        return self._sent(crew, what, self.work(estate, what), who == "foreman")

    def _with(self, crew: Crew, estate: Estate) -> Crew:
        """A labourer who has been hired counts for the work that they will do."""
        hired = estate.idle - crew.estate.idle
        estate = replace(estate, idle=crew.estate.idle) if hired else estate
        return Crew(estate, crew.hands + hired, crew.foreman, crew.placed)

    def _sent(self, crew: Crew, action: str, done: Estate, foreman: bool) -> Crew:
        left = Crew(crew.estate, crew.hands - 1, crew.foreman and not foreman, (*crew.placed, action))
        return self._with(left, done)

    def _season(self, crew: Crew, season: Season, rivals: list[Rival], earlier: list[bool] | None) -> Crew:
        """Each worker takes what then looks best. In mid-season, with no `earlier`, rivals go first."""
        view, leads, turns = self.view, earlier or [True] * len(rivals), 0
        while crew.hands:
            gone = [
                a
                for rival, lead in zip(rivals, leads, strict=True)
                for a in rival.visits[season][: turns + lead]
            ]
            gone += [*crew.placed, *(worker.action for worker in view.placed)]
            crowded = {action for action in gone if full(action, view.players, gone.count(action))}
            outcomes = self.outcomes(crew.estate, season, () if crew.foreman else crowded)
            crews = [self._sent(crew, action, done, action in crowded) for action, done in outcomes.items()]
            if season is Season.WINTER:
                crew = max(crews, key=lambda one: self.worth(one.estate))
            else:
                crews.sort(key=lambda one: -self.worth(one.estate))
                if (best := max([crew, *crews[:2]], key=self._wintered)) is crew:
                    break
                crew = best
            turns += 1
        return crew

    def _wintered(self, crew: Crew) -> float:
        if crew not in self._winters:
            self._winters[crew] = self.winter(*crew)
        return self._winters[crew]
