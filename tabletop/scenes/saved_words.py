"""Saved matches in words."""

import time
from datetime import date

from tabletop.engine.catalog import find
from tabletop.engine.saves import Save
from tabletop.engine.words import count, listed
from tabletop.scenes.bars import verdict


def headline(save: Save) -> str:
    """'Hidden War: Ada against the hard bot'."""
    players, title = save.company(), find(save.game).title
    people = [player.name for player in players if not player.bot]
    bots = [player.bot for player in players if player.bot]
    rivals = f"the {bots[0]} bot" if len(bots) == 1 else count(len(bots), "bot")
    company = listed(people) if len(people) <= 3 else count(len(people), "person", "people")
    return f"{title}: {f'{company} against {rivals}' if people and bots else company or rivals}"


def standing(save: Save, written: float) -> str:
    """'Trick 5 of 12  ·  yesterday'."""
    known = save.winners is not None and set(save.winners) <= set(range(save.players))
    state = verdict(save.winners or [], save.company()) if known else " ".join(save.progress.split())[:60]
    return f"{state or count(len(save.steps), 'step')}  ·  {ago(written)}"


def ago(moment: float) -> str:
    minutes, days = (time.time() - moment) / 60, (date.today() - date.fromtimestamp(moment)).days
    if minutes < 60:
        return "just now" if minutes < 2 else f"{int(minutes)} minutes ago"
    if days < 7:
        return ("today", "yesterday")[days] if days < 2 else f"{days} days ago"
    return date.fromtimestamp(moment).isoformat()
