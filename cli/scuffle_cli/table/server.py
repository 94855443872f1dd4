"""Who is served what. This machine gets the whole page. Another device gets the phone's few files and its socket."""

import asyncio
import errno
import logging
import os
import secrets
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware

from scuffle.errors import ScuffleError
from scuffle.words import LANGUAGES, say
from scuffle_cli.table.network import LOOPBACK, Doorman
from scuffle_cli.table.relay import Relay

_PHONE_FILES = ("/join", "/phone/main.js", "/phone/style.css", "/icon.svg", "/licenses/README.txt")
_PHONE_SOCKET, _TAB_SOCKET = "/phone/socket", "/socket"
_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


@dataclass(frozen=True)
class Site:
    """`shared_at` is the address at which phones join, if they may. `file` is the name and bytes of a file to open."""

    page: Path
    port: int
    shared_at: str | None = None
    file: tuple[str, bytes] | None = None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    def hosts(self, *names: str) -> set[str]:
        # A browser leaves the usual port out.
        return {name if self.port == 80 else f"{name}:{self.port}" for name in names}


def _refusal(key: str) -> web.HTTPForbidden:
    return web.HTTPForbidden(text="".join(say(f"table.refused.{key}", lang) + "\n" for lang in LANGUAGES))


def _guard(site: Site) -> Middleware:
    own_hosts = site.hosts(LOOPBACK, "localhost")
    hosts = own_hosts | site.hosts(site.shared_at or LOOPBACK)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        host, origin = request.headers.get("Host"), request.headers.get("Origin")
        # Another site's name can be made to lead here, and any site's script can open a socket.
        needs_origin = origin is not None or request.path in (_PHONE_SOCKET, _TAB_SOCKET)
        if host not in hosts or (needs_origin and origin != f"http://{host}"):
            raise _refusal("elsewhere")
        reached = request.get_extra_info("sockname", [None])[0]
        is_own = request.remote == reached == LOOPBACK and host in own_hosts
        if not (is_own or request.rel_url.raw_path in (*_PHONE_FILES, _PHONE_SOCKET)):
            raise _refusal("gm_only")
        return await handler(request)

    return guard


async def _add_headers(_request: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)


def _application(site: Site) -> web.Application:
    name, content = site.file or ("", b"")
    # By the digest the page knows a file that it has opened before, and by the run a server that it has met before.
    file = site.file and {"name": name, "digest": sha256(content).hexdigest(), "run": secrets.token_hex(8)}
    # Only a listed file is served, so nothing in a request is ever used as a path.
    files = {f"/{path.relative_to(site.page).as_posix()}": path for path in site.page.rglob("*") if path.is_file()}
    files["/"] = site.page / "index.html"

    async def about(_request: web.Request) -> web.Response:
        return web.json_response({"shares": bool(site.shared_at), "file": file})

    async def given_file(_request: web.Request) -> web.Response:
        return web.Response(body=content)

    async def page_file(request: web.Request) -> web.FileResponse:
        if request.path not in files:
            raise web.HTTPNotFound
        response = web.FileResponse(files[request.path])
        if request.path in _PHONE_FILES:
            policy = f"default-src 'self'; img-src 'self' data:; connect-src ws://{request.host}"
            response.headers["Content-Security-Policy"] = policy
            response.enable_compression()
        return response

    app = web.Application(middlewares=[_guard(site)])
    app.on_response_prepare.append(_add_headers)
    app.add_routes([web.get("/server.json", about), web.get("/given-file", given_file)])
    if site.shared_at:
        relay = Relay(f"http://{site.shared_at}:{site.port}/join")
        app.add_routes([web.get(_TAB_SOCKET, relay.serve_tab), web.get(_PHONE_SOCKET, relay.serve_phone)])
        files["/join"] = site.page / "phone.html"
        app.on_shutdown.append(relay.shut_down)
    app.add_routes([web.get("/{path:.*}", page_file)])
    return app


@asynccontextmanager
async def serving(site: Site) -> AsyncIterator[None]:
    # A stranger's malformed request would print a traceback among the GM's lines.
    logging.getLogger("aiohttp.server").setLevel(logging.CRITICAL)
    runner = web.AppRunner(_application(site), access_log=None, shutdown_timeout=1, keepalive_timeout=15)
    async with AsyncExitStack() as stack:
        await runner.setup()
        stack.push_async_callback(runner.cleanup)
        server, loop = runner.server, asyncio.get_running_loop()
        assert server
        # The GM's own address has no doorman, so that no crowd of phones can lock the GM out.
        for address in dict.fromkeys((LOOPBACK, site.shared_at or LOOPBACK)):
            door = server if address == LOOPBACK else partial(Doorman, server)
            try:
                stack.callback((await loop.create_server(door, address, site.port)).close)
            except OSError as error:
                if error.errno == errno.EADDRINUSE:
                    raise ScuffleError("cannot_serve.port_in_use", port=site.port, url=site.url) from None
                cause = os.strerror(error.errno or errno.EADDRNOTAVAIL)
                raise ScuffleError("cannot_serve", address=address, port=site.port, cause=cause) from None
        yield
