"""Bots for Idol Flattery.

Easy shows off its best cards and tells the truth. Medium raises on the least that it can add, and bluffs
one time in five. To answer, it imagines crowds, weights each by how well it explains the rival's claims,
and calls when the claim fails in too many. Hard plays what self-play found (sight.py),
and calls a proven liar more readily.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from tabletop.bots import Turn
from tabletop.bots.habits import rate
from tabletop.bots.network import Trained
from tabletop.engine import parse
from tabletop.engine.chance import shuffled

from ..rules import OPENING, Bid, Phase, State, View, claiming
from ..rules.cards import DECK, HIDDEN, MOST, NOTHING, SYMBOLS, Tally, covers, tally
from . import sight
from .reasons import reason
from .sense import BLANK, BLANKS_ADDED, USUAL_BLUFFS, WARY, WARY_STUCK, doubt, grounds, steps, to_add

MEDIUM_BLUFFS = 0.2
SOUND_LIES, AMPLE = 0.35, 0.125  # the most lies a claim that are no habit, and how many more prove one
COIN = 0.1  # how far from its usual trust medium may call
IMAGINED, FEWEST = 200, 20  # crowds that medium weighs; and in a hurry


class GameBrain(Trained[State, View]):
    features = staticmethod(sight.features)
    labelled = staticmethod(sight.labelled)
    truths = staticmethod(sight.truths)
    lead = staticmethod(sight.lead)

    labels = sight.LABELS
    traits, units = 16, (192, 128)
    members, stakes, training, sparring, rarest = 1, 1.3, 110_000_000, 10, 0.004
    pace = 13_000
    matches = 100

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
        return _answer(turn, _trust(turn) < (WARY_STUCK if stuck else WARY) + turn.rng.uniform(-COIN, COIN))

    def lean(self, view: View) -> Mapping[str, float]:
        lies = sight.lies(view.past, 1 - view.actor)
        excess = rate(sum(lies), len(lies), USUAL_BLUFFS, trust=6) - SOUND_LIES
        return {"liar": excess / AMPLE} if excess > 0 else {}

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, parse(move))

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {
            "always-challenge": partial(_stubborn, calls=True),
            "never-challenge": partial(_stubborn, calls=False),
            "always-lie": _always_lie,
            "never-lie": partial(_sound, bluffs=0.0),
            "crafty": _crafty,
            "farm-copy": self.by_a_copy,
        }


def _unseen(view: View, seat: int) -> list[int]:
    return [index for index, place in enumerate(view.crowd) if not place.seen[seat]]


def _look(turn: Turn[View]) -> str:
    """Check the rival's latest card, and keep it dark."""
    unseen = _unseen(turn.view, turn.seat)
    return f"peek {unseen[-1] + 1}" if unseen and turn.view.phase is Phase.PEEK else turn.moves[0]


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
        most = grounds(view.claim, view.known, view.fresh)
        safe = [step for step in steps(view.claim) if covers(most, step)]
        return _raise(view, rng.choice(safe) if safe and rng.random() < 0.5 else most)
    return _look(turn)


def _stubborn(turn: Turn[View], calls: bool) -> str:
    return _answer(turn, calls) if turn.view.phase is Phase.ANSWER else _sound(turn, MEDIUM_BLUFFS)


def _always_lie(turn: Turn[View]) -> str:
    view = turn.view
    if view.phase is not Phase.CLAIM:
        return _sound(turn, 1.0)
    most = grounds(view.claim, view.known, view.fresh)
    return claiming(most if most == MOST else steps(most)[0])


def _crafty(turn: Turn[View]) -> str:
    """Claims all that it has grounds for, and calls just when the odds say so."""
    view = turn.view
    if view.phase is Phase.ANSWER:
        return _answer(
            turn, doubt(view.claim, view.known, _unseen(view, turn.seat), view.hands[turn.seat]) > 0.5
        )
    if view.phase is Phase.CLAIM:
        return _raise(view, grounds(view.claim, view.known, view.fresh))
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


def _trust(turn: Turn[View]) -> float:
    """How often the claim is true, in the crowds that would best explain what the rival added and said."""
    view = turn.view
    cards, unseen = [place.card for place in view.crowd], _unseen(view, turn.seat)
    known = [card for card in (*cards, *view.hands[turn.seat]) if card != HIDDEN]
    true = total = 0.0
    for _ in range(max(FEWEST, int(IMAGINED * turn.effort))):
        pool, crowd, weight = shuffled(DECK, turn.rng, known), cards.copy(), 1.0
        for place in unseen:
            crowd[place] = pool.pop()
            if place >= 2 * OPENING and crowd[place] == BLANK:
                weight *= BLANKS_ADDED
        for over, unsaid in _stretches(crowd, view.bids, 1 - turn.seat):
            weight *= (USUAL_BLUFFS * 0.25 ** (over - 1) if over else 1 - USUAL_BLUFFS) * 0.6**unsaid
        true, total = true + weight * covers(tally(crowd), view.claim), total + weight
    return true / total
