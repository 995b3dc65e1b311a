"""How the seat looks to its rivals. In imagined worlds, it reads its own stickers as each of them would."""

from collections import Counter
from dataclasses import replace
from math import exp
from statistics import fmean

from tabletop.bots import Turn, race

from ..rules import State
from ..rules.things import DECKS, GOALS, TRAITS
from ..rules.view import Phase, View
from .planner import Plan
from .reading import suspicions

WORK = 13  # plans tried, each in one world
SHORTLIST, PLACES, WITHIN = 7, 2, 3.5  # plans; of them, those with the same tag; and points behind the best
SURE, SPREAD = 0.5, 0.11  # the suspicion at which a rival is as likely as not to act, and how sharply
FEAR, LURE = 0.4, 6.0  # the weight of a goal at stake, and the worth of a wrong accusation drawn
TAG, PRIZE = 3.0, 1.3  # in points: a sticker toward a goal, and each point of a goal that is taken
BOTHER, PATIENCE = 1.0, 0.08  # the cost of giving a goal up, and of using the exchange for each sticker left


def shrewdest(turn: Turn[View], plans: list[Plan], hope: float) -> Plan:
    """Of the best few plans, the one that does best once the rivals have drawn their conclusions."""

    def worth(world: State, plan: Plan) -> float:
        state = world.copy()
        for move in plan.moves:
            if state.phase is Phase.TURN and move in state.moves():  # meeting a goal ends the walk
                state.step(move)
        if state.phase is Phase.COUNT:
            return plan.worth
        view, threats = state.view(turn.seat), _threats(state, turn.seat)
        hand = view.hands[turn.seat]
        at_stake = sum(
            threats[GOALS[goal].trait] * (GOALS[goal].points + TAG * view.progress(turn.seat, goal))
            for goal in hand
        )
        misled = sum(threats[trait] for trait in TRAITS if all(GOALS[goal].trait != trait for goal in hand))
        return plan.worth - FEAR * at_stake + LURE * hope * misled

    return race(_shortlist(plans), lambda: State.imagine(turn.view, turn.rng), worth, WORK * turn.effort)


def unwanted(turn: Turn[View]) -> list[str]:
    """The goals to exchange now: those about to be guessed, and those that a new one would be ahead of."""
    view, seat = turn.view, turn.seat
    gone = {*view.hands[seat], *view.under, *view.aside, *(one for it in view.people for one in it.reached)}
    pile = (goal for goal in DECKS[len(view.people)] if goal not in gone)
    fresh = fmean(min(view.progress(seat, goal), GOALS[goal].need) for goal in pile)
    threats, gains = _threats(State.imagine(view, turn.rng), seat), {}
    for goal in view.hands[seat]:
        risk, behind = threats[GOALS[goal].trait], fresh - view.progress(seat, goal)
        if (gain := risk * PRIZE * GOALS[goal].points + (1 - risk) * TAG * behind - BOTHER) > 0:
            gains[goal] = gain
    return list(gains) if sum(gains.values()) > PATIENCE * view.people[seat].stickers else []


def _shortlist(plans: list[Plan]) -> list[Plan]:
    ranked, tags, kept = sorted(plans, reverse=True), Counter[str](), []
    for plan in ranked:
        tags[tag := next((move for move in plan.moves if move.startswith("tag")), "")] += 1
        if tags[tag] <= PLACES and plan.worth > ranked[0].worth - WITHIN:
            kept.append(plan)
    return kept[:SHORTLIST]


def _threats(state: State, seat: int) -> dict[str, float]:
    """For each trait, the chance that some rival will accuse the seat of it."""
    rivals = (rival for rival in range(len(state.people)) if rival != seat)
    minds = [suspicions(replace(state.view(rival), actor=rival), seat) for rival in rivals]
    return {trait: 0.9 / (1 + exp((SURE - max(mind[trait] for mind in minds)) / SPREAD)) for trait in TRAITS}
