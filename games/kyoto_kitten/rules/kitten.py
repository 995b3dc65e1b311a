"""A kitten: what it has learnt, and what it has won."""

from typing import NamedTuple

from .encounters import ENCOUNTERS, GIFT, HIGH, SKILLS

LESSONS = 2  # to grow a die
SMALLEST, LARGEST = 4, 12
MASTERY = (LARGEST - SMALLEST) // 2 * LESSONS
PRIZES_A_POINT = 3


class Kitten(NamedTuple):
    at: int
    lessons: tuple[int, ...] = (0,) * len(SKILLS)  # in all, for each skill; a first skill counts as two
    treats: int = 1
    prizes: tuple[str, ...] = ()
    carried: tuple[str, ...] = ()  # gifts, which are prizes once they are home
    quarters: int = 0  # a mask of those that it has set paw in
    summit: bool = False
    roof_wins: int = 0
    parades: int = 0  # turns ended beside the procession
    medals: tuple[int, ...] = (0,) * 5  # the points that each has given

    def die(self, skill: int) -> int:
        return SMALLEST + self.lessons[skill] // LESSONS * 2

    @property
    def dice(self) -> int:
        return sum(map(self.die, range(len(SKILLS))))

    @property
    def score(self) -> int:
        return sum(self.medals) + len(self.prizes) // PRIZES_A_POINT

    @property
    def earned(self) -> int:
        return sum(map(bool, self.medals))

    def chance(self, skill: int, need: int) -> float:
        """Of rolling this or more."""
        return min(1.0, max(0.0, (self.die(skill) - need + 1) / self.die(skill)))

    def taught(self, skill: int, lessons: int = 1) -> "Kitten":
        now = min(MASTERY, self.lessons[skill] + lessons)
        return self._replace(lessons=(*self.lessons[:skill], now, *self.lessons[skill + 1 :]))

    def fed(self, treats: int) -> "Kitten":
        return self._replace(treats=self.treats + treats)

    def winning(self, key: str) -> "Kitten":
        won = ENCOUNTERS[key]
        treats, roof_wins = self.treats + won.treats, self.roof_wins + (won.tier == HIGH)
        if won.prize == GIFT:
            return self._replace(carried=(*self.carried, key), treats=treats, roof_wins=roof_wins)
        return self._replace(prizes=(*self.prizes, key), treats=treats, roof_wins=roof_wins)

    def rested(self, treats: int) -> "Kitten":
        """After a turn that ends at home."""
        return self._replace(prizes=self.prizes + self.carried, carried=(), treats=self.treats + treats)

    def count(self, *prizes: str) -> int:
        return sum(ENCOUNTERS[key].prize in prizes for key in self.prizes)


def shoo_chance(kitten: int, rival: int) -> float:
    """That a die with so many sides rolls higher than the rival's."""
    return sum(min(face - 1, rival) for face in range(1, kitten + 1)) / (kitten * rival)
