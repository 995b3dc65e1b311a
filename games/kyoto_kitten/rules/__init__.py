"""The rules of Kyoto Kitten."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Count, Ending, Move, Pace, Result, Rules, Setup, who
from tabletop.engine.fitting import mask
from tabletop.engine.maps import Path, spaces
from tabletop.engine.words import count, listed

from .city import CORNERS, GRID, QUARTER_OF, QUARTERS, SUMMIT, apart, city, heading, homes
from .encounters import AGILITY, COURAGE, ENCOUNTERS, SKILLS
from .kitten import LESSONS, MASTERY, PRIZES_A_POINT, Kitten
from .stories import BARK, STORIES
from .view import ALONE, DAYS, EDITIONS, FIRST, PUSH, Phase, Roll, Test, Turn, View

__all__ = ["EDITIONS", "State"]


class State(Rules[View]):
    view_type = View

    def __init__(self, setup: Setup) -> None:
        self.edition, self.story_name = EDITIONS[setup.revision], str(setup.options["story"])
        self.rotates = setup.options["order"] == "rotating"
        self.actor, self.phase, self.turn = CHANCE, Phase.BUILD, Turn()
        self.quarters: tuple[str, ...] = ()
        self.kittens = [Kitten(home, quarters=1 << QUARTER_OF[home]) for home in homes(setup.players)]
        self.face_down = self.turning = self.rover = 0
        self.showing: dict[int, str] = {}
        self.barked: tuple[int, ...] = ()
        self.roll: Roll | None = None
        self.trail: Path = ()

    def moves(self) -> Sequence[str]:
        if self.phase is Phase.CHOOSE:
            return [f"choose {skill}" for skill in SKILLS]
        view, kitten = self.view(None), self.kittens[self.actor]
        moves = ["end", *(f"walk {GRID.names[cell]}" for cell in view.walks())]
        if not self.turn.tried:
            moves += ["try"] * (kitten.at in self.showing)
            moves += [f"shoo {other}" for other in view.neighbours(self.actor)]
        elif self.turn.missed and kitten.treats:
            moves.append("reroll")
        return moves

    def odds(self) -> Mapping[str, int]:
        if self.phase is Phase.BUILD:
            return {f"lay {name}": 1 for name in QUARTERS if name not in self.quarters}
        if self.roll:
            return {f"roll {face}": 1 for face in range(1, self.roll.sides + 1)}
        tier = city(self.quarters).sites[next(spaces(self.turning))]
        return {f"meet {key}": 1 for key in self.view(None).bag(tier)}

    def play(self, move: Move) -> None:
        match move.verb:
            case "lay":
                self._lay(move.words[0])
            case "choose":
                self._choose(SKILLS.index(move.words[0]))
            case "meet":
                self._meet(move.words[0])
            case "walk":
                self._walk(GRID.named[move.words[0]])
            case "try" | "reroll":
                self._try(move.verb == "reroll")
            case "shoo":
                self._shoo(move.numbers[0])
            case "roll":
                self._rolled(move.numbers[0])
            case _:
                self._end_turn()
        if self.phase is Phase.PLAY and self.actor != OVER:
            self._go_on()

    def _go_on(self) -> None:
        """A waiting die is rolled; then encounters turn up, the dog is faced, and the turn goes on."""
        if self.barked and not (self.roll or self.turning):
            seat, self.barked = self.barked[0], self.barked[1:]
            self._take_die(Test.BARK, seat, COURAGE, BARK, self.view(None).rovers[0])
            self.tell(f"The dog barks at {who(seat)}!", cue="bark")
        self.actor = CHANCE if self.roll or self.turning else self.turn.seat

    def _lay(self, name: str) -> None:
        self.quarters += (name,)
        self.face_down = mask(city(self.quarters).sites)
        if len(self.quarters) == len(CORNERS):
            self.actor, self.phase = 0, Phase.CHOOSE
        self.tell(f"The city gains {QUARTERS[name][0]}.", Pace.BRISK)

    def _choose(self, skill: int) -> None:
        seat = self.actor
        self.kittens[seat] = self.kittens[seat].taught(skill, LESSONS)
        self.tell(f"{who(seat)} has a talent for {SKILLS[skill]}, and starts it at d6.")
        self.actor += 1
        if self.actor == len(self.kittens):
            self.phase = Phase.PLAY
            self.turning = self._beside([kitten.at for kitten in self.kittens])

    def _meet(self, key: str) -> None:
        cell, met = next(spaces(self.turning)), ENCOUNTERS[key]
        self.turning ^= 1 << cell
        self.face_down ^= 1 << cell
        self.showing[cell] = key
        self.tell(f"The {met.name} turns up: {SKILLS[met.skill]} {met.difficulty}.", Pace.BRISK)

    def _walk(self, cell: int) -> None:
        seat, view = self.actor, self.view(None)
        path = view.walks()[cell]
        self.turn = self.turn._replace(steps=self.turn.steps - len(path) + 1, missed=False)
        if not view.city.climbs(path[-2], cell):
            self._move(seat, path, f"{who(seat)} pads {heading(path[0], cell)}…")
            return
        top = "pagoda" if cell == SUMMIT else "roof"
        self._move(seat, path[:-1], f"{who(seat)} makes for the {top} {heading(path[0], cell)}…")
        self._take_die(Test.CLIMB, seat, AGILITY, view.climb_need(cell), cell)

    def _move(self, seat: int, path: Path, told: str) -> None:
        kitten = self.kittens[seat]
        quarters = kitten.quarters | mask(QUARTER_OF[cell] for cell in path if cell in QUARTER_OF)
        self.kittens[seat] = kitten._replace(
            at=path[-1], quarters=quarters, summit=kitten.summit or SUMMIT in path
        )
        self.trail = path
        self.turning |= self._beside(path)
        self.tell(told, cue=f"walk {seat}")
        self._award(seat)

    def _beside(self, cells: Sequence[int]) -> int:
        """The face-down encounters next to any of these cells."""
        return self.face_down & mask(side for cell in cells for side in GRID.sides[cell])

    def _try(self, again: bool) -> None:
        seat = self.actor
        self.kittens[seat] = kitten = self.kittens[seat].fed(-again)
        key = self.showing[kitten.at]
        self.turn = self.turn._replace(tried=True, missed=False)
        self._take_die(Test.TRY, seat, ENCOUNTERS[key].skill, self.view(None).need(key, kitten.at), kitten.at)
        if again:
            self.tell(f"{who(seat)} eats a treat, to try the {ENCOUNTERS[key].name} again…")
        else:
            self.tell(f"{who(seat)} tries the {ENCOUNTERS[key].name}.", Pace.BRISK)

    def _shoo(self, other: int) -> None:
        self.turn = self.turn._replace(tried=True)
        self._take_die(Test.SHOO, self.actor, COURAGE, 0, self.kittens[other].at)
        self.tell(f"{who(self.actor)} puffs up and hisses at {who(other)}.")

    def _take_die(self, test: Test, seat: int, skill: int, need: int, cell: int) -> None:
        self.roll = Roll(test, seat, skill, self.kittens[seat].die(skill), need, cell)

    def _rolled(self, face: int) -> None:
        assert self.roll
        self.roll = roll = self.roll._replace(face=face)
        seat, passed = roll.seat, face >= roll.need
        against = f", and needs {roll.need}" if roll.need else ""
        self.tell(f"{who(seat)} rolls {face} for {SKILLS[roll.skill]}{against}…", Pace.SLOW, "roll")
        self.roll = None
        match roll.test:
            case Test.SHOO:
                self._take_die(Test.STAND, self._kitten_on(roll.cell), COURAGE, face, self.kittens[seat].at)
            case Test.STAND:
                other = self._kitten_on(roll.cell)
                self._shooed(*((other, seat) if passed else (seat, other)))
            case Test.BARK if passed:
                self.kittens[seat] = self.kittens[seat].fed(1)
                self.tell(f"{who(seat)} stands firm, and gets a treat from the dog’s owner.")
            case Test.BARK:
                self._flee(seat, roll.cell, f"{who(seat)} bolts from the dog.")
            case Test.CLIMB if passed:
                self._move(
                    seat,
                    (self.kittens[seat].at, roll.cell),
                    f"{who(seat)} climbs {'the pagoda' if roll.cell == SUMMIT else 'a roof'}.",
                )
            case Test.CLIMB:
                self.turn = self.turn._replace(steps=0)
                self._learn(seat, AGILITY, "slips, and walks no more today")
            case Test.TRY if passed:
                self._win(seat, self.showing.pop(roll.cell))
            case Test.TRY:
                self.turn = self.turn._replace(missed=True)
                self._learn(seat, roll.skill, f"fails at the {ENCOUNTERS[self.showing[roll.cell]].name}")

    def _kitten_on(self, cell: int) -> int:
        return [kitten.at for kitten in self.kittens].index(cell)

    def _win(self, seat: int, key: str) -> None:
        won = ENCOUNTERS[key]
        self.kittens[seat] = self.kittens[seat].winning(key)
        self.tell(f"{who(seat)} {won.deed}: {won.reward}.", cue="win")
        self._award(seat)

    def _shooed(self, loser: int, winner: int) -> None:
        beaten, victor = self.kittens[loser], self.kittens[winner]
        if beaten.carried:
            self.kittens[loser] = beaten._replace(carried=beaten.carried[:-1])
            self.kittens[winner] = self.view(None).robbing(victor, beaten)
            self.tell(f"{who(winner)} takes a gift that {who(loser)} drops.")
            self._award(winner)
        self._flee(loser, victor.at, f"{who(winner)} chases {who(loser)} off.")

    def _flee(self, seat: int, threat: int, told: str) -> None:
        view = self.view(None)
        self._move(seat, view.city.flight(self.kittens[seat].at, threat, PUSH, view.blocked(seat)), told)
        self._learn(seat, COURAGE, "has a fright")

    def _learn(self, seat: int, skill: int, how: str) -> None:
        before = self.kittens[seat]
        self.kittens[seat] = after = before.taught(skill)
        if before.lessons[skill] == MASTERY:
            self.tell(f"{who(seat)} {how}, with no more {SKILLS[skill]} to learn.")
        elif after.die(skill) == before.die(skill):
            self.tell(f"{who(seat)} {how}: a lesson in {SKILLS[skill]}.", cue=f"learn {seat} {skill}")
        else:
            grown = f"a second lesson grows {SKILLS[skill]} to a d{after.die(skill)}"
            self.tell(f"{who(seat)} {how}: {grown}!", Pace.SLOW, f"grow {seat} {skill}")
        self._award(seat)

    def _award(self, seat: int) -> None:
        for index, medal in enumerate(STORIES[self.story_name].medals):
            kitten = self.kittens[seat]
            if not kitten.medals[index] and medal.measure(kitten) >= medal.need:
                points = self.view(None).medal_points(index)
                medals = (*kitten.medals[:index], points, *kitten.medals[index + 1 :])
                self.kittens[seat] = kitten._replace(medals=medals)
                how = "is first to earn" if points == FIRST and len(self.kittens) > 1 else "earns"
                self.tell(
                    f"{who(seat)} {how} the medal “{medal.name}”: {points} points.",
                    Pace.SLOW,
                    f"medal {seat} {index}",
                )

    def _end_turn(self) -> None:
        seat, view = self.actor, self.view(None)
        kitten, treats = self.kittens[seat], view.story.home_treats
        if kitten.at == view.home(seat):
            self.kittens[seat] = kitten.rested(treats)
            stored = f", and leaves {count(len(kitten.carried), 'gift')}" if kitten.carried else ""
            self.tell(f"{who(seat)} gets {count(treats, 'treat')} at home{stored}.")
        elif view.parading(kitten.at):
            self.kittens[seat] = kitten._replace(parades=kitten.parades + 1)
            self.tell(f"{who(seat)} spends the evening with the procession.")
        else:
            self.tell(f"{who(seat)} curls up for the night.", Pace.BRISK)
        self._award(seat)
        after, day = (seat + 1) % len(self.kittens), self.turn.day
        if after != view.opener(day):
            self.turn = Turn(after, day)
        elif day == DAYS or any(all(kitten.medals) for kitten in self.kittens):
            self.actor = OVER
            self.tell("The story is told.", Pace.HOLD, "count")
        else:
            self.turn = Turn(view.opener(day + 1), day + 1)
            self._morning(view)

    def _morning(self, view: View) -> None:
        """The dog or the procession goes on, and stops short of any kitten."""
        story, loop, places = view.story, view.city.round, [kitten.at for kitten in self.kittens]
        if not story.rovers:
            return
        self.trail = (loop[self.rover],)
        while len(self.trail) <= story.pace and loop[(self.rover + 1) % len(loop)] not in places:
            self.rover = (self.rover + 1) % len(loop)
            self.trail += (loop[self.rover],)
        does = "goes on its round" if len(self.trail) > 1 else "finds a kitten in its way"
        self.tell(
            f"Day {self.turn.day}. The {'dog' if story.barks else 'procession'} {does}.", Pace.BRISK, "rove"
        )
        if story.barks:
            near = (seat for seat, cell in enumerate(places) if apart(cell, self.trail[-1]) == 1)
            self.barked = tuple(
                seat for seat in near if not view.city.heights[places[seat]] and places[seat] not in CORNERS
            )

    def standing(self) -> Sequence[int]:
        return [kitten.score for kitten in self.kittens]

    def result(self) -> Result:
        scores = list(self.standing())
        if len(scores) == 1:
            earned = self.kittens[0].earned
            return Result(
                [0] * (earned >= ALONE), scores, f"{count(earned, 'medal')} earned; it takes {ALONE} to win."
            )
        ranks = [(kitten.score, kitten.dice) for kitten in self.kittens]
        best = [who(seat) for seat, rank in enumerate(ranks) if rank == max(ranks)]
        if len(best) > 1:
            why = f"{listed(best)} are level on points and on dice."
        elif scores.count(max(scores)) > 1:
            why = f"The points are level, and {best[0]} has the bigger dice."
        else:
            winner = self.kittens[scores.index(max(scores))]
            medals, prizes = count(winner.earned, "medal"), count(len(winner.prizes), "prize")
            points, rest = sum(winner.medals), winner.score - sum(winner.medals)
            why = f"{best[0]} has {count(points, 'point')} for {medals}, and {rest} more for {prizes}."
        return Result.ranked(scores, why, ranks)

    def progress(self) -> str:
        return f"Day {self.turn.day} of {DAYS}"

    def endings(self) -> list[Ending]:
        day, most, medals = self.turn.day, max(k.earned for k in self.kittens), len(self.kittens[0].medals)
        wins = "The most points win." if len(self.kittens) > 1 else f"You win with {ALONE} medals."
        early = f"The match also ends after the day on which a kitten has all {medals} medals."
        warning = {medals: "Last day!", medals - 1: "One to go!"}.get(most, "")
        return [
            Ending(
                f"Ends after day {DAYS}",
                day,
                DAYS,
                f"Day {DAYS} is played out. {wins}",
                "Last day!" * (day == DAYS),
            ),
            Ending(f"or at {medals} medals", most, medals, early, warning),
        ]

    def reckoning(self) -> list[Count]:
        kittens, scores = self.kittens, self.standing()
        medals = enumerate(STORIES[self.story_name].medals)
        dice = [kitten.dice for kitten in kittens]
        decides = len({size for size, score in zip(dice, scores, strict=True) if score == max(scores)}) > 1
        return [
            *(Count(medal.name, [kitten.medals[index] for kitten in kittens]) for index, medal in medals),
            Count(
                f"1 for each {PRIZES_A_POINT} prizes",
                [len(kitten.prizes) // PRIZES_A_POINT for kitten in kittens],
            ),
            *[Count("Tie-break: sum of dice", dice, adds=False)] * decides,
        ]

    def routine(self) -> bool:
        return self.phase is Phase.PLAY and not self.turn.steps and len(self.moves()) == 1

    def view(self, seat: int | None) -> View:
        return View(
            seat=seat,
            actor=self.actor,
            edition=self.edition,
            story_name=self.story_name,
            rotates=self.rotates,
            phase=self.phase,
            quarters=self.quarters,
            kittens=tuple(self.kittens),
            turn=self.turn,
            face_down=self.face_down,
            face_up=tuple(self.showing.items()),
            turning=self.turning,
            rover=self.rover,
            barked=self.barked,
            roll=self.roll,
            trail=self.trail,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = object.__new__(cls)
        state.actor, state.story_name, state.phase = view.actor, view.story_name, view.phase
        state.edition, state.rotates = view.edition, view.rotates
        state.quarters, state.kittens, state.turn = view.quarters, list(view.kittens), view.turn
        state.face_down, state.showing, state.turning = view.face_down, dict(view.face_up), view.turning
        state.rover, state.barked, state.roll, state.trail = view.rover, view.barked, view.roll, view.trail
        return state
