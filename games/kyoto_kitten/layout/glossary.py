"""Every skill, prize, medal and encounter, in words for tips and for the rules' pages."""

from collections.abc import Iterator

from tabletop.table import Entry
from tabletop.table.looks import Tag

from .. import art
from ..rules.encounters import ENCOUNTERS, GIFT, PREY, SKILLS, SNACK, Encounter
from ..rules.kitten import PRIZES_A_POINT
from ..rules.stories import STORIES
from ..rules.view import FIRST

TIERS = ("an easy one, 2 to 4", "a harder one, 4 to 7", "a rooftop one, 6 to 9")
GOOD_FOR = (
    "Climbs roofs, and catches what flutters or rolls away.",
    "Catches most kinds of prey.",
    "Makes friends, and begs for food and gifts.",
    "Does dares, and faces dogs and other kittens.",
)


def about(met: Encounter, need: int) -> str:
    return f"Roll {need} or more on {SKILLS[met.skill]}. The prize is {met.reward}."


def glossary() -> Iterator[Entry]:
    for skill, name in enumerate(SKILLS):
        yield Entry("Skills", name.capitalize(), art.Lessons(skill, 1), GOOD_FOR[skill])
    yield Entry("Pieces", "Dog", art.Dog(), STORIES["blossom"].twist)
    yield Entry("Pieces", "Float", art.Float(), STORIES["festival"].twist)
    for tier, name in enumerate(("One paw", "Two paws", "Three paws")):
        yield Entry("Pieces", name, art.FaceDown(tier), f"A face-down encounter: {TIERS[tier]}.")
    for prize, icon in art.PRIZE_ICONS.items():
        text = "A kind of prey. " * (prize in PREY) + "Carry it home. " * (prize == GIFT)
        text += f"Any {PRIZES_A_POINT} prizes make a point."
        name, text = ("treat", "Eat one to roll a failed try again.") if prize == SNACK else (prize, text)
        yield Entry("Prizes", name.capitalize(), Tag("", icon, points=30), text)
    for story in STORIES.values():
        for medal in story.medals:
            look = art.MedalCard(medal.name, medal.icon, medal.asks, medal.need, FIRST, ())
            yield Entry("Medals", medal.name, look, f"{story.title}. {medal.asks}.")
    for key, met in ENCOUNTERS.items():
        yield Entry(
            "Encounters", met.name.capitalize(), art.FaceUp(key, met.difficulty), about(met, met.difficulty)
        )
