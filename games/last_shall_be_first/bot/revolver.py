"""Each seat's chance to survive the revolver, if all choose well.

It is exact for up to three players. With more, it looks a few turns ahead and then judges by the banks.
"""

from functools import lru_cache

from ..rules import CHAMBERS

Banks = tuple[int, ...]  # of the living, clockwise from the one to act
Shares = tuple[float, ...]  # in the same order

EXACT_SEATS = 3
BANK_WEIGHT = 1.25  # beyond the horizon, what each pass in the bank multiplies a seat's chances by


def choices(banks: Banks, opened: int, horizon: int) -> dict[str, Shares]:
    """What each move leads to."""
    bank, seats = banks[0], len(banks)
    ahead = horizon - 1 if seats > EXACT_SEATS else 0
    moves = {"pull": _pull(banks, opened, ahead)}
    if bank and opened:
        moves["spin"] = _pull((bank - 1, *banks[1:]), 0, ahead)
    if bank >= seats:
        moves["pass"] = _next((bank - seats, *banks[1:]), opened, ahead)
    return moves


@lru_cache(maxsize=131072)
def _best(banks: Banks, opened: int, horizon: int) -> Shares:
    if len(banks) > EXACT_SEATS and horizon <= 0:
        return _judged(banks)
    return max(choices(banks, opened, horizon).values(), key=lambda shares: shares[0])


def _next(banks: Banks, opened: int, horizon: int) -> Shares:
    shares = _best((*banks[1:], banks[0]), opened, horizon)
    return (shares[-1], *shares[:-1])


def _pull(banks: Banks, opened: int, horizon: int) -> Shares:
    rest = banks[1:]
    fallen = (0.0, *(_judged(rest) if len(banks) > EXACT_SEATS else _reloaded(rest)))
    risk = 1 / (CHAMBERS - opened)
    if risk == 1:
        return fallen
    safe = _next(banks, opened + 1, horizon)
    return tuple([risk * out + (1 - risk) * on for out, on in zip(fallen, safe, strict=True)])


@lru_cache(maxsize=4096)
def _reloaded(banks: Banks) -> Shares:
    if len(banks) == 1:
        return (1.0,)
    starts = [seat for seat, bank in enumerate(banks) if bank == max(banks)]
    outcomes = [_best(banks[seat:] + banks[:seat], 0, 0) for seat in starts]
    return tuple(
        sum(shares[seat - start] for start, shares in zip(starts, outcomes, strict=True)) / len(starts)
        for seat in range(len(banks))
    )


@lru_cache(maxsize=16384)
def _judged(banks: Banks) -> Shares:
    weights = [BANK_WEIGHT ** (bank / 2) for bank in banks]
    return tuple(weight / sum(weights) for weight in weights)
