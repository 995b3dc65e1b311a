"""The benchmark's phones: sockets that join and play, in a process of their own. It prints its times."""

import asyncio
import json
import sys
import time
from collections.abc import Callable
from random import Random
from typing import Any

import aiohttp

PHONES, MOVES = 9, 30
THOUGHT = 0.4  # seconds between taps
FILES = (
    "",
    "style.css",
    *(f"{name}.js" for name in ("main", "album", "link", "pane", "parts", "swipe", "table")),
)


class Phone:
    def __init__(self, link: aiohttp.ClientWebSocketResponse) -> None:
        self.link, self.page, self.bytes = link, dict[str, Any](), 0
        self.pictures: set[int] = set()
        self.changes: list[float] = []
        self._reading = asyncio.create_task(self._read())

    async def _read(self) -> None:
        async for message in self.link:
            self.bytes += len(message.data)
            if isinstance(message.data, bytes):
                self.pictures.add(int.from_bytes(message.data[:4]))
            elif "title" in (page := json.loads(message.data or "{}")):
                if page.get("line") and page["line"] != self.page.get("line"):
                    self.changes.append(time.perf_counter())
                self.page = page

    @property
    def complete(self) -> bool:
        """Whether it has a tray or a table, and all the pictures for it."""
        needed = [thing["picture"] for thing in self.page.get("things", ())]
        needed += [piece[0] for piece in self.page.get("board", {}).get("pieces", ())]
        return "tabs" in self.page and self.pictures.issuperset(needed)

    async def tap(self, choice: dict[str, Any]) -> None:
        await self.link.send_json({"type": "tap", "id": choice["id"]})


async def _until(holds: Callable[[], object]) -> float:
    """How long it took, in milliseconds."""
    began = time.perf_counter()
    async with asyncio.timeout(60):
        while not holds():
            await asyncio.sleep(0.002)
    return 1000 * (time.perf_counter() - began)


async def _call(url: str) -> None:
    """Joining is loading the page and taking a seat; and, once all have, getting the first tray."""
    origin, _, code = url.rpartition("/")
    phones, joins, moves, rng = list[Phone](), list[float](), list[tuple[float, float]](), Random(0)
    async with aiohttp.ClientSession(origin) as session:
        for _ in range(PHONES):
            await asyncio.sleep(THOUGHT)
            began, page = time.perf_counter(), 0
            for name in FILES:
                page += len(await (await session.get(f"/{name}", raise_for_status=True)).read())
            phones.append(phone := Phone(await session.ws_connect("/socket", origin=origin)))
            await phone.link.send_json({"type": "hello", "code": code})
            await _until(lambda: "choices" in phones[-1].page)
            await phone.tap(phone.page["choices"][0])
            await _until(lambda: "name" in phones[-1].page)
            joins.append(1000 * (time.perf_counter() - began))
        first = await _until(lambda: all(one.complete for one in phones))
        sizes = [page + one.bytes for one in phones]
        while len(moves) < MOVES:
            await asyncio.sleep(THOUGHT)
            if move := await _step(phones, rng):
                moves.append(move)
        print(
            json.dumps(
                {"joins": [one + first for one in joins], "sizes": sizes, "page": page, "moves": moves}
            ),
            flush=True,
        )
        await asyncio.to_thread(sys.stdin.read)


async def _step(phones: list[Phone], rng: Random) -> tuple[float, float] | None:
    """Tap something. For a move: when, and when the last phone whose line changed had it."""
    for phone in phones:
        foot = {choice["text"]: choice for choice in phone.page.get("foot", ())}
        things = [thing for thing in phone.page.get("things", ()) if "id" in thing]
        if "Go on" in foot or (things and "Confirm" not in foot):
            await phone.tap(foot.get("Go on") or rng.choice(things))
            return None
        if phone.page.get("due"):
            tapped = time.perf_counter()
            await phone.tap(foot.get("Confirm") or rng.choice(phone.page["choices"]))
            await _until(lambda: phone.page.get("heard") and phone.changes[-1] > tapped)  # noqa: B023
            await asyncio.sleep(THOUGHT)
            return tapped, max(min((t for t in one.changes if t > tapped), default=0) for one in phones)
    return None


if __name__ == "__main__":
    asyncio.run(_call(sys.argv[1]))
