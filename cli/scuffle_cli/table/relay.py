"""Passes texts between the GM's tab and the phones, without reading them.

The GM's tab connects with the link's key, and a phone must bring the same key. The relay forgets the key and drops the
phones whenever that tab leaves. The phones then keep trying, so a restart of the tab or the server needs no other code.

    to the tab      {"link", "qr"} once, then {"phone": number, "text": text}. The text is null when the phone has left.
    from the tab    [[number, text], ...]
    to a phone      The tab's texts, and an empty one after each silence, by which the phone knows that it is connected.
"""

import asyncio
from contextlib import suppress
from enum import IntEnum
from hmac import compare_digest
from itertools import count
from time import monotonic

import segno
from aiohttp import WSCloseCode, WSMsgType, web

PHONES = 24
MESSAGE_BYTES = 8 * 1024
# A phone may send a burst of so many messages, and then so many a second.
BURST, RATE = 60, 10
# A phone that leaves so many texts unread is dropped.
_BACKLOG = 200
_SILENCE_SECONDS = 4
_TAB_MESSAGE_BYTES = 32 * 1024 * 1024
_KEY_LENGTHS = range(32, 65)


class Closing(IntEnum):
    """Why a socket is closed. web/table/phone/connection.js has the words for each."""

    WRONG_KEY = 4403
    NO_GM = 4404
    OTHER_TAB = 4409
    TOO_FAST = 4429
    FULL = 4503


class _Phone:
    """Each phone has its own queue, so that one which is asleep holds up nobody else."""

    def __init__(self, request: web.Request, socket: web.WebSocketResponse) -> None:
        self._request, self._socket = request, socket
        self._waiting: asyncio.Queue[str | Closing] = asyncio.Queue()
        self._allowance, self._counted_at = float(BURST), monotonic()

    def send(self, text: str | Closing) -> None:
        if self._waiting.qsize() < _BACKLOG:
            self._waiting.put_nowait(text)
        elif self._request.transport:
            self._request.transport.abort()

    def may_speak(self) -> bool:
        now = monotonic()
        self._allowance, self._counted_at = min(BURST, self._allowance + (now - self._counted_at) * RATE) - 1, now
        return self._allowance >= 0

    async def write(self) -> None:
        with suppress(ConnectionError):
            while not self._socket.closed:
                try:
                    async with asyncio.timeout(_SILENCE_SECONDS):
                        text = await self._waiting.get()
                except TimeoutError:
                    text = ""
                if isinstance(text, Closing):
                    await _close(self._socket, text)
                else:
                    await self._socket.send_str(text)


async def _close(socket: web.WebSocketResponse, why: Closing) -> web.WebSocketResponse:
    await socket.close(code=why, message=why.name.lower().replace("_", " ").encode())
    return socket


async def _accept(request: web.Request, most_bytes: int) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(max_msg_size=most_bytes, heartbeat=20, timeout=1, compress=False)
    await socket.prepare(request)
    return socket


class Relay:
    def __init__(self, join_address: str) -> None:
        self._join_address = join_address
        self._tab: web.WebSocketResponse | None = None
        self._key = b""
        self._phones: dict[int, _Phone] = {}
        self._numbers = count(1)

    async def serve_tab(self, request: web.Request) -> web.WebSocketResponse:
        """The latest tab to connect is the one that the phones follow."""
        socket, key = await _accept(request, _TAB_MESSAGE_BYTES), request.query.get("key", "")
        if len(key) not in _KEY_LENGTHS or not (key.isascii() and key.isalnum()):
            return await _close(socket, Closing.WRONG_KEY)
        link = f"{self._join_address}#{key}"
        await socket.send_json({"link": link, "qr": segno.make_qr(link, error="m").svg_data_uri(light="#fff")})
        former = self._replace_tab(socket, key)
        try:
            if former is not None:
                await _close(former, Closing.OTHER_TAB)
            async for message in socket:
                for number, text in message.json() if message.type is WSMsgType.TEXT and self._tab is socket else ():
                    if phone := self._phones.get(number):
                        phone.send(text)
        finally:
            if self._tab is socket:
                self._replace_tab(None, "")
        return socket

    async def serve_phone(self, request: web.Request) -> web.WebSocketResponse:
        socket = await _accept(request, MESSAGE_BYTES)
        if self._tab is None:
            return await _close(socket, Closing.NO_GM)
        if not compare_digest(request.query.get("key", "").encode(errors="replace"), self._key):
            return await _close(socket, Closing.WRONG_KEY)
        if len(self._phones) >= PHONES:
            return await _close(socket, Closing.FULL)
        number = next(self._numbers)
        phone = self._phones[number] = _Phone(request, socket)
        writing = asyncio.create_task(phone.write())
        try:
            async for message in socket:
                if not phone.may_speak():
                    await _close(socket, Closing.TOO_FAST)
                elif message.type is WSMsgType.TEXT:
                    await self._tell_tab(number, message.data)
        finally:
            writing.cancel()
            await self._tell_tab(number, None)
        return socket

    async def shut_down(self, _app: web.Application) -> None:
        if (tab := self._replace_tab(None, "")) is not None:
            await tab.close(code=WSCloseCode.GOING_AWAY)

    def _replace_tab(self, tab: web.WebSocketResponse | None, key: str) -> web.WebSocketResponse | None:
        for phone in self._phones.values():
            phone.send(Closing.NO_GM)
        former, self._tab, self._key, self._phones = self._tab, tab, key.encode(), {}
        return former

    async def _tell_tab(self, number: int, text: str | None) -> None:
        """A phone that came for an earlier tab is not heard."""
        if self._tab is not None and number in self._phones:
            if text is None:
                del self._phones[number]
            with suppress(ConnectionError):
                await self._tab.send_json({"phone": number, "text": text})
