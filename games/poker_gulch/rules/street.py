"""The second half of a round: the town is settled, place by place."""

from tabletop.engine import CHANCE, OVER, Pace, who
from tabletop.engine.words import count, listed

from . import town
from .cards import DEEDS, DOG, DYNAMITE, TIP_OFF, back, called, tidy, without
from .dice import rank_name, some
from .position import Position
from .town import BANK, DOCTOR, FEE, FENCED, HALL, JAIL, MINE, NOBODY, PLACES, SALOON, SHOP, Phase, leaders


def next_place(state: Position) -> None:
    if state.place == BANK and state.takers[BANK] != NOBODY and state.coach:
        state.bank, state.coach = state.coach, 0
        state.tell(f"The stagecoach brings ${state.bank} to the bank.")
    state.phase, state.place = Phase.SETTLE, state.place + 1
    if state.place == DOCTOR:
        state.queue = tuple(seat for seat in state.clockwise() if seat not in state.served)
        _call_patient(state)
        return
    tied = leaders(state.kept, state.place)
    if not tied:
        state.takers += (NOBODY,)
        state.tell(f"With {some(0, state.place)} on the table, nobody takes the {PLACES[state.place]}.")
        next_place(state)
    elif len(tied) == 1:
        _award(state, tied[0])
    else:
        state.phase = Phase.BRIBE
        state.queue = tuple(seat for seat in state.clockwise()[1:] if seat in tied and state.money[seat])
        names = listed(map(who, tied)) if len(tied) < 4 else count(len(tied), "player")
        state.tell(f"{names} tie for the {PLACES[state.place]}. The sheriff will decide.")
        _call_briber(state)


def _call_briber(state: Position) -> None:
    state.phase, state.actor = (Phase.BRIBE, state.queue[0]) if state.queue else (Phase.JUDGE, state.sheriff)


def offer(state: Position, dollars: int) -> None:
    state.bribes[state.actor], state.queue = dollars, state.queue[1:]
    state.tell(f"{who(state.actor)} offers the sheriff {f'${dollars}' if dollars else 'nothing'}.")
    _call_briber(state)


def favour(state: Position, seat: int) -> None:
    paid, state.bribes, state.phase = state.bribes[seat], [0] * state.players, Phase.SETTLE
    state.pay(seat, state.sheriff, paid)
    verdict = "keeps the tie" if seat == state.sheriff else f"gives the tie to {who(seat)}"
    state.tell(f"{who(state.sheriff)}, as sheriff, {verdict}{f', and pockets ${paid}' if paid else ''}.")
    _award(state, seat)


def _award(state: Position, seat: int) -> None:
    place, dice = state.place, state.kept[seat]
    state.takers += (seat,)
    copies = dice.count(place)
    claim = rank_name(dice) if place == HALL else some(copies, place)
    lead = f"{who(seat)} takes the {PLACES[place]} with {claim}"
    if place not in (SHOP, SALOON) and (place != BANK or state.bank):  # a card serves once it is taken
        state.served += (seat,)
    if place == MINE:
        blast = DYNAMITE in state.laid[seat]
        dug, verb = min(state.mine, copies * (1 + blast)), "blasts out" if blast else "digs"
        state.mine -= dug
        state.nuggets[seat] += dug
        state.tell(f"{who(seat)} {verb} {count(dug, 'nugget')}, with {claim}.", Pace.SLOW, "blast" * blast)
    elif place == BANK:
        _hold_up(state, seat, claim)
    elif place == SHOP:
        if draws := min(copies, len(state.stock())):
            state.tell(f"{lead}, and looks at {count(draws, 'card')}.")
            state.phase, state.actor, state.draws = Phase.DRAW, CHANCE, draws
            return
        state.tell(f"{lead}, but it is sold out.")
    elif place == SALOON:
        if state.marks():
            state.tell(f"{lead}, and may rob a rival.")
            state.phase, state.actor = Phase.ROB, seat
            return
        state.tell(f"{lead}, but no rival has a card to steal.")
    elif place == JAIL:
        verb, state.sheriff = "keeps" if seat == state.sheriff else "gets", seat
        state.tell(f"{who(seat)} {verb} the sheriff's star, with {claim}.", Pace.SLOW)
    else:
        due = town.deeds_due(dice)
        won, state.row = state.row[:due], state.row[due:]
        for deed in won:
            state.receive(seat, deed)
        points = listed(DEEDS[deed].points for deed in won)
        state.tell(f"{who(seat)} wins {count(len(won), 'deed')} worth {points}, with {claim}.", Pace.SLOW)
    next_place(state)


def _hold_up(state: Position, seat: int, claim: str) -> None:
    haul, state.bank = state.bank, 0
    state.money[seat] += haul
    state.tell(
        f"{who(seat)} takes {f'${haul}' if haul else 'nothing'} from the bank, with {claim}.", Pace.SLOW
    )
    for other in state.clockwise():
        if other != seat and TIP_OFF in state.laid[other] and (half := haul // 2):
            haul -= half
            state.pay(seat, other, half)
            state.served += (other,) * state.edition.tip_serves
            state.tell(f"{who(other)} had a Tip-off, and gets half: ${half}.", Pace.SLOW)


def rob(state: Position, victim: int) -> None:
    thief = state.actor
    state.tell(f"{who(thief)} reaches for {who(victim)}'s hand.", Pace.BRISK)
    if DOG in state.hands[victim]:
        state.give_up(victim, DOG)
        state.laid[victim] += (DOG,)
        state.tell(f"{who(thief)} tries to rob {who(victim)}, and meets the Guard Dog.", Pace.SLOW, "dog")
        next_place(state)
    else:
        state.victim = victim
        state.draws = min(state.kept[thief].count(SALOON), len(state.hands[victim]))
        state.phase, state.actor = Phase.DRAW, CHANCE


def draw(state: Position, card: str) -> None:
    if state.victim != NOBODY:
        state.give_up(state.victim, card, state.parties)
    state.drawn, state.draws = (*state.drawn, card), state.draws - 1
    said = f"{who(state.taker)} draws"
    state.whisper(state.parties, f"{said} {called(card)}.", f"{said} {called(back(card))}.", Pace.BRISK)
    if not state.draws:
        state.phase, state.actor = Phase.PICK, state.taker


def take(state: Position, card: str) -> None:
    seat, parties, victim = state.actor, state.parties, state.victim
    state.receive(seat, card, parties)
    if victim != NOBODY:
        for other in without(state.drawn, [card]):
            state.receive(victim, other, parties)
    state.drawn, state.victim, state.phase = (), NOBODY, Phase.SETTLE
    state.served += (seat,)
    said = f"{who(seat)} keeps {{}}." if victim == NOBODY else f"{who(seat)} steals {{}} from {who(victim)}."
    state.whisper(parties, said.format(called(card)), said.format(called(back(card))))
    if state.place == DOCTOR:
        _discharge(state)
    else:
        next_place(state)


def _call_patient(state: Position) -> None:
    if not state.queue:
        _end_round(state)
    elif state.remedies(seat := state.queue[0]):
        state.tell(f"{who(seat)} got nothing in town, and sees the doctor.")
        state.phase, state.actor = Phase.REMEDY, seat
    else:
        state.tell(f"{who(seat)} got nothing, and the doctor has no remedy for those dice.")
        _discharge(state)


def _discharge(state: Position) -> None:
    state.queue, state.phase = state.queue[1:], Phase.SETTLE
    _call_patient(state)


def remedy(state: Position, name: str) -> None:
    seat = state.actor
    if name == "card":
        state.tell(f"The doctor sends {who(seat)} to the store for a card.", Pace.BRISK)
        state.phase, state.actor, state.draws = Phase.DRAW, CHANCE, 1
        return
    if name == "fence":
        best = [card for card in state.hands[seat] if card in DEEDS][-FENCED:]
        for deed in best:
            state.give_up(seat, deed)
        state.fenced[seat] = tidy((*state.fenced[seat], *best))
        state.tell(f"{who(seat)} fences {listed(map(called, best))} against theft.")
    else:
        purses, each = (state.money, FEE) if name == "money" else (state.nuggets, 1)
        dues = [min(each, held) * (other != seat) for other, held in enumerate(purses)]
        purses[:] = [held - due for held, due in zip(purses, dues, strict=True)]
        purses[seat] += sum(dues)
        got = f"${sum(dues)}" if name == "money" else count(sum(dues), "nugget")
        state.tell(f"{who(seat)} collects {got} from the others, on the doctor's orders.")
    _discharge(state)


def _end_round(state: Position) -> None:
    if state.mine and (state.row or state.deeds_left):
        state.place, state.last_takers, state.takers, state.served = NOBODY, state.takers, (), ()
        state.kept, state.laid, state.phase = [()] * state.players, [()] * state.players, Phase.SURVEY
        state.tell(f"Round {state.round} is over, with {count(state.mine, 'nugget')} left in the mine.")
    else:
        state.phase, state.actor, state.place = Phase.END, OVER, NOBODY
        gone = "The last deed is gone" if state.mine else "The mine is empty"
        state.tell(f"{gone}. Everyone shows their cards.", Pace.HOLD, "score", reveal=True)
