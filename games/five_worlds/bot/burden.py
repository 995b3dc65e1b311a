"""How hard a map will be to finish, from what everyone can see. It is counted in turns of being stuck."""

from functools import cache, lru_cache
from math import sqrt

from ..rules.board import ALL_OPEN, Lane, slacks

LOST = 100.0
PAUSE_WORTH = 3.7
EARLY, LATE = 0.32, 0.81  # the chance that a given card is to hand, with a world bare and with it nearly full
FLAG_TO_HAND, FLAG_FORCED = (
    0.75,
    0.18,
)  # that the level's checkpoint is to be had, and that it cannot be avoided
CROWDING = (1.1, 0.46, 0.09)  # for a checkpoint that can be put off by no level, by one and by two
SPENT, SPENT_EACH, NARROW = 0.17, 0.12, 0.34
THIN, EXPOSED, MISS = 2.5, 0.54, 0.7


@cache
def lane_burden(behind: int, ahead: int, checkpoints: int) -> float:
    """The waiting that one world has in store, if cards and checkpoints are to hand by chance."""
    spaces = behind + ahead + checkpoints
    if behind and not checkpoints:
        return LOST
    if not spaces:
        return 0
    to_hand = LATE + (EARLY - LATE) * min(1, spaces / 10)
    choices = [(lane_burden(behind + skip, ahead - skip - 1, checkpoints), to_hand) for skip in range(ahead)]
    reset = lane_burden(0, behind + ahead, checkpoints - 1) if checkpoints else LOST
    choices.append((reset, FLAG_TO_HAND))
    best, gained, none = LOST, 0.0, 1.0
    for after, chance in sorted(choices):  # take any of the best few, and otherwise wait a turn
        gained, none = gained + none * chance * after, none * (1 - chance)
        best = min(best, (gained + none) / (1 - none))
    return best + FLAG_FORCED * (reset - best) * bool(checkpoints)


@lru_cache(maxsize=50_000)
def burden(lanes: tuple[Lane, ...], open_: int, spent: bool) -> float:
    """The worlds' own burdens, the crowding of their checkpoints, and the tightness of this level."""
    if not open_:
        if not any(map(any, lanes)):
            return 0
        open_, spent = ALL_OPEN, False
    spare = slacks(lanes, open_, spent)
    if spare is None:
        return LOST
    lateness = min(
        1, (sum(lanes[0]) - 1) / 4
    )  # in the last levels every checkpoint is tight, and no worse for it
    total = sum(lane_burden(*lane) for lane in lanes)
    total += lateness * sum(CROWDING[slack] for slack in spare if slack < len(CROWDING))
    empty = [lane for world, lane in enumerate(lanes) if open_ >> world & 1]
    unsaved = [lane for lane in empty if spent or not lane.checkpoints]  # only a card will do for these
    risk = sum(MISS**lane.ahead if lane.checkpoints else MISS for lane in unsaved) / sqrt(len(empty))
    if spent:
        return total + THIN * risk + SPENT + SPENT_EACH * len(empty)
    return total + EXPOSED * risk + NARROW * len(unsaved) / (len(empty) - len(unsaved)) * (open_ != ALL_OPEN)
