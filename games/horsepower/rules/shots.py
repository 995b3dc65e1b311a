"""The 36 shot cards. Each has four twists, of four symbols, and each symbol is on sixteen cards."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from .flight import Court
from .twists import CONDITIONS, TWISTS

RATINGS = ("TOTES EASY", "NO SWEAT", "KINDA TRICKY", "WAY GNARLY", "WICKED SICK")
MOUTHS = (48, 45, 41, 37, 28)  # a harder card has a narrower bucket too
DISTANCES, WINDS = (340, 400, 460, 520), {-2: 1, -1: 2, 0: 3, 1: 2, 2: 1}


class Shot(NamedTuple):
    name: str
    rating: int
    twists: tuple[str, ...]
    suggests: tuple[str, ...]  # two conditions for overtime
    stance: str
    lean: int  # of the body, in degrees toward the bucket
    arm: int  # the bearing of the free arm

    @property
    def symbols(self) -> tuple[str, ...]:
        return tuple(TWISTS[twist].title for twist in self.twists)


# The name; the rating; the twists; two conditions; and the pose.
_TABLE = """
The Granny          | 0 | high heavy low back       | one-leg eyes-shut          | squat 35 200
Bowling Night       | 0 | heavy low top sway        | step-back quick-draw       | kneel 40 285
Bank Robber         | 0 | hand wall mark meter      | small-bucket off-hand      | squat 20 240
Leaning Tower       | 0 | step teeter high wall     | eyes-shut step-back        | stand 24 225
Catch the Bus       | 0 | hand back step roll       | one-leg off-hand           | flamingo 22 230
Ricochet            | 0 | meter tall wall mark      | one-leg all-net            | lunge -6 195
Pinball Wizard      | 0 | wall top teeter rush      | small-bucket off-hand      | squat -10 120
The Windmill        | 1 | top mark teeter tall      | crosswind on-your-knees    | wide 6 185
Bull in a Shop      | 1 | flat wall dark teeter     | step-back quick-draw       | lunge 42 320
Cannonball          | 1 | step roll heavy roof      | all-net on-your-knees      | kneel 0 215
Statue of Liberty   | 1 | high tall back mark       | off-hand one-leg           | stand 0 160
Couch Potato        | 1 | heavy low mark step       | quick-draw small-bucket    | sit -25 225
Shot Put            | 1 | mark far high heavy       | one-leg step-back          | wide -28 70
Yo-Yo               | 1 | roll high roof top        | all-net step-back          | stand -8 315
Dizzy Limbo         | 2 | roof back mark sway       | one-leg all-net            | wide -42 250
The Flamingo        | 2 | mark step teeter high     | small-bucket quick-draw    | flamingo 0 270
Power Hour          | 2 | far sway meter full       | off-hand all-net           | lunge 14 235
Over and Under      | 2 | high heavy roof step      | off-hand all-net           | squat 8 320
Discus              | 2 | sway meter flat back      | small-bucket one-leg       | wide -20 265
Nothin' But Net     | 2 | high swish back step      | eyes-shut small-bucket     | tiptoe -4 40
Shooting Star       | 2 | top mark roll sky         | on-your-knees quick-draw   | tiptoe -14 245
Surf's Up           | 2 | step sway tall hand       | crosswind quick-draw       | wide 18 280
Skipping Stone      | 3 | low table top step        | crosswind small-bucket     | lunge 50 280
Tightrope           | 3 | teeter meter high swish   | step-back eyes-shut        | tiptoe 4 275
Slam Bounce         | 3 | rush high tall table      | one-leg crosswind          | jump 16 215
Moon Hopper         | 3 | table back far high       | eyes-shut one-leg          | jump 0 300
Jack-in-the-Box     | 3 | rush sky hand dark        | all-net off-hand           | jump -4 345
Fastball            | 3 | top far rush flat         | on-your-knees eyes-shut    | flamingo -22 150
The Rainbow         | 3 | sway sky hand back        | off-hand small-bucket      | stand -18 290
No-Look Skipper     | 4 | tall swish table mark     | off-hand step-back         | wide -8 300
Hail Mary           | 4 | top dark far rush         | crosswind off-hand         | jump -12 330
Midnight Express    | 4 | dark far roll swish       | quick-draw crosswind       | lunge 30 255
The Sleepwalker     | 4 | table dark sway high      | crosswind all-net          | stand 6 95
Heron at Dusk       | 4 | dark teeter sky swish     | step-back crosswind        | flamingo 10 335
The Curler          | 4 | low table step sway       | eyes-shut crosswind        | kneel 55 265
Egg and Spoon       | 4 | sway meter swish table    | off-hand eyes-shut         | tiptoe 16 205
"""


def _read(line: str) -> tuple[str, Shot]:
    name, rating, twists, suggests, pose = (part.strip() for part in line.split("|"))
    stance, lean, arm = pose.split()
    shot = Shot(
        name, int(rating), tuple(twists.split()), tuple(suggests.split()), stance, int(lean), int(arm)
    )
    return name.lower().replace("'", "").replace(" ", "-"), shot


SHOTS = dict(map(_read, _TABLE.strip().splitlines()))


@lru_cache(maxsize=512)
def court_for(shot: str, distance: int, wind: int, condition: str = "", assisted: bool = False) -> Court:
    court = Court(distance, wind, mouth=MOUTHS[SHOTS[shot].rating])
    for twist in SHOTS[shot].twists:
        court = TWISTS[twist].applied(court)
    if condition:
        court = CONDITIONS[condition].applied(court)
    return replace(court, sway=0, meter=0) if assisted else court
