"""What the ladder's learnt attacker is told."""

from collections.abc import Sequence

from tabletop.bots.network import Labelled, remembered
from tabletop.engine import OVER

from ..rules import TURNS, Day, Phase, State, View, favoured, met
from .reading import rival_homes, wants, wish

MARGIN = 3  # wishes


def features(view: View) -> list[float]:
    me, rival, chances = view.actor, 1 - view.actor, rival_homes(view)
    own, row, other = view.villages[view.homes[me]], view.rows[me], view.rows[rival]
    theirs = [0.0] * 4
    for village, chance in zip(view.villages, chances, strict=True):
        theirs[min(3, met(village, other))] += chance
    return [
        view.phase is Phase.COMMAND,
        *[met(own, row) == wishes for wishes in range(4)],
        *theirs,
        max(chances),
        wish(own, row) == view.facing,
        wants(view.villages, chances, other)[view.facing],
        view.piles[view.facing] / 4 - 1,
        view.piles[view.facing] == 1,
        view.piles[wish(own, row)] / 4 - 1,
        min(view.piles) / 4 - 1,
        (len(row) - len(other)) / 3,
        favoured(view.rows) == me,
        min(len(view.past), 30) / 15 - 1,
        *_lately(view.past, me),
    ]


def labelled(view: View, moves: Sequence[str]) -> Labelled:
    """A command's traits are its chances of hitting the wish, if the rival thinks so many steps ahead."""
    me, facing = view.actor, view.facing
    own = wish(view.villages[view.homes[me]], view.rows[me])
    if view.phase is Phase.CHOOSE:
        return {"take": ("take", (0, 0, 0, 0, 0, 0, 2 * (own == facing))), "pass": ("pass", ())}
    theirs = wants(view.villages, rival_homes(view), view.rows[1 - me])
    last = [TURNS[command] for command in view.past[-1].commands] if view.past else [0, 0]
    choices = {}
    for move in moves:
        left = own - facing - TURNS[move]  # the rival's command that would bring him there
        steps = [theirs[(left + pile) % 4] for pile in (facing, own, 2 * own - facing)]
        choices[move] = move, (left % 4 == 0, *steps, (left - last[1 - me]) % 4 == 0, TURNS[move] == last[me])
    return choices


def lead(state: State) -> float:
    first, second = state.result().shares() if state.actor == OVER else state.standing()
    return (first - second) / MARGIN


@remembered
def _lately(past: tuple[Day, ...], me: int) -> list[float]:
    """How often each seat has lately taken a token, and repeated its command."""
    days, pairs = past[-6:], list(zip(past[-7:-1], past[-6:], strict=False)) if past[6:] else []
    takes = [sum(day.choices[seat] == "take" for day in days) / 3 for seat in (me, 1 - me)]
    return takes + [sum(a.commands[seat] == b.commands[seat] for a, b in pairs) / 3 for seat in (me, 1 - me)]
