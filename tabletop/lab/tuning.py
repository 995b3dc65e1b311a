"""What every game is tuned to: fair seats and a bearable length. A game's `tuning` adds its own."""

import json
from collections.abc import Iterator, Mapping
from math import log2
from random import Random
from statistics import fmean

from tabletop.bots.brain import Turn
from tabletop.bots.trials import interval, play, policy
from tabletop.engine.catalog import AS_WRITTEN, LENGTHS_FILE, RECOMMENDED, Game
from tabletop.engine.chance import draw
from tabletop.engine.facts import Pace
from tabletop.engine.rules import CHANCE, OVER, OptionValue
from tabletop.engine.story import Story
from tabletop.lab.solving import in_checkout
from tabletop.store.files import write_atomically

Figure = tuple[str, str, bool]  # what it is, its value, and whether it holds
UNFAIR, SHORT = 1.3, 20  # times a seat's share; minutes
FAIR_MATCHES, TIMED_MATCHES = 100, 12  # for each seat at the table; for each length
MOVE, PER_DOUBLING = 1.5, 1.5  # a person's seconds for a move, and for each doubling of the choices
WATCHING = {Pace.INSTANT: 0, Pace.BRISK: 0.2, Pace.PLAIN: 0.9, Pace.SLOW: 1.9, Pace.HOLD: 5}


def figures(game: Game, matches: int | None, seed: int) -> Iterator[Figure]:
    for seats in game.players if not (game.cooperative or game.roles) else ():
        if seats > 1:
            yield _fairness(game, seats, matches or FAIR_MATCHES * seats, seed)
    usual, quickest = game.presets[RECOMMENDED], shortest(game)
    minutes = f"{game.minutes_for(game.fewest_rivals, usual)} as recommended, {quickest} at the shortest"
    yield f"Minutes for {game.fewest_rivals}, with a setting of {SHORT} or less", minutes, quickest <= SHORT
    if game.has("tuning"):
        yield from game.part("tuning").figures(matches or game.part("tuning").MATCHES, seed)


def shortest(game: Game) -> int:
    """The minutes of the shortest setting that is still a contest."""
    options = game.presets[RECOMMENDED]
    for name, values in game.options.items():
        options[name] = min(
            values, key=lambda value: game.minutes_for(game.fewest_rivals, {**options, name: value})
        )
    return game.minutes_for(game.fewest_rivals, options)


def measure_lengths(game: Game, seed: int) -> None:
    """Write the minutes for each seat count, as recommended, and the factor of each other option value."""
    if not in_checkout(game):
        raise ValueError(f"{game.id} is installed, not in a checkout")
    usual, seats = game.presets[RECOMMENDED], game.fewest_rivals
    lengths = {str(players): minutes(game, players, usual, seed) for players in game.players}
    for name, values in game.options.items():
        for value in (value for value in values if value != usual[name]):
            lengths[f"{name}={value}"] = (
                minutes(game, seats, {**usual, name: value}, seed) / lengths[str(seats)]
            )
    if sum(value != usual[name] for name, value in game.presets[AS_WRITTEN].items()) > 1:  # they may compound
        lengths[AS_WRITTEN] = minutes(game, seats, game.presets[AS_WRITTEN], seed) / lengths[str(seats)]
    rounded = {key: round(figure, 2) for key, figure in lengths.items()}
    write_atomically(game.file(LENGTHS_FILE), json.dumps(rounded) + "\n")


def minutes(game: Game, players: int, options: Mapping[str, OptionValue], seed: int) -> float:
    """How long people would take over the decisions and the beats of matches between `medium` bots."""
    choose, lengths = policy(game, "medium"), []
    for number in range(TIMED_MATCHES * (4 if game.minutes < SHORT else 1)):
        story, rng, seconds = Story(game.rules(game.setup(players, options))), Random(f"{seed} {number}"), 0.0
        while (state := story.state).actor != OVER:
            if state.actor == CHANCE:
                story.read([draw(state.odds(), rng)])
                continue
            moves = sorted(state.moves())
            thinking = (MOVE + PER_DOUBLING * log2(len(moves))) / max(1, len(state.together()))
            thinking *= not state.routine()
            story.read([choose(Turn(state.view(state.actor), moves, rng)) if moves[1:] else moves[0]])
            thrown = any(fact.pace is Pace.INSTANT for fact in story.facts[story.starts[-2:][0] :])
            seconds += MOVE if thrown else thinking  # the two steps of a throw are one gesture
        lengths.append(seconds + sum(WATCHING[fact.pace] for fact in story.log(None)))
    return fmean(lengths) / 60


def _fairness(game: Game, seats: int, matches: int, seed: int) -> Figure:
    bots, options = [policy(game, "medium")] * seats, game.presets[RECOMMENDED]
    played = [play(game, bots, options, seed, number * seats).shares for number in range(matches)]
    shares = [interval(by_seat) for by_seat in zip(*played, strict=True)]
    share, low, high = (seats * figure for figure in max(shares))
    value = (
        f"{share:.2f} ({low:.2f} to {high:.2f}), by seat {shares.index(max(shares))}, in {matches} matches"
    )
    return f"The best of {seats} seats wins {UNFAIR} times its share at most", value, share <= UNFAIR
