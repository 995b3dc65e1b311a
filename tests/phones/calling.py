"""Phones with no socket and no browser: they read pages as data, and send gestures."""

import json
import sys
from random import Random

import tabletop
from tabletop.checks.driver import Driver
from tabletop.checks.suite import sandbox
from tabletop.phones.server import Letter
from tabletop.phones.wire import Hello, Pull, Tap
from tabletop.scenes.play.ways import invite_phones


def laptop(match, seats, names=()):
    """A driver at a match, in the lobby."""
    driver = Driver()
    invite_phones(driver.app)
    driver.sit(match, seats, names)
    return driver


def offers(page, parts=("tabs", "things", "choices", "foot")):
    return [choice for part in parts for choice in page.get(part, ()) if "id" in choice]


def onward(page, rng):
    """Something to tap that leads on; or, at a dead end, back."""
    foot = {choice["text"]: choice for choice in offers(page, ["foot"])}
    choices = offers(page, ["things", "choices"])
    return foot.get("Confirm") or foot.get("Go on") or rng.choice(choices or [foot.get("Back")])


class Caller:
    """It stands in for its own link."""

    def __init__(self, driver, token):
        self.driver, self.token, self.closed = driver, token, None
        self.got, self.page = [], {}
        self.say(Hello())

    def send(self, text, wanted):
        self.got.append((text, dict(wanted)))
        self.page = json.loads(text)

    def close(self, why):
        self.closed = why

    def say(self, message):
        self.driver.app.phones._post(Letter(self, message))
        settle(self.driver)

    @property
    def offered(self):
        return offers(self.page)

    def find(self, words):
        return next((choice for choice in self.offered if choice.get("text", "").startswith(words)), None)

    def tap(self, words):
        assert self.find(words), (words, self.page)
        self.say(Tap(self.find(words)["id"]))

    def type(self, name):
        self.say(Tap(self.page["field"]["id"], name))

    def act(self, rng):
        """Tap something that leads on."""
        if sling := self.page.get("board", {}).get("sling"):
            self.say(Pull(rng.randint(*sling["angles"]), rng.randint(*sling["powers"]), sling["id"]))
        else:
            self.say(Tap(onward(self.page, rng)["id"]))

    def move(self, rng):
        host, clock = self.driver.play.host, self.driver.play.host.clock
        for _ in range(500):
            self.act(rng)
            if host.clock != clock:
                return
        raise AssertionError(f"no tap makes a move on {self.page}")


def settle(driver, seconds=0):
    driver.wait(seconds)
    while driver.app.phones and driver.app.phones.busy:
        driver.wait(0)


def seat_all(driver, seats=None):
    """A phone for each person, or for some; and start."""
    callers = []
    for seat in driver.play.host.people if seats is None else seats:
        callers.append(caller := Caller(driver, f"token {seat}"))
        caller.tap(driver.play.host.players[seat].name)
    driver.wait(1)
    driver.key("return")
    settle(driver)
    return callers


def until_due(driver, callers):
    """The first phone that has a move to make; or None, once the match is over."""
    for _ in range(2000):
        for caller in callers:
            if caller.page.get("due"):
                return caller
            if caller.find("Go on"):
                caller.tap("Go on")
        if driver.play.host.over and driver.scene is not driver.play:
            return None
        settle(driver, 5)
    raise AssertionError(f"everybody waits: {[caller.page.get('line') for caller in callers]}")


def play_out(driver, callers, rng, moves=10**9):
    while moves and (caller := until_due(driver, callers)):
        caller.move(rng)
        moves -= 1


if __name__ == "__main__":
    for game in (game for game in tabletop.catalog() if game.id in (sys.argv[1:] or [game.id])):
        for seats in game.players:
            with sandbox():
                match = tabletop.Match(game, seats, game.presets["recommended"], seed=seats)
                table = laptop(match, ",".join(["human"] * seats))
                play_out(table, seat_all(table), Random(seats))
                table.app.dismiss_phones()
            print(f"{game.id} for {seats}: over after {len(match.steps)} steps", flush=True)
