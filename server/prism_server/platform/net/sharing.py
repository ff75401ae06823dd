"""Where other people can reach this server, for links that would otherwise say 127.0.0.1."""

import ipaddress
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from prism_server.platform.net import interfaces
from prism_server.platform.net.addresses import Address, parse_address

ONLY_LOOPBACK = "Only this machine can open the link. To let others in, start the server with --host 0.0.0.0."
NO_NETWORK = "Only this machine can open the link, since it is on no network. Join one, then open the game again."
FORWARDED = "Only this machine can open the link. Give the server its network address with --public-url."
IN_CONTAINER = "Others may not reach this address, which is inside a container. Name a better one with --public-url."
PUBLIC_LOOPBACK = "Only this machine can open the link, since that is where --public-url leads."
# The page translates these by their English text.
WARNINGS = ONLY_LOOPBACK, NO_NETWORK, FORWARDED, IN_CONTAINER, PUBLIC_LOOPBACK


class Sharing(NamedTuple):
    """How links to this server may begin, the best first, and what to say beside them."""

    urls: Sequence[str] = ()
    warning: str | None = None
    # If so, the link holds however a client came, and not only in place of loopback.
    is_public: bool = False


class Listener(NamedTuple):
    """A socket that the server listens on."""

    address: Address
    port: int

    def accepts(self, address: Address, *, dual_stack: bool) -> bool:
        return self.address.is_unspecified and (dual_stack or self.address.version == address.version)


class ShareUrls:
    """Works out the server's links from what it listens on."""

    def __init__(self, listeners: Sequence[Listener], public_url: str | None, *, dual_stack: bool) -> None:
        self._listeners = [listener for listener in listeners if not listener.address.is_loopback]
        self._public_url, self._dual_stack = public_url, dual_stack

    def sharing(self) -> Sharing:
        if self._public_url is not None:
            is_local = is_loopback(urlsplit(self._public_url).hostname or "")
            return Sharing([self._public_url], PUBLIC_LOOPBACK if is_local else None, is_public=True)
        if not self._listeners:
            return Sharing(warning=ONLY_LOOPBACK)
        if not (places := self._places()):
            return Sharing(warning=NO_NETWORK)
        warning = IN_CONTAINER if interfaces.is_containers_own(places[0].address) else None
        return Sharing([http_url(str(address), port) for address, port in places], warning)

    def sharing_for(self, host_header: str, *, is_from_here: bool) -> Sharing:
        """A client that uses another name has a good link already. No stranger is told the machine's addresses."""
        if self._public_url is not None:
            return self.sharing()
        if not _names_this_machine(host_header):
            return Sharing()
        return self.sharing() if is_from_here else Sharing(warning=FORWARDED)

    def _places(self) -> list[Listener]:
        return [listener for listener in self._listeners if not listener.address.is_unspecified] or [
            Listener(address, listener.port)
            for address in interfaces.network_addresses()
            for listener in self._listeners
            if listener.accepts(address, dual_stack=self._dual_stack)
        ]


def listener_at(host: str, port: int, *_ipv6_fields: int) -> Listener:
    return Listener(ipaddress.ip_address(host), port)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_loopback(host: str) -> bool:
    if (address := parse_address(host)) is not None:
        return address.is_loopback or address.is_unspecified
    return f".{host}".rstrip(".").endswith(".localhost")


def _names_this_machine(host_header: str) -> bool:
    with suppress(ValueError):
        return is_loopback(urlsplit(f"//{host_header}").hostname or "")
    return False
