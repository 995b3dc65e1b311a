"""Stained Glass: ten rounds of drafting dice into a window, with three tools that bend the rules."""

from dataclasses import replace
from random import Random
from typing import Self

from tabletop.engine import CHANCE, OVER, Move, Pace, Result, who
from tabletop.engine.words import count, listed, signed

from .aims import AIMS, tally
from .dice import COLOURS, DICE, NAMES, SHADES, colour_of, die_of
from .patterns import DIFFICULTIES, PATTERNS
from .rounds import Rounds
from .tools import TOOLS, shifts
from .view import COLOUR_LINE, DRAWN, HIDDEN, LINES, ROUNDS, TOKEN_LINE, Phase, View
from .window import CELLS, Window

SHIFTS = tuple(tuple(f"move {start} {goal}" for goal in CELLS) for start in CELLS)
_ROLLS = tuple(tuple(f"roll {colour} {shade + 1}" for shade in range(SHADES)) for colour in COLOURS)


class State(Rounds):
    view_type = View
    secret_verbs = frozenset({"colour"})

    def odds(self) -> dict[str, int]:
        match self.phase:
            case Phase.ROLL:
                return {
                    roll: left for left, rolls in zip(self.bag, _ROLLS, strict=True) if left for roll in rolls
                }
            case Phase.REROLL | Phase.BELLOWS:
                colour = colour_of(self.held if self.phase is Phase.REROLL else self.pool[self.slot])
                return dict.fromkeys(_ROLLS[colour], 1)
            case Phase.REDRAW:
                return {
                    f"draw {colour}": left for colour, left in zip(COLOURS, self.bag, strict=True) if left
                }
        return dict.fromkeys(self._setup_draws(), 1)

    def _setup_draws(self) -> list[str]:
        if len(self.colours) < self.players:
            return [f"colour {name}" for colour, name in enumerate(COLOURS) if colour not in self.colours]
        if len(self.aims) < DRAWN:
            return [f"aim {aim}" for aim in AIMS if aim not in self.aims]
        if len(self.tools) < DRAWN:
            return [f"tool {tool}" for tool in TOOLS if tool not in self.tools]
        taken, difficulty = {window.pattern for window in self.windows}, DIFFICULTIES[len(self.offers)]
        return [
            f"offer {p.name}" for p in PATTERNS.values() if p.difficulty == difficulty and p.name not in taken
        ]

    def moves(self) -> list[str]:
        match self.phase:
            case Phase.TURN:
                sets = [] if self.drafted else [move for die in self._on_offer() for move in self._sets(die)]
                return [*sets, *(f"use {tool}" for tool in self.tools if not self.hindrance(tool)), "pass"]
            case Phase.PATTERN:
                return [f"pattern {name}" for name in self.offers]
            case Phase.TAKE:
                return [f"take {NAMES[die]}" for die in self._takeable(self.tool)]
            case Phase.SHADE:
                return [f"shade {shade + 1}" for shade in self._shades()]
            case Phase.SWAP:
                return [f"swap {NAMES[die]}" for die in set(self._leftovers())]
            case Phase.SET:
                return list(self._sets(self.held, TOOLS[self.tool].waiver))
        found = shifts(self.windows[self.actor], self.tool, self._leftovers(), self.moved)
        moves = [SHIFTS[start][goal] for start, goal in found]
        return [*moves, "stop"] if self.tool == "swatch" and self.moved is not None else moves

    def play(self, move: Move) -> None:
        words = move.words
        match move.verb:
            case "roll":
                self._roll(DICE[move.text[5:]])
            case "set":
                self._set(DICE[move.text[4:-3]], CELLS.index(words[2]))
            case "pass":
                self.tell(f"{who(self.actor)} {'ends the turn' if self.drafted or self.tool else 'passes'}.")
                self._end_turn()
            case "use":
                self._use(words[0])
            case "take":
                self._take(DICE[move.text[5:]])
            case "draw":
                self._redraw(COLOURS.index(words[0]))
            case "shade":
                self._change(die_of(colour_of(self.held), move.numbers[0] - 1), "makes it")
            case "swap":
                self._swap(DICE[move.text[5:]])
            case "move":
                self._move(CELLS.index(words[0]), CELLS.index(words[1]))
            case "stop":
                self.tell(f"{who(self.actor)} moves no second die.")
                self._go_on()
            case "pattern":
                self._choose(words[0])
            case _:
                self._set_up(move.verb, words[0])

    # Before the first round.

    def _set_up(self, verb: str, name: str) -> None:
        if verb == "colour":
            seat = len(self.colours)
            self.colours += (COLOURS.index(name),)
            self.whisper(
                seat, f"{who(seat)}'s secret colour is {name}.", f"{who(seat)} gets a secret colour."
            )
        elif verb == "aim":
            self.aims += (name,)
            self.tell(f"An aim is drawn: {AIMS[name].title}.", Pace.BRISK)
        elif verb == "tool":
            self.tools += (name,)
            self.tell(f"A tool is drawn: the {TOOLS[name].title}.", Pace.BRISK)
        else:
            self.offers += (name,)
            self.tell(f"{who(len(self.windows))} is offered {name.title()}.", Pace.BRISK)
            if len(self.offers) == len(DIFFICULTIES):
                self.actor, self.phase = len(self.windows), Phase.PATTERN

    def _choose(self, name: str) -> None:
        seat = self.actor
        self.windows.append(Window(name))
        self.tokens[seat], self.offers = PATTERNS[name].difficulty, ()
        self.actor, self.phase = CHANCE, Phase.ROLL if len(self.windows) == self.players else Phase.SETUP
        self.tell(f"{who(seat)} chooses {name.title()}, and takes {self.tokens[seat]} tokens.")

    # The end.

    def _tallies(self) -> list[tuple[int, ...]]:
        seats = zip(self.windows, self.colours, self.tokens, strict=True)
        return [tally(window, self.aims, colour, tokens) for window, colour, tokens in seats]

    def _count(self) -> None:
        self.phase = Phase.COUNT
        if self.listener:
            shown = listed(f"{who(seat)} {COLOURS[colour]}" for seat, colour in enumerate(self.colours))
            self.tell(f"The secret colours: {shown}.", Pace.SLOW, "count", reveal=True)
            titles = [*(AIMS[aim].title for aim in self.aims), "Secret colour", "Tokens left", "Empty cells"]
            for title, line in zip(titles, zip(*self._tallies(), strict=True), strict=True):
                self.counted += 1
                points = listed(f"{who(seat)} {signed(points)}" for seat, points in enumerate(line))
                self.tell(f"{title}: {points}.", Pace.HOLD if self.counted == LINES else Pace.SLOW, "count")
        self.actor, self.counted = OVER, LINES

    def result(self) -> Result:
        ranks = [(sum(lines), lines[COLOUR_LINE], lines[TOKEN_LINE]) for lines in self._tallies()]
        best, second = sorted(ranks, reverse=True)[:2]
        winner = who(ranks.index(best))
        if best[0] > second[0]:
            why = f"{winner} has the finest window, by {count(best[0] - second[0], 'point')}."
        elif best[1] > second[1]:
            why = f"Level on points, {winner} has more pips in the secret colour."
        elif best[2] > second[2]:
            why = f"Level on points and secret colour, {winner} has more tokens left."
        else:
            why = "Level on points, secret colour and tokens."
        return Result.ranked([rank[0] for rank in ranks], why, by=ranks)

    def progress(self) -> str:
        if self.phase in (Phase.SETUP, Phase.PATTERN):
            return "Choosing patterns"
        return "The count" if self.phase is Phase.COUNT else f"Round {self.round + 1} of {ROUNDS}"

    def private(self) -> bool:
        return False  # the one secret is peeked at

    def retractable(self, move: Move) -> bool:
        """Anything but the very last turn's end, which shows the secret colours."""
        if self.round + 1 < ROUNDS or len(self.queue) > 1:
            return True
        after = self.copy()
        after.play(move)
        return after.actor != OVER

    def standing(self) -> list[int]:
        return (
            [sum(lines) for lines in self._tallies()]
            if len(self.windows) == self.players
            else [0] * self.players
        )

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), colours=tuple(self.colours))

    def view(self, seat: int | None) -> View:
        shown = self.phase is Phase.COUNT
        return View(
            seat,
            self.actor,
            self.players,
            self.phase,
            self.round,
            tuple(colour if shown or owner == seat else HIDDEN for owner, colour in enumerate(self.colours)),
            self.aims,
            self.tools,
            tuple(self.paid),
            self.offers,
            tuple(self.windows),
            tuple(self.tokens),
            tuple(self.bag),
            tuple(self.pool),
            self.track,
            self.queue,
            self.drafted,
            self.tool,
            self.slot,
            self.held,
            self.moved,
            self.counted,
        )

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        unseen = [colour for colour in range(len(COLOURS)) if colour not in view.colours]
        rng.shuffle(unseen)
        state.colours = tuple(unseen.pop() if colour == HIDDEN else colour for colour in view.colours)
        state.actor, state.players, state.phase, state.round = (
            view.actor,
            view.players,
            view.phase,
            view.round,
        )
        state.aims, state.tools, state.paid, state.offers = (
            view.aims,
            view.tools,
            list(view.paid),
            view.offers,
        )
        state.windows, state.tokens, state.bag = list(view.windows), list(view.tokens), list(view.bag)
        state.pool, state.track, state.queue = list(view.pool), view.track, view.queue
        state.drafted, state.tool, state.slot, state.held = view.drafted, view.tool, view.slot, view.held
        state.moved, state.counted = view.moved, view.counted
        return state
