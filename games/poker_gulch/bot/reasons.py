"""Why a move is a good one, by the places that it plays for."""

from tabletop.engine import parse
from tabletop.engine.words import count, listed

from ..rules.cards import CARDS, DYNAMITE, LOADED, TAB, TIP_OFF
from ..rules.dice import Dice, joined, read, strength
from ..rules.town import HALL, PLACES, View

_TRICKS = {
    DYNAMITE: "You are set to lead in nines, so it is likely to double your nuggets.",
    LOADED: "Turning one die would add more to this hand than the trick is worth later.",
    TAB: "You want several of these dice, and it makes them free.",
    TIP_OFF: "A rival is likelier to take the bank than you are, or there may be no later chance.",
}


def reason(view: View, text: str) -> str:
    move = parse(text)
    match move.verb:
        case "keep":
            return _of_dice(view, read(word for word in move.words if word != "none"))
        case "play":
            return _TRICKS[move.words[0]]
        case "turn":
            return "Of all the ways to turn one die, this gives the best hand to keep."
        case "offer" if move.numbers[0]:
            return (
                f"The {PLACES[view.place]} is worth more than ${move.numbers[0]}, and you pay only if chosen."
            )
        case "offer":
            return f"An offer that could win the {PLACES[view.place]} costs more than you can spare for it."
        case "favour" if move.numbers[0] == view.actor:
            return f"The {PLACES[view.place]} is worth more to you than any offer."
        case "favour":
            paid = view.bribes[move.numbers[0]]
            return (
                f"Their ${paid} is the most that you can get from this tie."
                if paid
                else "Nobody pays, so favour whoever is behind."
            )
        case "rob":
            return "For all that you know of the hands, theirs promises the best card."
        case "take" if move.words[0] in CARDS and (points := CARDS[move.words[0]].points):
            return f"At {count(points, 'point')}, it is worth the most of these."
        case "take":
            return "With the rounds that are left, it is worth the most of these."
    return "Of the remedies that your dice allow, this gains you the most."


def _of_dice(view: View, dice: Dice) -> str:
    if not dice:
        return "None of these dice is worth a place in your hand, so roll them again."
    hand, rivals = (
        joined(view.kept[view.actor], dice),
        [d for s, d in enumerate(view.kept) if s != view.actor],
    )
    faces = [face for face in dict.fromkeys(dice) if face < HALL]
    leads = [PLACES[f] for f in faces if all(hand.count(f) > other.count(f) for other in rivals)]
    if all(strength(hand) > strength(other) for other in rivals) and (strength(hand)[0] or not faces):
        leads.append(PLACES[HALL])
    if leads:
        return f"On the dice shown so far, you would lead for {listed(f'the {place}' for place in leads)}."
    if faces:
        return f"It keeps you in the running for {listed(f'the {PLACES[face]}' for face in faces)}."
    return "Each ace brings another deed, if your hand takes the town hall."
