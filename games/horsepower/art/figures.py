"""A thrower's silhouette, in any pose. Its feet are at (0, 0), and up is negative."""

from math import acos, atan2, degrees, dist

from tabletop.table.geometry import Point, between, toward
from tabletop.table.pen import Pen
from tabletop.table.theme import Colour, darker

TRUNK, NECK, HEAD, BONE = 56, 20, 14, 33
# The hip, and then the knee and the foot of each leg.
STANCES: dict[str, tuple[Point, ...]] = {
    "stand": ((0, -76), (8, -40), (10, -5), (-7, -40), (-12, -5)),
    "wide": ((0, -66), (24, -40), (32, -5), (-22, -38), (-38, -5)),
    "lunge": ((-6, -54), (28, -44), (26, -5), (-34, -26), (-66, -5)),
    "squat": ((-16, -40), (20, -42), (8, -5), (10, -34), (-10, -5)),
    "kneel": ((-10, -42), (24, -40), (22, -5), (-16, -6), (-52, -6)),
    "sit": ((-14, -9), (16, -32), (40, -6), (20, -9), (54, -7)),
    "tiptoe": ((0, -86), (5, -48), (3, -4), (-4, -48), (-7, -4)),
    "flamingo": ((0, -76), (2, -40), (0, -5), (28, -58), (4, -40)),
    "jump": ((0, -96), (24, -72), (6, -42), (-8, -60), (-38, -44)),
}


def paint(
    pen: Pen,
    feet: Point,
    scale: float,
    pose: tuple[str, int, int],
    ball: Point,
    colour: Colour,
    blindfold: Colour | None,
) -> None:
    """`pose` is a stance, the body's lean and the free arm's bearing. The other hand holds the ball."""
    stance, lean, arm = pose
    hip, *legs = STANCES[stance]
    shoulder = toward(hip, lean, TRUNK)
    head = toward(shoulder, lean * 0.6, NECK)

    def placed(point: Point) -> Point:
        return feet[0] + point[0] * scale, feet[1] + point[1] * scale

    def limb(points: list[Point], width: float, ink: Colour = colour) -> None:
        pen.line([placed(point) for point in points], ink, width * scale)

    behind, elbow = darker(colour, 0.22), toward(shoulder, arm, BONE)
    limb([shoulder, elbow, toward(elbow, arm + 28, BONE - 3)], 9, behind)
    limb([hip, *legs[2:]], 12, behind)
    limb([hip, *legs[:2]], 12)
    limb([hip, between(hip, shoulder, 0.92)], 23)
    pen.circle(placed(head), HEAD * scale, colour)
    if blindfold:
        limb(
            [(head[0] - 21, head[1] + 4), (head[0] - 12, head[1] - 2), (head[0] + 12, head[1] - 2)],
            6,
            blindfold,
        )
    limb([shoulder, _elbow(shoulder, ball), ball], 9)


def _elbow(shoulder: Point, hand: Point) -> Point:
    reach = dist(shoulder, hand)
    bearing = degrees(atan2(hand[0] - shoulder[0], shoulder[1] - hand[1]))
    bone = max(BONE, reach / 2)
    return toward(shoulder, bearing + degrees(acos(min(1, reach / 2 / bone))), bone)
