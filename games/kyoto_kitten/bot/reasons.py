"""Why a move is a good one for a kitten."""

from tabletop.engine import parse
from tabletop.engine.words import listed

from ..rules.city import GRID, QUARTER_OF, SUMMIT
from ..rules.encounters import AGILITY, COURAGE, ENCOUNTERS, SKILLS
from ..rules.kitten import shoo_chance
from ..rules.view import View


def reason(view: View, text: str) -> str:
    move, me = parse(text), view.kittens[view.actor]
    match move.verb:
        case "choose":
            return _of_a_talent(view, SKILLS.index(move.words[0]))
        case "try" | "reroll":
            return f"You have {_prospect(view, me.at)}."
        case "shoo":
            rival = view.kittens[move.numbers[0]]
            chance = shoo_chance(me.die(COURAGE), rival.die(COURAGE))
            prize = "the gift that they carry" if rival.carried else "the way"
            return f"You have a chance of {chance:.0%} to win {prize}, and losing is a lesson."
        case "end":
            return (
                _of_a_space(view, me.at)
                or "Nothing within reach is worth more than starting from here tomorrow."
            )
    cell = GRID.named[move.words[0]]
    if cell in dict(view.face_up) and not view.turn.tried:
        return f"There you have {_prospect(view, cell)}."
    if found := _of_a_space(view, cell):
        return found
    if view.turn.tried:
        return "It leaves you well placed for tomorrow's encounters."
    return "It brings you nearer to the encounters that would do most for your medals."


def _of_a_talent(view: View, skill: int) -> str:
    if skill == AGILITY and not view.story.parades:
        return "One of this story's medals takes a climb, and every climb is a roll on agility."
    return f"A d6 wins more of the encounters that ask for {SKILLS[skill]}, and they count toward medals."


def _prospect(view: View, cell: int) -> str:
    me, key = view.kittens[view.actor], dict(view.face_up)[cell]
    skill, after = ENCOUNTERS[key].skill, me.winning(key).rested(0)
    if not (chance := me.chance(skill, view.need(key, cell))):
        return f"no chance with the {ENCOUNTERS[key].name} yet, but failing is a lesson in {SKILLS[skill]}"
    medals = [m.name for m in view.story.medals if m.progress(after) > m.progress(me.rested(0))]
    toward = f", toward {listed(medals)}" if medals else ""
    return f"a chance of {chance:.0%} with the {ENCOUNTERS[key].name}{toward}"


def _of_a_space(view: View, cell: int) -> str:
    me = view.kittens[view.actor]
    if cell == view.home(view.actor):
        return f"Ending the day at home {'stores your gifts and ' * bool(me.carried)}brings a treat."
    after = me._replace(
        summit=me.summit or cell == SUMMIT,
        quarters=me.quarters | (1 << QUARTER_OF[cell] if cell in QUARTER_OF else 0),
        parades=me.parades + view.parading(cell),
    )
    medals = [medal.name for medal in view.story.medals if medal.progress(after) > medal.progress(me)]
    return f"That space counts toward {listed(medals)}." if medals else ""
