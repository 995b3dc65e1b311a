"""What happens in a match, in words, and who may hear it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum

_MENTION = re.compile(r"<(\d+)>")
_MENTIONS = tuple(f"<{seat}>" for seat in range(16))


class Pace(Enum):
    """How much of the players' attention a fact deserves."""

    INSTANT = "instant"  # no pause at all, as between letting go of a ball and its flight
    BRISK = "brisk"  # one card of a deal: animated, but left out of recaps
    PLAIN = "plain"
    SLOW = "slow"  # drama: the pieces move slowly and the words stay long enough to read
    HOLD = "hold"  # stays until a player goes on, as a score sheet does

    @property
    def weighty(self) -> bool:
        """Whether it belongs in a recap."""
        return self not in (Pace.INSTANT, Pace.BRISK)


@dataclass(frozen=True, slots=True)
class Fact:
    """One thing that happened. Seats outside `audience` hear `others` instead, which may be nothing."""

    text: str
    pace: Pace = Pace.PLAIN
    cue: str = ""
    reveal: bool = False
    audience: tuple[int, ...] | None = None
    others: str = ""
    shown: str = ""  # what the audience is shown on the table, where there is too much to put in words
    fleeting: bool = False  # once its beat is over, a log keeps only what the others heard
    # A story adds these two: whose turn it is part of (-1 is nobody's), and how far the match had come.
    by: int = field(default=-1, compare=False)
    when: str = field(default="", compare=False)

    @property
    def dramatic(self) -> bool:
        """Whether everyone should watch it before anyone goes on."""
        return self.reveal or self.pace in (Pace.SLOW, Pace.HOLD)

    def heard_by(self, seat: int | None) -> "Fact | None":
        """The fact as this seat hears it, with nothing left in it that the seat may not know."""
        if self.audience is None:
            return self
        text, shown = (self.text, self.shown) if seat in self.audience else (self.others, "")
        return Fact(text, self.pace, self.cue, shown=shown, by=self.by, when=self.when) if text else None

    def logged_for(self, seat: int | None) -> "Fact | None":
        """The fact as this seat may read it afterwards."""
        return self.heard_by(None if self.fleeting else seat)


def who(seat: int) -> str:
    """Stands for a seat's name in a fact or a prompt; the rules never learn the names."""
    return _MENTIONS[seat]


def mentioned(text: str) -> list[int]:
    """The seats that a text names, in order."""
    return [int(seat) for seat in _MENTION.findall(text)]


def named(text: str, names: Sequence[str]) -> str:
    """The text with the players' names filled in."""
    return _MENTION.sub(lambda found: names[int(found[1])], text)
