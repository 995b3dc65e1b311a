"""Plays each game to its end on phones, with pictures: `python -m tests.phones.tour FOLDER [GAME...]`."""

import json
import os
import sys
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

import tabletop
from tests.phones.browsing import chromium, gather, play_on
from tests.phones.calling import laptop

MOST = 12  # pictures of a game


def tour(browser, game, folder):
    seats = max(game.players[0], min(2, game.players[-1]))
    people = 1 if game.minutes > 20 else min(2, seats)
    match = tabletop.Match(game, seats, game.presets["recommended"], seed=1)
    driver = laptop(match, ",".join(["human"] * people + ["easy"] * (seats - people)), ["Ana", "Ben"])
    phones, shots = gather(browser, driver, device_scale_factor=1.5), {}

    def shoot(phone):
        page = json.loads(phone.guest.sent)
        kind = (
            page["line"].split()[2:4] if page.get("due") else "",
            "board" in page,
            "Confirm" in str(page.get("foot")),
        )
        if repr(kind) not in shots and len(shots) < MOST:
            phone.picture(scratch := folder / "scratch.png")
            shots[repr(kind)] = (
                Image.open(scratch).convert("RGB").resize((360, 640), Image.Resampling.LANCZOS)
            )
            scratch.unlink()

    play_on(driver, phones, Random(0), shoot)
    across = min(6, len(shots))
    sheet = Image.new("RGB", (368 * across, 648 * -(-len(shots) // across)), "white")
    for number, shot in enumerate(shots.values()):
        sheet.paste(shot, (368 * (number % across), 648 * (number // across)))
    sheet.save(folder / f"{game.id}.png")
    for phone in phones:
        phone.context.close()
    driver.app.dismiss_phones()
    print(f"{game.id}: over after {len(match.steps)} steps", flush=True)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    (where := Path(sys.argv[1])).mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, chromium() as launched:
        os.environ["TABLETOP_HOME"] = home
        for one in tabletop.catalog():
            if one.id in (sys.argv[2:] or [one.id]):
                tour(launched, one, where)
