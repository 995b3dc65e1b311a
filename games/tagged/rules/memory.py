"""What one person has found out about the room. Every set of cells is a mask."""

from typing import NamedTuple


class Doubt(NamedTuple):
    """A sticker that went on out of sight: whose it is, and the things that it could be on."""

    owner: int
    spots: int


class Memory(NamedTuple):
    seen: int = 0  # things whose colour and kind are known
    felt: int = 0  # things whose material is known
    noticed: int = 0  # things known to bear a sticker
    doubts: tuple[Doubt, ...] = ()

    def after(self, sight: int, reach: int, tags: list[int]) -> "Memory":
        """With a look at some things, and a feel of some of those. `tags` has each seat's stickers."""
        doubts = self.doubts
        if any(doubt.spots & sight for doubt in doubts):
            doubts = tuple(Doubt(owner, spots & (~sight | tags[owner])) for owner, spots in doubts)
        return Memory(self.seen | sight, self.felt | reach, self.noticed | sight & sum(tags), doubts)

    def doubting(self, owner: int, spots: int) -> "Memory":
        """With the news that a sticker has gone on one of these things."""
        return self._replace(doubts=(*self.doubts, Doubt(owner, spots & ~self.noticed)))
