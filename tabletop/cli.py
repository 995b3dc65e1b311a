"""The `tabletop` command."""

import argparse
import json
import os
import sys
import textwrap
from collections.abc import Callable, Sequence
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NoReturn

import tabletop
from tabletop.engine import saves
from tabletop.engine.catalog import Game, find
from tabletop.engine.players import LEVELS, Level, seated
from tabletop.engine.rules import OptionValue
from tabletop.engine.words import count, listed

# Commands import what draws or plays only when they run, so that `tabletop games` answers at once.


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gets one line on stderr, and the status 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    try:
        args = _parser().parse_args(argv)
        return int(args.run(args) or 0)
    except (ValueError, tabletop.SaveError) as error:
        print("tabletop:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # whoever was reading, such as `head`, has had enough
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tabletop", description="Games of bluff and hidden hands. Alone, opens the library."
    )
    parser.add_argument("--version", action="version", version=f"tabletop {tabletop.__version__}")
    parser.set_defaults(run=_library)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], about: str
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run)
        return sub

    play = command("play", _play, "go straight to the table")
    arena = command("arena", _arena, "play bots against each other")
    for sub in (play, arena):
        sub.add_argument("game", metavar="GAME", help="an id from `tabletop games`")
        sub.add_argument(
            "--option", action="append", default=[], metavar="NAME=VALUE", help="such as deck=50"
        )
        sub.add_argument("--seed", type=int, metavar="N", help="fix the shuffles and the bots")
    play.add_argument("--seats", help="human, easy, medium or hard for each seat, such as human,hard")
    arena.add_argument("--seats", required=True, help="a level or random for each seat, such as hard,medium")
    arena.add_argument("--matches", type=_positive, default=100, metavar="N", help="how many (100)")
    arena.add_argument("--jobs", type=_positive, metavar="N", help="processes (one for each core)")

    learn = command("learn", _learn, "learn a game by playing its lesson")
    learn.add_argument("game", metavar="GAME", help="an id from `tabletop games`")

    resume = command("resume", _resume, "go on with the latest match, or with this one")
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE")

    games = command("games", _games, "list the games")
    for sub in (games, arena):
        sub.add_argument("--json", action="store_true", help="print JSON")

    shot = command("shot", _shot, "draw a saved match to a picture")
    shot.add_argument("file", type=Path, metavar="FILE")
    shot.add_argument("--seat", type=int, metavar="N", help="whose view, from 0 (an onlooker's)")
    shot.add_argument("--step", type=int, metavar="K", help="after how many steps (all)")
    shot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="in pixels (1280x720)")
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")

    tune = command("tune", _tune, "measure the figures that a game's numbers are tuned to")
    tune.add_argument("games", nargs="*", metavar="GAME", help="which games (all that have such figures)")
    tune.add_argument(
        "--matches", type=_positive, metavar="N", help="how many for each figure (the game's own)"
    )
    tune.add_argument("--seed", type=int, default=0, metavar="N")

    ladder = command("ladder", _ladder, "measure the bots against each other, scripts and OpenSpiel")
    ladder.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    ladder.add_argument("--matches", type=_positive, metavar="N", help="how many for each figure (400)")
    ladder.add_argument("--seed", type=int, default=0, metavar="N")
    ladder.add_argument("--jobs", type=_positive, metavar="N", help="processes (one for each core)")
    ladder.add_argument("--update", type=Path, metavar="FILE", help="rewrite the table in this Markdown page")

    check = command("check", _check, "run the checks that every game must pass, secrecy among them")
    check.add_argument("game", metavar="GAME", help="an id from `tabletop games`")

    bench = command("bench", _bench, "measure speed and memory, each beside a baseline")
    bench.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    bench.add_argument("--frames", type=_positive, default=600, metavar="N", help="for each game (600)")
    bench.add_argument("--json", action="store_true", help="print JSON")

    kit = command("print", _print, "lay a game's cards and rules out for a printer")
    kit.add_argument("game", metavar="GAME", help="an id from `tabletop games`")
    kit.add_argument("-o", "--output", type=Path, required=True, metavar="KIT.pdf")
    kit.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    kit.add_argument("--no-backs", action="store_true", help="leave out the backs, to print on one side")

    solve = command("solve", _solve, "rebuild the strategy tables that the bots ship with")
    solve.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    return parser


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a positive whole number")
    return int(text)


def _size(text: str) -> tuple[int, int]:
    width, _, height = text.lower().partition("x")
    if not (width.isdecimal() and height.isdecimal()):
        raise argparse.ArgumentTypeError(f"{text!r} is not a size such as 1920x1080")
    return int(width), int(height)


def _options(game: Game, pairs: Sequence[str]) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise ValueError(f"--option takes NAME=VALUE, not {pair!r}")
        options[name] = next((value for value in game.options.get(name, ()) if str(value) == text), text)
    return options


def _launch() -> ModuleType:
    """pygame imports pkg_resources if it can, which takes longer than all else, and does as well without."""
    if "pkg_resources" not in sys.modules:
        sys.modules["pkg_resources"] = None  # type: ignore[assignment]
        import_module("pygame")
        del sys.modules["pkg_resources"]
    return import_module("tabletop.scenes.launch")


def _library(args: argparse.Namespace) -> None:
    _launch().library()


def _play(args: argparse.Namespace) -> None:
    game = find(args.game)
    kinds: dict[str, Level | None] = {"human": None, **{level: level for level in LEVELS}}
    usual = ["human", *["medium"] * (game.players[0] - 1)]
    seats = usual if args.seats is None else [seat.strip() for seat in args.seats.split(",")]
    for seat in seats:
        if seat not in kinds:
            raise ValueError(f"unknown seat {seat!r}: choose {listed(kinds, 'or')}")
    match = tabletop.Match(game, len(seats), _options(game, args.option), args.seed)
    _launch().play(match, seated([kinds[seat] for seat in seats]), args.seed)


def _learn(args: argparse.Namespace) -> None:
    from tabletop.engine.lessons import Lesson

    game = Lesson.of(find(args.game)).game
    _launch().learn(game)


def _resume(args: argparse.Namespace) -> None:
    from tabletop.engine import shelf

    opened, damaged = (shelf.take(args.file), []) if args.file else shelf.latest()
    if opened is None:
        raise ValueError(f"there is no match to resume{f' ({damaged[0]})' if damaged else ''}")
    for error in damaged:
        print(f"tabletop: passed over {error}", file=sys.stderr)
    _launch().resume(opened, damaged)


def _games(args: argparse.Namespace) -> None:
    games = tabletop.catalog()
    if args.json:
        keys = ("id", "title", "players", "options", "minutes")
        print(json.dumps([{key: getattr(game, key) for key in keys} for game in games], indent=1))
        return
    for game in games:
        options = "  ".join(f"{name}={'|'.join(map(str, values))}" for name, values in game.options.items())
        print(f"{game.id:<25}{game.title:<27}{game.company:<13}{options}".rstrip())


def _shot(args: argparse.Namespace) -> None:
    from tabletop.scenes.snapshot import picture

    found = saves.read(args.file)
    match = saves.replay(found, args.file)
    if args.step is not None:
        if not 0 <= args.step <= len(found.steps):
            raise ValueError(f"there is no step {args.step}: {args.file} has steps 0 to {len(found.steps)}")
        match._rewind(args.step)
    image = picture(match, args.seat, args.size, found.company())
    try:
        image.save(args.output, None if args.output.suffix else "PNG")
    except OSError as error:
        raise ValueError(f"{args.output}: cannot be written: {error.strerror or error}") from error


def _arena(args: argparse.Namespace) -> None:
    from tabletop.bots.arena import arena

    names = [name.strip() for name in args.seats.split(",")]
    options = _options(find(args.game), args.option)
    table = arena(args.game, names, args.matches, args.seed or 0, options, args.jobs)
    if args.json:
        print(json.dumps(asdict(table), indent=1))
        return
    print(f"{table.game}: {table.matches} matches, with a median of {table.length['median']:g} steps")
    thinking = [
        f"  thinks {one.think_mean:.3f} s, 95% within {one.think_p95:.3f} s" for one in table.entrants
    ]
    for row, more in zip([*table.entrants, *table.seats], thinking + [""] * len(names), strict=True):
        print(f"  {row.name:<18}{row.share:>6.1%}  ({row.low:.1%} to {row.high:.1%}){more}")


def _tune(args: argparse.Namespace) -> None:
    games = [find(name) for name in args.games] or [game for game in tabletop.catalog() if game.has("tuning")]
    for game in games:
        if not game.has("tuning"):
            raise ValueError(f"{game.id} has no numbers to tune")
        tuning = game.part("tuning")
        matches = args.matches or tuning.MATCHES
        print(f"{game.id}, {count(matches, 'match', 'matches')}", flush=True)
        for what, value, holds in tuning.figures(matches, args.seed):
            print(f"  {'ok  ' if holds else 'MISS'}  {what}: {value}", flush=True)


def _ladder(args: argparse.Namespace) -> None:
    from tabletop.bots import ladder

    def update(rows: Sequence[ladder.Row]) -> None:
        try:
            page = ladder.updated(args.update.read_text(encoding="utf-8"), rows)
            args.update.write_text(page, encoding="utf-8")
        except (OSError, ValueError) as error:
            raise ValueError(f"{args.update}: {getattr(error, 'strerror', error)}") from error

    games = [find(name) for name in args.games] or tabletop.catalog()
    if args.update:
        update([])
    print(*ladder.heading(), sep="\n", flush=True)
    for game in games:
        row = ladder.measure(game, args.matches, args.seed, args.jobs)
        print(row, flush=True)
        for miss in row.misses:
            print(f"{game.id} falls short: {miss}", file=sys.stderr)
        if args.update:
            update([row])


def _check(args: argparse.Namespace) -> int:
    from tabletop.checks import suite

    failures = 0
    for name, wrong in suite.run(find(args.game)):
        print(f"{'FAIL' if wrong else 'ok  '}  {name}", flush=True)
        if wrong:
            print(textwrap.indent(wrong.rstrip(), " " * 6), flush=True)
            failures += 1
    print(
        f"{args.game} fails {count(failures, 'check')}." if failures else f"{args.game} passes every check."
    )
    return int(failures > 0)


def _bench(args: argparse.Namespace) -> None:
    from tabletop.bench import footprint, frames, starting
    from tabletop.checks.suite import sandbox

    games, found = [find(name) for name in args.games] or tabletop.catalog(), []
    parts = (
        footprint.memory(games),
        frames.figures(games, args.frames),
        footprint.at_rest(games[0]),
        starting.figures(games),
    )
    for part in parts:
        with sandbox():
            for figure in part:
                found.append({**asdict(figure), "holds": figure.holds})
                if not args.json:
                    print(figure, flush=True)
    if args.json:
        print(json.dumps({"figures": found}, indent=1))


def _print(args: argparse.Namespace) -> None:
    from tabletop.printing.kit import write_kit

    pages = write_kit(find(args.game), args.output, args.paper, not args.no_backs)
    how = "on one side" if args.no_backs else "on both sides, turning on the long edge"
    print(f"{args.output}: {count(pages, 'page')}. Print at actual size, {how}.")


def _solve(args: argparse.Namespace) -> None:
    from tabletop.bots.levels import brain
    from tabletop.bots.solver import STRATEGY_FILE, write_strategy

    for game in [find(name) for name in args.games] or tabletop.catalog():
        strategy = brain(game).solve()
        if strategy is None:
            print(f"{game.id}: ships no table")
            continue
        try:
            write_strategy(strategy, game.file(STRATEGY_FILE))
        except OSError as error:
            raise ValueError(f"{game.file(STRATEGY_FILE)}: cannot be written: {error.strerror}") from error
        print(f"{game.id}: {len(strategy)} situations")
