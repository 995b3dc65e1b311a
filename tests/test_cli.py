import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image

import tabletop
from tabletop.cli import main, windowed

ROOT = Path(__file__).parents[1]
SAVE = str(ROOT / "saves" / "versus.json")


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "invalid choice"),
        ("play chess", "unknown game 'chess'"),
        ("play versus --seats human", "for 2 players, not 1"),
        ("play versus --seats human,genius", "unknown seat 'genius'"),
        ("play versus --option deck=7", "45 or 50"),
        ("play versus --option deck", "NAME=VALUE"),
        ("play versus --seed x", "--seed"),
        ("resume", "no match to resume"),
        ("resume nowhere.json", "nowhere.json: cannot be read"),
        ("shot SAVE --seat 2 -o x.png", "no seat 2"),
        ("shot SAVE --step 9999 -o x.png", "no step 9999"),
        ("shot SAVE --size big -o x.png", "not a size"),
        ("shot SAVE --size 0x0 -o x.png", "pixels"),
        ("shot SAVE --size 64x64 -o /no/such/folder/x.png", "cannot be written"),
        ("shot SAVE -o x.psd", "cannot be written as .psd"),
        ("shot SAVE -o x.what", "cannot be written as .what"),
        ("shot SAVE --size 64x64 -o x.xbm", "x.xbm: cannot be written"),
        ("shot SAVE --size 64x64 -o .", "cannot be written"),
        ("arena versus --seats hard,wise", "unknown entrant 'wise'"),
        ("arena versus --seats hard,easy --matches 0", "positive"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(command, cause, capsys):
    assert main([SAVE if word == "SAVE" else word for word in command.split()]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1)
    assert cause in error


def test_games_lists_the_catalog(capsys):
    assert main(["games", "--json"]) == 0
    listed = {game["id"]: game for game in json.loads(capsys.readouterr().out)}
    assert listed.keys() == {game.id for game in tabletop.catalog()}
    assert (listed["versus"]["players"], listed["versus"]["options"]["deck"]) == ([2], [45, 50])


def test_shot_draws_the_step_and_seat_asked_for(tmp_path):
    pictures = set()
    for extra in ([], ["--seat", "0"], ["--seat", "1"], ["--seat", "0", "--step", "12"]):
        assert main(["shot", SAVE, "--size", "320x200", "-o", str(tmp_path / "a.png"), *extra]) == 0
        with Image.open(tmp_path / "a.png") as picture:
            assert picture.size == (320, 200)
            pictures.add(picture.tobytes())
    assert len(pictures) == 4


def test_arena_prints_each_entrants_share_with_its_interval(capsys):
    assert (
        main(["arena", "hidden-war", "--seats", "first,random", "--matches", "20", "--jobs", "1", "--json"])
        == 0
    )
    report = json.loads(capsys.readouterr().out)
    assert (report["game"], report["matches"]) == ("hidden-war", 20)
    assert [entrant["name"] for entrant in report["entrants"]] == ["first", "random"]
    assert all(entrant["low"] < entrant["share"] < entrant["high"] for entrant in report["entrants"])


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere there is always a display")
def test_no_display_is_a_message():
    bare = {key: value for key, value in os.environ.items() if not key.endswith(("DISPLAY", "VIDEODRIVER"))}
    run = subprocess.run(
        [sys.executable, "-m", "tabletop"], env=bare, capture_output=True, text=True, timeout=120
    )
    assert run.returncode == 2
    assert "no display" in run.stderr


def test_a_killed_match_is_resumed_from_where_it_was(home):
    def run_until(command, steps):
        process = subprocess.Popen([sys.executable, "-m", "tabletop", *command.split()])
        try:
            while process.poll() is None:
                if any(len(tabletop.load(path).steps) >= steps for path in home.glob("saves/*.json")):
                    break
                time.sleep(0.05)
        finally:
            process.kill()
            process.wait()
        (path,) = home.glob("saves/*.json")
        return tabletop.load(path).steps

    before = run_until("play hidden-war --seats easy,easy", 2)
    after = run_until("resume", len(before) + 1)
    assert 2 <= len(before) < len(after)
    assert after[: len(before)] == before


@pytest.mark.parametrize("page", ["README.md", "docs/api.md"])
def test_the_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    monkeypatch.chdir(tmp_path)
    scope = {}
    exec("\n".join(examples), scope)
    assert scope["match"].result


def test_every_link_in_the_docs_leads_to_a_file_and_the_readme_lists_every_game():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        for link in re.findall(r"\]\((?!<)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / link).exists(), f"{page.name} links to {link}"
    listed = re.findall(
        r"^\|[^|]+\| `([\w-]+)` \|", (ROOT / "README.md").read_text(encoding="utf-8"), re.MULTILINE
    )
    assert listed == [game.id for game in tabletop.catalog()]


def test_a_title_serves_for_an_id_even_without_quotation_marks(capsys):
    assert main(["arena", "Hidden", "war", "--seats", "first,first", "--matches", "2", "--jobs", "1"]) == 0
    assert capsys.readouterr().out.startswith("hidden-war: 2 matches")


@pytest.mark.parametrize("encoding", ["cp437", "cp932", "ascii"])
def test_a_console_gets_the_nearest_letters_that_it_has(encoding):
    environment = os.environ | {"PYTHONIOENCODING": encoding}
    out = subprocess.check_output([sys.executable, "-m", "tabletop", "games"], env=environment).decode(
        encoding
    )
    assert (len(out.splitlines()), "2-4 players" in out, "?" in out) == (len(tabletop.catalog()), True, False)


@pytest.mark.parametrize("command", ["games", "--help"])
def test_a_reader_that_has_gone_ends_a_command_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    environment = os.environ | {"PYTHONUNBUFFERED": ""}
    arguments = [sys.executable, "-m", "tabletop", command]
    run = subprocess.run(arguments, stdout=writer, stderr=subprocess.PIPE, env=environment)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


def test_with_no_console_a_complaint_goes_to_the_log(home, monkeypatch):
    for name, value in {"argv": ["tabletop-app", "play", "chess"], "stdout": None, "stderr": None}.items():
        monkeypatch.setattr(sys, name, value)
    assert windowed() == 2
    assert "unknown game 'chess'" in (home / "tabletop.log").read_text()
