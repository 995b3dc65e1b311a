"""Writing to disk while the window goes on."""

import threading
from collections import deque
from collections.abc import Callable
from functools import partial

Sequel = Callable[[], bool]  # returns whether there is news for the player


class _Scribe:
    """Does each write at once; or, given an `on_done` to call after each, one after another in a thread.

    A write returns its sequel, which is run on the thread that asked for it.
    """

    def __init__(self) -> None:
        self.on_done: Callable[[], None] | None = None
        self._last: threading.Thread | None = None
        self._sequels: deque[Sequel] = deque()
        self._owed = 0

    @property
    def busy(self) -> bool:
        """Whether there is a write that has not been collected. Until then, nothing of it may be shown."""
        return self._owed > 0

    def do(self, write: Callable[[], Sequel]) -> None:
        if self.on_done is None:
            write()()
            return
        self._owed += 1
        self._last = threading.Thread(target=self._after, args=(self._last, write, self.on_done))
        self._last.start()

    def collect(self) -> bool:
        """Run the sequels of the writes that are done. Returns whether any had news."""
        news = False
        while self._sequels:
            self._owed -= 1
            news |= self._sequels.popleft()()
        return news

    def finish(self) -> None:
        """Wait for every write."""
        if self._last:
            self._last.join()
        self.collect()

    def _after(
        self, last: threading.Thread | None, write: Callable[[], Sequel], on_done: Callable[[], None]
    ) -> None:
        if last:
            last.join()
        try:
            self._sequels.append(write())
        except Exception as error:
            self._sequels.append(partial(_raise, error))
        on_done()


def _raise(error: Exception) -> bool:
    raise error


scribe = _Scribe()
