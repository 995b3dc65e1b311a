"""Bots for Idol Flattery.

Easy shows off its best cards and tells the truth. Medium raises on the least that it can add, and bluffs
one time in five. To answer, it imagines crowds, weights each by how well it explains the rival's claims,
and calls when the claim fails in too many. Hard also forecasts the round in each of those crowds, for every
cheap raise, and learns from the crowds of past rounds how often this rival bluffs and calls.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from math import log

from tabletop.bots import Turn
from tabletop.bots.habits import mixed, rate
from tabletop.bots.network import Duel
from tabletop.engine.chance import shuffled

from ..rules import OPENING, Bid, Phase, Round, State, View, claiming
from ..rules.cards import DECK, HIDDEN, MOST, NOTHING, SYMBOLS, Tally, covers, tally
from . import sight
from .sense import (
    BLANK,
    BLANKS_ADDED,
    USUAL_BLUFFS,
    WARY,
    WARY_STUCK,
    Manner,
    doubt,
    forecast,
    grounds,
    steps,
    to_add,
)

MEDIUM_BLUFFS = 0.2
COIN = 0.1  # how far from its usual trust medium may call
IMAGINED, KEPT = 200, 20  # crowds that hard weighs, and that it forecasts
TEMPERATURE = 0.015


@dataclass(frozen=True, slots=True)
class World:
    """What the crowd and the rival's hand may be."""

    crowd: list[str]
    hand: list[str]


class GameBrain(Duel[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits = 12
    pace = 25_000

    def easy(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.ANSWER:
            beyond = sum(max(0, said - seen) for said, seen in zip(view.claim, view.known, strict=True))
            return _answer(turn, beyond > len(_unseen(view, turn.seat)) - turn.rng.random())
        if view.phase is Phase.FACE:
            return turn.rng.choice(turn.moves)
        if view.phase is Phase.ADD:
            best = max(view.hands[turn.seat], key=lambda card: sum(SYMBOLS[card]))
            return "done" if best == BLANK else f"add {best}"
        return (
            _raise(view, grounds(view.claim, view.known, NOTHING))
            if view.phase is Phase.CLAIM
            else _look(turn)
        )

    def medium(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is not Phase.ANSWER:
            return _sound(turn, MEDIUM_BLUFFS)
        stuck = to_add(view.claim, view.known, view.hands[turn.seat]) in ("", BLANK) and covers(
            view.claim, view.known
        )
        trust = 1 - _falsehood(view, _worlds(turn, Manner()))
        return _answer(turn, trust < (WARY_STUCK if stuck else WARY) + turn.rng.uniform(-COIN, COIN))

    def hard(self, turn: Turn[View]) -> str:
        view = turn.view
        if view.phase is Phase.PEEK:
            return _peek(turn)
        if view.phase is Phase.FACE or len(turn.moves) == 1:
            return _look(turn)
        rival = _manner(view.past, 1 - turn.seat)
        worlds = _worlds(turn, rival)
        if view.phase is Phase.ANSWER:
            values = _answers(view, worlds, rival)
        elif view.phase is Phase.ADD:
            cards = {move: move[4:] if move != "done" else "" for move in turn.moves}
            values = {move: max(_raises(view, card, worlds, rival).values()) for move, card in cards.items()}
        else:
            values = {claiming(claim): won for claim, won in _raises(view, "", worlds, rival).items()}
        return mixed(values, TEMPERATURE, turn.rng)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_stubborn, calls=True),
            "never-challenge": partial(_stubborn, calls=False),
            "always-lie": _always_lie,
            "never-lie": partial(_sound, bluffs=0.0),
            "crafty": _crafty,
        }


def _unseen(view: View, seat: int) -> list[int]:
    return [index for index, place in enumerate(view.crowd) if not place.seen[seat]]


def _just_added(view: View) -> Tally:
    return tally(place.card for place in view.crowd[len(view.crowd) - view.added :])


def _look(turn: Turn[View]) -> str:
    """Check the rival's latest card, and keep it dark."""
    unseen = _unseen(turn.view, turn.seat)
    return f"peek {unseen[-1] + 1}" if unseen and turn.view.phase is Phase.PEEK else turn.moves[0]


def _peek(turn: Turn[View]) -> str:
    """Any of the unseen cards that came last, so that a rival cannot tell which one will be checked."""
    view = turn.view
    ages = {place: sum(bid.size > place for bid in view.bids) for place in _unseen(view, turn.seat)}
    latest = [place for place in ages if ages[place] == min(ages.values())]
    added = [place for place in latest if place >= 2 * OPENING]
    return f"peek {turn.rng.choice(added or latest) + 1}" if latest else turn.rng.choice(turn.moves)


def _answer(turn: Turn[View], calls: bool) -> str:
    return "liar" if calls or "accept" not in turn.moves else "accept"


def _raise(view: View, claim: Tally) -> str:
    return claiming(claim if claim != view.claim else steps(claim)[0])


def _sound(turn: Turn[View], bluffs: float) -> str:
    view, rng = turn.view, turn.rng
    hand = view.hands[turn.seat]
    if view.phase is Phase.ANSWER:
        return _answer(turn, rng.random() < doubt(view.claim, view.known, _unseen(view, turn.seat), hand))
    if view.phase is Phase.ADD:
        card = "" if view.added else to_add(view.claim, view.known, hand)
        if card and BLANK in hand and rng.random() < bluffs:
            card = BLANK
        return f"add {card}" if card else "done"
    if view.phase is Phase.CLAIM:
        most = grounds(view.claim, view.known, _just_added(view))
        safe = [step for step in steps(view.claim) if covers(most, step)]
        return _raise(view, rng.choice(safe) if safe and rng.random() < 0.5 else most)
    return _look(turn)


def _stubborn(turn: Turn[View], calls: bool) -> str:
    return _answer(turn, calls) if turn.view.phase is Phase.ANSWER else _sound(turn, MEDIUM_BLUFFS)


def _always_lie(turn: Turn[View]) -> str:
    view = turn.view
    if view.phase is not Phase.CLAIM:
        return _sound(turn, 1.0)
    most = grounds(view.claim, view.known, _just_added(view))
    return claiming(most if most == MOST else steps(most)[0])


def _crafty(turn: Turn[View]) -> str:
    """Claims all that it has grounds for, and calls just when the odds say so."""
    view = turn.view
    if view.phase is Phase.ANSWER:
        return _answer(
            turn, doubt(view.claim, view.known, _unseen(view, turn.seat), view.hands[turn.seat]) > 0.5
        )
    if view.phase is Phase.CLAIM:
        return _raise(view, grounds(view.claim, view.known, _just_added(view)))
    return _sound(turn, 0.0)


def _stretches(crowd: Sequence[str], bids: Sequence[Bid], seat: int) -> Iterator[tuple[int, int]]:
    """For each of a seat's claims: the symbols that it had no grounds for, and those that it left unsaid."""
    last, size = NOTHING, 2 * OPENING
    for bid in bids:
        if bid.seat == seat:
            known = tally([crowd[place] for place in bid.seen[seat]])
            most, claim = grounds(last, known, tally(crowd[size : bid.size])), bid.claim
            c, j, h = claim[0] - most[0], claim[1] - most[1], claim[2] - most[2]
            over = max(c, 0) + max(j, 0) + max(h, 0)
            yield over, over - c - j - h
        last, size = bid.claim, bid.size


@lru_cache(maxsize=64)
def _manner(past: tuple[Round, ...], rival: int) -> Manner:
    bluffs = [over > 0 for old in past for over, _ in _stretches(old.crowd, old.bids, rival)]
    calls = due = answers = 0.0
    for old in past:
        for bid in old.bids:
            if bid.seat != rival:
                known = tally(old.crowd[place] for place in bid.seen[rival])
                unseen = [place for place in range(bid.size) if place not in bid.seen[rival]]
                due += doubt(bid.claim, known, unseen, ["c"])
                calls += bid is old.bids[-1]
                answers += 1
    prior = 0.6
    temper = log((calls + prior) / (due + prior)) - log((answers - calls + prior) / (answers - due + prior))
    return Manner(rate(sum(bluffs), len(bluffs), USUAL_BLUFFS), round(3 * temper) / 2)


def _worlds(turn: Turn[View], rival: Manner) -> list[World]:
    """An even sample of the crowds that would best explain what the rival added and said."""
    view, other = turn.view, 1 - turn.seat
    cards = [place.card for place in view.crowd]
    known = [card for card in (*cards, *view.hands[turn.seat]) if card != HIDDEN]
    unseen = _unseen(view, turn.seat)
    worlds, weights = [], []
    for _ in range(max(KEPT, int(IMAGINED * turn.effort))):
        pool, crowd, weight = shuffled(DECK, turn.rng, known), cards.copy(), 1.0
        for place in unseen:
            crowd[place] = pool.pop()
            if place >= 2 * OPENING and crowd[place] == BLANK:
                weight *= BLANKS_ADDED
        for over, unsaid in _stretches(crowd, view.bids, other):
            weight *= (rival.bluffs * 0.25 ** (over - 1) if over else 1 - rival.bluffs) * 0.6**unsaid
        worlds.append(World(crowd, pool[: len(view.hands[other])]))
        weights.append(weight)
    kept = max(4, int(KEPT * turn.effort))
    stride = sum(weights) / kept
    sample, reached = [], turn.rng.random() * stride
    for world, weight in sorted(zip(worlds, weights, strict=True), key=lambda pair: tally(pair[0].crowd)):
        reached += weight
        while reached >= stride:
            sample.append(world)
            reached -= stride
    return sample


def _raises(
    view: View, card: str, worlds: Sequence[World], rival: Manner, peek: int | None = None
) -> dict[Tally, float]:
    """The chance of the favour for each claim worth making, after adding one more card or none."""
    seat = view.actor
    hand, mine, theirs = list(view.hands[seat]), _unseen(view, seat), _unseen(view, 1 - seat)
    extra = [card] if card else []
    if card:
        hand.remove(card)
        theirs.append(len(view.crowd))
    if peek is not None:
        mine.remove(peek)
    crowds = [world.crowd + extra for world in worlds]
    counts = [sorted(column) for column in zip(*map(tally, crowds), strict=True)]
    claims = dict.fromkeys(steps(view.claim)[:2] or steps(view.claim))
    for doubtful in (0.1, 0.4):
        c, j, h = (max(said, n[int(doubtful * len(n))]) for said, n in zip(view.claim, counts, strict=True))
        claims[c, j, h] = None
    claims.pop(view.claim, None)
    return {
        claim: sum(
            forecast(crowd, (mine, theirs), (hand, world.hand), claim, rival)
            for crowd, world in zip(crowds, worlds, strict=True)
        )
        / len(worlds)
        for claim in claims
    }


def _falsehood(view: View, worlds: Sequence[World]) -> float:
    return sum(not covers(tally(world.crowd), view.claim) for world in worlds) / len(worlds)


def _answers(view: View, worlds: Sequence[World], rival: Manner) -> dict[str, float]:
    false = _falsehood(view, worlds)
    unseen = _unseen(view, view.actor)
    cards = dict.fromkeys(("", to_add(MOST, NOTHING, view.hands[view.actor])))
    peek = unseen[-1] if unseen else None
    return {"liar": false, "accept": max(max(_raises(view, c, worlds, rival, peek).values()) for c in cards)}
