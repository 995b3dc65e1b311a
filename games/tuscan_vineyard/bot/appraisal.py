"""What an estate is worth to a bot, in the points that it has and may yet earn."""

from dataclasses import dataclass
from functools import lru_cache

from ..rules import View
from ..rules.board import YEARS
from ..rules.cards import CARDS, RED, ROSE, SPARKLING, WHITE, deck_of
from ..rules.estate import HAND_LIMIT, ROOM, Estate, Rack, crop_of
from ..rules.tasks import ORDER, VINE
from ..rules.work import RECIPES

USUAL_YEARS = {20: 8, 12: 7}  # by the goal
# How near a wine is, by where it would come from.
FROM_CELLAR, FROM_PAD, FROM_FIELD, FROM_NOTHING = 1.0, 0.62, 0.34, 0.12


@dataclass(frozen=True, slots=True)
class Weights:
    """Points for each thing, or for each year of it. The defaults are rules of thumb."""

    coin: float = 0.36
    worker: float = 0.62
    crop: float = 0.5
    stock: float = 1.0
    order: float = 0.58
    visitor: float = 0.62
    cellar: float = 1.0
    tasting: float = 1.0
    outbuilding: float = 1.0


# Fitted in self-play. An order in the hand must count for well under its points, or it is filled too late.
FITTED = Weights(coin=0.32, worker=0.72, crop=0.45, stock=0.88, order=0.5, visitor=0.5, tasting=1.15)


@dataclass(frozen=True, slots=True)
class Outlook:
    """How many years are expected after this one, and whether orders are matched to wines."""

    years: float
    players: int
    orders: bool = True
    weights: Weights = Weights()


def years_left(view: View, watchful: bool) -> float:
    """A watchful bot reckons from the leader's points, and any other from the calendar and its own."""
    points = max(e.points for e in view.estates) if watchful else view.estates[view.actor].points
    if view.called or points >= view.goal or view.year == YEARS:
        return 0
    return min(
        YEARS - view.year, max(2, USUAL_YEARS[view.goal] - view.year), (view.goal - points) / 3.2 + 0.3
    )


def appraise(estate: Estate, outlook: Outlook) -> float:
    years, built, weights = outlook.years, estate.buildings, outlook.weights
    early, alive = min(1.0, years / 5), min(1.0, years)
    purse = min(estate.coins, 8) + 0.45 * max(0, estate.coins - 8)
    worth = estate.points + (0.02 + weights.coin * early) * purse + 0.1 * estate.income * years * early
    crew = (0, 0, 0, 0, 1, 1.75, 2.2)[estate.workers] * (0.85 if outlook.players == 2 else 1)
    worth += weights.worker * crew * years
    worth += weights.crop * _land(
        estate.fields,
        estate.sold,
        built,
        tuple(c for c in estate.hand if c < 0 or CARDS[c].deck == VINE),
        years,
    )
    stock = _stock(estate.pad, estate.cellar)
    worth += weights.stock * stock * (0.03 + 0.97 * min(1.0, years / 2))
    orders = tuple(card for card in estate.hand if deck_of(card) == ORDER)
    crops = [crop_of(vines) for vines in estate.fields]
    best = max(red for red, _ in crops), max(white for _, white in crops)
    if outlook.orders:
        worth += weights.order * _orders(orders, estate.pad, estate.cellar, best, estate.cap, years)
    else:
        worth += alive * 0.9 * min(3, len(orders))
    visitors = sum(deck_of(card) > ORDER for card in estate.hand)
    worth += weights.visitor * (0.4 + 0.6 * alive) * (min(visitors, 3) + 0.4 * max(0, visitors - 3))
    worth -= 0.25 * alive * max(0, len(estate.hand) - HAND_LIMIT)
    return worth + years * _buildings(built, weights, any(estate.cellar), sum(best))


def _buildings(built: tuple[str, ...], weights: Weights, wine: bool, crop: int) -> float:
    a_year = {
        "medium": weights.cellar * (0.2 + 0.035 * min(crop, 8)),
        "large": weights.cellar * (0.12 + 0.03 * min(crop, 8)),
        "cottage": weights.outbuilding * 0.3,
        "cart": weights.outbuilding * 0.16,
        "windmill": weights.outbuilding * 0.22,
        "tasting": weights.tasting * (0.55 if wine else 0.3),
    }
    return sum(a_year.get(name, 0.06) for name in built)


def _yield(red: int, white: int) -> float:
    return sum(0.75 + 0.3 * grape for grape in (red, white) if grape)


def _harvests(crops: list[tuple[int, int]]) -> float:
    first, second, third = sorted((_yield(*crop) for crop in crops), reverse=True)
    return first + 0.45 * second + 0.12 * third


@lru_cache(maxsize=4096)
def _land(
    fields: tuple[tuple[int, ...], ...],
    sold: tuple[int, ...],
    built: tuple[str, ...],
    hand: tuple[int, ...],
    years: float,
) -> float:
    """The harvests to come, from the vines that are planted and a share of those in the hand."""
    crops = [crop_of(vines) for vines in fields]
    now, gains = _harvests(crops), []
    for vine in (card for card in hand if deck_of(card) == VINE):
        (red, white), needs = (CARDS[vine].grapes, CARDS[vine].needs) if vine >= 0 else ((1, 1), ("trellis",))
        plots = [n for n, crop in enumerate(crops) if n not in sold and sum(crop) + red + white <= ROOM[n]]
        planted = [[*crops[:n], (crops[n][0] + red, crops[n][1] + white), *crops[n + 1 :]] for n in plots]
        gain = max(map(_harvests, planted), default=now) - now
        gains.append(
            gain * (0.52, 0.2, 0.1)[sum(name not in built for name in needs)] * (1 if vine >= 0 else 0.8)
        )
    hoped = sum(gain * part for gain, part in zip(sorted(gains, reverse=True), (1, 0.7, 0.3), strict=False))
    return max(0.0, years - 0.8) * (now + hoped - (0, 0.35, 1.8)[len(sold)])


@lru_cache(maxsize=4096)
def _stock(pad: tuple[Rack, ...], cellar: tuple[Rack, ...]) -> float:
    """Grapes and wines, for the orders that are still to be drawn."""
    grapes = sum((0.3 + 0.09 * v) * 0.75**n for rack in pad for n, v in enumerate(reversed(rack)))
    wines = sum(
        (0.55 + 0.16 * v + 0.15 * (kind > WHITE)) * 0.7**n
        for kind, rack in enumerate(cellar)
        for n, v in enumerate(reversed(rack))
    )
    return grapes + wines


@lru_cache(maxsize=8192)
def _orders(
    orders: tuple[int, ...],
    pad: tuple[Rack, ...],
    cellar: tuple[Rack, ...],
    crop: tuple[int, int],
    cap: int,
    years: float,
) -> float:
    """The nearest order claims its grapes and wines, then the next, and each counts for less."""
    total, left = 0.0, [card for card in orders if card >= 0]
    grapes, wines = [list(rack) for rack in pad], [list(rack) for rack in cellar]
    worths = [(1.1 + 0.08 * sum(crop) + 0.22 * sum(map(len, cellar))) * min(1.0, years + 0.3)] * (
        len(orders) - len(left)
    )
    while left:
        tries = [(_order(card, grapes, wines, crop, cap, years), card) for card in left]
        (worth, grapes, wines), card = max(tries, key=lambda tried: tried[0][0])
        worths.append(worth)
        left.remove(card)
    for number, worth in enumerate(sorted(worths, reverse=True)):
        total += worth * (0.8 if years > 1 else 0.5) ** number
    return total


def _order(
    order: int, pad: list[list[int]], cellar: list[list[int]], crop: tuple[int, int], cap: int, years: float
) -> tuple[float, list[list[int]], list[list[int]]]:
    """What an order is worth now, and the grapes and wines that it leaves."""
    card, pad, cellar = CARDS[order], [rack[:] for rack in pad], [rack[:] for rack in cellar]
    nears = []
    for kind, least in card.wines:
        near, wait = _source(kind, least, pad, cellar, crop)
        digging = max(0, (least - cap + 2) // 3)  # cellars still to build
        late = max(wait, digging) > years + 0.5
        nears.append(0.02 if late else near * 0.84**wait * 0.6**digging)
    near = 0.6 * sum(nears) / len(nears) + 0.4 * min(nears) if years >= 1 else min(nears)
    return near * (card.points + 0.08 * card.income * years), pad, cellar


def _source(
    kind: int, least: int, pad: list[list[int]], cellar: list[list[int]], crop: tuple[int, int]
) -> tuple[float, int]:
    """How near a wine is, and the years that it must age. What it would use is taken off the racks."""
    if ready := [value for value in cellar[kind] if value >= least]:
        cellar[kind].remove(ready[0])
        return FROM_CELLAR, 0
    recipe = RECIPES[kind]
    sources = [(FROM_NOTHING, 2)]
    if all(crop[colour] for colour in recipe):
        sources.append(
            (FROM_FIELD * (0.8 if kind == SPARKLING else 1), max(0, least - sum(crop[c] for c in recipe)))
        )
    grapes = [(RED, value) for value in pad[RED][-recipe.count(RED) :] if RED in recipe]
    grapes += [(WHITE, value) for value in pad[WHITE][-1:] if WHITE in recipe]
    if kind < ROSE and (enough := [value for value in pad[kind] if value >= least]):
        grapes = [(kind, enough[0])]
    if len(grapes) == len(recipe):
        sources.append((FROM_PAD, max(0, least - sum(value for _, value in grapes))))
    if cellar[kind]:
        sources.append((FROM_CELLAR, least - cellar[kind][-1]))
    near, wait = max(sources, key=lambda source: source[0] * 0.84 ** source[1])
    if near == FROM_CELLAR:
        cellar[kind].pop()
    elif near == FROM_PAD:
        for colour, value in grapes:
            pad[colour].remove(value)
    return near, wait
