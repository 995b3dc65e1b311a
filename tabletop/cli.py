"""The `tabletop` command: its arguments, and how it ends."""

import argparse
import codecs
import errno
import io
import os
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from typing import Any, NoReturn

import tabletop
from tabletop import commands
from tabletop.engine.catalog import AS_WRITTEN, RECOMMENDED
from tabletop.engine.words import plain
from tabletop.store import log

_SIGNS = {
    "–": "-",
    "—": "-",
    "−": "-",
    "·": "-",
    "’": "'",
    "“": '"',
    "”": '"',
    "≤": "<=",
    "≥": ">=",
    "×": "x",
}


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ValueError(message)


class _Joined(argparse.Action):
    """A title needs no quotation marks."""

    def __call__(self, parser: Any, namespace: Any, values: Any, option_string: Any = None) -> None:
        setattr(namespace, self.dest, " ".join(values))


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command. Bad input gets one line on stderr, and the status 2."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # self-play's matrices are too small to share out
    if isinstance(sys.stdout, io.TextIOWrapper):
        codecs.register_error("tabletop.nearest", _nearest)
        sys.stdout.reconfigure(errors="tabletop.nearest")
    try:
        return _run(sys.argv[1:] if argv is None else argv)
    except (ValueError, tabletop.SaveError) as error:
        print("tabletop:", " ".join(str(error).splitlines()), file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # whoever was reading, such as `head`, has had enough
        return 0
    except Exception as error:
        print(f"tabletop: {type(error).__name__}; the details are in {log.write()}", file=sys.stderr)
        return 1
    finally:
        while fault := log.report():
            print("tabletop:", fault, file=sys.stderr)


def windowed() -> int:
    """The same with no console, as from a desktop's icon. A complaint goes to the log."""
    from tabletop.bots import worker
    from tabletop.table import studio

    for process in (worker, studio):
        if sys.argv[1:] == [process.FLAG]:
            process.serve()
    with redirect_stdout(io.StringIO()), redirect_stderr(said := io.StringIO()):
        status = main()
    if said.getvalue():
        log.write(said.getvalue())
    return status


def _run(argv: Sequence[str]) -> int:
    try:
        args = _parser().parse_args(argv) if argv else argparse.Namespace(run=commands.library)
        return int(args.run(args) or 0)
    finally:
        _flush()


def _flush() -> None:
    """Now, since at exit a failure would be printed as an ignored exception, with the status 120."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno in (errno.EPIPE, errno.EINVAL):  # the second is Windows' word for the first
            raise BrokenPipeError from error
        raise ValueError(f"the output cannot be written: {error.strerror}") from error


def _nearest(error: UnicodeError) -> tuple[str, int]:
    """What to print for letters that the console lacks."""
    assert isinstance(error, UnicodeEncodeError)
    near = "".join(_SIGNS.get(letter) or plain(letter) for letter in error.object[error.start : error.end])
    return near.encode("ascii", "replace").decode(), error.end


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(
        prog="tabletop", description="Games of bluff and hidden hands. Alone, opens the library."
    )
    parser.add_argument("--version", action="version", version=f"tabletop {tabletop.__version__}")
    parser.set_defaults(run=commands.library)
    subs = parser.add_subparsers(title="commands", metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int | None], about: str
    ) -> argparse.ArgumentParser:
        sub = subs.add_parser(name, help=about, description=about)
        sub.set_defaults(run=run)
        return sub

    game: dict[str, Any] = {"metavar": "GAME", "nargs": "+", "action": _Joined, "help": "its id or title"}
    play = command("play", commands.play, "go straight to the table")
    arena = command("arena", commands.arena, "play bots against each other")
    for sub in (play, arena):
        sub.add_argument("game", **game)
        sub.add_argument(
            "--option", action="append", default=[], metavar="NAME=VALUE", help="such as deck=50"
        )
        sub.add_argument(
            "--preset",
            type=lambda text: " ".join(text.lower().replace("-", " ").split()),
            choices=(RECOMMENDED, AS_WRITTEN),
            default=RECOMMENDED if sub is play else None,
            help="the options to start from",
        )
        sub.add_argument("--seed", type=int, metavar="N", help="fix the shuffles and the bots")
    play.add_argument("--seats", help="human, easy, medium or hard for each seat, such as human,hard")
    arena.add_argument("--seats", required=True, help="a level or random for each seat, such as hard,medium")
    arena.add_argument("--matches", type=_positive, default=100, metavar="N", help="how many (100)")
    arena.add_argument("--jobs", type=_positive, metavar="N", help="processes (one for each core)")

    learn = command("learn", commands.learn, "learn a game by playing its lesson")
    learn.add_argument("game", **game)

    resume = command("resume", commands.resume, "go on with the latest match, or with this one")
    resume.add_argument("file", nargs="?", type=Path, metavar="FILE")
    for sub in (play, resume):
        sub.add_argument(
            "--phones", nargs="?", const="", metavar="ADDRESS[:PORT]", help="hold the hands on phones"
        )

    review = command("review", commands.review, "name the decisions that cost a seat most in a saved match")
    review.add_argument("file", type=Path, metavar="FILE")
    review.add_argument("--seat", type=int, required=True, metavar="N", help="whose, from 0")

    games = command("games", commands.list_games, "list the games")
    for sub in (games, arena, review):
        sub.add_argument("--json", action="store_true", help="print JSON")

    shot = command("shot", commands.shot, "draw a saved match to a picture")
    shot.add_argument("file", type=Path, metavar="FILE")
    shot.add_argument("--seat", type=int, metavar="N", help="whose view, from 0 (an onlooker's)")
    shot.add_argument("--step", type=int, metavar="K", help="after how many steps (all)")
    shot.add_argument("--size", type=_size, default=(1280, 720), metavar="WxH", help="in pixels (1280x720)")
    shot.add_argument("-o", "--output", type=Path, required=True, metavar="OUT.png")

    tune = command("tune", commands.tune, "measure the figures that a game's numbers are tuned to")
    tune.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    tune.add_argument(
        "--matches", type=_positive, metavar="N", help="how many for each figure (the game's own)"
    )
    tune.add_argument("--lengths", action="store_true", help="measure the minutes anew, in a checkout")
    tune.add_argument("--seed", type=int, default=0, metavar="N")

    ladder = command(
        "ladder", commands.climb_ladder, "measure the bots against each other, scripts and OpenSpiel"
    )
    ladder.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    ladder.add_argument("--matches", type=_positive, metavar="N", help="how many for each figure (400)")
    ladder.add_argument("--seed", type=int, default=0, metavar="N")
    ladder.add_argument("--jobs", type=_positive, metavar="N", help="processes (one for each core)")
    ladder.add_argument("--update", type=Path, metavar="FILE", help="rewrite the table in this Markdown page")

    check = command("check", commands.check, "run the checks that every game must pass, secrecy among them")
    check.add_argument("game", **game)

    bench = command("bench", commands.bench, "measure speed and memory, each beside a baseline")
    bench.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    bench.add_argument("--frames", type=_positive, default=600, metavar="N", help="for each game (600)")
    bench.add_argument(
        "--sharing", action="store_true", help="count two people's passes and gestures instead"
    )
    bench.add_argument("--json", action="store_true", help="print JSON")

    kit = command("print", commands.print_kit, "lay a game's cards and rules out for a printer")
    kit.add_argument("game", **game)
    kit.add_argument("-o", "--output", type=Path, required=True, metavar="KIT.pdf")
    kit.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    kit.add_argument("--no-backs", action="store_true", help="leave out the backs, to print on one side")

    solve = command("solve", commands.solve, "rebuild the strategy tables that the bots ship with")
    solve.add_argument("games", nargs="*", metavar="GAME", help="which games (all)")
    solve.add_argument("-o", "--output", type=Path, metavar="FOLDER", help="where to write (the checkout)")
    solve.add_argument("--networks", action="store_true", help="train the networks too, for hours a game")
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
