"""`scuffle table` and its relay, on loopback alone. 127.0.0.2 stands for the machine's address on a network."""

import asyncio
import json
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import aiohttp
import pytest

from scuffle_cli.table import network, page, relay
from scuffle_cli.table.relay import Closing
from scuffle_cli.table.server import Site, serving
from tests.cli.running import CHAPTER, run

KEY, OWN, SHARED = "k" * 32, "127.0.0.1", "127.0.0.2"
PHONE_PATHS = ("/join", "/phone/main.js", "/phone/style.css", "/icon.svg")
GM_PATHS = ("/", "/index.html", "/main.js", "/server.json", "/given-file", "/socket", "/phone/%2e%2e/main.js")


def free_port(address=OWN):
    with socket.create_server((address, 0)) as probe:
        return probe.getsockname()[1]


@pytest.fixture
def built(tmp_path, monkeypatch):
    for name in ("index.html", "main.js", "phone.html", "phone/main.js", "phone/style.css", "icon.svg"):
        (path := tmp_path / "built" / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_text(name)
    (tmp_path / "outside.txt").write_text("outside")
    monkeypatch.setattr(page, "_HERE", tmp_path)
    return tmp_path / "built"


class Client:
    def __init__(self, site, session):
        self.site, self.session = site, session

    def url(self, path, at):
        return aiohttp.client.URL(f"http://{at}:{self.site.port}{path}", encoded=True)

    async def get(self, path, at=OWN, **headers):
        async with self.session.get(self.url(path, at), headers=headers) as response:
            return response.status, await response.text()

    async def socket(self, path, key, at=OWN, **options):
        options = {"origin": f"http://{at}:{self.site.port}"} | options
        return await self.session.ws_connect(self.url(f"{path}?key={key}", at), **options)

    async def tab(self, key=KEY):
        tab = await self.socket("/socket", key)
        return tab, await tab.receive_json()

    async def phone(self, key=KEY):
        return await self.socket("/phone/socket", key, self.site.shared_at)


@pytest.fixture
def served(built):
    """Runs a coroutine function with a client of a server that shares the table."""

    def serve(check, shared_at=OWN):
        async def main():
            site = Site(built, free_port(), shared_at, ("crypt.json", b"SECRET"))
            async with serving(site), aiohttp.ClientSession() as session, asyncio.timeout(20):
                await check(Client(site, session))

        if shared_at == SHARED:
            try:
                free_port(SHARED)
            except OSError:
                pytest.skip("This system has only one loopback address.")
        asyncio.run(main())

    return serve


async def closing(one):
    async for _ in one:
        pass
    return one.close_code


def test_without_share_there_is_only_the_gms_page(served):
    async def check(client):
        assert await client.get("/") == (200, "index.html")
        assert await client.get("/", Host=f"localhost:{client.site.port}") == (200, "index.html")
        assert await client.get("/given-file") == (200, "SECRET")
        about = json.loads((await client.get("/server.json"))[1])
        assert (about["shares"], about["file"]["name"]) == (False, "crypt.json")
        for path in ("/join", "/phone", "/../outside.txt", "/%2e%2e/outside.txt", "/" + "x" * 300, "/%00", "/%ff"):
            assert (await client.get(path))[0] == 404, path
        with pytest.raises(aiohttp.WSServerHandshakeError):
            await client.socket("/phone/socket", KEY)

    served(check, None)


def test_another_device_gets_only_the_phones_files(served):
    async def check(client):
        assert [(await client.get(path, SHARED))[0] for path in PHONE_PATHS] == [200] * len(PHONE_PATHS)
        for path in GM_PATHS:
            for headers in ({}, {"Host": f"{OWN}:{client.site.port}"}, {"X-Forwarded-For": OWN}):
                status, text = await client.get(path, SHARED, **headers)
                assert (status, "Scuffle" in text or "QR" in text) == (403, True), path
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            await client.socket("/socket", KEY, SHARED)

    served(check, SHARED)


def test_another_sites_page_is_refused(served):
    async def check(client):
        port = client.site.port
        for path in ("/", "/given-file", "/join"):
            for headers in ({"Host": f"other.test:{port}"}, {"Host": OWN}, {"Origin": "http://other.test"}):
                assert (await client.get(path, **headers))[0] == 403
        for path in ("/socket", "/phone/socket"):
            for origin in (None, "null", f"http://other.test:{port}", f"http://{OWN}:{port + 1}"):
                with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
                    await client.socket(path, KEY, origin=origin)

    served(check)


def test_a_phone_needs_the_key_and_talks_only_with_the_gms_tab(served):
    async def check(client):
        assert await closing(await client.phone("")) == Closing.NO_GM
        assert await closing(await client.socket("/socket", "short")) == Closing.WRONG_KEY
        tab, invitation = await client.tab()
        assert invitation["link"] == f"http://{SHARED}:{client.site.port}/join#{KEY}"
        for wrong in ("", KEY[:-1], KEY + "k", "%D0%B6"):
            assert await closing(await client.phone(wrong)) == Closing.WRONG_KEY
        one, other = await client.phone(), await client.phone()
        await one.send_str('[[2, "forged"]]')
        assert await tab.receive_json() == {"phone": 1, "text": '[[2, "forged"]]'}
        await tab.send_json([[1, "first"], [9, "nobody's"], [2, "second"]])
        assert [await one.receive_str(), await other.receive_str()] == ["first", "second"]
        await one.close()
        assert await tab.receive_json() == {"phone": 1, "text": None}

    served(check, SHARED)


def test_the_latest_tab_takes_over_and_the_key_leaves_with_it(served):
    async def check(client):
        first, _ = await client.tab()
        phone = await client.phone()
        second, _ = await client.tab("n" * 32)
        assert [await closing(first), await closing(phone)] == [Closing.OTHER_TAB, Closing.NO_GM]
        assert await closing(await client.phone()) == Closing.WRONG_KEY
        phone = await client.phone("n" * 32)
        await second.close()
        assert await closing(phone) == Closing.NO_GM

    served(check)


def test_size_rate_and_number_are_limited(served):
    async def check(client):
        tab, _ = await client.tab()
        wordy, hasty = await client.phone(), await client.phone()
        await wordy.send_str("x" * (relay.MESSAGE_BYTES + 1))
        assert await closing(wordy) == aiohttp.WSCloseCode.MESSAGE_TOO_BIG
        assert await tab.receive_json() == {"phone": 1, "text": None}
        for _ in range(2 * relay.BURST):
            await hasty.send_str("tap")
        assert await closing(hasty) == Closing.TOO_FAST
        heard = 0
        while (await tab.receive_json())["text"]:
            heard += 1
        assert relay.BURST <= heard < 2 * relay.BURST
        phones = [await client.phone() for _ in range(relay.PHONES)]
        assert await closing(await client.phone()) == Closing.FULL
        await phones[-1].send_str("still here")
        assert (await tab.receive_json())["text"] == "still here"

    served(check)


def test_idle_connections_are_limited_and_never_lock_the_gm_out(served):
    async def check(client):
        count = network.CONNECTIONS_FROM_ONE_ADDRESS + 1
        idle = [await asyncio.open_connection(SHARED, client.site.port) for _ in range(count)]
        assert b"Too many connections" in await idle[-1][0].read()
        assert (await client.get("/"))[0] == 200
        for _, writer in idle:
            writer.close()

    served(check, SHARED)


def test_a_quiet_line_still_shows_that_it_is_alive(served, monkeypatch):
    monkeypatch.setattr(relay, "_SILENCE_SECONDS", 0.01)

    async def check(client):
        _tab = await client.tab()
        assert await (await client.phone()).receive_str() == ""

    served(check)


def test_the_homes_network_is_preferred_and_the_internet_never_offered(monkeypatch):
    cards = {"docker0": "172.17.0.1", "lo": OWN, "eth1": "203.0.113.5", "VirtualBox Host-Only": "192.168.56.1"}
    cards |= {"wlan0": "10.0.0.7", "v6": ("::1", 0, 0)}
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in cards.items()]
    monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: adapters)
    assert network.private_addresses() == ["10.0.0.7", "192.168.56.1", "172.17.0.1"]


def test_what_stops_it_is_said_in_one_line(built):
    def refusal(*args):
        (line,) = run("table", "--no-open", *args, status=1).stderr.splitlines()
        return line

    with socket.create_server((OWN, 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is in use" in refusal("--port", port)
        assert "занят" in refusal("--port", port, "--lang", "ru")
    assert "nowhere.json" in refusal("nowhere.json")
    assert "such as 192.168" in run("table", "--address", "0.0.0.0", status=2).stderr
    (built / "phone.html").unlink()
    assert "This install has no page" in refusal()


@pytest.mark.skipif(sys.platform == "win32", reason="needs Ctrl-C as a signal")
def test_it_opens_the_browser_and_stops_quietly(built):
    port = free_port()
    program = (
        "import pathlib, sys, webbrowser; from scuffle_cli import main; from scuffle_cli.table import page;"
        "page._HERE = pathlib.Path(sys.argv.pop(1)); webbrowser.open = lambda url: print('opens', url, flush=True);"
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); main.main()"
    )
    command = [sys.executable, "-c", program, built.parent, "table", CHAPTER, "--port", str(port), "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        lines = [server.stdout.readline(), server.stdout.readline()]
        server.send_signal(signal.SIGINT)
        assert (server.wait(), server.stderr.read()) == (0, "")
    url = f"http://{OWN}:{port}/"
    assert (json.loads(lines[0]), lines[1]) == ({"url": url, "shared_at": None}, f"opens {url}\n")
