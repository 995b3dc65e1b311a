"""Pictures of a match as it is played, one for each new kind of moment.

python -m tests.tour GAME FOLDER [--seats human,hard] [--size 1280x720] [--seed N] [--option NAME=VALUE]
"""

import argparse
import os
import re
import tempfile
from pathlib import Path
from random import Random

from PIL import Image


def moment(driver):
    """What kind of moment this is: its cue, its choices and how its prompt begins."""
    if driver.scene is not driver.play:
        return type(driver.scene).__name__
    words = re.sub(
        r"[^a-z ]", "", re.sub(r"\b[A-Z]\w*", "", driver.layout.pieces["prompt"].look.text)
    ).split()
    moves = driver.moves if driver.waiting_for() is driver.play.laptop.wait.MOVE else ()
    verbs = sorted({move.split()[0] for move in moves})
    return "-".join([driver.layout.cue, *(verbs or words[:2])]).strip("-")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seats", default="human,hard")
    parser.add_argument("--size", default="1280x720")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--after", type=int, default=0, help="steps to play before the first picture")
    parser.add_argument("--option", action="append", default=[])
    parser.add_argument("--side", action="store_true", help="side by side, with the mover's tray open")
    parser.add_argument("--lesson", action="store_true", help="each page of the lesson instead")
    parser.add_argument("--review", action="store_true", help="a look back over the example save instead")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", TABLETOP_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        write(args, lesson(args) if args.lesson else review(args) if args.review else tour(args))


def tour(args):
    import tabletop
    from tabletop.checks.driver import Driver
    from tabletop.cli import _size
    from tabletop.commands import find, options_of

    match = tabletop.Match(
        args.game, args.seats.count(",") + 1, options_of(find(args.game), args.option), args.seed
    )
    driver = Driver.at_table(match, args.seats, _size(args.size), ["Ada", "Benedict"], beside=args.side)
    rng, pictures = Random(args.seed), {}

    def watch():
        if (kind := moment(driver)) not in pictures and len(match.steps) >= args.after:
            driver.scene.stage.motion.finish()
            driver.scene.stage.controls.pointer = None
            for side, seat in enumerate(driver.play.sides):
                if seat == driver.mover and driver.play.laptop.wait.name == "MOVE":
                    driver.play.trays.hold(side, down=True)
            pictures[kind] = driver.picture()
            driver.play.trays.close(0, 1)

    while driver.until_move(watch=watch):
        driver.make(rng.choice(driver.moves))
    driver.wait(1)
    driver.key("escape")
    return pictures | {"end": driver.picture()}


def lesson(args):
    from tabletop.checks.driver import Driver
    from tabletop.checks.teaching import follow_lesson
    from tabletop.cli import _size
    from tabletop.commands import find
    from tabletop.scenes.play.lesson import Learn

    driver, pictures = Driver(_size(args.size)), {}
    driver.app.go(Learn(driver.app, find(args.game)))
    seconds = follow_lesson(driver, lambda _: pictures.update({f"page{len(pictures) + 1}": driver.picture()}))
    print(f"The lesson takes about {seconds:.0f} seconds.")
    return pictures


def review(args):
    import tabletop
    from tabletop.checks.driver import Driver
    from tabletop.cli import _size
    from tests.examples import SAVES

    match = tabletop.load(SAVES / f"{args.game}-finished.json")
    driver = Driver.at_table(match, "human" + ",hard" * (match.players - 1), _size(args.size), ["Ada"])
    driver.wait(1)
    driver.click("Look back")
    pictures = {}
    for sixth in range(6):
        driver.scene.index = len(driver.scene.told.moments) * sixth // 6 + 1
        driver.scene.refresh()
        pictures[f"review{sixth}"] = driver.picture()
    return pictures


def write(args, pictures):
    args.folder.mkdir(parents=True, exist_ok=True)
    for old in args.folder.glob(f"{args.game}-*.png"):
        old.unlink()
    images = list(pictures.values())
    for number, (kind, image) in enumerate(pictures.items()):
        image.save(args.folder / f"{args.game}-{number:02}-{kind}.png", compress_level=1)
    for start in range(0, len(images), 6):
        sheet = Image.new("RGB", (1920, 1620))
        for n, image in enumerate(images[start : start + 6]):
            sheet.paste(image.resize((960, 540), Image.Resampling.LANCZOS), (n % 2 * 960, n // 2 * 540))
        sheet.save(args.folder / f"{args.game}-sheet{start // 6}.png", compress_level=1)
    print(*sorted(path.name for path in args.folder.glob(f"{args.game}-*.png")))


if __name__ == "__main__":
    main()
