"""The figures that the encounters and medals are tuned to, measured between hard bots, and fair seats."""

from statistics import fmean

from tabletop.bots.trials import Policy, finish, interval, play, policy

from . import GAME
from .rules import State
from .rules.encounters import SKILLS
from .rules.stories import STORIES

MATCHES = 216
FEWEST, MOST = 3, 4  # medals for a kitten
RAREST = 0.2
SPREAD = 0.1
SEATS, UNFAIR = 4, 1.3


def figures(matches: int, seed: int) -> list[tuple[str, str, bool]]:
    """Each figure, its value, and whether it holds. In each story every skill duels every other."""
    pairs = [(first, second) for first in SKILLS for second in SKILLS if first != second]
    played: dict[str, list[State]] = {story: [] for story in STORIES}
    shares: dict[str, list[float]] = {skill: [] for skill in SKILLS}
    for number in range(matches):
        story, skills = list(STORIES)[number % len(STORIES)], pairs[number // len(STORIES) % len(pairs)]
        state = State(GAME.setup(len(skills), {**GAME.recommended, "story": story}))
        finish(state, [_starting(skill) for skill in skills], seed, number * len(skills))  # seated in order
        played[story].append(state)
        for skill, share in zip(skills, state.result().shares(), strict=True):
            shares[skill].append(share)
    found = [figure for story, states in played.items() if states for figure in _medals(story, states)]
    for skill, won in shares.items():
        if won:
            share, low, high = interval(won)
            value = f"{share:.0%} ({low:.0%} to {high:.0%}) of {len(won)}"
            found.append((f"Duels won starting with {skill}", value, abs(share - 0.5) <= SPREAD))
    return [*found, *(_fairness(story, 2 * matches, seed) for story in list(STORIES)[1:])]


def _fairness(story: str, matches: int, seed: int) -> tuple[str, str, bool]:
    """As `tabletop tune` measures it for the first story."""
    bots, options = [policy(GAME, "medium")] * SEATS, {**GAME.recommended, "story": story}
    played = [play(GAME, bots, options, seed, number * SEATS).shares for number in range(matches)]
    share, low, high = (SEATS * figure for figure in max(map(interval, zip(*played, strict=True))))
    what = f"{STORIES[story].title}: the best of {SEATS} seats wins {UNFAIR} times its share at most"
    return what, f"{share:.2f} ({low:.2f} to {high:.2f}), in {matches} matches", share <= UNFAIR


def _starting(skill: str) -> Policy:
    hard = policy(GAME, "hard")
    return lambda turn: f"choose {skill}" if f"choose {skill}" in turn.moves else hard(turn)


def _medals(name: str, states: list[State]) -> list[tuple[str, str, bool]]:
    story = STORIES[name]
    mean = fmean(kitten.earned for state in states for kitten in state.kittens)
    found = [(f"{story.title}: medals for a kitten", f"{mean:.2f}", FEWEST <= mean <= MOST)]
    for index, medal in enumerate(story.medals):
        share = fmean(any(kitten.medals[index] for kitten in state.kittens) for state in states)
        found.append((f"  matches in which {medal.name} is earned", f"{share:.0%}", share >= RAREST))
    return found
