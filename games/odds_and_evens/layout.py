"""Odds and Evens on the table: a tray and cup for each seat, the two piles between, and the five claims."""

from collections.abc import Iterator
from dataclasses import replace

from tabletop.engine import OVER
from tabletop.engine.words import count
from tabletop.table import Entry, Table, Tray
from tabletop.table.geometry import Box, Point, shifted
from tabletop.table.looks import Bubble, Button, Cup, Die, Mat, Stamp, Tone
from tabletop.table.theme import GREEN, MARGIN, PLAY
from tabletop.table.zones import block, heap, row

from .art import CLAIMS, COIN, ClaimCard, DiceTray, Dish
from .rules import DICE, NEEDS, SHEDS, WORDS, Phase, View, chance_of, patterns

CLAIM_ROW = Box(290, PLAY.y - 73, 5 * 148 + 4 * 10, 146)
MAT = Box(CLAIM_ROW.left, PLAY.top + 14, 440, 200)  # the rival's; the viewer's mirrors it at the bottom
PURSE = Box(1010, MAT.top, 250, MAT.height)
ACTIONS, ACTION_WIDTH = (1176, PLAY.y), 164
# Side by side, for the person on the left.
CORNER_MAT, CORNER_PURSE = Box.around((448, 149), (372, 194)), Box.around((128, 228), (232, MAT.height))
CORNER_SPEECH, CORNER_VERDICT, ACTIONS_BETWEEN_TRAYS = (150, 450), (150, 540), (PLAY.x, 530)
DISHES = Box(MARGIN, 140, 232, 205), Box(MARGIN, 361, 232, 205)
DISHES_BETWEEN_TRAYS = Box(350, 428, 200, 205), Box(730, 428, 200, 205)
CENTRE_TIP = "An even pair sheds a token here. An odd pair or three alike makes the rival take from it."
BLUFF_TIP = (
    "Whoever loses a challenge takes these tokens, grants the rival a die from here, or puts a die here."
)
ASKS = {
    Phase.CLAIM: "claim a pattern",
    Phase.ANSWER: "do you believe it?",
    Phase.SHIFT: "shift one token",
    Phase.PENALTY: "choose a penalty",
}


def _actions(table: Table) -> Point:
    return ACTIONS_BETWEEN_TRAYS if table.trays else ACTIONS


def _tray(table: Table, seat: int) -> Box:
    if table.trays:
        return table.own_box(seat, CORNER_MAT)
    return replace(MAT, top=PLAY.bottom - 14 - MAT.height) if seat == table.me else MAT


def _purse(table: Table, seat: int) -> Box:
    if table.trays:
        return table.own_box(seat, CORNER_PURSE)
    return replace(PURSE, top=_tray(table, seat).top)


def lay_out(table: Table, view: View) -> None:
    table.duel_plates(view.tokens)
    _piles(table, view)
    for seat in table.seats:
        tokens, purse = view.tokens[seat], _purse(table, seat)
        table.put(
            f"purse {seat}", Mat(purse.size, f"{table.name(seat)}: {count(tokens, 'token')}"), purse.centre
        )
        spots = block(
            shifted(purse.centre, 0, 14), tokens, 5 if tokens <= 15 else 6, 43 if tokens <= 15 else 36
        )
        table.spread(f"tokens {seat}", [COIN] * tokens, spots, scale=0.84)
        _dice(table, view, seat)
    _claims(table, view)
    _speech(table, view)
    if table.moves:
        {Phase.CLAIM: _claim, Phase.ANSWER: _answer, Phase.SHIFT: _shift, Phase.PENALTY: _pay}[view.phase](
            table, view
        )


def lay_tray(tray: Tray, view: View) -> None:
    roll = view.roll if view.claimer == tray.me else ()
    for face in roll:
        tray.put(Die(face))
    if not roll:
        tray.note("Your cup hides nothing now.")
    tray.prompt(ASKS.get(view.phase, ""))
    for claim in NEEDS:
        truth = "true" if claim in patterns(roll) else "a bluff"
        tray.offer(f"{CLAIMS[claim][0]}: {truth}", f"claim {claim}")
    tray.offer("Pass", "pass")
    tray.offer("Allow: it takes effect", "allow")
    tray.offer("Challenge: lift the cup", "challenge")
    tray.offer("From the centre to the bluff pile", "shift bluff")
    tray.offer("From the bluff pile to the centre", "shift centre")
    for words, move, _ in _penalties(view):
        tray.offer(words, move)


def glossary() -> Iterator[Entry]:
    for claim, (name, _, effect) in CLAIMS.items():
        look = ClaimCard(claim, f"{chance_of(claim, DICE):.0%} with {DICE} dice")
        yield Entry("Claims", name, look, f"{effect}. The pattern takes {NEEDS[claim]} dice.")
    yield Entry("Pieces", "Token", COIN, "Be the first to have none.")
    yield Entry("Pieces", "Centre", Dish((148, 146), "Centre", dark=False), CENTRE_TIP)
    yield Entry("Pieces", "Bluff pile", Dish((148, 146), "Bluff pile", dark=True), BLUFF_TIP)


def _piles(table: Table, view: View) -> None:
    centre, bluff = DISHES_BETWEEN_TRAYS if table.trays else DISHES
    table.put(
        "centre", Dish(centre.size, f"Centre: {view.centre}", dark=False), centre.centre, tip=CENTRE_TIP
    )
    table.spread(
        "centre", [COIN] * view.centre, heap(shifted(centre.centre, 0, 13), view.centre, 24), scale=0.84
    )
    table.put(
        "bluff", Dish(bluff.size, f"Bluff pile: {view.bluff_tokens}", dark=True), bluff.centre, tip=BLUFF_TIP
    )
    spots = row(bluff.at(0.5, 0.42), view.bluff_tokens, 40, 130)
    table.spread("bluff", [COIN] * view.bluff_tokens, spots, scale=0.84)
    table.spread(
        "spare", [Die(0)] * view.bluff_dice, row(bluff.at(0.5, 0.7), view.bluff_dice, 48, 130), scale=0.7
    )


def _dice(table: Table, view: View, seat: int) -> None:
    """The cup stands over a secret roll, is tilted for its owner, and is lifted off by a challenge."""
    tray, owned = _tray(table, seat), view.dice[seat]
    table.put(f"tray {seat}", DiceTray(tray.size), tray.centre)
    rolling = seat == view.claimer and bool(view.roll)
    seen = rolling and all(view.roll)
    mouth, beside = tray.at(0.68, 0.52), tray.at(0.23, 0.5)
    scale, abreast = 0.95 if owned <= 6 else 0.76, 2 if owned == 4 else 3 if owned <= 9 else 4
    if seen:
        # After a penalty the seat may own a die more or less than it rolled.
        faces = (*view.roll, 0)[:owned] if view.phase is not Phase.ROLL else view.roll
        spots = block(mouth, owned, abreast, 68 * scale)
        spots = [spot._replace(angle=(n * 17) % 23 - 11) for n, spot in enumerate(spots)]
        fresh = view.phase in (Phase.ROLL, Phase.CLAIM)
        table.spread(f"dice {seat}", map(Die, faces), spots, scale=scale, rolled=fresh, origin=f"cup {seat}")
    elif not rolling:
        spots = block(mouth, owned, abreast, 54 * scale)
        table.spread(
            f"dice {seat}",
            [Die(0)] * owned,
            spots,
            scale=scale * 0.8,
            origin=f"cup {seat}",
        )
    shaken = (len(view.roll) % 2 * 2 - 1) * 7 if view.phase is Phase.ROLL else 0
    at, angle = (mouth, shaken) if rolling and not seen else (beside, -24 if seen else 0)
    cup = Cup(table.colour(seat), "dice_multiple")
    table.put(
        f"cup {seat}",
        cup,
        at,
        angle,
        scale=0.92,
        tip=f"{table.name(seat)} has {count(owned, 'die', 'dice')}.",
    )


def _claims(table: Table, view: View) -> None:
    dice, own = view.dice[view.claimer], view.phase is Phase.CLAIM and all(view.roll)
    cards = CLAIM_ROW.moved(-40, -26) if table.trays else CLAIM_ROW
    for (claim, needs), place in zip(NEEDS.items(), cards.columns(5, 10), strict=True):
        true = own and claim in patterns(view.roll)
        foot = f"{chance_of(claim, dice):.0%} with {dice} dice" if dice >= needs else f"Takes {needs} dice"
        if own and dice >= needs:
            foot = "You rolled it" if true else f"A bluff ({chance_of(claim, dice):.0%} roll it)"
        said = claim == view.claim
        at = shifted(place.centre, 0, (10 if view.claimer == table.me else -10) * (said and not table.trays))
        dim = not said and (dice < needs or bool(view.claim))
        table.put(claim, ClaimCard(claim, foot, true or said), at, dim=dim)


def _speech(table: Table, view: View) -> None:
    claimer, rival = view.claimer, 1 - view.claimer

    def say(seat: int, words: str) -> None:
        look, tray = Bubble(words, "up" if table.trays else "left", points=22), _tray(table, seat)
        beside = tray.right + 10 + look.size[0] / 2, tray.top + 62
        table.put(f"says {seat}", look, table.own_side(seat, CORNER_SPEECH) if table.trays else beside)

    if view.claim or table.cue == "pass":
        say(claimer, f"{WORDS[view.claim].capitalize()}!" if view.claim else "I pass.")
    if table.cue == "challenge" or view.loser is not None:
        say(rival, "Show me!")
    elif table.cue in ("allow", "stands") or view.phase is Phase.SHIFT:
        say(rival, "Go ahead.")
    if table.cue == "challenge":
        table.sound("drum")
    if view.loser is not None and view.actor != OVER:
        stamp = Stamp("BLUFF!") if view.loser == claimer else Stamp("TRUE", GREEN)
        beside = shifted(_tray(table, claimer).at(1, 0.72), 120)
        table.put("verdict", stamp, table.own_side(claimer, CORNER_VERDICT) if table.trays else beside, -7)


def _claim(table: Table, view: View) -> None:
    table.prompt("click a pattern to claim it, true or not. Or pass.")
    for claim, needs in NEEDS.items():
        table.click(claim, f"claim {claim}")
        if f"claim {claim}" not in table.moves:
            table.refuse(claim, f"That takes {needs} dice, and you have {view.dice[view.actor]}.")
    table.button(
        Button("Pass", "Claim nothing", tone=Tone.PLAIN, width=ACTION_WIDTH), _actions(table), "pass"
    )


def _answer(table: Table, view: View) -> None:
    table.prompt(f"do you believe that {table.name(view.claimer)} rolled {WORDS[view.claim]}?")
    allow = Button("Allow", "It takes effect", tone=Tone.PLAIN, width=ACTION_WIDTH)
    challenge = Button("Challenge", "Lift the cup", tone=Tone.BOLD)
    table.buttons(_actions(table), [(allow, "allow"), (challenge, "challenge")], upright=True)
    if view.claim in SHEDS and view.tokens[view.claimer] == 1:
        table.doubt("allow", f"{table.name(view.claimer)} would shed the last token, and win.")


def _shift(table: Table, view: View) -> None:
    table.prompt("your straight stands: drag one token from one pile to the other.")
    table.drag_zone("centre", "bluff", "shift bluff")
    table.drag_zone("bluff", "centre", "shift centre")


def _penalties(view: View) -> list[tuple[str, str, str]]:
    return [
        (f"Take {count(view.bluff_tokens, 'token')}", "take tokens", "The bluff pile has no tokens."),
        ("Grant a die", "grant die", "The bluff pile has no die to give your rival."),
        (
            "Lose a die",
            "lose die",
            f"Your last {view.terms.safe_dice} dice are safe."
            if view.terms.safe_dice
            else "You have no die.",
        ),
    ]


def _pay(table: Table, view: View) -> None:
    seat = view.actor
    table.prompt("you lost the challenge. Choose a penalty, or drag the piece.")
    table.drag_zone("bluff", f"purse {seat}", "take tokens")
    table.drag_zone("spare", f"tray {1 - seat}", "grant die")
    table.drag_zone(f"dice {seat}", "bluff", "lose die")
    for number, (words, move, why_not) in enumerate(_penalties(view)):
        table.button(
            Button(words, tone=Tone.PLAIN, width=ACTION_WIDTH),
            shifted(_actions(table), 0, 50 * (number - 1)),
            move,
            why_not,
        )
