"""What each command does. Each imports what draws or plays only when it runs."""

import argparse
import gc
import io
import json
import sys
import textwrap
from collections.abc import Sequence
from dataclasses import asdict
from importlib import import_module
from types import ModuleType

import tabletop
from tabletop.engine.catalog import RECOMMENDED, Game, find
from tabletop.engine.players import LEVELS, Level, seated
from tabletop.engine.rules import OptionValue
from tabletop.engine.words import count, listed
from tabletop.store import saves


def options_of(game: Game, pairs: Sequence[str]) -> dict[str, OptionValue]:
    options: dict[str, OptionValue] = {}
    for pair in pairs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise ValueError(f"--option takes NAME=VALUE, not {pair!r}")
        options[name] = next((value for value in game.options.get(name, ()) if str(value) == text), text)
    return options


def _launch() -> ModuleType:
    gc.disable()  # loading modules makes no garbage, and looking for some takes time
    import_module("tabletop.stage").load_pygame()
    launch = import_module("tabletop.scenes.launch")
    gc.freeze()
    gc.set_threshold(700, 3, 2000)  # the app makes the full collections, as a scene opens
    gc.enable()
    return launch


def library(args: argparse.Namespace) -> None:
    _launch().library()


def play(args: argparse.Namespace) -> None:
    game = find(args.game)
    kinds: dict[str, Level | None] = {"human": None, **{level: level for level in LEVELS}}
    usual = ["human", *["medium"] * (game.players[0] - 1)]
    seats = usual if args.seats is None else [seat.strip() for seat in args.seats.split(",")]
    for seat in seats:
        if seat not in kinds:
            raise ValueError(f"unknown seat {seat!r}: choose {listed(kinds, 'or')}")
    options = game.presets[args.preset] | options_of(game, args.option)
    match = tabletop.Match(game, len(seats), options, args.seed)
    _launch().play(match, seated([kinds[seat] for seat in seats]), args.seed, args.phones)


def learn(args: argparse.Namespace) -> None:
    from tabletop.host.lessons import Lesson

    game = Lesson.of(find(args.game)).game
    _launch().learn(game)


def resume(args: argparse.Namespace) -> None:
    from tabletop.store import shelf

    opened, damaged = (shelf.take_up(args.file), []) if args.file else shelf.latest()
    if opened is None:
        raise ValueError(f"there is no match to resume{f' ({damaged[0]})' if damaged else ''}")
    for error in damaged:
        print(f"tabletop: passed over {error}", file=sys.stderr)
    _launch().resume(opened, damaged, args.phones)


def review(args: argparse.Namespace) -> None:
    moments = tabletop.review(tabletop.load(args.file), args.seat)
    if args.json:
        print(json.dumps(list(map(asdict, moments)), indent=1))
        return
    for one in moments:
        print(f"step {one.step}: {one.played!r} cost {one.loss:.0%}; better was {one.better!r}. {one.why}")
    if not moments:
        print(f"No decision of seat {args.seat} was costly beyond doubt.")


def list_games(args: argparse.Namespace) -> None:
    games = tabletop.catalog()
    if args.json:
        keys = ("id", "title", "players", "options", "presets", "minutes")
        print(json.dumps([{key: getattr(game, key) for key in keys} for game in games], indent=1))
        return
    for game in games:
        options = "  ".join(f"{name}={'|'.join(map(str, values))}" for name, values in game.options.items())
        print(f"{game.id:<25}{game.title:<27}{game.company:<13}{options}".rstrip())


def shot(args: argparse.Namespace) -> None:
    from PIL import Image

    from tabletop.scenes.snapshot import picture

    kind = Image.registered_extensions().get(args.output.suffix.lower() or ".png")
    if kind not in Image.SAVE:
        raise ValueError(f"{args.output}: cannot be written as {args.output.suffix}: use .png or .jpg")
    found = saves.read(args.file)
    match = saves.replay(found, args.file)
    if args.step is not None:
        if not 0 <= args.step <= len(found.steps):
            raise ValueError(f"there is no step {args.step}: {args.file} has steps 0 to {len(found.steps)}")
        match._rewind(args.step)
    image = picture(match, args.seat, args.size, found.company())
    try:
        image.save(encoded := io.BytesIO(), kind)  # first, so that a format that fails spoils no file
        args.output.write_bytes(encoded.getvalue())
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise ValueError(f"{args.output}: cannot be written: {cause}") from error


def arena(args: argparse.Namespace) -> None:
    from tabletop.lab.arena import arena as hold

    names = [name.strip() for name in args.seats.split(",")]
    game = find(args.game)
    options = game.presets.get(args.preset, {}) | options_of(game, args.option)
    table = hold(args.game, names, args.matches, args.seed or 0, options, args.jobs)
    if args.json:
        print(json.dumps(asdict(table), indent=1))
        return
    print(f"{table.game}: {table.matches} matches, with a median of {table.length['median']:g} steps")
    thinking = [
        f"  thinks {one.think_mean:.3f} s, 95% within {one.think_p95:.3f} s" for one in table.entrants
    ]
    for row, more in zip([*table.entrants, *table.seats], thinking + [""] * len(names), strict=True):
        print(f"  {row.name:<18}{row.share:>6.1%}  ({row.low:.1%} to {row.high:.1%}){more}")


def tune(args: argparse.Namespace) -> None:
    from tabletop.lab import tuning

    for game in [find(name) for name in args.games] or tabletop.catalog():
        if args.lengths:
            tuning.measure_lengths(game, args.seed)
            print(
                f"{game.id}: {game.minutes_for(game.fewest_rivals, game.presets[RECOMMENDED])} minutes",
                flush=True,
            )
            continue
        print(game.id, flush=True)
        for what, value, holds in tuning.figures(game, args.matches, args.seed):
            print(f"  {'ok  ' if holds else 'MISS'}  {what}: {value}", flush=True)


def climb_ladder(args: argparse.Namespace) -> None:
    from tabletop.lab import ladder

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


def check(args: argparse.Namespace) -> int:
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


def bench(args: argparse.Namespace) -> None:
    _launch()  # as the app itself starts
    from tabletop.checks.suite import sandbox
    from tabletop.lab.bench import footprint, frames, phones, sharing, starting

    games, found = [find(name) for name in args.games] or tabletop.catalog(), []
    if args.sharing:
        with sandbox():
            for cost in (cost for game in games if 2 in game.players for cost in sharing.costs(game)):
                found.append(asdict(cost))
                if not args.json:
                    print(
                        f"{cost.game:<25}{cost.way:<6}{cost.passes:>4} passes{cost.gestures:>6} gestures",
                        flush=True,
                    )
        if args.json:
            print(json.dumps(found, indent=1))
        return
    parts = (
        footprint.memory(games),
        frames.figures(games, args.frames),
        footprint.at_rest(games[0]),
        phones.figures(),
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


def print_kit(args: argparse.Namespace) -> None:
    from tabletop.printing.kit import write_kit

    pages = write_kit(find(args.game), args.output, args.paper, not args.no_backs)
    how = "on one side" if args.no_backs else "on both sides, turning on the long edge"
    print(f"{args.output}: {count(pages, 'page')}. Print at actual size, {how}.")


def solve(args: argparse.Namespace) -> None:
    from tabletop.lab.solving import rebuild

    for game in [find(name) for name in args.games] or tabletop.catalog():
        print(f"{game.id}: {rebuild(game, args.output, args.networks)}", flush=True)
