"""Stained Glass: ten rounds of drafting dice into a window, with three tools that bend the rules."""

from dataclasses import replace
from random import Random
from typing import Self

from tabletop.engine import CHANCE, Count, Ending, Move, Pace, Result, who
from tabletop.engine.words import count

from . import rounds
from .aims import AIMS, line_names
from .dice import COLOURS, DICE, NAMES, SHADES, colour_of, die_of, shade_of
from .patterns import DIFFICULTIES, PATTERNS
from .position import Position
from .tools import TOOLS, shifts
from .view import COLOUR_LINE, DRAWN, HIDDEN, ROUNDS, TOKEN_LINE, Phase, View
from .window import CELLS, Window

SHIFTS = tuple(tuple(f"move {start} {goal}" for goal in CELLS) for start in CELLS)
_ROLLS = tuple(tuple(f"roll {colour} {shade + 1}" for shade in range(SHADES)) for colour in COLOURS)
_TURN = ("queue", "drafted", "tool", "slot", "held", "moved")
_WHOLE = (*_TURN, "actor", "players", "phase", "round", "aims", "tools", "offers", "track", "counted")
_LISTS = ("paid", "windows", "tokens", "bag", "pool")


class State(Position):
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
                sets = [] if self.drafted else [move for die in self.on_offer() for move in self.sets(die)]
                return [*sets, *(f"use {tool}" for tool in self.tools if not self.hindrance(tool)), "pass"]
            case Phase.PATTERN:
                return [f"pattern {name}" for name in self.offers]
            case Phase.TAKE:
                return [f"take {NAMES[die]}" for die in self.takeable(self.tool)]
            case Phase.SHADE:
                return [
                    f"shade {shade + 1}"
                    for shade in range(SHADES)
                    if self.tool == "crucible" or abs(shade - shade_of(self.held)) == 1
                ]
            case Phase.SWAP:
                return [f"swap {NAMES[die]}" for die in set(self.leftovers())]
            case Phase.SET:
                return list(self.sets(self.held, TOOLS[self.tool].waiver))
        found = shifts(self.windows[self.actor], self.tool, self.leftovers(), self.moved)
        moves = [SHIFTS[start][goal] for start, goal in found]
        return [*moves, "stop"] if self.tool == "swatch" and self.moved is not None else moves

    def play(self, move: Move) -> None:
        words = move.words
        match move.verb:
            case "roll":
                rounds.roll(self, DICE[move.text[5:]])
            case "set":
                rounds.set_die(self, DICE[move.text[4:-3]], CELLS.index(words[2]))
            case "pass":
                self.tell(
                    f"{who(self.actor)} {'ends the turn' if self.drafted or self.tool else 'passes'}.",
                    Pace.BRISK if self.drafted else Pace.PLAIN,
                )
                rounds.end_turn(self)
            case "use":
                rounds.use(self, words[0])
            case "take":
                rounds.take(self, DICE[move.text[5:]])
            case "draw":
                rounds.redraw(self, COLOURS.index(words[0]))
            case "shade":
                rounds.change(self, die_of(colour_of(self.held), move.numbers[0] - 1), "makes it")
            case "swap":
                rounds.swap(self, DICE[move.text[5:]])
            case "move":
                rounds.shift(self, CELLS.index(words[0]), CELLS.index(words[1]))
            case "stop":
                self.tell(f"{who(self.actor)} moves no second die.")
                rounds.go_on(self)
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

    def result(self) -> Result:
        ranks = [(sum(lines), lines[COLOUR_LINE], lines[TOKEN_LINE]) for lines in self.tallies()]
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

    def endings(self) -> list[Ending]:
        now, tip = self.round + 1, "After the last round the windows are counted, and the highest total wins."
        return [Ending(f"Ends after round {ROUNDS}", now, ROUNDS, tip, "Last round!" * (now == ROUNDS))]

    def reckoning(self) -> list[Count]:
        return list(map(Count, line_names(self.aims), zip(*self.tallies(), strict=True)))

    def private(self) -> bool:
        return False  # the one secret is peeked at

    def teaches(self, move: Move) -> bool:
        return False

    def standing(self) -> list[int]:
        return (
            [sum(lines) for lines in self.tallies()]
            if len(self.windows) == self.players
            else [0] * self.players
        )

    def face_up(self, seat: int) -> View:
        return replace(self.view(seat), colours=tuple(self.colours))

    def view(self, seat: int | None) -> View:
        shown = self.phase is Phase.COUNT
        colours = tuple(
            colour if shown or owner == seat else HIDDEN for owner, colour in enumerate(self.colours)
        )
        public = {name: getattr(self, name) for name in _WHOLE}
        public |= {name: tuple(getattr(self, name)) for name in _LISTS}
        return View(seat, colours=colours, **public)

    @classmethod
    def imagine(cls, view: View, rng: Random) -> Self:
        state = cls.__new__(cls)
        unseen = [colour for colour in range(len(COLOURS)) if colour not in view.colours]
        rng.shuffle(unseen)
        state.colours = tuple(unseen.pop() if colour == HIDDEN else colour for colour in view.colours)
        vars(state).update({name: getattr(view, name) for name in _WHOLE})
        vars(state).update({name: list(getattr(view, name)) for name in _LISTS})
        return state
