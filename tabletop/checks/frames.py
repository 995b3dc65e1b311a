"""The secrecy check on the screen itself: twin matches must give the same frames, sounds and pauses."""

from collections import deque
from collections.abc import Sequence
from random import Random
from zlib import crc32

from tabletop.checks.case import Case, expect, once
from tabletop.checks.driver import Driver, QuickWorker
from tabletop.checks.twins import Twins, twins
from tabletop.engine.catalog import Game
from tabletop.engine.match import Match
from tabletop.engine.rules import Setup, parse
from tabletop.host.session import Wait

FRAME = 0.13
DRAWN = 14  # frames compared pixel by pixel; the rest are compared as lists of what would be drawn


@once
def twin_matches_give_a_seat_the_same_frames_sounds_and_pauses(case: Case) -> None:
    compared = check_frames(case.game, case.setup)
    expect(compared or not case.game.rules.secret_verbs, "no twins were found to compare")


def check_frames(game: Game, setup: Setup, matches: int = 3) -> int:
    """Raise `Leak` if a seat's screen differs between twins. Returns how many pairs were compared."""
    compared = set()
    for pair in (pair for seed in range(matches) for pair in twins(game, setup, Random(seed), forks=2)):
        kind = parse(pair.moves[0][pair.fork]).verb, pair.seat is None
        if kind not in compared and (length := _restful_length(pair, 4)):
            compared.add(kind)
            first, second = (_film(pair, moves[:length]) for moves in pair.moves)
            if first != second:
                raise pair.leak("its frames, sounds or pauses differ")
    return len(compared)


class _Script(QuickWorker):
    """Chance and the bots play the moves of a recorded match."""

    def __init__(self, match: Match, moves: Sequence[str]) -> None:
        super().__init__()
        self._match, self._moves = match, moves
        match.roll = self._roll  # type: ignore[method-assign]

    def next(self) -> str:
        done = len(self._match.steps)
        return self._moves[done] if done < len(self._moves) else ""

    def answer(self) -> dict[str, float]:
        return {self.next(): 1.0} if self.next() else {}

    def _roll(self) -> str:
        move = self.next()
        self._match.play(move)
        return move


def _restful_length(pair: Twins, most: int) -> int:
    """The longest start of the twins, past their fork, after which the table waits for a choice."""
    state, lengths = pair.game.rules(pair.setup), [0]
    for length, move in enumerate(pair.moves[0], 1):
        state.step(move)
        if length > pair.fork and state.actor >= 0 and not state.routine():
            lengths.append(length)
    return lengths[min(most, len(lengths) - 1)]


def _film(pair: Twins, moves: list[str]) -> list[object]:
    """All that the seat is shown from the fork on."""
    match = Case(pair.game, pair.setup.players, pair.setup.options, pair.setup.revision).match(
        moves=moves[: pair.fork]
    )
    script = _Script(match, moves)
    seats = ",".join("human" if seat == pair.seat else "easy" for seat in range(match.players))
    driver = Driver.at_table(match, seats, (480, 270), worker=script)
    frames: list[object] = []
    still: deque[bool] = deque(maxlen=4)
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
