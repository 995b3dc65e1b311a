"""The three stories: each one's twist, and its five medals."""

from collections.abc import Callable
from dataclasses import dataclass

from .encounters import DARE, ENCOUNTERS, FRIEND, GIFT, PREY
from .kitten import LESSONS, Kitten

BARK = 4  # the courage that it takes to face the dog
TROT = 3  # how far it goes each morning
CHEER = 2  # what the procession adds to charm


@dataclass(frozen=True)
class Medal:
    name: str
    icon: str
    asks: str
    need: int
    unit: str  # what its progress counts
    measure: Callable[[Kitten], int]

    def progress(self, kitten: Kitten) -> int:
        return min(self.need, self.measure(kitten))


@dataclass(frozen=True)
class Story:
    title: str
    twist: str
    medals: tuple[Medal, ...]
    climbs: tuple[int, int] = (3, 6)  # to get onto a roof, and onto the pagoda
    home_treats: int = 1
    rovers: int = 0  # how many spaces the dog or the procession fills
    pace: int = 0  # and how far it goes each morning
    barks: bool = False
    parades: bool = False


def _dice(name: str, icon: str, asks: str, skills: int, sides: int) -> Medal:
    """For so many skills with a die of this size."""
    each = (sides - 4) // 2 * LESSONS

    def lessons(kitten: Kitten) -> int:
        return sum(min(each, learnt) for learnt in sorted(kitten.lessons)[-skills:])

    return Medal(name, icon, f"{skills * each} lessons: {asks}", skills * each, "lessons", lessons)


def _prizes(name: str, icon: str, asks: str, need: int, unit: str, *prizes: str) -> Medal:
    return Medal(name, icon, asks, need, unit, lambda kitten: kitten.count(*prizes))


def _kinds_of_prey(kitten: Kitten) -> int:
    return len({ENCOUNTERS[key].prize for key in kitten.prizes}.intersection(PREY))


STORIES = {
    "blossom": Story(
        "Cherry blossom",
        f"Each morning a dog follows {TROT} red arrows. Kittens beside it roll {BARK}+ on courage, or flee.",
        (
            Medal("Little Hunter", "paw", "Catch 3 kinds of prey", 3, "kinds", _kinds_of_prey),
            _prizes("Good Company", "heart_multiple", "Make 2 friends", 2, "friends", FRIEND),
            Medal(
                "Top of Kyoto",
                "temple_buddhist",
                "Climb the pagoda",
                1,
                "climbs",
                lambda kitten: int(kitten.summit),
            ),
            _prizes("For You", "gift", "Carry a gift home", 1, "gifts", GIFT),
            _dice("Prodigy", "star_shooting", "a skill to d10", 1, 10),
        ),
        rovers=1,
        pace=TROT,
        barks=True,
    ),
    "festival": Story(
        "Summer festival",
        f"A procession follows the arrows, and blocks the way. Beside it, charm rolls get +{CHEER}.",
        (
            _prizes("Darling", "heart_multiple", "Make 3 friends", 3, "friends", FRIEND),
            _prizes("Daredevil", "firework", "Do 2 dares", 2, "dares", DARE),
            _prizes("Night Fisher", "fish", "Catch 2 fish or insects", 2, "catches", "fish", "insect"),
            Medal(
                "Mascot", "flag_variant", "End 4 days by the floats", 4, "days", lambda kitten: kitten.parades
            ),
            _dice("All-Rounder", "star_shooting", "all skills to d6", 4, 6),
        ),
        rovers=2,
        pace=2,
        parades=True,
    ),
    "snow": Story(
        "First snow",
        "The roofs are icy: a climb needs 4, and the pagoda 7. A turn that ends at home gives 2 treats.",
        (
            _prizes("Winter Larder", "paw", "Catch any 4 prey", 4, "catches", *PREY),
            Medal(
                "Sure Paws",
                "home_roof",
                "Win a prize on a roof",
                1,
                "prizes",
                lambda kitten: kitten.roof_wins,
            ),
            Medal(
                "Pawprints",
                "compass_rose",
                "Visit all 4 quarters",
                4,
                "quarters",
                lambda kitten: kitten.quarters.bit_count(),
            ),
            _prizes("New Year Gifts", "gift", "Carry 2 gifts home", 2, "gifts", GIFT),
            _dice("Growing Up", "star_shooting", "2 skills to d8", 2, 8),
        ),
        climbs=(4, 7),
        home_treats=2,
    ),
}
