"""Gaido's bots.

`easy` points its biggest card at itself, and forgets that the card will be turned. `medium` lays for the
position after the turn, by who is likely to make it. `hard` plays each move out to dusk in imagined deals. It
takes a rival who left a rich journey open to have no end card, and notices one who lays as `easy` does.
"""

from collections.abc import Callable, Mapping
from functools import cache
from statistics import fmean

from tabletop.bots import Brain, Turn, believed, race
from tabletop.bots.habits import rate
from tabletop.engine import Result, parse

from ..rules import DAYS, PLAYS, Phase, State, View, purses
from ..rules.cards import CARDS, END, LANDS, NAMES, SIDES, TURNS, land_of, payout
from .instinct import PASS, Act, Day, code, gain, lead
from .reasons import reason

PLAYOUTS = 1200
TEMPTING = 1.0  # a lead in tokens that few would pass up
PATIENCE = 0.12  # how often a seat with an end card does pass it up
MARGIN = 0.01  # of a win for each token of lead, to part moves that win alike


class GameBrain(Brain[State, View]):
    pace = 50_000

    def easy(self, turn: Turn[View]) -> str:
        return _by_thumb(turn, naive=True)

    def medium(self, turn: Turn[View]) -> str:
        return _by_thumb(turn, naive=False)

    def hard(self, turn: Turn[View]) -> str:
        view, seat, rng = turn.view, turn.seat, turn.rng
        naivety = [
            0.0 if other == seat else 2 * rate(homeward, lays, usual=0.4) - 1
            for other, (homeward, lays) in enumerate(view.lays)
        ]

        def world() -> tuple[State, list[bool]]:
            return believed(State, view, self, rng)[0], [rng.random() < share for share in naivety]

        def worth(imagined: tuple[State, list[bool]], move: str) -> float:
            day = Day(*imagined)
            if view.phase is Phase.TURN:
                day.pay(view.journeys[view.ended[-1]][-1].turned(parse(move).words[0]), seat)
            tokens = day.finish(seat, _act(move))
            most = max(tokens)
            rewards = tuple([had + (won == most) for had, won in zip(view.rewards, tokens, strict=True)])
            totals = purses((*view.days, tokens)) if view.tie_break else [()] * view.players
            places = tuple(sorted(totals).index(total) for total in totals)
            return _prospects(rewards, places, DAYS - 1 - view.day)[seat] + MARGIN * lead(tokens, seat)

        return race(_distinct([self.medium(turn), *turn.moves]), world, worth, int(PLAYOUTS * turn.effort))

    def plausibility(self, state: State, view: View) -> float:
        likelihood = 1.0
        for rival, tops in enumerate(view.spared):
            held = rival != view.seat and END in state.hands[rival]
            if held and any(gain(code(top), rival, rival, view.sides) >= TEMPTING for top in tops):
                likelihood *= PATIENCE
        return likelihood

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        return {"always-end": _always_end, "never-end": _never_end, "crafty": _crafty}


def _by_thumb(turn: Turn[View], naive: bool) -> str:
    view, seat = turn.view, turn.seat
    if view.phase is Phase.TURN:
        top = view.journeys[view.ended[-1]][-1]
        way = max(TURNS, key=lambda way: lead(payout(top.turned(way), seat, view.sides, view.pool), seat))
        return f"turn {way}"
    card, where = Day(State.imagine(view, turn.rng), [naive] * view.players).choice(seat)
    if card == PASS:
        return "pass"
    if card == END:
        return f"end {LANDS[where]}"
    return f"discard {NAMES[card]}" if land_of(card) in view.ended else PLAYS[card][where]


@cache
def _act(text: str) -> Act:
    move = parse(text)
    if move.verb == "end":
        return END, LANDS.index(move.words[0])
    if move.verb in ("pass", "turn"):
        return PASS, 0
    return CARDS[" ".join(move.words[:2])], SIDES.index(move.words[2]) if move.verb == "play" else 0


def _distinct(moves: list[str]) -> list[str]:
    """One of each set of moves that come to the same: all discards, and every way round of a card 1."""
    kept: dict[str, str] = {}
    for text in moves:
        move = parse(text)
        kind = "discard" if move.verb == "discard" else move.words[0] if move.numbers == (1,) else text
        kept.setdefault(kind, text)
    return list(kept.values())


@cache
def _prospects(rewards: tuple[int, ...], places: tuple[int, ...], days: int) -> list[float]:
    """Each seat's share of the match, if the days that are left go to anyone alike. `places` break ties."""
    if not days:
        return Result.ranked(rewards, "", by=list(zip(rewards, places, strict=True))).shares()
    seats = range(len(rewards))
    futures = [_prospects(tuple(rewards[s] + (s == best) for s in seats), places, days - 1) for best in seats]
    return [fmean(shares) for shares in zip(*futures, strict=True)]


def _endings(turn: Turn[View]) -> dict[str, float]:
    """Each legal ending, with the lead that it gains."""
    view, seat = turn.view, turn.seat
    ends = (move for move in turn.moves if move.startswith("end"))
    return {move: gain(code(view.journeys[_act(move)[1]][-1]), seat, seat, view.sides) for move in ends}


def _always_end(turn: Turn[View]) -> str:
    ends = _endings(turn)
    return max(ends, key=ends.__getitem__) if ends else _by_thumb(turn, naive=False)


def _never_end(turn: Turn[View]) -> str:
    move = _by_thumb(turn, naive=False)
    others = [other for other in turn.moves if not other.startswith("end")]
    return others[0] if others and move not in others else move


def _crafty(turn: Turn[View]) -> str:
    """Pounce on any lead; else stall with a discard, and lay a card only when it must."""
    ends = _endings(turn)
    if ends and max(ends.values()) > 0:
        return _always_end(turn)
    discards = [move for move in turn.moves if move.startswith("discard")]
    return discards[0] if discards else _never_end(turn)
