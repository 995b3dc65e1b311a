"""The package of docs/adding-a-game.md, installed and played."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGE = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r"^`([\w/]+\.\w+)`.*?^```\w+\n(.*?)^```", PAGE, re.DOTALL | re.MULTILINE))


@pytest.fixture
def site(tmp_path):
    for name, text in FILES.items():
        path = tmp_path / "source" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    return install(tmp_path / "source", tmp_path / "site")


def install(source, site):
    offline = ["--no-index", "--no-build-isolation", "--quiet"]
    subprocess.run([sys.executable, "-m", "pip", "install", *offline, "--target", site, source], check=True)
    return site


def run(site, *arguments):
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join([str(site), str(ROOT)])}
    return subprocess.run([sys.executable, *arguments], env=environment, capture_output=True, text=True)


def test_kuhn_poker_is_under_150_lines_and_passes_every_check(site):
    assert sum(FILES[f"kuhn/{name}.py"].count("\n") for name in ("rules", "layout")) < 150
    checked = run(site, "-m", "tabletop", "check", "kuhn")
    assert (checked.returncode, checked.stdout.splitlines()[-1]) == (0, "kuhn passes every check."), (
        checked.stdout
    )
    assert checked.stdout.count("ok  ") > 20


def test_a_leak_is_shown_with_its_two_matches_and_what_differed(site):
    rules = site / "kuhn" / "rules.py"
    rules.write_text(rules.read_text().replace("self.shown or owner == seat", "len(self.cards) == 2"))
    checked = run(site, "-m", "tabletop", "check", "kuhn")
    assert checked.returncode == 1
    shown = (
        r"FAIL  twin matches give a seat the same views\n.*heard the same in\n +\['deal .*\n +\['deal .*\n"
    )
    assert re.search(shown + r".*the view differs:\n.*View\(.*\n.*View\(", checked.stdout)


@pytest.mark.parametrize("module", ["__init__", "art", "layout"])
def test_a_plug_in_that_will_not_import_leaves_the_library_working_and_names_a_log(site, home, module):
    (site / "kuhn" / f"{module}.py").write_text("import no_such_module")
    script = """
import sys, pygame
from tabletop.checks.driver import Driver
from tabletop.scenes.menus.library import Library

driver = Driver((320, 180))
app = driver.app
pygame.event.post(pygame.event.Event(pygame.TEXTINPUT, text="kuhn"))
if sys.argv[1] == "layout":  # it is loaded only for a match
    pygame.time.set_timer(pygame.event.Event(pygame.KEYDOWN, key=pygame.K_RETURN), 100)
present = app.window.present
app.window.present = lambda: app.quit() if app.notice and isinstance(app.scene, Library) else present()
app.run(app.go_home)
driver.settle()
print(app.notice, len(driver.layout.clicks) > 8)
"""
    ran = run(site, "-c", script, module)
    assert ran.stdout.strip().endswith(f"{home / 'tabletop.log'} True"), ran.stderr
    assert "no_such_module" in (home / "tabletop.log").read_text()
    assert "Traceback" not in run(site, "-m", "tabletop", "games").stderr
