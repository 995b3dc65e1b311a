"""Plays the app as a person would: through pygame's event queue, on a clock of its own."""

from math import inf
from random import Random

import pygame

import tabletop
from tabletop.engine.players import seated
from tabletop.engine.session import Wait
from tabletop.engine.shelf import Sitting
from tabletop.scenes.app import App
from tabletop.scenes.library import Library
from tabletop.scenes.play import Play
from tabletop.scenes.window import Window
from tabletop.table.routes import route
from tabletop.table.sprites import to_image

KEYS = {"return": pygame.K_RETURN, "escape": pygame.K_ESCAPE}


class QuickWorker:
    """Stands in for the bots' process, and answers at once with any legal move."""

    def start(self):
        pass

    def close(self):
        pass

    def ask(self, level, seed, view, samples=1):
        self.move = Random(f"{seed} {len(view['log'])}").choice(view["moves"])

    def answer(self):
        return {self.move: 1.0}


class Driver:
    def __init__(self, size=(1280, 720), worker=None, newcomer=False):
        pygame.display.init()
        pygame.event.clear()
        self.app = App(Window(size), Library, worker or QuickWorker())
        if not newcomer:
            self.app.preferences.opened = [game.id for game in tabletop.catalog()]
        self.sounds = []
        self.app.speaker.play = self.sounds.append
        self.app.go_home()

    @classmethod
    def at_table(cls, match, seats, size=(1280, 720), names=(), worker=None):
        """`seats` is such as "human,hard"."""
        driver = cls(size, worker)
        match = tabletop.Match(match, len(seats.split(",")), seed=1) if isinstance(match, str) else match
        players = seated([None if seat == "human" else seat for seat in seats.split(",")], names)
        driver.app.go(Play(driver.app, Sitting.new(match, players), seed=1))
        return driver

    @property
    def scene(self):
        return self.app.scene

    @property
    def layout(self):
        return self.scene.stage.layout

    @property
    def play(self):
        return self.app.scenes[0]

    @property
    def match(self):
        return self.play.session.match

    def post(self, kind, **details):
        pygame.event.post(pygame.event.Event(kind, **details))
        self.wait(0.01)

    def wait(self, seconds):
        self.app.step(pygame.event.get(), self.app.now + seconds)

    def picture(self):
        self.app.draw()
        return to_image(self.app.window.surface)

    def resize(self, size):
        pygame.display.set_mode(size, pygame.RESIZABLE)
        self.post(pygame.VIDEORESIZE, size=size, w=size[0], h=size[1])

    def mouse(self, kind, point, button=1):
        x, y = self.app.viewport.to_pixels(point)
        self.post(kind, pos=(round(x), round(y)), button=button, rel=(0, 0), buttons=(0, 0, 0))

    def key(self, name, mod=0):
        code = KEYS.get(name) or pygame.key.key_code(name)
        self.post(pygame.KEYDOWN, key=code, mod=mod)
        self.post(pygame.KEYUP, key=code, mod=mod)

    def spot(self, key, held=""):
        """A point at which the pointer really reaches a piece."""
        controls, box = self.scene.stage.controls, self.layout.pieces[key].box
        parts = (0.5, 0.3, 0.7, 0.15, 0.85, 0.08, 0.92)
        for point in (box.at(across, down) for down in parts for across in parts):
            near = [(point[0] + dx, point[1] + dy) for dx in (-1, 1) for dy in (-1, 1)]
            if all((controls.target(held, p) if held else controls.pick(p)) == key for p in near):
                return point
        raise AssertionError(f"the pointer cannot reach {key!r}")

    def click(self, key, held=""):
        point = self.spot(key, held) if isinstance(key, str) else key
        self.mouse(pygame.MOUSEBUTTONDOWN, point)
        self.mouse(pygame.MOUSEBUTTONUP, point)

    def drag(self, source, target):
        start = self.spot(source)
        end = self.spot(target, source) if isinstance(target, str) else target
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.mouse(pygame.MOUSEMOTION, (start[0] + 12, start[1] - 12))
        self.mouse(pygame.MOUSEMOTION, end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def enter_on(self, key):
        controls = self.scene.stage.controls
        for _ in controls.stops():
            if controls.focus != key:
                self.key("tab")
        assert controls.focus == key
        self.key("return")

    def gesture(self, source, target, how):
        if how == "keys":
            for key in filter(None, (source, target)):
                self.enter_on(key)
        elif target and how == "drag":
            self.drag(source, target)
        else:
            self.click(source)
            if target:
                self.click(target, source)

    def make(self, move, how="drag"):
        """Make a move with real input: "drag", "clicks" or "keys"."""
        before = len(self.match.steps)
        path = route(self.play.table_for, self.play._draft, move)
        self.wait(0.35)
        for source, target in path:
            self.gesture(source, target, how)
        assert self.match.steps[before][1] == move

    def waiting_for(self):
        """What a person must do now, or None if the table will go on by itself."""
        if self.scene is not self.play:
            return type(self.scene).__name__
        wait = self.play.session.wait
        return wait if self.play._due == inf else None

    def tick(self):
        """Let time pass until the table's next beat."""
        self.wait(max(0.0, self.play._due - self.app.now))

    def go_on(self, how="drag"):
        """Pass whatever stands between two moves."""
        self.wait(0.8)
        key = {"HandOff": "enter", "Dialog": "Everyone is looking"}.get(self.waiting_for(), "go on")
        self.key("return") if how == "keys" else self.click(key)

    def until_move(self, how="drag", watch=lambda: None):
        """Go on to a person's next move. False if the match ends first. `watch` is called at every stop."""
        while (waiting := self.waiting_for()) not in (Wait.MOVE, "Outcome"):
            watch()
            self.go_on(how) if waiting else self.tick()
        watch()
        return waiting is Wait.MOVE
