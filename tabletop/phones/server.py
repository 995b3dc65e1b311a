"""The door: it serves the page, admits phones, and carries their messages, on a thread of its own."""

import asyncio
import logging
import os
import re
import secrets
import socket
import threading
from collections import defaultdict
from collections.abc import Callable, Container, Mapping
from contextlib import suppress
from enum import IntEnum
from pathlib import Path
from typing import NamedTuple

import msgspec
from aiohttp import WSMsgType, web

from tabletop.phones.pictures import Order, Painter
from tabletop.phones.wire import Gesture, Hello

MOST_BYTES = 2048  # in a message
RATE, BURST = 40, 160  # messages in a second, and at once
MOST_CONNECTIONS, MOST_FROM_ONE = 256, 96  # a browser opens up to six
GUESS, GREETING, BEAT, PING = 1.0, 5.0, 0.55, 6.0  # seconds
_PAGE = Path(__file__).with_name("page")
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'self'; img-src blob: data:; connect-src 'self' ws://{host}; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_QUIET = logging.Logger(__name__, logging.CRITICAL + 1)  # a bad request is no reason to print a traceback


class Closed(IntEnum):
    """Why a socket was closed."""

    BAD_MESSAGE = 1008
    WRONG_CODE = 4001
    ELSEWHERE = 4002  # its token has been used in another tab


class Link:
    """One admitted socket. A page replaces any that is still unsent, so a slow phone holds up nobody."""

    def __init__(self, socket: web.WebSocketResponse, token: str) -> None:
        self.token, self._socket, self._loop = token, socket, asyncio.get_running_loop()
        self._page, self._wanted, self._sent = "", dict[int, Order](), set[int]()
        self._posted, self._ordered = asyncio.Event(), asyncio.Event()

    def send(self, page: str, wanted: Mapping[int, Order]) -> None:
        def post() -> None:
            self._page, self._wanted = page, dict(wanted)
            self._posted.set()
            self._ordered.set()

        self._loop.call_soon_threadsafe(post)

    def close(self, why: Closed) -> None:
        asyncio.run_coroutine_threadsafe(self._socket.close(code=why), self._loop)

    async def talk(self) -> None:
        """With nothing to say it sends an empty beat, by which the page knows that the link is alive."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(BEAT):
                    await self._posted.wait()
            self._posted.clear()
            page, self._page = self._page, ""
            await self._socket.send_str(page)

    async def illustrate(self, painter: Painter) -> None:
        while await self._ordered.wait():
            if number := next((number for number in self._wanted if number not in self._sent), 0):
                self._sent.add(number)
                with suppress(Exception):  # a look that cannot be painted must not keep back the others
                    await self._socket.send_bytes(
                        number.to_bytes(4) + await painter.paint(self._wanted[number])
                    )
            else:
                self._ordered.clear()


class Letter(NamedTuple):
    """A socket has been admitted, has made a gesture, or, with None, has closed."""

    link: Link
    says: Hello | Gesture | None


class Server:
    """`hosts` are the addresses that it answers to. `post` is called from the server's thread."""

    def __init__(
        self,
        listener: socket.socket,
        hosts: Container[str],
        code: str,
        tokens: Container[str],
        post: Callable[[Letter], None],
    ) -> None:
        self._hosts, self._code, self._tokens, self._post = hosts, code, tokens, post
        self._files = {path.name: path for path in _PAGE.iterdir() if path.suffix in _KINDS}
        self._guessing = defaultdict[str | None, asyncio.Lock](asyncio.Lock)
        self._stop = asyncio.Event()
        self._loop = asyncio.SelectorEventLoop()  # Windows' own loop stops listening after one failed accept
        self._loop.set_exception_handler(lambda *_: None)
        self._painter = Painter(self._loop)
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener))

    async def _serve(self, listener: socket.socket) -> None:
        server = web.Server(self._answer, access_log=None, logger=_QUIET, keepalive_timeout=GREETING)
        door = await self._loop.create_server(lambda: _Door(server), sock=listener)
        await self._stop.wait()
        door.close()
        self._painter.close()
        for connection in server.connections:
            if connection.transport:
                connection.transport.abort()

    async def _answer(self, request: web.BaseRequest) -> web.StreamResponse:
        host, name = request.headers.get("Host", ""), request.path.strip("/")
        origin = request.headers.get("Origin", "" if name == "socket" else f"http://{host}")
        if re.sub(r":\d+$", "", host) not in self._hosts or origin != f"http://{host}":
            return web.Response(status=403, text="Open the address that the laptop shows.")
        if request.method not in ("GET", "HEAD"):
            return web.Response(status=405)
        if name == "socket":
            return await self._converse(request)
        if not (path := self._files.get(name if "." in name or "/" in name else "index.html")):
            return web.Response(status=404)
        headers = {key: value.format(host=host) for key, value in _HEADERS.items()}
        answer = web.Response(
            body=path.read_bytes(), content_type=_KINDS[path.suffix], charset="utf-8", headers=headers
        )
        answer.force_close()  # a browser would try each idle connection in turn, after the link had dropped
        return answer

    async def _converse(self, request: web.BaseRequest) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(timeout=1, heartbeat=PING, compress=False, max_msg_size=MOST_BYTES)
        await socket.prepare(request)
        why = Closed.BAD_MESSAGE
        with suppress(
            msgspec.MsgspecError, TimeoutError, TypeError, ValueError, RecursionError, ConnectionError
        ):
            async with asyncio.timeout(GREETING):
                hello = msgspec.json.decode(await socket.receive_str(), type=Hello)
            if token := await self._admit(hello, request.remote):
                self._painter.start()  # while the newcomer picks a name
                await socket.send_json({"token": token})
                await self._listen(socket, Link(socket, token), hello)
            else:
                why = Closed.WRONG_CODE
        await socket.close(code=why)
        return socket

    async def _admit(self, hello: Hello, peer: str | None) -> str:
        """A token, or nothing. One address's guesses are taken one at a time, and a wrong one is slow."""
        if hello.token in self._tokens:
            return hello.token
        if code := "".join(filter(str.isalnum, hello.code.upper())):
            async with self._guessing[peer]:
                if secrets.compare_digest(code.encode(), self._code.encode()):
                    return secrets.token_urlsafe(24)
                await asyncio.sleep(GUESS)
        return ""

    async def _listen(self, socket: web.WebSocketResponse, link: Link, hello: Hello) -> None:
        tasks = [asyncio.create_task(work) for work in (link.talk(), link.illustrate(self._painter))]
        self._post(Letter(link, hello))
        allowance, then = float(BURST), self._loop.time()
        try:
            async for message in socket:
                now = self._loop.time()
                allowance, then = min(BURST, allowance + (now - then) * RATE) - 1, now
                if allowance < 0 or message.type is not WSMsgType.TEXT:
                    break
                self._post(Letter(link, msgspec.json.decode(message.data, type=Gesture)))
        finally:
            self._post(Letter(link, None))
            for task in tasks:
                task.cancel()


class _Door(asyncio.Protocol):
    """Hands a new connection to aiohttp, unless there are too many."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        open_now = (connection.transport for connection in self._server.connections if connection.transport)
        own, *others = ((one.get_extra_info("peername") or [""])[0] for one in (transport, *open_now))
        if len(others) >= MOST_CONNECTIONS or others.count(own) >= MOST_FROM_ONE:
            transport.close()
        else:
            transport.set_protocol(handler := self._server())
            handler.connection_made(transport)


def listen(address: str, port: int, or_any: bool) -> socket.socket:
    """A listening socket. If the port is taken, and `or_any` will do, it has another."""
    try:
        return socket.create_server((address, port))
    except OSError as error:
        if or_any and port:
            return listen(address, 0, False)
        cause = os.strerror(error.errno) if error.errno else error
        raise ValueError(f"phones cannot be served at {address}{f':{port}' * bool(port)}: {cause}") from error
