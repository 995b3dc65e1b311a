"""What people did besides moving. A save keeps it, the log tells it, and the records mind it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from tabletop.engine.facts import who
from tabletop.engine.match import Match
from tabletop.engine.players import Player
from tabletop.engine.rules import Result


class Kind(StrEnum):
    HINT = "hint"
    TAKEBACK = "takeback"
    RESTART = "restart"
    SEAT = "seat"
    RESIGN = "resign"  # ends the match, unless a bot takes the seat


@dataclass(frozen=True)
class Event:
    step: int  # how many steps had been made
    kind: Kind
    seat: int
    was: Player | None = None  # where a seat is given up, by whom and to whom
    now: Player | None = None

    @property
    def sentence(self) -> str:
        was, now = (_name(player) if player else who(self.seat) for player in (self.was, self.now))
        return {
            Kind.HINT: f"{was} asks for a hint.",
            Kind.TAKEBACK: f"{was} takes a move back, and all that followed it.",
            Kind.RESTART: f"{was} starts the match again.",
            Kind.SEAT: f"{now} takes over from {was}.",
            Kind.RESIGN: f"{was} resigns, and {now} plays on." if self.now else f"{was} resigns.",
        }[self.kind]


def resignation(match: Match, events: Sequence[Event]) -> Result | None:
    """The result of a match that ended because someone resigned."""
    last = next((event for event in events if event.kind is Kind.RESIGN and not event.now), None)
    if last is None:
        return None
    winners = [seat for seat in range(match.players) if seat != last.seat and not match.game.cooperative]
    return Result(
        winners, list(match._state.standing() or [0] * match.players), f"{who(last.seat)} resigned."
    )


def _name(player: Player) -> str:
    name = player.name.replace("<", "‹").replace(">", "›")  # or "<1>" would be read as a seat
    return f"{name} (the {player.bot} bot)" if player.bot else name
