"""Thinking in another process, so that the window stays live.

The worker is a fresh interpreter that reads a question a line and writes an answer a line. It ends when its
input does, even in mid-thought, so it cannot outlive a window that was killed.
"""

import json
import os
import subprocess
import sys
import threading
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from itertools import islice, takewhile
from queue import SimpleQueue
from typing import Any

import msgspec

from tabletop.bots.levels import Bot
from tabletop.bots.playouts import Decision
from tabletop.bots.reasons import for_a_hint
from tabletop.bots.reviewing import Report, reports
from tabletop.engine.catalog import find
from tabletop.engine.match import Match

FLAG = "--worker"  # makes a built app, which has no other interpreter, serve as its own worker
MOST_DEATHS = 3  # over one question
PATIENCE = 15.0  # seconds before a silent worker is taken to hang; each new one gets as much again
HINT_SAMPLES, HINT_SECONDS = 48, 1.5


class BotFailed(Exception):
    """The bot raised, or its process keeps dying."""


class Worker:
    """Answers the latest question. `on_answer` is called from another thread, to wake whoever waits."""

    def __init__(self, on_answer: Callable[[], None] = lambda: None) -> None:
        self._on_answer = on_answer
        self._process: subprocess.Popen[str] | None = None
        self._question: dict[str, Any] = {"number": 0}
        self._reply: dict[str, Any] = {}
        self._deaths = 0
        self._asked = 0.0

    def start(self) -> subprocess.Popen[str]:
        """Have a process ready."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                [sys.executable, *([FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__])],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                env={**os.environ, "PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)},
            )
            threading.Thread(target=self._listen, args=(self._process,), daemon=True).start()
        return self._process

    def ask(self, level: str, seed: int, view: Mapping[str, Any], samples: int = 1) -> None:
        """With more samples, it chooses again and again, to show how it mixes its moves, and says why."""
        self._put({"level": level, "seed": seed, "view": view, "samples": samples})

    def answer(self) -> dict[str, float]:
        """How often it chose each move. Empty until the answer has come."""
        return dict(self._latest().get("mix", {}))

    def reason(self) -> str:
        return str(self._latest().get("why", ""))

    def review(self, match: Match, seat: int) -> None:
        """Have the coach go over a seat's decisions. `report` gives what it has found so far."""
        setup = {"players": match.players, "options": match.options, "revision": match.revision}
        self._put({"setup": {"game": match.game.id, **setup}, "steps": match.steps, "seat": seat})

    def report(self) -> Report:
        return msgspec.convert(self._latest().get("report", {}), Report, str_keys=True)

    def rest(self) -> None:
        """Drop whatever it is thinking about."""
        if self._process:
            self._put({})

    def _put(self, question: Mapping[str, Any]) -> None:
        self._question, self._deaths = {"number": self._question["number"] + 1, **question}, 0
        self._send()

    def _latest(self) -> Mapping[str, Any]:
        reply = self._reply if self._reply.get("number") == self._question["number"] else {}
        if "error" in reply:
            raise BotFailed(reply["error"])
        if reply and reply.get("report", {}).get("done", 1) == 1:
            return reply
        if time.perf_counter() - self._asked > PATIENCE * (self._deaths + 1):
            self.close()
        if self._process is None or self._process.poll() is not None:
            self._deaths += 1
            if self._deaths == MOST_DEATHS:
                raise BotFailed("the bot's process keeps dying or hanging")
            self._send()
        return reply

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _send(self) -> None:
        """From a thread, since a long view fills the pipe of a worker that is not yet reading."""
        self._asked = time.perf_counter()
        threading.Thread(target=self._write, args=(self.start(),), daemon=True).start()

    def _write(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin
        with _WRITING, suppress(OSError, ValueError):  # it has just died; `answer` will notice
            process.stdin.write(json.dumps(self._question) + "\n")
            process.stdin.flush()

    def _listen(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        with suppress(OSError), process.stdin, process.stdout:
            for line in process.stdout:
                with suppress(ValueError):  # half a line, from a process that died
                    self._reply, self._asked = json.loads(line), time.perf_counter()
                self._on_answer()


_WRITING = threading.Lock()


def serve() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # a game that prints must not garble the answers
    questions: SimpleQueue[dict[str, Any]] = SimpleQueue()

    def read() -> None:
        try:
            for line in sys.stdin:
                questions.put(json.loads(line))
        finally:
            os._exit(0)

    threading.Thread(target=read, daemon=True).start()
    while question := questions.get():
        for reply in _replies(question, questions.empty):
            print(json.dumps({"number": question["number"], **reply}), file=answers, flush=True)


def _replies(question: Mapping[str, Any], wanted: Callable[[], bool]) -> Iterator[dict[str, Any]]:
    try:
        if "view" in question:
            yield _choice(question, wanted)
        elif "steps" in question:
            match = Match(**question["setup"])
            for _, move in question["steps"]:
                match.play(move)
            for report in takewhile(lambda _: wanted(), reports(match, question["seat"], wanted=wanted)):
                yield {"report": msgspec.to_builtins(report)}
    except Exception:
        yield {"error": traceback.format_exc()}


def _choice(question: Mapping[str, Any], wanted: Callable[[], bool]) -> dict[str, Any]:
    view, chosen, stop = question["view"], Counter[str](), time.perf_counter() + HINT_SECONDS
    for move in islice(Bot(question["level"], question["seed"])._choices(view), question["samples"]):
        chosen[move] += 1
        if time.perf_counter() > stop or not wanted():
            break
    mix = {move: times / chosen.total() for move, times in chosen.items()}
    if question["samples"] == 1:
        return {"mix": mix}
    game = find(view["game"])
    decision = Decision(msgspec.convert(view["table"], game.rules.view_type), view["moves"])
    return {"mix": mix, "why": for_a_hint(game, decision, mix)}


if __name__ == "__main__":
    serve()
