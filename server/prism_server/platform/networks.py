"""The networks that an operator names: proxies, venues and those that read metrics."""

import ipaddress
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from prism_server.platform import limits
from prism_server.platform.errors import OperatorError

Network = ipaddress.IPv4Network | ipaddress.IPv6Network

_REMEMBERED_ADDRESSES = 1024


def parse_networks(texts: Iterable[str], option: str = "--trusted-proxies") -> list[Network]:
    try:
        return [ipaddress.ip_network(text, strict=False) for text in texts]
    except ValueError as error:
        raise OperatorError(f"{option}: {error}.") from None


class Venues:
    """The networks in which one address may be a whole hall of players."""

    def __init__(self, texts: Iterable[str]) -> None:
        self._networks = parse_networks(texts, "--venues")
        self._factor = lru_cache(_REMEMBERED_ADDRESSES)(self._read_factor)

    def factor(self, address: str) -> int:
        """How many times the usual sockets and new guests it may have. `address` is what a peer counts as."""
        return self._factor(address) if self._networks else 1

    def _read_factor(self, address: str) -> int:
        with suppress(ValueError):
            theirs = ipaddress.ip_network(address)
            if any(theirs.overlaps(network) for network in self._networks):
                return limits.VENUE_FACTOR
        return 1
