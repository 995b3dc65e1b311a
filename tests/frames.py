"""The secrecy check on the screen itself: twin matches must give the same frames, sounds and pauses."""

from collections import deque
from random import Random
from zlib import crc32

import tabletop
from tabletop.engine.checks import twins
from tabletop.engine.rules import parse
from tabletop.engine.session import Wait
from tests.driver import Driver, QuickWorker

FRAME = 0.13
DRAWN = 14  # frames compared pixel by pixel; the rest are compared as lists of what would be drawn


class Script(QuickWorker):
    """Chance and the bots play the moves of a recorded match."""

    def __init__(self, match, moves):
        self.match, self.moves = match, moves
        match.roll = self.roll

    def next(self):
        done = len(self.match.steps)
        return self.moves[done] if done < len(self.moves) else None

    def roll(self):
        move = self.next()
        self.match.play(move)
        return move

    def answer(self):
        return {self.next(): 1.0} if self.next() else {}


def _restful_length(pair, most):
    """The longest start of the twins, past their fork, after which the table waits for a choice."""
    state, lengths = pair.game.rules(pair.setup), [0]
    for length, move in enumerate(pair.moves[0], 1):
        state.step(move)
        if length > pair.fork and state.actor >= 0 and not state.routine():
            lengths.append(length)
    return lengths[min(most, len(lengths) - 1)]


def film(pair, moves):
    """All that the seat is shown from the fork on."""
    match = tabletop.Match(pair.game, pair.setup.players, pair.setup.options)
    for move in moves[: pair.fork]:
        match.play(move)
    script = Script(match, moves)
    seats = ",".join("human" if seat == pair.seat else "easy" for seat in range(match.players))
    driver, frames, still = Driver.at_table(match, seats, (480, 270), worker=script), [], deque(maxlen=4)
    while not (len(still) == 4 and all(still)):
        stage = driver.scene.stage
        pixels = len(frames) < DRAWN and crc32(driver.picture().tobytes())
        frames.append(
            (list(stage.motion.frames(stage.now)), stage.layout.refusals, list(driver.sounds), pixels)
        )
        waiting = driver.waiting_for()
        if waiting is Wait.MOVE and script.next():
            driver.play.act(script.next())
        elif waiting is Wait.BEAT:
            driver.key("space")
        driver.wait(FRAME)
        still.append(not script.next() and driver.play.session.wait is not Wait.BEAT)
    return frames


def check_frames(game, setup, matches=3):
    """Raise `Leak` if a seat's screen differs between twins. Returns how many pairs were compared."""
    compared = set()
    for pair in (pair for seed in range(matches) for pair in twins(game, setup, Random(seed), forks=2)):
        kind = parse(pair.moves[0][pair.fork]).verb, pair.seat is None
        if kind not in compared and (length := _restful_length(pair, 4)):
            compared.add(kind)
            first, second = (film(pair, moves[:length]) for moves in pair.moves)
            if first != second:
                raise pair.leak("its frames, sounds or pauses differ")
    return len(compared)
