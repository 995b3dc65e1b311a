"""The rules of a round: rolling the pool, setting dice, the tools, and the count after the last."""

from tabletop.engine import CHANCE, OVER, Pace, who
from tabletop.engine.words import count, each, listed, signed

from .aims import AIMS, line_names
from .dice import COLOURS, NAMES, NO_DIE, colour_of, die_of, flipped, pips
from .position import Position
from .tools import TOOLS, Job, shifts
from .view import LINES, ROUNDS, Phase
from .window import CELLS


def roll(state: Position, die: int) -> None:
    if state.phase is Phase.REROLL:
        change(state, die, "rolls")
    elif state.phase is Phase.BELLOWS:
        state.pool[state.slot] = die
        state.tell(f"A die is rolled again: {NAMES[die]}.", Pace.BRISK, "roll")
        _blow(state, state.slot + 1)
    else:
        state.bag[colour_of(die)] -= 1
        state.pool.append(die)
        if state.listener:
            state.tell(f"Out of the bag comes a {NAMES[die]}.", Pace.BRISK, "roll")
        if len(state.pool) > 2 * state.players:
            out = tuple((state.round + step) % state.players for step in range(state.players))
            state.queue = out + out[::-1]
            state.actor, state.phase = out[0], Phase.TURN


def set_die(state: Position, die: int, cell: int) -> None:
    seat, before = state.actor, state.windows[state.actor]
    if state.phase is Phase.TURN:
        state.pool[state.pool.index(die)] = NO_DIE
    after = state.windows[seat] = before.put(die, cell)
    state.drafted, state.held = True, NO_DIE
    if state.listener:
        gains = {AIMS[aim].title: AIMS[aim].score(after) - AIMS[aim].score(before) for aim in state.aims}
        earned = [f"{title} {signed(gain)}" for title, gain in gains.items() if gain]
        aims = f" ({listed(earned)})" if earned else ""
        state.tell(f"{who(seat)} sets a {NAMES[die]} in {CELLS[cell].upper()}{aims}.", cue="set")
    go_on(state)


def go_on(state: Position) -> None:
    """The turn goes on while there is a die to draft or a tool to use."""
    state.actor, state.phase, state.slot, state.moved = state.queue[0], Phase.TURN, 0, None
    if state.drafted and all(map(state.hindrance, state.tools)):
        end_turn(state)


def end_turn(state: Position) -> None:
    state.queue, state.drafted, state.tool = state.queue[1:], False, ""
    if state.queue:
        state.actor = state.queue[0]
        return
    left = tuple(die for die in state.pool if die != NO_DIE)
    state.track, state.pool = (*state.track, left), []
    state.actor, state.phase = CHANCE, Phase.ROLL
    state.tell(f"Round {state.round + 1} ends, and leaves {count(len(left), 'die', 'dice')} on the track.")
    if len(state.track) == ROUNDS:
        _count(state)
    else:
        state.round += 1


def _count(state: Position) -> None:
    state.phase = Phase.COUNT
    if state.listener:
        shown = each("has", (COLOURS[colour] for colour in state.colours))
        state.tell(f"The secret colours: {shown}.", Pace.SLOW, "count", reveal=True)
        for title, line in zip(line_names(state.aims), zip(*state.tallies(), strict=True), strict=True):
            state.counted += 1
            points = each("scores", map(signed, line))
            state.tell(f"{title}: {points}.", Pace.HOLD if state.counted == LINES else Pace.SLOW, "count")
    state.actor, state.counted = OVER, LINES


def use(state: Position, tool: str) -> None:
    seat, cost = state.actor, state.cost(tool)
    state.tokens[seat] -= cost
    state.paid[state.tools.index(tool)] += cost
    state.tool = tool
    if tool == "candle":
        state.queue = (seat, seat, *(other for other in state.queue if other != seat))
    gain = ", to take two turns in a row" * (tool == "candle")
    state.tell(f"{who(seat)} pays {count(cost, 'token')} for the {TOOLS[tool].title}{gain}.", cue="tool")
    if tool == "candle":
        go_on(state)
    elif tool == "bellows":
        _blow(state, 0)
    else:
        state.phase = Phase.TAKE if TOOLS[tool].job is Job.DRAFT else Phase.MOVE


def _blow(state: Position, first: int) -> None:
    """The bellows roll the next die of the pool, from this place on."""
    slots = [slot for slot in range(first, len(state.pool)) if state.pool[slot] != NO_DIE]
    if slots:
        state.actor, state.phase, state.slot = CHANCE, Phase.BELLOWS, slots[0]
    else:
        go_on(state)


def take(state: Position, die: int) -> None:
    state.slot = state.pool.index(die)
    state.pool[state.slot], state.held, state.drafted = NO_DIE, die, True
    state.tell(f"{who(state.actor)} takes a {NAMES[die]}.")
    match state.tool:
        case "wash":
            state.phase = Phase.SHADE
        case "mirror":
            change(state, flipped(die), "turns it over to")
        case "kiln":
            state.actor, state.phase = CHANCE, Phase.REROLL
        case "crucible":
            state.bag[colour_of(die)] += 1
            state.actor, state.phase, state.held = CHANCE, Phase.REDRAW, NO_DIE
            state.tell("It goes back into the bag.")
        case "tongs":
            state.phase = Phase.SWAP
        case _:
            state.phase = Phase.SET


def redraw(state: Position, colour: int) -> None:
    state.bag[colour] -= 1
    state.actor, state.phase, state.held = state.queue[0], Phase.SHADE, die_of(colour, 0)
    state.tell(f"{who(state.actor)} draws a {COLOURS[colour]} die.", Pace.SLOW)


def swap(state: Position, die: int) -> None:
    track = [list(dice) for dice in state.track]
    dice = next(dice for dice in track if die in dice)
    dice[dice.index(die)] = state.held
    state.track = tuple(map(tuple, track))
    change(state, die, "trades it for")


def change(state: Position, die: int, deed: str) -> None:
    """The drafted die has become this one. It must be set if it can be."""
    seat = state.queue[0]
    state.actor, state.phase, state.held = seat, Phase.SET, die
    if state.listener:
        state.tell(
            f"{who(seat)} {deed} a {NAMES[die] if state.tool == 'tongs' else pips(die)}.", cue="change"
        )
    if not state.windows[seat].spots(die):
        state.pool[state.slot], state.held = die, NO_DIE
        state.tell("It fits nowhere, and goes back to the pool.", Pace.SLOW)
        go_on(state)


def shift(state: Position, start: int, goal: int) -> None:
    seat, first = state.actor, state.moved is None
    window = state.windows[seat] = state.windows[seat].moved(start, goal)
    if state.listener:
        way = f"from {CELLS[start].upper()} to {CELLS[goal].upper()}"
        state.tell(f"{who(seat)} moves the {NAMES[window.dice[goal]]} {way}.")
    if first and TOOLS[state.tool].dice == 2 and any(shifts(window, state.tool, (), goal)):
        state.moved = goal
    else:
        go_on(state)
