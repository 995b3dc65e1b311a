"""Plays the app as a person would: through pygame's event queue, on a clock of its own."""

from collections.abc import Callable, Mapping, Sequence
from math import inf
from random import Random
from typing import Any, Literal, Self

import pygame
from PIL.Image import Image

from tabletop.bots.worker import Worker
from tabletop.checks.case import Flaw, expect
from tabletop.engine.catalog import catalog
from tabletop.engine.match import Match
from tabletop.engine.players import LEVELS, seated
from tabletop.engine.rules import parse
from tabletop.host.sharing import Wait
from tabletop.scenes.app import App
from tabletop.scenes.bars import DOOR_KEY
from tabletop.scenes.launch import open_file
from tabletop.scenes.manager import Scene
from tabletop.scenes.menus.library import Library
from tabletop.scenes.play.table import Play
from tabletop.scenes.play.trays import OPENERS
from tabletop.stage.aiming import Aim
from tabletop.stage.controls import ECHO
from tabletop.stage.keyboard import SCANCODES
from tabletop.stage.legibility import flaws
from tabletop.stage.routes import route, tray_route
from tabletop.stage.sprites import to_image
from tabletop.stage.window import Window
from tabletop.store.shelf import Sitting
from tabletop.table.geometry import Point, shifted
from tabletop.table.layout import Layout

How = Literal["drag", "clicks", "keys"]
_KEYS = {"return": pygame.K_RETURN, "escape": pygame.K_ESCAPE}
_PARTS = (0.5, 0.3, 0.7, 0.15, 0.85, 0.08, 0.92)


class QuickWorker(Worker):
    """Stands in for the bots' process, and answers at once with any legal move."""

    _move = ""  # nothing is asked in a scripted match

    def start(self) -> Any:
        pass

    def ask(self, level: str, seed: int, view: Mapping[str, Any], samples: int = 1) -> None:
        self._move = Random(f"{seed} {len(view['log'])}").choice(view["moves"])

    def answer(self) -> dict[str, float]:
        return {self._move: 1.0} if self._move else {}

    def _put(self, question: Mapping[str, Any]) -> None:
        pass

    def _latest(self) -> Mapping[str, Any]:
        return {"report": {"done": 1}}


class Driver:
    """A `newcomer` has opened no game yet, and so is offered each lesson."""

    def __init__(
        self, size: tuple[int, int] = (1280, 720), worker: Worker | None = None, newcomer: bool = False
    ) -> None:
        pygame.display.init()
        pygame.event.clear()
        self.app = App(Window(size), Library, open_file, worker or QuickWorker())
        self.app.phones_at = "127.0.0.1:0"  # whatever is clicked, no port opens to the network
        if not newcomer:
            self.app.preferences.opened = [game.id for game in catalog()]
            self.app.preferences.trays_taught, self.app.preferences.notes = True, False
        self.gestures = self.passes = 0  # clicks, drags and keys; and times that a hand was opened
        self.sounds: list[str] = []
        self.app.speaker.play = self.sounds.append  # type: ignore[method-assign, assignment]
        self.app.go_home()

    @classmethod
    def at_table(
        cls,
        match: Match | str,
        seats: str,
        size: tuple[int, int] = (1280, 720),
        names: Sequence[str] = (),
        worker: Worker | None = None,
        beside: bool = False,
    ) -> Self:
        driver = cls(size, worker)
        driver.app.preferences.side_by_side = beside
        driver.sit(match, seats, names)
        return driver

    def sit(self, match: Match | str, seats: str, names: Sequence[str] = ()) -> None:
        """`seats` is such as "human,hard"."""
        levels = [next((level for level in LEVELS if level == seat), None) for seat in seats.split(",")]
        match = Match(match, len(levels), seed=1) if isinstance(match, str) else match
        self.app.go(Play(self.app, Sitting.new(match, seated(levels, names)), seed=1))

    @property
    def scene(self) -> Scene:
        return self.app.scene

    @property
    def layout(self) -> Layout:
        return self.scene.stage.layout

    @property
    def play(self) -> Play:
        table = self.app.scenes[0]
        assert isinstance(table, Play)
        return table

    @property
    def match(self) -> Match:
        return self.play.host.match

    def post(self, kind: int, **details: Any) -> None:
        pygame.event.post(pygame.event.Event(kind, **details))
        self.wait(0.01)

    def wait(self, seconds: float) -> None:
        self.app.step(pygame.event.get(), self.app.now + seconds)

    def settle(self) -> None:
        """Let the app do all that it would in idle moments."""
        while self.scene.preparing or self.scene.stale:
            self.scene.prepare()
            self.wait(0)

    def picture(self) -> Image:
        self.app.draw()
        return to_image(self.app.window.surface)

    def expect_legible(self) -> None:
        found = list(flaws(self.layout, self.app.viewport.bounds))
        expect(not found, "\n".join(found))

    def resize(self, size: tuple[int, int]) -> None:
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])

    def mouse(self, kind: int, point: Point, button: int = 1) -> None:
        x, y = self.app.viewport.to_pixels(point)
        self.post(kind, pos=(round(x), round(y)), button=button, rel=(0, 0), buttons=(0, 0, 0))

    def key(self, name: str, mod: int = 0) -> None:
        self.gestures += 1
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.stroke(kind, name, mod)

    def stroke(self, kind: int, name: str, mod: int = 0) -> None:
        """A key goes down or comes up, on a US keyboard."""
        self.post(
            kind, key=_KEYS.get(name) or pygame.key.key_code(name), mod=mod, scancode=SCANCODES.get(name, 0)
        )

    def spot(self, key: str, held: str = "") -> Point:
        """A point at which the pointer really reaches a piece."""
        controls, box = self.scene.stage.controls, self.layout.pieces[key].box
        for point in (box.at(across, down) for down in _PARTS for across in _PARTS):
            near = [(point[0] + dx, point[1] + dy) for dx in (-1, 1) for dy in (-1, 1)]
            if all((controls.target(held, p) if held else controls.pick(p)) == key for p in near):
                return point
        raise Flaw(f"the pointer cannot reach {key!r}")

    def click(self, key: str | Point, held: str = "") -> None:
        self.gestures += 1
        point = self.spot(key, held) if isinstance(key, str) else key
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def drag(self, source: str, target: str | Point) -> None:
        self.gestures += 1
        start = self.spot(source)
        end = self.spot(target, source) if isinstance(target, str) else target
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.carry((start[0] + 12, start[1] - 12), end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def carry(self, start: Point, end: Point) -> None:
        """Move the pointer from one point to another."""
        self.mouse(pygame.MOUSEMOTION, start)
        self.mouse(pygame.MOUSEMOTION, end)

    def enter_on(self, key: str) -> None:
        controls = self.scene.stage.controls
        if not controls.keyboard:
            self.key("tab")
        for _ in controls.stops():
            if controls.focus != key:
                self.key("tab")
        expect(controls.focus == key, f"the keyboard cannot reach {key!r}")
        self.key("return")

    def gesture(self, source: str, target: str | None, how: How) -> None:
        if how == "keys":
            for key in filter(None, (source, target)):
                self.enter_on(key)
        elif target and how == "drag":
            self.drag(source, target)
        else:
            self.click(source)
            if target:
                self.click(target, source)

    def throw(self, aim: Aim, move: str, power: int, how: How) -> None:
        """Line the throw up, and let go when any sway or meter comes round to it."""
        sling, number = aim.sling, parse(move).numbers[0]
        angling = parse(move).verb == sling.verbs[0]
        wanted = (
            (number, power or sling.powers[len(sling.powers) // 2]) if angling else (sling.angles[0], number)
        )
        self.gestures += how != "keys"
        grip = sling.area.at(0.42, 0.4)
        end = shifted(grip, *sling.pull(*wanted))
        if how == "keys":
            self.key("space")
            ups = ("up", "down") if sling.mirrored else ("down", "up")
            for now, goal, keys in zip(
                (aim._angle, aim._power), wanted, (ups, ("left", "right")), strict=True
            ):
                for _ in range(abs(goal - round(now))):
                    self.key(keys[goal > now])
        else:
            self.mouse(pygame.MOUSEBUTTONDOWN, grip)
            self.carry(grip, end)
        for _ in range(1000):
            if aim.throw(self.app.now + 0.01)[not angling] == number:
                break
            self.wait(0.01)
        if how == "keys":
            self.key("space")
        else:
            self.mouse(pygame.MOUSEBUTTONUP, end)

    def make(self, move: str, how: How = "drag", power: int = 0) -> None:
        """Make one of the `moves` with real input. For the angle of a throw, its power follows."""
        host, seat = self.play.host, self.mover
        before = host.story.steps
        self.wait(ECHO)
        if move not in self.play.table.moves and self.play.laptop.door is not None:
            self.enter(how)
            self.until_move(how)
        if not (self.play.sides and self.choose_in_tray(move)):
            path = [] if self.layout.sling else route(self.play.table_for, self.play.draft, move)
            if aim := self.scene.stage.controls.aim:
                self.throw(aim, move, power, how)
            for source, target in path:
                self.wait(ECHO * ((source, target) != path[0]))
                self.gesture(source, target, how)
            if self.waiting_for() == "Dialog" and len(host._made) == before:
                self.wait(ECHO)
                self.gesture("Do it anyway", None, how)
        made = host._made[before : before + 1]
        expect(made == [(seat, move)], f"the gestures for {move!r}, by {how}, made {made}")

    @property
    def mover(self) -> int:
        return self.play.laptop.mover

    @property
    def moves(self) -> list[str]:
        """All that the person to move may do, wherever it is done."""
        return sorted(self.play.host.state_for(self.mover).moves())

    def choose_in_tray(self, move: str, seat: int | None = None) -> bool:
        """Make a move by a tray's keys. False if it is to be made on the table instead."""
        play, trays = self.play, self.play.trays
        side = play.sides.index(self.mover if seat is None else seat)
        if move in play.table.moves and not trays.is_open(side):
            return False
        draft = trays.corners[side].draft if trays.is_open(side) else {}
        path = tray_route(lambda draft: play.tray_for(side, draft)[0].actions, draft, move)
        if bool(path) != trays.is_open(side):
            self.key(OPENERS[side])
        for action in path:
            self.key(trays.corners[side].keys[trays.corners[side].actions.index(action)])
        return bool(path)

    def enter(self, how: How = "drag") -> None:
        """Open a hand, from the hand-off or the open table."""
        self.passes += 1
        self.key(DOOR_KEY[-1].lower()) if how == "keys" else self.click("door")

    def waiting_for(self) -> Wait | str | None:
        """What a person must do now, or None if the table will go on by itself."""
        if self.scene is not self.play:
            return type(self.scene).__name__
        return self.play.laptop.wait if self.play.due == inf else None

    def tick(self) -> None:
        """Let time pass until the table's next beat."""
        self.wait(max(0.0, self.play.due - self.app.now))

    def go_on(self, how: How = "drag") -> None:
        """Pass whatever stands between two moves."""
        self.wait(0.8)
        if "door" in self.layout.guarded:
            self.enter(how)
        elif how == "keys":
            self.key("return")
        else:
            self.click("Everyone is looking" if self.waiting_for() == "Dialog" else "go on")

    def until_move(self, how: How = "drag", watch: Callable[[], None] = lambda: None) -> bool:
        """Go on to a person's next move. False if the match ends first. `watch` is called at every stop."""
        while (waiting := self.waiting_for()) not in (Wait.MOVE, "Outcome"):
            watch()
            if self.waiting_for() != waiting:
                continue
            if waiting:
                self.go_on(how)
            else:
                self.tick()
        watch()
        return waiting is Wait.MOVE
