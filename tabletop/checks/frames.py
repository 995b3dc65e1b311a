"""The secrecy check on the screen itself: twin matches must give the same frames, sounds and pauses."""

from collections import deque
from collections.abc import Callable, Iterator
from random import Random
from zlib import crc32

from tabletop.checks.case import Case, expect, once
from tabletop.checks.driver import Driver
from tabletop.checks.twins import Twins, twins
from tabletop.engine.catalog import Game
from tabletop.engine.players import seated
from tabletop.engine.rules import Setup, parse
from tabletop.host.sharing import Wait
from tabletop.scenes.play.table import Play
from tabletop.scenes.play.trays import OPENERS
from tabletop.scenes.play.ways import can_sit_side_by_side
from tabletop.store.shelf import Sitting

FRAME = 0.13
DRAWN = 14  # frames compared pixel by pixel; the rest are compared as lists of what would be drawn
SIZE = (480, 270)

Film = Callable[[Twins, list[str]], list[object]]


@once
def twin_matches_give_a_seat_the_same_frames_sounds_and_pauses(case: Case) -> None:
    compared = check_frames(case.game, case.setup)
    expect(compared or not case.game.rules.secret_verbs, "no twins were found to compare")


@once
def the_last_person_leaves_nothing_behind_for_the_next(case: Case) -> None:
    if case.players > 1 and case.game.rules.guarded():
        check_frames(
            case.game, case.setup, _passed_on, lambda pair: pair.start.actor >= 0 and pair.seat is not None
        )


@once
def side_by_side_twins_give_the_same_pixels_outside_the_open_trays(case: Case) -> None:
    if case.players > 1 and can_sit_side_by_side(case.game, 2):
        compared = check_frames(case.game, case.setup, _beside, lambda pair: pair.seat is None)
        expect(compared, "no twins were found to compare")


def check_frames(
    game: Game, setup: Setup, film: Film | None = None, fits: Callable[[Twins], bool] = lambda _: True
) -> int:
    """Raise `Leak` if a screen differs between twins. Returns how many pairs were compared."""
    compared = set()
    for pair in filter(
        fits, (pair for seed in range(3) for pair in twins(game, setup, Random(seed), forks=2))
    ):
        kind = parse(pair.moves[0][pair.fork]).verb, pair.seat is None
        if kind not in compared and (length := _restful_length(pair, 4)):
            compared.add(kind)
            first, second = ((film or _alone)(pair, moves[:length]) for moves in pair.moves)
            if first != second:
                raise pair.leak("its frames, sounds or pauses differ")
    return len(compared)


def _restful_length(pair: Twins, most: int) -> int:
    """The longest start of the twins, past their fork, after which the table waits for a choice."""
    state, lengths = pair.game.rules(pair.setup), [0]
    for length, move in enumerate(pair.moves[0], 1):
        state.step(move)
        if length > pair.fork and state.actor >= 0 and not state.routine():
            lengths.append(length)
    return lengths[min(most, len(lengths) - 1)]


def _sit(pair: Twins, moves: list[str], people: list[int | None], beside: bool = False) -> Driver:
    """At the fork, with chance and the bots keeping to the moves."""
    setup, driver = pair.setup, Driver(SIZE)
    match = Case(pair.game, setup.players, setup.options, setup.revision).match(moves=moves[: pair.fork])
    players = seated([None if seat in people else "easy" for seat in range(setup.players)])
    driver.app.preferences.side_by_side = beside
    driver.app.go(Play(driver.app, Sitting.new(match, players), script=moves))
    return driver


def _frame(driver: Driver, drawn: bool) -> object:
    """All that is seen and heard now, but for what is inside an open tray."""
    stage, picture = driver.scene.stage, driver.picture() if drawn else None
    for side in (0, 1):
        if picture and driver.play.trays.is_open(side):
            box, to_pixels = driver.play.trays.box(side), driver.app.viewport.to_pixels
            picture.paste(0, [round(edge) for at in (box.at(0, 0), box.at(1, 1)) for edge in to_pixels(at)])  # type: ignore[arg-type]
    hands = stage.controls.pointer, stage.controls.focus, stage.controls.held, stage.refusal
    shown = list(stage.motion.frames(stage.now)), stage.layout.refusals, sorted(stage.layout.clicks)
    return shown, hands, list(driver.sounds), picture and crc32(picture.tobytes())


def _roll(driver: Driver, make: Callable[[str], object]) -> Iterator[None]:
    """Play the script out, stopping at each frame."""
    still: deque[bool] = deque(maxlen=4)
    while not (len(still) == 4 and all(still)):
        yield
        waiting, move = driver.waiting_for(), driver.play.host.scripted()
        if waiting is Wait.MOVE and move:
            make(move)
        elif waiting not in (None, Wait.MOVE):
            driver.go_on()
        driver.wait(FRAME)
        still.append(not driver.play.host.scripted() and driver.play.laptop.wait in (Wait.MOVE, Wait.BOT))


def _alone(pair: Twins, moves: list[str]) -> list[object]:
    """All that the seat is shown from the fork on."""
    driver = _sit(pair, moves, [pair.seat])
    return [_frame(driver, number < DRAWN) for number, _ in enumerate(_roll(driver, driver.play._move))]


def _passed_on(pair: Twins, moves: list[str]) -> list[object]:
    """What is shown, when two people pass the laptop, each time that it leaves the one whose move forks."""
    maker = pair.start.actor
    driver = _sit(pair, moves, [maker, pair.seat])
    frames, private = list[object](), False

    def make(move: str) -> None:
        if driver.mover == driver.play.host.actor:
            driver.make(move, "clicks" if len(moves) % 2 else "keys")
        else:  # the script keeps to the rules' order
            driver.play.host.submit(driver.play.host.actor, move, driver.play.host.clock)
            driver.play._advance()

    for _ in _roll(driver, make):
        if private and driver.play.laptop.viewer != maker:
            driver.sounds.clear()
            frames.append(_frame(driver, True))
        private = driver.play.laptop.viewer == maker or (private and driver.scene is not driver.play)
    return frames


def _beside(pair: Twins, moves: list[str]) -> list[object]:
    """Every frame of the public table, with each move made as a person would make it."""
    people = list(dict.fromkeys([max(0, pair.start.actor), 0, 1]))[:2]
    driver, frames = _sit(pair, moves, [*people], beside=True), list[object]()
    wait = driver.wait

    def filmed(seconds: float) -> None:
        wait(seconds)
        frames.append(_frame(driver, len(frames) < 2 * DRAWN))

    driver.wait = filmed  # type: ignore[method-assign]
    for key in OPENERS:
        driver.key(key)
    deque(_roll(driver, driver.make))
    return frames
