"""The things in the room, their traits, and the goals that ask for them."""

from dataclasses import dataclass
from functools import cached_property

COLOURS = ("red", "yellow", "green", "blue", "purple", "white")
KINDS = ("gadget", "book", "toy", "tool", "dish", "clothing")
MATERIALS = ("wood", "metal", "plastic", "cloth")
TRAITS = (*COLOURS, *KINDS, *MATERIALS)
_PLURALS = {"dish": "dishes", "clothing": "clothes", "wood": "wooden things"}


def plural(trait: str) -> str:
    """'red things', 'toys'."""
    return _PLURALS.get(trait) or (f"{trait}s" if trait in KINDS else f"{trait} things")


@dataclass(frozen=True)
class Thing:
    """Its colour and kind are plain to see. Chance settles which of its two materials it is made of."""

    name: str
    icon: str
    colour: str
    kind: str
    materials: tuple[str, ...]

    def __str__(self) -> str:
        return f"{self.colour} {self.name}"


_BY_KIND = {
    "gadget": (
        ("radio", "radio", "red", "wood plastic"),
        ("toaster", "toaster", "red", "metal plastic"),
        ("telephone", "phone_classic", "red", "wood plastic"),
        ("torch", "flashlight", "yellow", "metal plastic"),
        ("desk lamp", "desk_lamp", "yellow", "wood metal"),
        ("alarm clock", "alarm", "green", "wood metal"),
        ("calculator", "calculator", "green", "metal plastic"),
        ("camera", "camera", "blue", "metal plastic"),
        ("laptop", "laptop", "blue", "metal plastic"),
        ("fan", "fan", "blue", "wood metal"),
        ("headset", "headphones", "purple", "plastic cloth"),
        ("gamepad", "controller", "purple", "metal plastic"),
        ("microscope", "microscope", "white", "metal plastic"),
        ("hair dryer", "hair_dryer", "white", "metal plastic"),
    ),
    "book": (
        ("romance", "book_heart", "red", "plastic cloth"),
        ("dictionary", "book_alphabet", "red", "wood cloth"),
        ("notebook", "notebook", "yellow", "plastic cloth"),
        ("manual", "book_cog", "yellow", "metal plastic"),
        ("atlas", "book_marker", "green", "wood cloth"),
        ("photo album", "image_album", "green", "wood cloth"),
        ("textbook", "book_education", "blue", "plastic cloth"),
        ("songbook", "book_music", "blue", "wood cloth"),
        ("diary", "book_lock", "purple", "metal cloth"),
        ("storybook", "book_open_page_variant", "white", "wood cloth"),
    ),
    "toy": (
        ("racing car", "car_side", "red", "wood metal"),
        ("kite", "kite", "red", "plastic cloth"),
        ("brick", "toy_brick", "red", "wood plastic"),
        ("duck", "duck", "yellow", "wood plastic"),
        ("teddy", "teddy_bear", "yellow", "wood cloth"),
        ("train", "train_variant", "green", "wood metal"),
        ("jigsaw", "puzzle", "green", "wood plastic"),
        ("robot", "robot", "blue", "metal plastic"),
        ("yacht", "sail_boat", "blue", "wood cloth"),
        ("aeroplane", "airplane", "blue", "wood metal"),
        ("unicorn", "unicorn_variant", "purple", "plastic cloth"),
        ("rocket", "rocket", "purple", "metal cloth"),
        ("chess knight", "chess_knight", "white", "wood metal"),
        ("die", "dice_5", "white", "wood cloth"),
    ),
    "tool": (
        ("hammer", "hammer", "red", "wood metal"),
        ("axe", "axe", "red", "wood metal"),
        ("ruler", "ruler", "yellow", "wood plastic"),
        ("screwdriver", "screwdriver", "yellow", "metal plastic"),
        ("watering can", "watering_can", "green", "metal plastic"),
        ("spade", "shovel", "green", "wood metal"),
        ("spanner", "wrench", "blue", "metal plastic"),
        ("clamp", "pliers", "blue", "wood metal"),
        ("paintbrush", "brush", "purple", "wood plastic"),
        ("pair of scissors", "content_cut", "purple", "metal plastic"),
        ("saw", "hand_saw", "white", "wood metal"),
        ("mop", "broom", "white", "wood cloth"),
    ),
    "dish": (
        ("mug", "coffee", "red", "wood metal"),
        ("saucepan", "pot", "red", "metal plastic"),
        ("tankard", "glass_mug_variant", "yellow", "wood metal"),
        ("cloche", "room_service", "yellow", "metal cloth"),
        ("kettle", "kettle", "green", "metal plastic"),
        ("bottle", "bottle_soda_classic", "green", "metal plastic"),
        ("bowl", "bowl", "blue", "wood plastic"),
        ("beaker", "cup", "blue", "wood plastic"),
        ("goblet", "glass_wine", "purple", "wood metal"),
        ("spoon", "silverware_spoon", "purple", "wood plastic"),
        ("salt shaker", "shaker", "white", "wood metal"),
        ("fork", "silverware_fork", "white", "wood plastic"),
    ),
    "clothing": (
        ("boxing glove", "boxing_glove", "red", "plastic cloth"),
        ("bow tie", "bow_tie", "red", "wood cloth"),
        ("hard hat", "hard_hat", "yellow", "metal plastic"),
        ("crown", "crown", "yellow", "metal cloth"),
        ("hat", "hat_fedora", "green", "plastic cloth"),
        ("tie", "tie", "green", "plastic cloth"),
        ("shirt", "tshirt_crew", "blue", "plastic cloth"),
        ("pair of glasses", "glasses", "blue", "wood metal"),
        ("high heel", "shoe_heel", "purple", "wood cloth"),
        ("trainer", "shoe_sneaker", "white", "plastic cloth"),
    ),
}
THINGS = {
    name.split(" of ")[-1].replace(" ", "-"): Thing(name, icon, colour, kind, tuple(materials.split()))
    for kind, things in _BY_KIND.items()
    for name, icon, colour, materials in things
}


def fit(thing: str, material: str, trait: str) -> float:
    """The chance that a thing has a trait. Its material is "" while it is unknown."""
    known = THINGS[thing]
    if trait in (known.colour, known.kind, material):
        return 1.0
    return 0.5 if not material and trait in known.materials else 0.0


# How many things have each trait, on average.
PLENTY = {trait: sum(fit(thing, "", trait) for thing in THINGS) for trait in TRAITS}
COMMON = 14


@dataclass(frozen=True)
class Goal:
    trait: str
    need: int

    @cached_property
    def points(self) -> int:
        """More for more things, and more for a rarer trait."""
        return 2 * self.need - 3 + (PLENTY[self.trait] < COMMON)

    def __str__(self) -> str:
        return f"{self.need} {plural(self.trait)}"


def _deck(short: int) -> tuple[str, ...]:
    plain = [f"{trait}-{need}" for trait in (*COLOURS, *KINDS) for need in (short, short + 1)]
    return (*plain, "wood-5", "metal-3", "metal-5", "plastic-5", "cloth-3", "cloth-5")


# By the number of seats. A crowd has more eyes and leaves each fewer things, so its goals are shorter.
DECKS = {2: _deck(4), 3: _deck(4), 4: _deck(3), 5: _deck(3)}
GOALS = {key: Goal(key[:-2], int(key[-1])) for deck in DECKS.values() for key in deck}
