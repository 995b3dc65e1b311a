"""Finding the gestures that make a move, for a hint, a lesson or a check."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial

from tabletop.table.layout import Action, Draft, Layout
from tabletop.table.looks import Button

Values = Mapping[str, int | str]
Gesture = tuple[str, str | None]  # a source, and for a drag its target


def gestures(layout: Layout) -> list[tuple[str, str | None, Action]]:
    """Each gesture of a game, with what it does."""
    found: list[tuple[str, str | None, Action]] = [
        (key, None, action) for key, action in layout.clicks.items() if not callable(action)
    ]
    for key, targets in layout.drags.items():
        found += [(key, target, action) for target, action in targets.items()]
    if sling := layout.sling:
        moves = [
            f"{verb} {number}"
            for verb, numbers in zip(sling.verbs, (sling.angles, sling.powers), strict=True)
            for number in numbers
        ]
        found += [(sling.ball, None, move) for move in moves if layout.allows(move)]
    return found


def _uppermost(layout: Layout) -> Iterable[tuple[str, str | None, Action]]:
    """Of a zone's pieces that do the same, only the top one. Buttons come first, as they say what they do."""
    zones = {key: piece.zone for key, piece in layout.pieces.items()}
    tops = {
        (zones.get(source) or source, target, repr(action)): (source, target, action)
        for source, target, action in gestures(layout)
    }
    return sorted(tops.values(), key=lambda top: not _caption(layout, top[0]))


def _caption(layout: Layout, key: str) -> str:
    """The words on a piece, if it is a button."""
    piece = layout.pieces.get(key)
    return piece.look.text if piece and isinstance(piece.look, Button) else ""


def with_draft(draft: Values, action: Draft) -> dict[str, int | str]:
    return {name: value for name, value in {**draft, **action.values}.items() if value is not None}


def routes(
    table_for: Callable[[Values], Layout], draft: Values | None = None
) -> Iterator[tuple[str, list[Gesture]]]:
    """Every move that can be reached, with the gestures that lead to it; nearest first."""
    start = dict(draft or {})
    queue: deque[tuple[Values, list[Gesture]]] = deque([(start, [])])
    met = {frozenset(start.items())}
    while queue:
        draft, path = queue.popleft()
        for source, target, action in _uppermost(table_for(draft)):
            if isinstance(action, str):
                yield action, [*path, (source, target)]
            elif isinstance(action, Draft):
                changed = with_draft(draft, action)
                if frozenset(changed.items()) not in met:
                    met.add(frozenset(changed.items()))
                    queue.append((changed, [*path, (source, target)]))


def route(table_for: Callable[[Values], Layout], draft: Values, move: str) -> list[Gesture]:
    """The shortest way to a move from a draft. It is empty if the draft must be dropped first."""
    return next((path for made, path in routes(table_for, draft) if made == move), [])


def button_for(table: Layout, move: str) -> str:
    """The name of the button that makes a move, in quotation marks, if one does."""
    names = (_caption(table, key) for key, action in table.clicks.items() if action == move)
    return next((f"“{name}”" for name in names if name), "")


def tray_page(actions_for: Callable[[Values], Sequence[Action]], draft: Values) -> Layout:
    """A tray's choices as clicks, by number, for finding routes through them."""
    return Layout(clicks={str(number): action for number, action in enumerate(actions_for(draft))})


def tray_route(actions_for: Callable[[Values], Sequence[Action]], draft: Values, move: str) -> list[Action]:
    """The fewest choices in a tray that make a move, or none."""
    path = []
    for number, _ in route(partial(tray_page, actions_for), draft, move):
        path.append(action := actions_for(draft)[int(number)])
        draft = with_draft(draft, action) if isinstance(action, Draft) else draft
    return path
