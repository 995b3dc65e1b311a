"""What a move does for its seat, for hints and reviews."""

from tabletop.engine import Move

from ..rules import A_KIND, FLIPPED_TOLL, TOLL, View
from ..rules.forms import FORMS, PEEK
from .story import able, ahead


def reason(view: View, move: Move) -> str:
    course, own = view.course, FORMS.get(view.form, ())
    match move.verb:
        case "lay":
            return _laid(view, move.words[0])
        case "form":
            return _worn(view, move.words[0])
        case "claim" if course.kind(view.slot) in own:
            return "Your form has that power, so you pass for nothing."
        case "peek" if PEEK in own:
            return "You are the Rakshasa, so a peek is the cheapest safe way past."
        case "skirt" if not course.is_up(view.slot):
            return f"Unseen it costs {TOLL} tokens, against {FLIPPED_TOLL} if you flip it and cannot pass."
        case "skirt" if course.kind(view.slot) not in own:
            return "Your form lacks that power, and a lie that is caught costs more than the toll."
        case "flip":
            return "Flip it, and you pass for nothing if you can claim its power, or else pay only 1 more."
        case "swap" | "put":
            return "By what they have claimed or shown, the new obstacle is likelier to stop their form."
        case "done":
            return "A swap costs a token, and none is likely enough to stop them."
    return ""


def _laid(view: View, kind: str) -> str:
    block = [view.course.kind(slot) for slot in view.course.begun()]
    if block and kind not in block:
        return "No form overcomes more than two kinds, so a mixed block costs the runner more."
    forms = view.unspent
    return f"Only {able(forms, kind)} of their {len(forms)} unspent forms can overcome {A_KIND[kind]}."


def _worn(view: View, form: str) -> str:
    slots = ahead(view)
    if suited := sum(view.course.kind(slot) in FORMS[form] for slot in slots):
        return f"The {form.title()} overcomes {suited} of the obstacles that you know are left in this run."
    if all(map(view.course.is_up, slots)):
        return "Spending this form now keeps the others for the runs that suit them."
    if PEEK in FORMS[form]:
        return "The Rakshasa peeks its way past a face-down obstacle for half the toll."
    return f"The {form.title()} may suit what lies face down, and they will hardly expect it."
