"""Rakshasa Run, to print."""

from tabletop.table import Kit, Part

from .art import FORM_BACK, OBSTACLE_BACK, Bestiary, Form, Obstacle
from .rules.course import COPIES, KINDS
from .rules.forms import FORMS

KIT = Kit(
    [
        *(Part(Obstacle(kind), COPIES, OBSTACLE_BACK) for kind in KINDS),
        *(Part(Form(form), 1, FORM_BACK) for form in FORMS),
        Part(Bestiary((), tuple(FORMS), claims=False), 2, scale=0.6),
    ],
    "Bring a pawn for the runner, and keep the tokens as a tally on paper. Lay the course in three rows "
    "of five. The runner lays a form face down before each run, and puts it aside face up once it is "
    "spent.",
)
