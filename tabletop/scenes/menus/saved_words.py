"""Saved matches in words."""

import time
from datetime import date

from tabletop.engine.catalog import find
from tabletop.engine.verdicts import verdict
from tabletop.engine.words import count, listed
from tabletop.store.summaries import Summary
from tabletop.table.fonts import BOLD
from tabletop.table.geometry import Box
from tabletop.table.layout import Layout
from tabletop.table.looks import Label
from tabletop.table.names import readable, readable_name
from tabletop.table.theme import BAD, CREAM, LARGE, MUTED, SMALL


def describe(page: Layout, key: str, title: str, detail: str, box: Box, damaged: bool = False) -> None:
    """Two lines about a save."""
    page.put(
        f"{key} title", Label(title, LARGE - 1, CREAM, BOLD, (box.width, 26), "left"), (box.x, box.y - 11)
    )
    lower = Label(detail, SMALL, BAD if damaged else MUTED, box=(box.width, 22), align="left")
    page.put(f"{key} detail", lower, (box.x, box.y + 13))


def headline(save: Summary) -> str:
    """'Hidden War: Ada against the hard bot'."""
    players, title = readable(save.players), find(save.game).title
    people = [player.name for player in players if not player.bot]
    bots = [player.bot for player in players if player.bot]
    rivals = f"the {bots[0]} bot" if len(bots) == 1 else count(len(bots), "bot")
    company = listed(people) if len(people) <= 3 else count(len(people), "person", "people")
    return f"{title}: {f'{company} against {rivals}' if people and bots else company or rivals}"


def standing(save: Summary) -> str:
    """'Trick 5 of 12  ·  yesterday'."""
    state = readable_name(save.progress, "")
    if save.winners is not None:
        state = verdict(find(save.game), save.winners, readable(save.players))
    return f"{state or count(save.steps, 'step')}  ·  {ago(save.saved)}"


def ago(moment: float) -> str:
    moment = max(0, min(moment, time.time()))  # a file's date may be anything
    minutes, days = (time.time() - moment) / 60, (date.today() - date.fromtimestamp(moment)).days
    if minutes < 60:
        return "just now" if minutes < 2 else f"{int(minutes)} minutes ago"
    if days < 7:
        return ("today", "yesterday")[days] if days < 2 else f"{days} days ago"
    return date.fromtimestamp(moment).isoformat()
