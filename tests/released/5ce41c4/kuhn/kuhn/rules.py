from dataclasses import dataclass

from tabletop.engine import CHANCE, OVER, Pace, Result, Rules, SeatView, who

RANKS = ("jack", "queen", "king")
HIDDEN = "?"


@dataclass(frozen=True)
class View(SeatView):
    cards: tuple[str, ...]
    said: tuple[str, ...]
    stakes: tuple[int, ...]
    shown: bool


class State(Rules[View]):
    view_type = View
    secret_verbs = frozenset({"deal"})

    def __init__(self, setup):
        self.actor, self.cards, self.said, self.stakes, self.shown = CHANCE, [], [], [1, 1], False

    def odds(self):
        return {f"deal {rank}": 1 for rank in RANKS if rank not in self.cards}

    def moves(self):
        return ["call", "fold"] if "bet" in self.said else ["bet", "check"]

    def play(self, move):
        if move.verb == "deal":
            seat, rank = len(self.cards), move.words[0]
            self.cards.append(rank)
            self.whisper(seat, f"{who(seat)} is dealt the {rank}.", f"{who(seat)} is dealt a card.")
            self.actor = 0 if seat else CHANCE
            return
        seat = self.actor
        self.said.append(move.verb)
        self.stakes[seat] += move.verb in ("bet", "call")
        self.tell(f"{who(seat)} {move.verb}s.")
        if move.verb == "call" or self.said == ["check", "check"]:
            self.shown = True
            self.tell(f"The {self.cards[0]} meets the {self.cards[1]}.", Pace.SLOW, reveal=True)
        self.actor = OVER if self.shown or move.verb == "fold" else 1 - seat

    def result(self):
        ranks = [RANKS.index(card) for card in self.cards]
        winner = ranks.index(max(ranks)) if self.shown else len(self.said) % 2
        won = self.stakes[1 - winner]
        why = f"{who(winner)} has the higher card." if self.shown else f"{who(1 - winner)} folded."
        return Result([winner], [won if seat == winner else -won for seat in (0, 1)], why)

    def progress(self):
        return f"A pot of {sum(self.stakes)}"

    def view(self, seat):
        cards = [card if self.shown or owner == seat else HIDDEN for owner, card in enumerate(self.cards)]
        return View(seat, self.actor, tuple(cards), tuple(self.said), tuple(self.stakes), self.shown)

    def face_up(self, seat):
        return View(seat, self.actor, tuple(self.cards), tuple(self.said), tuple(self.stakes), True)

    @classmethod
    def imagine(cls, view, rng):
        unseen = [rank for rank in rng.sample(RANKS, len(RANKS)) if rank not in view.cards]
        state = cls(None)
        state.cards = [unseen.pop() if card == HIDDEN else card for card in view.cards]
        state.actor, state.shown = view.actor, view.shown
        state.said, state.stakes = list(view.said), list(view.stakes)
        return state
