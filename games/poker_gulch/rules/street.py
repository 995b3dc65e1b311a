"""The second half of a round: the town is settled, place by place."""

from abc import abstractmethod

from tabletop.engine import CHANCE, Pace, who
from tabletop.engine.words import count, listed

from .cards import DEEDS, DOG, DYNAMITE, TIP_OFF, back, called, tidy, without
from .dice import rank_name, some
from .holdings import Holdings
from .town import BANK, DOCTOR, FEE, FENCED, HALL, NOBODY, PLACES, REMEDIES, SALOON, Phase, deeds_due, leaders


class Street(Holdings):
    @abstractmethod
    def end_round(self) -> None: ...

    def clockwise(self) -> list[int]:
        """Every seat, from the sheriff."""
        return [(self.sheriff + step) % self.players for step in range(self.players)]

    def marks(self) -> list[int]:
        """The rivals whom the saloon's taker could rob."""
        return [seat for seat, hand in enumerate(self.hands) if hand and seat != self.taker]

    def remedies(self, seat: int) -> list[str]:
        spent = {"fence": not DEEDS.keys() & self.hands[seat], "card": not self.stock()}
        return [
            name
            for name, remedy in REMEDIES.items()
            if set(remedy.faces) & set(self.kept[seat]) and not spent.get(name)
        ]

    def next_place(self) -> None:
        if self.place == BANK and self.takers[BANK] != NOBODY and self.coach:
            self.bank, self.coach = self.coach, 0
            self.tell(f"The stagecoach brings ${self.bank} to the bank.")
        self.phase, self.place = Phase.SETTLE, self.place + 1
        if self.place == DOCTOR:
            self.queue = tuple(seat for seat in self.clockwise() if seat not in self.served)
            self._call_patient()
            return
        tied = leaders(self.kept, self.place)
        if not tied:
            self.takers += (NOBODY,)
            self.tell(f"With {some(0, self.place)} on the table, nobody takes the {PLACES[self.place]}.")
            self.next_place()
        elif len(tied) == 1:
            self._award(tied[0])
        else:
            self.phase = Phase.BRIBE
            self.queue = tuple(seat for seat in self.clockwise()[1:] if seat in tied and self.money[seat])
            names = listed(map(who, tied)) if len(tied) < 4 else count(len(tied), "player")
            self.tell(f"{names} tie for the {PLACES[self.place]}. The sheriff will decide.")
            self._call_briber()

    def _call_briber(self) -> None:
        self.phase, self.actor = (Phase.BRIBE, self.queue[0]) if self.queue else (Phase.JUDGE, self.sheriff)

    def bribe(self, dollars: int) -> None:
        self.bribes[self.actor], self.queue = dollars, self.queue[1:]
        self.tell(f"{who(self.actor)} offers the sheriff {f'${dollars}' if dollars else 'nothing'}.")
        self._call_briber()

    def favour(self, seat: int) -> None:
        paid, self.bribes, self.phase = self.bribes[seat], [0] * self.players, Phase.SETTLE
        self._pay(seat, self.sheriff, paid)
        verdict = "keeps the tie" if seat == self.sheriff else f"gives the tie to {who(seat)}"
        self.tell(f"Sheriff {who(self.sheriff)} {verdict}{f', and pockets ${paid}' if paid else ''}.")
        self._award(seat)

    def _award(self, seat: int) -> None:
        self.takers += (seat,)
        dice = self.kept[seat]
        copies = dice.count(self.place)
        claim = rank_name(dice) if self.place == HALL else some(copies, self.place)
        settle = (self._dig, self._hold_up, self._shop, self._carouse, self._swear_in, self._file)
        settle[self.place](seat, copies, f"With {claim}, {who(seat)}")

    def _dig(self, seat: int, nines: int, lead: str) -> None:
        blast = DYNAMITE in self.laid[seat]
        dug = min(self.mine, nines * (1 + blast))
        self.mine -= dug
        self.nuggets[seat] += dug
        self.served += (seat,)
        verb = "blasts" if blast else "digs"
        self.tell(f"{lead} {verb} {count(dug, 'nugget')} out of the mine.", Pace.SLOW, "blast" * blast)
        self.next_place()

    def _hold_up(self, seat: int, _tens: int, lead: str) -> None:
        haul, self.bank = self.bank, 0
        self.money[seat] += haul
        self.served += (seat,) * (haul > 0)
        self.tell(f"{lead} {f'takes ${haul} from the bank' if haul else 'finds the bank empty'}.", Pace.SLOW)
        for other in self.clockwise():
            if other != seat and TIP_OFF in self.laid[other] and (half := haul // 2):
                haul -= half
                self._pay(seat, other, half)
                self.tell(f"{who(other)} had a Tip-off, and gets half: ${half}.", Pace.SLOW)
        self.next_place()

    def _shop(self, _seat: int, jacks: int, lead: str) -> None:
        if draws := min(jacks, len(self.stock())):
            self.tell(f"{lead} looks at {count(draws, 'card')} in the store.")
            self._draw(draws)
        else:
            self.tell(f"{lead} finds the store sold out.")
            self.next_place()

    def _carouse(self, seat: int, _queens: int, lead: str) -> None:
        if self.marks():
            self.tell(f"{lead} takes the saloon, and may rob a rival.")
            self.phase, self.actor = Phase.ROB, seat
        else:
            self.tell(f"{lead} takes the saloon, but no rival has a card to steal.")
            self.next_place()

    def _swear_in(self, seat: int, _kings: int, lead: str) -> None:
        verb = "keeps" if seat == self.sheriff else "takes"
        self.sheriff = seat
        self.served += (seat,)
        self.tell(f"{lead} {verb} the sheriff's star.", Pace.SLOW)
        self.next_place()

    def _file(self, seat: int, _aces: int, lead: str) -> None:
        due = deeds_due(self.kept[seat])
        won, self.row = self.row[:due], self.row[due:]
        for deed in won:
            self.receive(seat, deed)
        self.served += (seat,)
        points = listed(DEEDS[deed].points for deed in won)
        self.tell(f"{lead} has the best hand: {count(len(won), 'deed')}, worth {points}.", Pace.SLOW)
        self.next_place()

    def rob(self, victim: int) -> None:
        thief = self.actor
        if DOG in self.hands[victim]:
            self.give_up(victim, DOG)
            self.laid[victim] += (DOG,)
            self.tell(f"{who(thief)} tries to rob {who(victim)}, and meets the Guard Dog.", Pace.SLOW, "dog")
            self.next_place()
        else:
            self.victim = victim
            self.tell(f"{who(thief)} reaches into {who(victim)}'s hand.")
            self._draw(min(self.kept[thief].count(SALOON), len(self.hands[victim])))

    def _draw(self, draws: int) -> None:
        self.phase, self.actor, self.draws = Phase.DRAW, CHANCE, draws

    def _parties(self) -> tuple[int, ...]:
        return (self.taker,) if self.victim == NOBODY else (self.taker, self.victim)

    def draw(self, card: str) -> None:
        if self.victim != NOBODY:
            self.give_up(self.victim, card, self._parties())
        self.drawn, self.draws = (*self.drawn, card), self.draws - 1
        said = f"{who(self.taker)} draws"
        self.whisper(self._parties(), f"{said} {called(card)}.", f"{said} {called(back(card))}.", Pace.BRISK)
        if not self.draws:
            self.phase, self.actor = Phase.PICK, self.taker

    def take(self, card: str) -> None:
        seat, parties, victim = self.actor, self._parties(), self.victim
        self.receive(seat, card, parties)
        if victim != NOBODY:
            for other in without(self.drawn, [card]):
                self.receive(victim, other, parties)
        self.drawn, self.victim, self.phase = (), NOBODY, Phase.SETTLE
        self.served += (seat,)
        said = (
            f"{who(seat)} keeps {{}}." if victim == NOBODY else f"{who(seat)} steals {{}} from {who(victim)}."
        )
        self.whisper(parties, said.format(called(card)), said.format(called(back(card))))
        if self.place == DOCTOR:
            self._discharge()
        else:
            self.next_place()

    def _call_patient(self) -> None:
        if not self.queue:
            self.end_round()
        elif self.remedies(seat := self.queue[0]):
            self.tell(f"{who(seat)} got nothing in town, and sees the doctor.")
            self.phase, self.actor = Phase.REMEDY, seat
        else:
            self.tell(f"{who(seat)} got nothing, and the doctor has no remedy for those dice.")
            self._discharge()

    def _discharge(self) -> None:
        self.queue, self.phase = self.queue[1:], Phase.SETTLE
        self._call_patient()

    def remedy(self, name: str) -> None:
        seat = self.actor
        if name == "card":
            self.tell(f"The doctor sends {who(seat)} to the store for a card.", Pace.BRISK)
            self._draw(1)
            return
        if name == "fence":
            best = [card for card in self.hands[seat] if card in DEEDS][-FENCED:]
            for deed in best:
                self.give_up(seat, deed)
            self.fenced[seat] = tidy((*self.fenced[seat], *best))
            self.tell(f"{who(seat)} fences {listed(map(called, best))} against theft.")
        else:
            purses, each = (self.money, FEE) if name == "money" else (self.nuggets, 1)
            dues = [min(each, held) * (other != seat) for other, held in enumerate(purses)]
            purses[:] = [held - due for held, due in zip(purses, dues, strict=True)]
            purses[seat] += sum(dues)
            got = f"${sum(dues)}" if name == "money" else count(sum(dues), "nugget")
            self.tell(f"On the doctor's orders, {who(seat)} collects {got} from the others.")
        self._discharge()

    def _pay(self, payer: int, payee: int, dollars: int) -> None:
        self.money[payer] -= dollars
        self.money[payee] += dollars
