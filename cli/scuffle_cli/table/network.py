"""This machine's addresses, and a limit on the connections that other devices hold."""

import asyncio
import re
from ipaddress import IPv4Address, IPv4Network

import ifaddr
from aiohttp import web

LOOPBACK = "127.0.0.1"
# A browser opens six connections for the page's files, and one to play.
CONNECTIONS, CONNECTIONS_FROM_ONE_ADDRESS = 160, 64
# The ranges of private networks, with the likeliest for a home's Wi-Fi first.
_PRIVATE = [IPv4Network(one) for one in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile("docker|br-|bridge|veth|vir|vmnet|vmware|vbox|hyper-v|tun|tap|vpn|wg|wireguard|ppp|^zt", re.I)
_BUSY = b"HTTP/1.1 503 Service Unavailable\r\nConnection: close\r\n\r\nToo many connections.\n"


def private_addresses() -> list[str]:
    """The best comes first, and those of virtual machines and VPNs last. An address on the internet is never one."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), rank, one.ip)
        for adapter in ifaddr.get_adapters()
        for one in adapter.ips
        for rank, network in enumerate(_PRIVATE)
        if isinstance(one.ip, str) and IPv4Address(one.ip) in network
    ]
    return [address for *_, address in sorted(found)]


class Doorman(asyncio.Protocol):
    """Hands a new connection to the server, unless it has too many. An idle one counts, since it holds a file open."""

    def __init__(self, server: web.Server) -> None:
        self._server = server

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.WriteTransport)
        peers = [_peer(one.transport) for one in self._server.connections if one.transport]
        if len(peers) >= CONNECTIONS or peers.count(_peer(transport)) >= CONNECTIONS_FROM_ONE_ADDRESS:
            transport.write(_BUSY)
            transport.close()
        else:
            transport.set_protocol(handler := self._server())
            handler.connection_made(transport)


def _peer(transport: asyncio.BaseTransport) -> str:
    return str((transport.get_extra_info("peername") or [""])[0])
