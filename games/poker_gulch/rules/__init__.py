"""Poker Gulch: the steps of a round, and the building of the hands. `street` settles the town."""

from collections import Counter
from collections.abc import Mapping

from tabletop.engine import CHANCE, OVER, Move, Pace, Result, who
from tabletop.engine.words import count

from .cards import DEEDS, DOG, LOADED, TAB, TRICKS, called, without
from .dice import FACES, HAND, LETTERS, NAMES, Dice, joined, keeping, price, rank_name, read, spoken
from .street import Street
from .town import HALL, LAST_ROLL, NOBODY, PLACES, ROW, Phase, leaders


class State(Street):
    secret_verbs = frozenset({"roll", "keep", "turn", "draw", "take"})

    def moves(self) -> list[str]:
        seat = self.actor
        match self.phase:
            case Phase.KEEP:
                tricks = [t for t in TRICKS if t in self.hands[seat] and t not in (DOG, *self.laid[seat])]
                return [*map(keeping, self.affordable(seat)), *(f"play {trick}" for trick in tricks)]
            case Phase.TURN:
                faces = sorted(set(self.cups[seat]))
                return [f"turn {LETTERS[old]} {LETTERS[new]}" for old in faces for new in FACES if new != old]
            case Phase.BRIBE:
                return [f"offer {dollars}" for dollars in range(self.money[seat] + 1)]
            case Phase.JUDGE:
                return [f"favour {tied}" for tied in leaders(self.kept, self.place)]
            case Phase.ROB:
                return [f"rob {mark}" for mark in self.marks()]
            case Phase.PICK:
                return [f"take {card}" for card in dict.fromkeys(self.drawn)]
            case Phase.REMEDY:
                return [f"remedy {name}" for name in self.remedies(seat)]
        return []

    def odds(self) -> Mapping[str, int]:
        match self.phase:
            case Phase.APPOINT:
                return {f"sheriff {seat}": 1 for seat in range(self.players)}
            case Phase.SURVEY:
                return Counter(f"deed {deed}" for deed in self.land)
            case Phase.ROLL | Phase.LAST_ROLL:
                return {f"roll {letter}": 1 for letter in LETTERS}
            case Phase.DRAW:
                deck = self.stock() if self.victim == NOBODY else self.hands[self.victim]
                return Counter(f"draw {card}" for card in deck)
        return {}

    def play(self, move: Move) -> None:
        if move.verb in ("roll", "keep", "turn"):
            {"roll": self._roll, "keep": self._keep, "turn": self._turn}[move.verb](read(move.words))
        elif move.numbers:
            by_number = {
                "sheriff": self._appoint,
                "offer": self.bribe,
                "favour": self.favour,
                "rob": self.rob,
            }
            by_number[move.verb](move.numbers[0])
        else:
            by_word = {"deed": self._survey, "play": self._trick, "draw": self.draw, "take": self.take}
            by_word.get(move.verb, self.remedy)(move.words[0])

    def _appoint(self, seat: int) -> None:
        self.sheriff = seat
        self.tell(f"{who(seat)} is the first sheriff.")
        self._open_round()

    def _survey(self, deed: str) -> None:
        self.land, self.row = without(self.land, [deed]), (*self.row, deed)
        self.deeds_left -= 1
        self.tell(f"The town hall posts {called(deed)}.", Pace.BRISK)
        self._open_round()

    def _open_round(self) -> None:
        if len(self.row) < ROW and self.deeds_left:
            self.phase, self.actor = Phase.SURVEY, CHANCE
        else:
            self.round, self.roll = self.round + 1, 0
            self._shake()

    def _shake(self) -> None:
        self.roll, self.actor = self.roll + 1, CHANCE
        done = [seat for seat, dice in enumerate(self.kept) if len(dice) == HAND]
        if len(done) == self.players:
            self._showdown()
        elif done or self.roll == LAST_ROLL:
            self.phase = Phase.LAST_ROLL
            why = f"{who(done[0])} has five dice" if done else "Time is up"
            self.tell(f"{why}. All dice left are rolled once more, and kept free.", cue="shake")
        else:
            self.phase, self.order = Phase.ROLL, self.order[::-1]
            self.tell("The cups rattle.", Pace.BRISK, "shake")

    def _roller(self) -> int:
        """The first seat with a die still to roll."""
        short = (seat for seat in self.order if len(self.kept[seat]) + len(self.cups[seat]) < HAND)
        return next(short, NOBODY)

    def _roll(self, die: Dice) -> None:
        seat = self._roller()
        self.cups[seat] = joined(self.cups[seat], die)
        self.whisper(seat, f"{who(seat)} rolls {spoken(die)}.", pace=Pace.BRISK, cue="shake", fleeting=True)
        if self._roller() != NOBODY:
            return
        if self.phase is Phase.LAST_ROLL:
            self.kept, self.cups = list(map(joined, self.kept, self.cups)), [()] * self.players
            self._showdown()
        else:
            self.phase, self.queue, self.actor = Phase.KEEP, self.order, self.order[0]
            self.tell("The cups come down.", Pace.BRISK, "slam")

    def _trick(self, card: str) -> None:
        seat = self.actor
        self.give_up(seat, card)
        self.laid[seat] += (card,)
        if card == LOADED:
            self.phase = Phase.TURN
        self.tell(f"{who(seat)} plays {called(card)}: {TRICKS[card].brief.lower()}.")

    def _turn(self, faces: Dice) -> None:
        seat, (old, new) = self.actor, faces
        cup = list(self.cups[seat])
        cup.remove(old)
        self.cups[seat], self.phase = joined((new,), cup), Phase.KEEP
        self.whisper(
            seat, f"{who(seat)} turns a die from {NAMES[old]} to {NAMES[new]}.", f"{who(seat)} turns a die."
        )

    def _keep(self, dice: Dice) -> None:
        seat = self.actor
        self.chosen[seat], self.queue = dice, self.queue[1:]
        self.whisper(seat, f"{who(seat)} will keep {spoken(dice)}.", f"{who(seat)} has chosen.", Pace.BRISK)
        if self.queue:
            self.actor = self.queue[0]
        else:
            self._lift_cups()

    def _lift_cups(self) -> None:
        shown, fare = self.chosen, 0
        for seat, dice in enumerate(shown):
            cost = 0 if TAB in self.laid[seat] else price(len(dice), self.money[seat])
            self.money[seat] -= cost
            fare += cost
        self.kept, self.coach = list(map(joined, self.kept, shown)), self.coach + fare
        self.cups, self.chosen = [()] * self.players, [()] * self.players
        faces = (" ".join(LETTERS[face].upper() for face in dice) or "none" for dice in shown)
        kept = ", ".join(f"{who(seat)} ({words})" for seat, words in enumerate(faces))
        self.tell(f"Kept: {kept}.{f' ${fare} to the stagecoach.' if fare else ''}", cue="show")
        self._shake()

    def _showdown(self) -> None:
        self.phase = Phase.SETTLE
        hands = "; ".join(" ".join(LETTERS[face].upper() for face in dice) for dice in self.kept)
        best = rank_name(self.kept[leaders(self.kept, HALL)[0]])
        self.tell(f"The hands are made: {hands}. The best is {best}.", Pace.SLOW, "showdown", reveal=True)
        self.next_place()

    def end_round(self) -> None:
        if self.mine and (self.row or self.deeds_left):
            self.place, self.takers, self.served = NOBODY, (), ()
            self.kept, self.laid, self.phase = [()] * self.players, [()] * self.players, Phase.SURVEY
            self.tell(f"Round {self.round} is over, with {count(self.mine, 'nugget')} left in the mine.")
            self._open_round()
        else:
            self.phase, self.actor, self.place = Phase.END, OVER, NOBODY
            gone = "The last deed is gone" if self.mine else "The mine is empty"
            self.tell(f"{gone}. Everyone shows their cards.", Pace.HOLD, "score", reveal=True)

    def result(self) -> Result:
        scores = self.standing()
        deeds = [
            sum(card in DEEDS for card in cards) for cards in map(tuple.__add__, self.hands, self.fenced)
        ]
        ranks = list(zip(scores, deeds, strict=True))
        best = max(ranks)
        why = f"{who(ranks.index(best))} owns the town, with {count(best[0], 'point')}"
        if ranks.count(best) > 1:
            why = f"The town is shared, at {count(best[0], 'point')} and {count(best[1], 'deed')} each"
        elif scores.count(best[0]) > 1:
            why += " and more deeds"
        return Result.ranked(scores, f"{why}.", ranks)

    def progress(self) -> str:
        if self.phase is Phase.END or not self.round:
            return f"After {count(self.round, 'round')}" if self.round else "Setting up"
        if self.place != NOBODY:
            return f"Round {self.round}: the {PLACES[self.place]}"
        rolling = self.phase not in (Phase.SURVEY, Phase.SETTLE)
        return f"Round {self.round}, roll {self.roll}" if rolling else f"Round {self.round}"

    def private(self) -> bool:
        return self.phase in (Phase.KEEP, Phase.TURN, Phase.PICK)

    def routine(self) -> bool:
        if self.phase is Phase.PICK:
            return len(self.drawn) == 1
        return self.phase in (Phase.ROB, Phase.REMEDY) and len(self.moves()) == 1
