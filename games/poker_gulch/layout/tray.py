"""What is under the cup and in the hand. Dice take two keys, however many are kept."""

from tabletop.engine import who
from tabletop.engine.words import count
from tabletop.table import Draft, Tray

from ..art import PokerDie
from ..rules.cards import BACKS, CARDS, DEEDS, GOODS, TAB, TRICKS, Cards
from ..rules.dice import FACES, LETTERS, NAMES, Dice, keeping, parts, price
from ..rules.town import Phase, View

FEW_TRICKS = 2  # so many leave room to say what they do


def lay_tray(tray: Tray, view: View) -> None:
    me, cup, hand = tray.me, view.cups[tray.me], view.hands[tray.me]
    tray.columns = len(cup)
    for face in cup:
        tray.put(PokerDie(face, me))
    if tray.moves and view.phase is Phase.TURN:
        _turn(tray, cup)
    elif tray.moves and view.phase is Phase.KEEP and "dice" in tray.draft:
        _which(tray, view, int(tray.draft["dice"]))
    elif tray.moves and view.phase is Phase.KEEP:
        _how_many(tray, view)
        tray.note(f"${view.money[me]}, {count(view.points(me), 'point')}. {_held(hand, False)}")
    elif tray.moves and view.phase is Phase.PICK:
        tray.prompt("keep one card")
        for card in dict.fromkeys(view.drawn):
            tray.offer(_card_words(card), f"take {card}")
        tray.note(_held(hand, False))
    else:
        _at_leisure(tray, view)


def _at_leisure(tray: Tray, view: View) -> None:
    me = tray.me
    if view.phase in (Phase.KEEP, Phase.TURN) and me not in view.queue:
        tray.note(f"You will keep {_faces(view.chosen[me]) or 'none'}.")
    if drawn := [CARDS[card].title for card in view.drawn if card not in BACKS]:
        tray.note(f"Drawn: {', '.join(drawn)}.")
    tray.note(f"You have {count(view.points(me), 'point')}. {_held(view.hands[me], True)}")
    for seat, hand in enumerate(view.hands):
        if seat != me and not view.cups[me] and set(hand) - set(BACKS):
            tray.note(f"{who(seat)}: {_held(hand, False)}")


def _how_many(tray: Tray, view: View) -> None:
    tray.prompt("keep how many dice?")
    cup, free = view.cups[tray.me], TAB in view.laid[tray.me]
    for number in range(len(cup) + 1):
        if keeping(cup[:number]) in tray.moves:
            cost = 0 if free else price(number, view.money[tray.me])
            tray.offer(f"Keep {number or 'none'}: {f'${cost}' if cost else 'free'}", Draft({"dice": number}))
    for trick, card in TRICKS.items():
        tray.offer(f"Play {card.title}", f"play {trick}")


def _which(tray: Tray, view: View, number: int) -> None:
    tray.prompt("which dice?")
    for dice in parts(view.cups[tray.me]):
        if len(dice) == number:
            tray.offer(_faces(dice) or "None", keeping(dice))
    tray.offer("Back", Draft({"dice": None}))


def _turn(tray: Tray, cup: Dice) -> None:
    if "old" not in tray.draft:
        tray.prompt("turn which die?")
        for face in dict.fromkeys(cup):
            tray.offer(NAMES[face].title(), Draft({"old": face}))
        return
    old = int(tray.draft["old"])
    tray.prompt(f"turn the {NAMES[old]} to what?")
    for face in FACES:
        tray.offer(NAMES[face].title(), f"turn {LETTERS[old]} {LETTERS[face]}")
    tray.offer("Back", Draft({"old": None}))


def _faces(dice: Dice) -> str:
    return " ".join(LETTERS[face].upper() for face in dice)


def _card_words(card: str) -> str:
    return f"{CARDS[card].title}: {CARDS[card].brief.lower() or count(CARDS[card].points, 'point')}"


def _held(hand: Cards, explained: bool) -> str:
    """Deeds and goods by their points, and tricks by name."""
    words = [
        f"{title} worth {'+'.join(points)}"
        for title, deck in (("Deeds", DEEDS), ("Goods", GOODS))
        if (points := [str(deck[card].points) for card in hand if card in deck])
    ]
    tricks = [card for card in dict.fromkeys(hand) if card in TRICKS]
    for card in tricks:
        name = _card_words(card) if explained and len(tricks) <= FEW_TRICKS else CARDS[card].title
        words.append(name + " (twice)" * (hand.count(card) > 1))
    return f"{'. '.join(words) or 'No cards in hand'}."
