"""How each step is made, and the prompt that asks for it."""

from tabletop.engine import who
from tabletop.engine.words import count
from tabletop.table import Draft, Table
from tabletop.table.geometry import Box, shifted
from tabletop.table.looks import Button, Label, Token, Tone
from tabletop.table.theme import BODY, CREAM, RED
from tabletop.table.zones import row

from ..art import FACE_ICONS, SEPIA, PokerDie
from ..art.pieces import Sum, card_look, card_tip
from ..rules.cards import DOG, STORE_BACK, TAB, TRICKS, back
from ..rules.dice import FACES, LETTERS, NAMES, Dice, keeping, price
from ..rules.town import BANK, NOBODY, PLACES, REMEDIES, Phase, View, leaders
from .boards import CARD_SCALE, COUNTER, TRAY

_REMEDY_ICONS = {"fence": "fence", "card": "store", "money": "cash", "gold": "gold"}
_BELOW_DICE = shifted(TRAY.at(0.5, 1), 0, -27)


def picked_dice(table: Table, view: View) -> int:
    """A bit for each die of the viewer's cup that is out of it: chosen already, or being chosen."""
    picked, cup = int(table.draft.get("picked", 0)), view.cups[table.me]
    for face in view.chosen[table.me]:
        picked |= next(1 << n for n, die in enumerate(cup) if die == face and not picked >> n & 1)
    return picked


def out_of_cup(cup: Dice, picked: int) -> Dice:
    return tuple(face for number, face in enumerate(cup) if picked >> number & 1)


def put_drawn(table: Table, view: View) -> None:
    spots = row(COUNTER.centre, len(view.drawn), 95)
    for number, (card, spot) in enumerate(zip(view.drawn, spots, strict=True)):
        key = f"drawn {number}"
        table.put(key, card_look(card), spot.at, scale=CARD_SCALE, zone="drawn", tip=card_tip(card))
        table.click(key, f"take {card}")


def offer_moves(table: Table, view: View) -> None:
    steps = {
        Phase.KEEP: _keep,
        Phase.TURN: _turn,
        Phase.BRIBE: _bribe,
        Phase.JUDGE: _judge,
        Phase.ROB: _rob,
        Phase.PICK: _pick,
        Phase.REMEDY: _remedy,
    }
    steps[view.phase](table, view)


def _keep(table: Table, view: View) -> None:
    me, picked = table.me, picked_dice(table, view)
    cup, money, free = view.cups[me], view.money[me], TAB in view.laid[me]
    dice, poor = out_of_cup(cup, picked), f"Each die after the first costs $1, and you have ${money}."
    room = len(cup) if free else money + 1 - len(dice)
    waiting = [number for number in range(len(cup)) if not picked >> number & 1]
    for number, face in enumerate(cup):
        key = f"die {number}"
        if number not in waiting:
            table.click(key, Draft({"picked": picked ^ 1 << number or None}))
        elif room:
            alike = [number, *(other for other in waiting if cup[other] == face and other != number)]
            table.click(key, Draft({"picked": picked | sum(1 << other for other in alike[:room])}))
        else:
            table.refuse(key, poor)
    cost = 0 if free else price(len(dice), money)
    words = f"Keep {count(len(dice), 'die', 'dice') if dice else 'none'}: {f'${cost}' if cost else 'free'}"
    look = Button(words, tone=Tone.MAIN if dice else Tone.QUIET, width=220, key="K" * bool(dice))
    table.button(look, shifted(_BELOW_DICE, 50), keeping(dice), key="keep")
    every = Draft({"picked": 2 ** len(cup) - 1}) if 0 < len(waiting) <= room else None
    why, tip = poor if waiting else "They are all picked.", "Pick every die in your cup."
    table.button(Button("All", tone=Tone.QUIET, width=92), shifted(_BELOW_DICE, -114), every, why, tip)
    if dice:
        table.click(f"cup {me}", keeping(dice))
        table.focus = "keep"
        table.prompt("press Keep. Or click dice to add them, or to put one back.")
    else:
        table.refuse(f"cup {me}", "First click the dice that you want to keep.")
        table.focus = "die 0"
        table.prompt(
            f"click a die to pick all like it. {'All are free.' if free else 'One is free, then $1 each.'}"
        )
    for number, card in enumerate(card for card in view.hands[me] if back(card) == STORE_BACK):
        key = f"card {number}"
        if f"play {card}" in table.moves:
            table.drag(key, "tricks", f"play {card}")
        elif card == DOG:
            table.refuse(key, "The Guard Dog plays itself when you are robbed.")
        else:
            table.refuse(key, "One of these a round." if card in TRICKS else "Goods are points: keep them.")


def _turn(table: Table, view: View) -> None:
    table.focus = "die 0"
    table.prompt("drag one of your dice onto the face that you want.")
    for face, spot in zip(FACES, row(_BELOW_DICE, len(FACES), 52), strict=True):
        table.put(f"face {face}", PokerDie(face), spot.at, scale=0.7, tip=f"Turn it to the {NAMES[face]}.")
        for number, old in enumerate(view.cups[table.me]):
            table.drag(f"die {number}", f"face {face}", f"turn {LETTERS[old]} {LETTERS[face]}")


def _say(table: Table, words: str) -> None:
    table.put("advice", Label(words, BODY, CREAM, box=(COUNTER.width, 48)), COUNTER.at(0.5, 0.2))


def _bribe(table: Table, view: View) -> None:
    table.prompt(f"click what you offer the sheriff for the {PLACES[view.place]}, or $0.")
    _say(table, f"Sheriff {table.name(view.sheriff)} breaks this tie. You pay only if you are chosen.")
    sums = view.money[view.actor] + 1
    across = min(sums, 11 if sums <= 22 else 15)
    down = -(-sums // across)
    purse = Box.around(COUNTER.at(0.5, 0.69), (min(COUNTER.width, 58 * across), min(76, 44 * down)))
    for dollars, cell in zip(range(sums), purse.grid(across, down, 3), strict=False):
        table.button(Sum(dollars, cell.size), cell.centre, f"offer {dollars}", key=f"offer {dollars}")
        if dollars and view.place == BANK and dollars > view.bank:
            table.doubt(f"offer {dollars}", f"The bank holds only ${view.bank}.")
    table.focus = "offer 0"


def _judge(table: Table, view: View) -> None:
    place, tied = PLACES[view.place], leaders(view.kept, view.place)
    table.prompt(f"you are the sheriff: drag the {place}'s token to a tied player.")
    offers = [f"{table.name(seat)} offers ${view.bribes[seat]}" for seat in tied if view.bribes[seat]]
    yours = " You may keep it yourself." * (view.sheriff in tied)
    _say(table, f"{', '.join(offers) or 'Nobody offers you anything'}.{yours}")
    _to_a_seat(table, Token(SEPIA, FACE_ICONS[view.place]), "favour", f"is not tied for the {place}")


def _rob(table: Table, view: View) -> None:
    table.prompt("drag the mask to the rival whom you want to rob.")
    queens = count(view.kept[view.actor].count(view.place), "card")
    _say(
        table,
        f"You draw up to {queens} from their hand, and keep one. Point at a rival to see what you know.",
    )
    _to_a_seat(table, Token(RED, "domino_mask"), "rob", "has nothing for you to steal")
    for seat, hand in enumerate(view.hands):
        if DOG in hand and table.moves[1:]:
            table.doubt(f"rob {seat}", f"{who(seat)} holds a Guard Dog, which stops the theft.")


def _to_a_seat(table: Table, token: Token, verb: str, why_not: str) -> None:
    table.focus = table.put("token", token, COUNTER.at(0.5, 0.7), scale=1.3)
    for seat in table.seats:
        if f"{verb} {seat}" in table.moves:
            table.drag("token", f"board {seat}", f"{verb} {seat}")
        else:
            table.refuse("token", f"{who(seat)} {why_not}.", f"board {seat}")


def _pick(table: Table, view: View) -> None:
    table.focus = "drawn 0"
    back_to = "the store" if view.victim == NOBODY else who(view.victim)
    table.prompt(f"click the card to keep. The rest go back to {back_to}.")


def _remedy(table: Table, view: View) -> None:
    table.focus = table.moves[0]
    table.prompt("choose one of the doctor's remedies that your dice allow.")
    for (name, remedy), cell in zip(REMEDIES.items(), COUNTER.grid(2, 2, 8), strict=True):
        faces = " or ".join(LETTERS[face].upper() for face in remedy.faces)
        look = Button(remedy.title, f"{faces}: {remedy.brief}", _REMEDY_ICONS[name], width=cell.width)
        why = f"This needs a die that shows {faces}."
        if set(remedy.faces) & set(view.kept[view.actor]):
            why = remedy.spent
        table.button(look, cell.centre, f"remedy {name}", why, key=f"remedy {name}")
