"""Thinking in another process, so that the window stays live.

The worker is a fresh interpreter that reads a question a line and writes an answer a line. It ends when its
input does, so it cannot outlive a window that was killed.
"""

import json
import os
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

from tabletop.bots.levels import Bot

MOST_DEATHS = 3  # over one question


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

    def start(self) -> subprocess.Popen[str]:
        """Have a process ready."""
        if self._process is None or self._process.poll() is not None:
            self.close()
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                env={**os.environ, "PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)},
            )
            threading.Thread(target=self._listen, args=(self._process,), daemon=True).start()
        return self._process

    def ask(self, level: str, seed: int, view: Mapping[str, Any]) -> None:
        self._question = {"number": self._question["number"] + 1, "level": level, "seed": seed, "view": view}
        self._deaths = 0
        self._send()

    def answer(self) -> str | None:
        """The move, if it has come."""
        reply = self._reply
        if reply.get("number") == self._question["number"]:
            if "error" in reply:
                raise BotFailed(reply["error"])
            return str(reply["move"])
        if self._process is None or self._process.poll() is not None:
            self._deaths += 1
            if self._deaths == MOST_DEATHS:
                raise BotFailed("the bot's process keeps dying")
            self._send()
        return None

    def close(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.wait()
            with suppress(OSError):
                assert self._process.stdin
                self._process.stdin.close()
            self._process = None

    def _send(self) -> None:
        pipe = self.start().stdin
        assert pipe
        with suppress(OSError):  # it has just died; `answer` will notice
            pipe.write(json.dumps(self._question) + "\n")
            pipe.flush()

    def _listen(self, process: subprocess.Popen[str]) -> None:
        assert process.stdout
        with process.stdout:
            for line in process.stdout:
                with suppress(ValueError):  # half a line, from a process that died
                    self._reply = json.loads(line)
                self._on_answer()


def _serve() -> None:
    answers, sys.stdout = sys.stdout, sys.stderr  # a game that prints must not garble the answers
    for line in sys.stdin:
        question = json.loads(line)
        try:
            reply = {"move": Bot(question["level"], question["seed"]).choose(question["view"])}
        except Exception:
            reply = {"error": traceback.format_exc()}
        print(json.dumps({"number": question["number"], **reply}), file=answers, flush=True)


if __name__ == "__main__":
    _serve()
