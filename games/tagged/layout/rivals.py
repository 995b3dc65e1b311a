"""What is known of each rival: their score, what they are suspected of, and whether they are looking."""

from tabletop.engine.words import count, listed, signed
from tabletop.table import Table
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box, shifted
from tabletop.table.looks import Button, Label, Panel, Tag, Tone
from tabletop.table.theme import BAD, GOLD, MUTED, SMALL

from .. import art
from ..rules.things import GOALS, plural
from ..rules.view import HAND, LINES, Phase, View
from .advice import TELLING, suspected


def _lines(view: View, seat: int) -> tuple[int, ...]:
    person = view.people[seat]
    return person.lines(view.hands[seat]) if view.phase is Phase.COUNT else person.settled


def score(view: View, seat: int) -> str:
    return signed(sum(_lines(view, seat))).removeprefix("+")


def account(view: View, seat: int) -> str:
    """What a seat's `score` is made of."""
    lines = _lines(view, seat)
    return "\n".join(f"{name}: {signed(points)}" for name, points in zip(LINES, lines, strict=True) if points)


def dossier(table: Table, view: View, seat: int, box: Box) -> None:
    """What is known of a rival."""
    them, hand = view.people[seat], view.hands[seat]
    story = [
        f"{title}: {listed(GOALS[goal] for goal in goals)}."
        for title, goals in (("Reached", them.reached), ("Took", them.taken), ("Lost", them.lost))
        if goals
    ]
    story += [f"Not after {listed(map(plural, them.denied), 'or')}."] * bool(them.denied)
    table.put(f"dossier {seat}", Panel(box.size, radius=22), box.centre, tip=" ".join(story))
    note = f"{count(len(hand), 'goal')} left, {count(them.stickers, 'sticker')}"
    at, tip = shifted(box.at(0.5, 0), 0, 22), "\n".join([account(view, seat), *story]).strip()
    table.plate(seat, at, score(view, seat), note, size=(art.SIDE, 44), tip=tip)
    clues = suspected(view, seat)
    if any(hand):
        verdict, tips = "Their goals:", [f"Goal: {GOALS[goal]}." for goal in hand]
        chips = [(GOALS[goal].trait, f"{view.progress(seat, goal)} of {GOALS[goal].need}") for goal in hand]
    else:
        verdict = _verdict(view, seat, clues)
        chips = [(trait, f"{trait} ×{times}") for trait, times in clues[:2]]
        aside = " Tags that fit a goal which they lost are left out." * bool(them.lost)
        tips = [f"You saw {count(n, 'unused tag')} on {plural(trait)}.{aside}" for trait, n in clues]
    ink = GOLD if clues and clues[0][1] >= TELLING else MUTED
    words = Label(verdict, SMALL, ink, BOLD, (box.width - 12, 22))
    table.put(f"verdict {seat}", words, (box.x, box.top + 58), tip=" ".join(story))
    line = Box(box.left + 6, box.top + 71, box.width - 12, 24).columns(max(2, len(chips)), 3)
    for place, ((trait, text), tip, part) in enumerate(zip(chips, tips, line, strict=False)):
        table.put(f"clue {seat} {place}", art.Chip(trait, text, part.size), part.centre, tip=tip)
    if view.seat is not None and view.phase is not Phase.COUNT:
        sees = bool(view.sight(seat) >> view.places[table.me] & 1)
        gaze = Tag(
            "Sees you" if sees else "Cannot see you", "eye" * sees, "#00000000", BAD if sees else MUTED, 12
        )
        tip = "A tag is seen if the thing is in their sight, wherever you stand."
        table.put(f"gaze {seat}", gaze, (box.left + 2 + gaze.size[0] / 2, box.top + 115), tip=tip)
    if f"accuse {seat}" in table.moves and not table.draft:
        tip = "Name a trait of one of their goals. Right: you take it and its points."
        tip += f" Wrong: you lose {count(view.penalty, 'point')} and a sticker. It ends your turn."
        look = Button(
            f"Accuse: −{view.penalty} if wrong", tone=Tone.BOLD if ink == GOLD else Tone.QUIET, width=206
        )
        key = table.put(f"accuse {seat}", look, (box.right - 82, box.top + 115), scale=0.72, tip=tip)
        table.click(key, f"accuse {seat}")


def _verdict(view: View, seat: int, clues: list[tuple[str, int]]) -> str:
    them, seen = view.people[seat], len(view.open_tags(seat))
    if len(them.reached) == HAND:
        return "Every goal is done."
    likely = [trait for trait, times in clues if times == clues[0][1] >= TELLING]
    if likely:
        return f"Suspect: {listed(likely[:2], 'or')}"
    return f"You saw {seen} of their {count(them.unused, 'tag')}" if them.unused else "No tags seen."
