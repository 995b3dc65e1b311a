"""Phones that are real browsers, at a laptop that runs on the driver's clock."""

import json
import shutil
import time
from contextlib import contextmanager
from functools import cached_property

from tests.phones.calling import offers, onward

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic", "--disable-gpu"]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
PATIENCE = 60
SHOWN = "[...document.querySelectorAll('[data-id]')].map((one) => one.dataset.id)"
AIM = """(id) => {
    const button = document.querySelector(`[data-id="${id}"]`);
    button.scrollIntoView({block: 'nearest'});
    const box = button.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + Math.min(30, box.height / 2)];
}"""
FLAWS = """() => [...document.querySelectorAll('button, input')].filter((one) => one.offsetParent)
    .filter((one) => Math.min(one.offsetWidth, one.offsetHeight) < 44 || one.scrollWidth > one.clientWidth + 1
        || one.getBoundingClientRect().right > innerWidth).map((one) => one.outerHTML)"""


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET) as it,
    ):
        yield it


class Phone:
    def __init__(self, browser, driver, url=None, **device):
        self.driver, self.errors = driver, []
        self.context = browser.new_context(**PHONE | device)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(url or driver.app.phones.url)
        self._touched = None

    def until(self, condition, seconds=0.01):
        """Let the laptop run until something holds; or until the page says so, if it is words."""
        holds = (
            (lambda: condition in self.page.inner_text("body")) if isinstance(condition, str) else condition
        )
        end = time.monotonic() + PATIENCE
        while not holds():
            assert time.monotonic() < end, (condition, self.page.inner_text("body"), self.errors)
            self.driver.wait(seconds)
            time.sleep(0.004)
        assert not self.errors

    @cached_property
    def guest(self):
        self.until(lambda: self.page.evaluate("sessionStorage.token") in self.driver.app.phones.guests, 0)
        return self.driver.app.phones.guests[self.page.evaluate("sessionStorage.token")]

    def settle(self):
        """Until it shows the laptop's latest page."""
        self.until(lambda: self.guest.sent and not self.driver.app.phones.busy and self._is_up_to_date(), 0)

    def _is_up_to_date(self):
        offered = {choice["id"] for choice in offers(json.loads(self.guest.sent))}
        throwing = bool(self.page.locator("body.throwing").count())
        return set(self.page.evaluate(SHOWN)) == offered and throwing == bool(self.sling)

    @property
    def sling(self):
        """The throw that the laptop now asks for, if any."""
        return json.loads(self.guest.sent).get("board", {}).get("sling")

    def tap(self, words):
        self.until(words)
        self.touch(self.page.get_by_role("button", name=words).first.get_attribute("data-id"))
        self.settle()

    def touch(self, name):
        """A real touch; not so near the last that the page takes it for a slip."""
        guest, heard, at = self.guest, self.guest.heard, self.page.evaluate(AIM, name)
        if self._touched and abs(at[0] - self._touched[0]) + abs(at[1] - self._touched[1]) < 20:
            at = at[0] + (14 if at[0] >= self._touched[0] else -14), at[1]
        self._touched = at
        self.page.touchscreen.tap(*at)
        self.until(lambda: guest.heard is not heard, 0)
        assert guest.heard.id == name

    def swipe(self, *fingers):
        """Each finger is a start and an end, in pixels from the middle of the table."""
        box, session = self.page.locator("#pane").bounding_box(), self.context.new_cdp_session(self.page)
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, part in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1), ("touchEnd", None)):
            points = [
                {"x": x + a + (c - a) * part, "y": y + b + (d - b) * part, "id": number}
                for number, ((a, b), (c, d)) in enumerate(fingers if part is not None else ())
            ]
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        session.detach()

    def act(self, rng):
        """Tap something that leads on, if there is anything. Returns whether there was."""
        self.settle()
        assert not self.page.evaluate(FLAWS)
        page, heard = json.loads(self.guest.sent), self.guest.heard
        if self.sling:
            self.swipe(((-60, 40), (rng.randrange(-20, 70), rng.randrange(-70, -10))))
            self.until(lambda: self.guest.heard is not heard, 0)
        elif choice := onward(page, rng):
            self.touch(choice["id"])
        return self.guest.heard is not heard

    def picture(self, path):
        """Once every picture on the page has come."""
        self.settle()
        link = self.guest.link
        self.until(lambda: not link._ordered.is_set(), 0)
        self.page.wait_for_timeout(150)
        self.page.screenshot(path=path)


def gather(browser, driver, **device):
    """A phone for each person; and start."""
    phones = []
    for seat in driver.play.host.people:
        phones.append(phone := Phone(browser, driver, **device))
        phone.tap(driver.play.host.players[seat].name)
    driver.key("return")
    return phones


def _is_due(guest):
    return '"due":true' in guest.sent or '"Go on"' in guest.sent


def play_on(driver, phones, rng, each=lambda phone: None):
    """To the end of the match, by taps alone."""
    host = driver.play.host
    while not (host.over and driver.scene is not driver.play):
        driver.wait(0)
        driver.app.phones.tell()
        for phone, guest in zip(phones, driver.app.phones.seats.values(), strict=True):
            while _is_due(guest) and (phone.settle() or _is_due(guest)):
                each(phone)
                assert phone.act(rng) or not _is_due(guest), guest.sent
        driver.wait(1)
