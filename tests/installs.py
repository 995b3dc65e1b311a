"""Installs the last commit from a wheel, an sdist and a git URL, and plays a match from each.

    python -m tests.installs [--pygame-ce]

It needs the package index, and uses the Python that runs it.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
MATCH = """
import platform, time, pygame, tabletop
from tabletop.bots.worker import Worker
from tabletop.checks.driver import Driver
from tabletop.host.lessons import Lesson
from tabletop.scenes.play.ways import invite_phones
from urllib.request import ProxyHandler, build_opener

games = tabletop.catalog()
assert all(Lesson.of(game).pages and "## Goal" in game.page() for game in games)
driver = Driver.at_table("hidden-war", "human,hard", worker=Worker())
while driver.until_move(watch=lambda: time.sleep(0.002)):
    driver.app.draw()
    driver.make(driver.match.moves()[0])
room = invite_phones(driver.app)
assert b"main.js" in build_opener(ProxyHandler({})).open(room.url).read()
driver.app.close()
flavour = "pygame-ce" if getattr(pygame, "IS_CE", False) else "pygame"
print(f"Python {platform.python_version()}, {flavour}, {len(games)} games: {driver.match.result.why}")
"""


def fresh(folder):
    venv.create(folder, with_pip=True)
    return folder / ("Scripts" if os.name == "nt" else "bin")


def pip(scripts, *arguments):
    subprocess.run([scripts / "python", "-m", "pip", "-qq", *arguments], check=True)


def main():
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        os.environ.pop("PYTHONPATH", None)
        os.environ.update(SDL_VIDEODRIVER="dummy", TABLETOP_HOME=name, PYGAME_HIDE_SUPPORT_PROMPT="1")
        subprocess.run(["git", "clone", "-q", ROOT, scratch / "clone"], check=True)
        pip(builder := fresh(scratch / "builder"), "install", "build")
        build = [builder / "python", "-m", "build", "-o", scratch / "dist", scratch / "clone"]
        subprocess.run(build, check=True, capture_output=True)
        (wheel,), (sdist,) = (scratch.glob(f"dist/*.{suffix}") for suffix in ("whl", "tar.gz"))
        for kind, source in {
            "wheel": wheel,
            "sdist": sdist,
            "git": f"git+{(scratch / 'clone').as_uri()}",
        }.items():
            pip(scripts := fresh(scratch / kind), "install", source)
            if "--pygame-ce" in sys.argv:
                pip(scripts, "uninstall", "-y", "pygame")
                pip(scripts, "install", "pygame-ce")
            for folder in (scratch / "dist", ROOT):
                subprocess.run([scripts / "tabletop", "games"], cwd=folder, check=True, capture_output=True)
                print(f"{kind}, run in {folder.name}: ", end="", flush=True)
                subprocess.run([scripts / "python", "-c", MATCH], cwd=folder, check=True)


if __name__ == "__main__":
    main()
