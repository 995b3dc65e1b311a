"""The bots of Poker Gulch.

Easy collects dice alike. Medium weighs the prizes. Hard also reads the rivals' dice, expects them to chase
the richest places, and plans some rolls ahead. It values a place for the rest of the match, and so fights
for the star, which wins ties, and for the town hall and the saloon.
"""

from collections.abc import Callable, Mapping
from functools import partial

from tabletop.bots import Brain, Turn
from tabletop.engine import parse

from ..rules import State
from ..rules.cards import DYNAMITE, LOADED, TAB, TIP_OFF
from ..rules.dice import (
    ACE,
    FACES,
    HAND,
    LETTERS,
    NAMES,
    NINE,
    TEN,
    Dice,
    joined,
    keeping,
    parts,
    price,
    read,
)
from ..rules.town import FEE, HALL, SALOON, SHOP, Phase, View, leaders
from .appraisal import DOLLAR, Outlook, alike, card_value, loot, prizes, rounds_left, stakes
from .reasons import reason

Appraisal = Callable[[View, int], list[list[float]]]

GLANCE, STUDY = 30, 64  # samples of the rivals' hands
WORTH_A_TRICK = 1.2
# The crafty script's liking for the first, second, ... die of each face, and what one needs to be paid for.
LIKING = (
    (1, 1, 1, 1, 1),
    (1, 1, 0, 0, 0),
    (2, 2, 1, 0, 0),
    (3, 4, 3, 1, 0),
    (0, 0, 0, 0, 0),
    (3, 4, 4, 3, 1),
)
WORTH_A_DOLLAR = 2.5


class GameBrain(Brain[State, View]):
    pace = 2_000
    matches = 100

    def easy(self, turn: Turn[View]) -> str:
        """Keeps dice alike, pays for them on a whim, never bribes, and plays tricks at random."""
        view = turn.view
        tricks = [move for move in turn.moves if move.startswith("play")]
        if tricks and turn.rng.random() < 0.3:
            return turn.rng.choice(tricks)
        if view.phase is Phase.KEEP:
            money = min(view.money[turn.seat], turn.rng.choice((0, 1, 2)))
            return keeping(alike(view.kept[turn.seat], view.cups[turn.seat], money))
        if view.phase is Phase.BRIBE:
            return "offer 0"
        return _in_town(turn) if view.phase in (Phase.PICK, Phase.JUDGE) else turn.rng.choice(turn.moves)

    def medium(self, turn: Turn[View]) -> str:
        return _planned(turn, GLANCE, reading=False)

    def hard(self, turn: Turn[View]) -> str:
        if turn.view.phase is Phase.JUDGE:
            return _in_town(turn, stakes)
        return _planned(turn, STUDY, reading=True)

    def reason(self, turn: Turn[View], move: str) -> str:
        return reason(turn.view, move)

    def scripts(self) -> Mapping[str, Callable[[Turn[View]], str]]:
        chasers = {f"{NAMES[face]}s": partial(_chase, face) for face in FACES}
        return {"crafty": partial(_chase, None), **chasers}


def _chase(face: int | None, turn: Turn[View]) -> str:
    """Keeps all that it can of one face, or with none named, the dice that it likes: queens and aces."""
    view, seat = turn.view, turn.seat
    kept, cup = view.kept[seat], view.cups[seat]
    if view.phase is Phase.TURN:
        wanted = ACE if face is None else face
        return next((move for move in turn.moves if move.endswith(f" {LETTERS[wanted]}")), turn.moves[0])
    if view.phase is not Phase.KEEP:
        return _in_town(turn)
    money = HAND if TAB in view.laid[seat] else view.money[seat]
    if face is None:
        dice = max((part for part in parts(cup)[1:] if len(part) <= money + 1), key=partial(_liking, kept))
    else:
        dice = (face,) * min(cup.count(face), money + 1) or alike(kept, cup, 0)
    tricks = [*_wagers(view, joined(kept, dice)), LOADED, *[TAB] * (len(dice) > 1)]
    return next((f"play {trick}" for trick in tricks if f"play {trick}" in turn.moves), keeping(dice))


def _liking(kept: Dice, more: Dice) -> float:
    hand = kept + more
    return sum(sum(LIKING[face][: hand.count(face)]) for face in FACES) - WORTH_A_DOLLAR * len(more)


def _wagers(view: View, hand: Dice) -> list[str]:
    """The tricks that are likely to pay this round, for a seat that is about to have these dice."""
    others = [dice for seat, dice in enumerate(view.kept) if seat != view.actor]
    nines, tens = (max(dice.count(face) for dice in others) for face in (NINE, TEN))
    late = rounds_left(view) < 1
    likely = {
        DYNAMITE: hand.count(NINE) > max(nines, 0 if late else 1),
        TIP_OFF: late or (view.bank >= 4 and tens > hand.count(TEN)),
    }
    return [trick for trick, pays in likely.items() if pays]


def _planned(turn: Turn[View], samples: int, reading: bool) -> str:
    view, seat = turn.view, turn.seat
    if view.phase not in (Phase.KEEP, Phase.TURN):
        return _in_town(turn)
    outlook = Outlook(view, turn.rng, max(4, int(samples * turn.effort)), reading)
    money, cup = view.money[seat], view.cups[seat]

    def best(dice: Dice, free: bool = TAB in view.laid[seat]) -> tuple[float, Dice]:
        costs = ((part, 0 if free else price(len(part), money)) for part in parts(dice))
        return max((outlook.of_keeping(part, cost), part) for part, cost in costs if cost <= money)

    def turned(old: int, new: int) -> float:
        at = cup.index(old)
        return best(joined(cup[:at] + cup[at + 1 :], [new]))[0]

    if view.phase is Phase.TURN:
        return max(turn.moves, key=lambda move: turned(*read(parse(move).words)))
    value, dice = best(cup)
    enough = value + WORTH_A_TRICK * min(1, rounds_left(view))
    if (
        f"play {LOADED}" in turn.moves
        and max(turned(old, new) for old in cup for new in FACES) > enough + 0.5
    ):
        return f"play {LOADED}"
    if f"play {TAB}" in turn.moves and best(cup, True)[0] >= enough:
        return f"play {TAB}"
    wagers = (f"play {trick}" for trick in _wagers(view, joined(view.kept[seat], dice)))
    return next((move for move in wagers if move in turn.moves), keeping(dice))


def _stake(view: View, seat: int, appraise: Appraisal = prizes) -> float:
    """What the place in dispute is worth to a seat."""
    face = ACE if view.place == HALL else view.place
    return appraise(view, seat)[view.place][view.kept[seat].count(face)]


def _bribe(view: View) -> int:
    """Enough to beat the other offers, or the sheriff's own claim, if the place is worth that."""
    seat, rivals = view.actor, len(view.money) - 1
    most = min(view.money[seat], int(_stake(view, seat) / DOLLAR / (1 + 1 / rivals)))
    needed = max(view.bribes) + 1
    if view.sheriff in leaders(view.kept, view.place):
        needed = max(needed, int(_stake(view, view.sheriff) / DOLLAR) + 1)
    elif len(view.queue) > 1:
        needed = max(needed, most * 2 // 3)
    return needed if needed <= most else 0


def _in_town(turn: Turn[View], appraise: Appraisal = prizes) -> str:
    view, me = turn.view, turn.seat
    if view.phase is Phase.BRIBE:
        return f"offer {_bribe(view)}"
    rivals = [seat for seat in range(len(view.money)) if seat != me]
    swing = 1 + 1 / len(rivals)

    def value(text: str) -> float:
        move = parse(text)
        if move.verb == "take":
            return card_value(view, move.words[0])
        if move.verb == "remedy":
            return {
                "fence": 0.8 * min(2, rounds_left(view)),
                "card": prizes(view, me)[SHOP][1],
                "money": sum(min(FEE, view.money[seat]) for seat in rivals) * DOLLAR * swing,
                "gold": sum(view.nuggets[seat] > 0 for seat in rivals) * swing,
            }[move.words[0]]
        seat = move.numbers[0]
        if move.verb == "rob":
            return loot(view, seat, view.kept[me].count(SALOON)) + view.points(seat) / 20
        return (
            _stake(view, me, appraise) if seat == me else view.bribes[seat] * DOLLAR - view.points(seat) / 100
        )

    return max(turn.moves, key=value)
