"""The door, through real sockets on 127.0.0.1."""

import asyncio
import json
import socket
from collections import namedtuple
from types import SimpleNamespace

import aiohttp
import psutil
import pytest

from tabletop.cli import main
from tabletop.phones import addresses, server
from tabletop.phones.server import Closed
from tests.phones.calling import laptop


@pytest.fixture
def driver():
    driver = laptop("hidden-war", "human,human", ["Ana", "Ben"])
    yield driver
    driver.app.dismiss_phones()


def visit(driver, errand):
    """Run `errand(session, origin)` while the laptop runs too."""

    async def run():
        origin = driver.app.phones.url.rpartition("/")[0]
        async with aiohttp.ClientSession(origin, connector=aiohttp.TCPConnector(limit=0)) as session:
            task = asyncio.create_task(asyncio.wait_for(errand(session, origin), 60))
            while not task.done():
                driver.wait(0.01)
                await asyncio.sleep(0.002)
            return task.result()

    return asyncio.run(run())


async def greet(session, origin, **hello):
    link = await session.ws_connect("/socket", origin=origin)
    await link.send_json({"type": "hello", **hello})
    return link


async def page(link, has="title"):
    async for message in link:
        if isinstance(message.data, str) and has in (found := json.loads(message.data or "{}")):
            return found
    return link.close_code


@pytest.mark.parametrize(
    ("method", "path", "headers", "status"),
    [
        ("GET", "/ABCDEF", {}, 200),
        ("GET", "/main.js", {}, 200),
        ("GET", "/", {"Host": "rebound.example:80"}, 403),
        ("GET", "/", {"Origin": "http://elsewhere.example"}, 403),
        ("GET", "/socket", {}, 403),
        ("GET", "/socket", {"Origin": "null"}, 403),
        ("POST", "/", {}, 405),
        ("GET", "/%2e%2e/server.py", {}, 404),
        ("GET", "/wire.d.ts", {}, 404),
    ],
)
def test_it_serves_only_its_page_and_only_to_its_own_origin(driver, method, path, headers, status):
    async def errand(session, origin):
        async with session.request(method, path, headers=headers) as answer:
            return answer.status, await answer.text()

    got, text = visit(driver, errand)
    assert got == status and driver.app.phones.code not in text


def test_joining_needs_the_code_however_it_is_typed_and_then_the_token_is_enough(driver):
    async def errand(session, origin):
        assert await page(await greet(session, origin, token="guess")) == Closed.WRONG_CODE
        link = await greet(session, origin, code=" ".join(driver.app.phones.code.lower()))
        token = (await page(link, "token"))["token"]
        await link.send_json({"type": "tap", "id": (await page(link))["choices"][1]["id"]})
        await page(link, "name")
        return (await page(await greet(session, origin, token=token)))["name"]

    assert visit(driver, errand) == "Ben"


def test_wrong_guesses_wait_one_after_another_however_many_sockets_make_them(driver, monkeypatch):
    waiting, most, sleep = set(), [], asyncio.sleep

    async def counted(seconds):
        waiting.add(mark := object())
        most.append(len(waiting))
        await sleep(0.02)
        waiting.remove(mark)

    monkeypatch.setattr(server, "asyncio", SimpleNamespace(**vars(asyncio) | {"sleep": counted}))

    async def errand(session, origin):
        links = [await greet(session, origin, code=f"WRONG{number}é") for number in range(6)]
        return [await page(link) for link in links]

    assert visit(driver, errand) == [Closed.WRONG_CODE] * 6 and most == [1] * 6


TAP = json.dumps({"type": "tap", "id": "0"})
BAD = {
    "not json": ["{"],
    "no kind": ['{"id": "0"}'],
    "another kind": ['{"type": "hello"}'],
    "bytes": [b"\0"],
    "too long": [json.dumps({"type": "tap", "id": "0", "text": "x" * server.MOST_BYTES})],
    "too deep": ['{"type": "tap", "id": "0", "x": ' + "[" * 1000 + "]" * 1000 + "}", "{"],
    "half a letter": ['{"type": "tap", "id": "\\ud800"}'],
    "no number": ['{"type": "point", "x": 1e999, "y": 0}'],
    "too many": [TAP] * 20 * server.BURST,
}


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_message_closes_its_own_socket_and_nothing_else(driver, kind, capfd):
    async def errand(session, origin):
        link = await greet(session, origin, code=driver.app.phones.code)
        try:
            for message in BAD[kind]:
                await (link.send_str if isinstance(message, str) else link.send_bytes)(message)
        except ConnectionError:
            pass
        await page(link, "nothing")
        return await page(await greet(session, origin, code=driver.app.phones.code))

    assert visit(driver, errand)["line"] == "Who are you?"
    assert not capfd.readouterr().err


def test_connections_past_the_limit_are_closed_at_once(driver, monkeypatch):
    monkeypatch.setattr(server, "MOST_FROM_ONE", 3)
    where = "127.0.0.1", driver.app.phones.port
    held = [socket.create_connection(where, 30) for _ in range(4)]
    assert held[3].recv(1) == b""
    held[0].sendall(b"HEAD / HTTP/1.1\r\nHost: 127.0.0.1\r\n\r\n")
    assert held[0].recv(12) == b"HTTP/1.1 200"
    for one in held:
        one.close()


def test_the_likeliest_address_is_the_wifis_and_not_a_vpns(monkeypatch):
    entry = namedtuple("entry", "family address netmask ptp", defaults=["255.255.255.0", None])
    networks = {
        "lo": entry(socket.AF_INET, "127.0.0.1"),
        "docker0": entry(socket.AF_INET, "172.17.0.1"),
        "utun3": entry(socket.AF_INET, "192.168.0.2"),
        "Office link": entry(socket.AF_INET, "10.8.0.2", "255.255.255.255"),
        "vEthernet (WSL)": entry(socket.AF_INET, "172.20.0.1"),
        "Ethernet": entry(socket.AF_INET, "169.254.3.3"),
        "eth1": entry(socket.AF_INET, "192.168.9.9"),
        "unplugged": entry(socket.AF_INET, "192.168.5.5"),
        "Wi-Fi": entry(socket.AF_INET, "10.0.0.7"),
    }
    stats = {name: SimpleNamespace(isup=name != "unplugged") for name in networks}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: {name: [one] for name, one in networks.items()})
    monkeypatch.setattr(psutil, "net_if_stats", lambda: stats)
    found = list(addresses.local().values())
    assert found[:3] == ["Wi-Fi", "eth1", "Ethernet"] and len(found) == 7


@pytest.mark.parametrize("where", ["kitchen", "127.0.0.1:99999", "127.0.0.1:x", "::1", "taken"])
def test_an_address_that_will_not_do_gets_one_line(where, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        where = f"127.0.0.1:{taken.getsockname()[1]}" if where == "taken" else where
        assert main(["play", "versus", "--seats", "human,human", "--phones", where]) == 2
    out, err = capsys.readouterr()
    assert not out and where in err and err.count("\n") == 1
