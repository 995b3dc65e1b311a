"""Gaido's bots.

`easy` points its biggest card at itself, and forgets that the card will be turned. `medium` lays for the
position after the turn, by who is likely to make it. `hard` searches lines of play to dusk in imagined deals.
It takes a rival who left a rich journey open to have no end card, and notices one who lays as `easy` does.
"""

from collections.abc import Callable, Mapping
from functools import cache
from statistics import fmean

from tabletop.bots import Brain, Turn, believed, best_line
from tabletop.bots.habits import rate
from tabletop.engine import Result

from ..rules import DAYS, PLAYS, Phase, State, View, purses
from ..rules.cards import END, LANDS, NAMES, TURNS, land_of, payout
from .instinct import DISCARD, PASS, TURN, Act, Day, code, gain, lead
from .reasons import reason

PLAYOUTS = 1000
TEMPTING = 1.0  # a lead in tokens that few would pass up
PATIENCE = 0.12  # how often a seat with an end card does pass it up
MARGIN = 0.01  # of a win for each token of lead, to part moves that win alike


class GameBrain(Brain[State, View]):
    pace = 50_000
    matches = 100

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

        @cache
        def judge(tokens: tuple[int, ...]) -> list[float]:
            rewards = tuple(had + (won == max(tokens)) for had, won in zip(view.rewards, tokens, strict=True))
            totals = purses((*view.days, tokens)) if view.tie_break else [()] * view.players
            places = tuple(sorted(totals).index(total) for total in totals)
            shares = _prospects(rewards, places, DAYS - 1 - view.day)
            return [share + MARGIN * lead(tokens, one) for one, share in enumerate(shares)]

        def world() -> Day:
            return Day(
                believed(State, view, self, rng)[0], [rng.random() < share for share in naivety], judge
            )

        return _move(view, best_line(world, int(PLAYOUTS * turn.effort)))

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
    return _move(view, Day(State.imagine(view, turn.rng), [naive] * view.players).choice())


def _move(view: View, act: Act) -> str:
    card, where = act
    if card == TURN:
        top = view.journeys[view.ended[-1]][-1]
        return next(f"turn {way}" for way in TURNS if code(top.turned(way)) == where)
    if card == DISCARD:
        return next(f"discard {NAMES[one]}" for one in view.hand if land_of(one) in view.ended)
    return "pass" if card == PASS else f"end {LANDS[where]}" if card == END else PLAYS[card][where]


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
    ends = {f"end {land}": laid for land, laid in zip(LANDS, view.journeys, strict=True)}
    return {
        end: gain(code(laid[-1]), seat, seat, view.sides) for end, laid in ends.items() if end in turn.moves
    }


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
