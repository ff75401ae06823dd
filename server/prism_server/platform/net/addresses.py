"""Where a connection comes from."""

import ipaddress
from collections.abc import Iterable, Sequence
from urllib.parse import urlsplit

from prism_server.platform.errors import OperatorError

Address = ipaddress.IPv4Address | ipaddress.IPv6Address
Network = ipaddress.IPv4Network | ipaddress.IPv6Network


def parse_networks(texts: Iterable[str]) -> list[Network]:
    try:
        return [ipaddress.ip_network(text, strict=False) for text in texts]
    except ValueError as error:
        raise OperatorError(f"--trusted-proxies: {error}.") from None


def client_address(peer: str, forwarded_for: Sequence[str], proxies: Sequence[Network]) -> str:
    """The nearest hop that is not one of our proxies. Anything further off is whatever the client chose to claim."""
    address = _parse(peer)
    hops = [hop.strip() for header in forwarded_for for hop in header.split(",")]
    while address is not None and hops and any(address in network for network in proxies):
        if (hop := _parse(hops.pop())) is None:
            break
        address = hop
    # A home is given a whole /64, so counting its addresses one by one would limit nothing.
    if isinstance(address, ipaddress.IPv6Address):
        return str(ipaddress.IPv6Network((int(address), 64), strict=False))
    return str(address)


def _parse(text: str) -> Address | None:
    try:
        address = ipaddress.ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, ipaddress.IPv6Address) else address


def origin_allowed(origins: Sequence[str], hosts: Sequence[str], also_allowed: Iterable[str]) -> bool:
    """Browsers name the page that connects; other clients name none."""
    if not origins:
        return True
    if len(origins) > 1:
        return False
    origin = origins[0].lower()
    if origin in (allowed.lower().rstrip("/") for allowed in also_allowed):
        return True
    try:
        return [urlsplit(origin).netloc] == [host.lower() for host in hosts]
    except ValueError:
        return False
