"""Painting in another process, so that the window stays live.

The process is a fresh interpreter that reads pickled jobs and writes what they return, the most pressing
first. It ends when its input does, so it cannot outlive a window that was killed.
"""

import gc
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import IntEnum
from itertools import count
from queue import PriorityQueue, SimpleQueue
from typing import IO, Any, Generic, TypeVar

FLAG = "--painter"  # makes a built app, which has no other interpreter, serve as its own painter
MOST_DEATHS = 3
PATIENCE = 15.0  # seconds before a silent process is taken to hang
_PIPE = 1 << 20  # bytes, where the system lets it be chosen
_DROP = -1  # in place of a rank: none of the jobs so far is wanted

Key = TypeVar("Key", bound=Hashable)
Job = Callable[[], object]


class Rank(IntEnum):
    NOW = 0
    SOON = 1
    LATER = 2


class Studio(Generic[Key]):
    """Runs jobs, each under a key. A job that fails, or cannot be sent, gives None.

    Each new process runs the `setting_up` jobs first. `on_result` is called from another thread.
    """

    def __init__(self, on_result: Callable[[], None], *setting_up: Job) -> None:
        self.owed: dict[Key, tuple[int, Rank]] = {}  # each job's number and rank
        self.ready = False  # a process has been set up, and takes jobs
        self._on_result, self._setting_up = on_result, setting_up
        self._keys: dict[int, Key] = {}
        self._numbers, self._deaths = count(1), 0
        self._process: subprocess.Popen[bytes] | None = None
        self._outbox: SimpleQueue[object]
        self._inbox: SimpleQueue[tuple[int, object]]
        self._start()

    @property
    def given_up(self) -> bool:
        """Whether no process can be started or kept alive."""
        return self._process is None

    def ask(self, key: Key, job: Job, rank: Rank) -> None:
        """Asking again for what is owed can only bring it forward."""
        if key in self.owed:
            number, was = self.owed[key]
            if rank < was:
                self.owed[key] = number, rank
                self._outbox.put((int(rank), number, b""))
            return
        if not self.owed:
            self._heard = time.perf_counter()
        number = next(self._numbers)
        self._keys[number], self.owed[key] = key, (number, rank)
        try:
            self._outbox.put((int(rank), number, pickle.dumps(job)))
        except Exception:  # such as a plug-in's look that holds a lambda
            self._inbox.put((number, None))
            self._on_result()

    def withdraw(self, key: Key) -> None:
        """Give up one job that is owed, as if it were done."""
        number, rank = self.owed.pop(key)
        del self._keys[number]
        self._outbox.put((int(rank), number, None))
        self._on_result()

    def results(self) -> list[tuple[Key, Any]]:
        """What has come since the last call. If the process has died, its jobs are no longer owed."""
        found = []
        while not self._inbox.empty():
            (number, result), self._heard = self._inbox.get(), time.perf_counter()
            self.ready |= number == 0
            if number in self._keys:
                del self.owed[key := self._keys.pop(number)]
                found.append((key, result))
        hung = self.owed and time.perf_counter() - self._heard > PATIENCE
        if self._process and (hung or self._process.poll() is not None):
            self.close()
            self._deaths += 1
            if self._deaths < MOST_DEATHS:
                self._start()
        return found

    def drop(self) -> None:
        """Give up all that is owed."""
        self.owed.clear()
        self._keys.clear()
        self._outbox.put((_DROP, 0, b""))

    def close(self) -> None:
        self.drop()
        self._outbox.put(None)
        self.ready, self._inbox = False, SimpleQueue()
        if self._process:
            self._process.kill()
            self._process.wait()
            self._process = None

    def _start(self) -> None:
        self._outbox, self._inbox, self._heard = SimpleQueue(), SimpleQueue(), time.perf_counter()
        with suppress(OSError):  # it then never gets ready
            self._process = process = subprocess.Popen(
                [sys.executable, *([FLAG] if getattr(sys, "frozen", False) else ["-P", "-m", __name__])],
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                pipesize=_PIPE,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(path or "." for path in sys.path)},
            )
            self._outbox.put([pickle.dumps(job) for job in self._setting_up])
            _in_thread(_write, self._outbox, process.stdin)
            _in_thread(self._listen, process.stdout, self._inbox)

    def _listen(self, pipe: IO[bytes], inbox: SimpleQueue[tuple[int, object]]) -> None:
        with suppress(OSError, EOFError, pickle.UnpicklingError), pipe:
            while True:
                inbox.put(pickle.load(pipe))
                self._on_result()
        self._on_result()


def _in_thread(work: Callable[..., None], *arguments: object) -> None:
    threading.Thread(target=work, args=arguments, daemon=True).start()


def _write(messages: SimpleQueue[object], pipe: IO[bytes]) -> None:
    """From a thread, so that a full pipe holds nobody up."""
    with suppress(OSError), pipe:
        while (message := messages.get()) is not None:
            pickle.dump(message, pipe)
            del message  # a large picture is not kept until the next
            if messages.empty():
                pipe.flush()


def serve() -> None:
    asked, told, sys.stdout = (
        sys.stdin.buffer,
        sys.stdout.buffer,
        sys.stderr,
    )  # a look that prints does no harm
    setting_up = pickle.load(asked)
    jobs: dict[int, bytes | None] = {}
    order: PriorityQueue[tuple[int, int]] = PriorityQueue()
    results: SimpleQueue[object] = SimpleQueue()

    def read() -> None:
        try:
            while True:
                rank, number, job = pickle.load(asked)
                if rank == _DROP:
                    jobs.clear()
                elif job != b"":  # which only brings one forward
                    jobs[number] = job
                order.put((rank, number))
        finally:
            os._exit(0)

    _in_thread(read)
    _in_thread(_write, results, told)
    for job in setting_up:
        pickle.loads(job)()
    gc.freeze()
    sys.setswitchinterval(0.001)  # a picture that is done should not wait on the next
    results.put((0, None))
    while True:
        if job := jobs.pop(number := order.get()[1], None):
            results.put((number, _tried(job)))


def _tried(job: bytes) -> object:
    try:
        return pickle.loads(job)()
    except Exception:  # whoever asked will try it, and meet the fault where it can be reported
        return None


if __name__ == "__main__":
    serve()
