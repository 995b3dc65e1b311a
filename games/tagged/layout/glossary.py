"""Every mark, goal and thing, for the rules' pages."""

from collections.abc import Iterator

from tabletop.engine.words import listed
from tabletop.table import Entry

from .. import art
from ..rules.things import GOALS, THINGS, TRAITS, plural


def glossary() -> Iterator[Entry]:
    for name, look, text in (
        ("Fits a goal", art.Item("kite", "", wanted=((1, True),)), "A gold card, with the goal’s number."),
        (
            "May fit",
            art.Item("mug", "", wanted=((3, False),)),
            "It depends on the material: get within reach.",
        ),
        ("Watched", art.Item("kite", "", wanted=((1, True),), watched=True), "A rival would see you tag it."),
        ("Unseen thing", art.Unseen(), "Something that you have not yet had in sight."),
        ("Sticker", art.Sticker(0), "A tag. It scores 1 if it is used for a goal, and costs 1 if not."),
        ("Seen sticker", art.Sticker(0, spotted=True), "One of yours that a rival has seen."),
        ("Used sticker", art.Sticker(0, used=True), "It has met a goal, and counts for no other."),
        ("Pile", art.Pile(), "Once a match, from beside it, you may exchange any of your goals."),
        ("Start", art.Doormat(0), "You go back here whenever you reach a goal."),
    ):
        yield Entry("Marks", name, look, text)
    for trait in TRAITS:
        goals = sorted((goal.need, goal.points) for goal in GOALS.values() if goal.trait == trait)
        text = listed(f"{need} are worth {points} points" for need, points in goals)
        yield Entry("Goals", plural(trait).capitalize(), art.Chip(trait, "", (56, 56)), f"{text}.")
    for key, thing in THINGS.items():
        text = f"{thing.colour.capitalize()}, {thing.kind}, and {listed(thing.materials, 'or')}."
        yield Entry("Things", thing.name.capitalize(), art.Item(key, ""), text)
