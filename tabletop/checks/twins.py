"""The secrecy check that every game must pass.

What a seat may know is what the rules tell it. Two matches in which a seat heard the same are twins for that
seat, and everything that it gets from them must be the same. Twins are found without looking at any view,
so a view that leaks cannot hide its own leak. The other way round, the views hold the facts to account:
steps that look the same to a seat must sound the same.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tabletop.engine.catalog import Game
from tabletop.engine.chance import draw
from tabletop.engine.facts import Fact
from tabletop.engine.rules import CHANCE, OVER, Rules, SeatView, Setup, parse
from tabletop.engine.story import Story

REPAIRS = 6  # other moves tried where a twin cannot repeat a step
PROBES = 3  # steps of each kind whose facts are always held to the views; later ones are sampled


class Leak(AssertionError):
    """A seat can tell two matches apart that it should not."""


@dataclass(frozen=True)
class Twins:
    """Two matches that part at step `fork`, and that `seat` cannot tell apart by what it heard."""

    game: Game
    setup: Setup
    seat: int | None
    fork: int
    moves: tuple[list[str], list[str]]
    start: Rules[Any]  # the state at the fork

    def leak(self, what: str) -> Leak:
        first, second = self.moves
        viewer = "an onlooker" if self.seat is None else f"seat {self.seat}"
        return Leak(f"{self.game.id}: {viewer} heard the same in\n  {first}\n  {second}\nbut {what}")


def legal(state: Rules[Any]) -> list[str]:
    """What may be played next, by a seat or by chance."""
    return [] if state.actor == OVER else sorted(state.odds() if state.actor == CHANCE else state.moves())


def random_moves(game: Game, setup: Setup, rng: Random) -> list[str]:
    """A whole match of random play."""
    state, moves = game.rules(setup), []
    while state.actor != OVER:
        moves.append(draw(state.odds(), rng) if state.actor == CHANCE else rng.choice(legal(state)))
        state.step(moves[-1])
    return moves


def twins(game: Game, setup: Setup, rng: Random, forks: int = 4, reach: int = 40) -> Iterator[Twins]:
    """Twins of one random match: for each verb, up to `forks` tries for each seat, `reach` steps long."""
    moves = random_moves(game, setup, rng)
    states, state = [], game.rules(setup)
    by_verb: dict[str, list[int]] = {}
    for index, move in enumerate(moves):
        states.append(state.copy())
        by_verb.setdefault(parse(move).verb, []).append(index)
        state.step(move)
    for indices in by_verb.values():
        for fork in rng.sample(indices, min(forks, len(indices))):
            for seat in (None, *range(setup.players)):
                if seat != states[fork].actor and (
                    other := _fork(states[fork], moves[fork:][:reach], seat, rng)
                ):
                    both = moves[: fork + len(other)], moves[:fork] + other
                    yield Twins(game, setup, seat, fork, both, states[fork])


def check_views(pair: Twins) -> None:
    """Raise `Leak` unless the seat gets the same from both matches at every beat."""
    stories = [Story(pair.start.copy()) for _ in pair.moves]
    for step in range(pair.fork, len(pair.moves[0])):
        first, second = (
            _got(story, moves[step], pair.seat) for story, moves in zip(stories, pair.moves, strict=True)
        )
        for what, got in first.items():
            if got != second[what]:
                raise pair.leak(f"after step {step + 1} {what} differs:\n  {got}\n  {second[what]}")


def check_secrets(game: Game, setup: Setup, rng: Random, matches: int = 3) -> set[str]:
    """Check the twins of some random matches. Returns the verbs at which twins were found to part."""
    hidden = set()
    for _ in range(matches):
        for pair in twins(game, setup, rng):
            check_views(pair)
            hidden.add(parse(pair.moves[0][pair.fork]).verb)
    return hidden


def check_facts(game: Game, setup: Setup, rng: Random) -> None:
    """Raise `Leak` if a step of a random match tells a seat something that its view does not know."""
    state, met = game.rules(setup), Counter[object]()
    last: tuple[Rules[Any], str] | None = None
    for move in random_moves(game, setup, rng)[:-1]:  # a result is public, and may tell more
        after, facts = heard(state, move, None)
        met[kind := (parse(move).verb, *((fact.pace, fact.cue.partition(" ")[0]) for fact in facts))] += 1
        if rng.random() < PROBES / met[kind]:  # a rare kind of step is always tried
            near = [heard(last[0], other, None)[0] for other in _secrets(*last, rng)] if last else []
            for seat in (None, rng.randrange(setup.players)):
                worlds = [*near, state.imagine(state.view(seat), rng)]
                steps = [(world, move) for world in worlds if move in legal(world)]
                _compare(state, move, seat, steps + [(state, other) for other in _secrets(state, move, rng)])
        state, last = after, (state, move)


def _secrets(state: Rules[Any], move: str, rng: Random) -> list[str]:
    """A few secret moves that could be made in place of this one, if it is secret."""
    moves = [one for one in legal(state) if {parse(one).verb, parse(move).verb} <= state.secret_verbs]
    return rng.sample(moves, min(3, len(moves)))


def _compare(state: Rules[Any], move: str, seat: int | None, steps: list[tuple[Rules[Any], str]]) -> None:
    real, said = heard(state, move, seat)
    for world, other in steps:
        twin, echo = heard(world, other, seat)
        hidden = echo != said and twin.actor != OVER and vars(twin.copy()) != vars(real.copy())
        if hidden and _seen(world, other, seat) == _seen(state, move, seat):
            raise Leak(
                f"{move!r} and {other!r} give the same view\n  {real.view(seat)}\n"
                f"but other facts: whisper the secret, or put it in the view\n  {said}\n  {echo}"
            )


def _seen(state: Rules[Any], move: str, seat: int | None) -> set[SeatView]:
    return {state.view(seat), *(beat.state.view(seat) for beat in Story(state.copy()).watch(move))}


def _got(story: Story, move: str, seat: int | None) -> dict[str, object]:
    """All that a seat gets from one step."""
    beats = [beat for beat in story.watch(move) if not beat.fact or beat.fact.heard_by(seat)]
    state = story.state
    acting = state.actor >= 0
    return {
        "who acts": state.actor,
        "the view": [beat.state.view(seat) for beat in beats],
        "the progress line": [(beat.state.progress(), list(beat.state.endings())) for beat in beats],
        "the hand-off": acting and (state.private(), state.routine(), list(state.together())),
        "the open moves": acting and sorted(state.open_moves()),
        "the choice of moves": acting and (state.actor == seat or not state.private()) and legal(state),
    }


def heard(state: Rules[Any], move: str, seat: int | None) -> tuple[Rules[Any], list[Fact]]:
    """The state after a move, and what a seat hears of it."""
    after = state.copy()
    facts: list[Fact] = []
    after.listener = facts.append
    after.step(move)
    return after, [said for fact in facts if (said := fact.heard_by(seat))]


def _fork(start: Rules[Any], moves: Sequence[str], seat: int | None, rng: Random) -> list[str]:
    """Other moves than these, from the first on, for as long as the seat hears the same."""
    real = twin = start
    other: list[str] = []
    for move in moves:
        choices = legal(twin)
        tries = [move] if other and move in choices else []
        if real.actor != seat:
            rest = [choice for choice in choices if choice != move]
            tries += rng.sample(rest, min(REPAIRS, len(rest)))
        real, said = heard(real, move, seat)
        for choice in tries:
            after, echo = heard(twin, choice, seat)
            if echo == said and OVER not in (
                real.actor,
                after.actor,
            ):  # a result is public, and may tell more
                twin = after
                other.append(choice)
                break
        else:
            break
    return other
