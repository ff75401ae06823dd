"""Who may read /metrics."""

from collections.abc import Iterable
from contextlib import suppress
from urllib.parse import urlsplit

from websockets.http11 import Request

from prism_server.platform.net.addresses import parse_address
from prism_server.platform.net.sharing import is_loopback
from prism_server.platform.net.socket import Socket
from prism_server.platform.networks import parse_networks

_PROXY_HEADERS = "Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Forwarded-Proto", "X-Real-IP"


class MetricsAccess:
    """The machine itself and the operator's networks may, but nobody through a proxy, which brings anybody."""

    def __init__(self, networks: Iterable[str]) -> None:
        self._networks = parse_networks(networks, "--metrics-from")

    def allows(self, socket: Socket, request: Request) -> bool:
        remote, local = socket.remote_address, socket.local_address
        if not remote or not local or (peer := parse_address(remote[0])) is None or _came_by_proxy(request):
            return False
        if any(peer in network for network in self._networks):
            return True
        return (peer.is_loopback or remote[0] == local[0]) and _is_addressed_to(request, *local[:2])


def _came_by_proxy(request: Request) -> bool:
    # An nginx that was told nothing but `proxy_pass` adds no header, but speaks HTTP/1.0.
    return request.protocol == "HTTP/1.0" or any(name in request.headers for name in _PROXY_HEADERS)


def _is_addressed_to(request: Request, address: str, port: int) -> bool:
    """Another name or port means a tunnel or a silent proxy, or a page whose domain now points at this machine."""
    with suppress(ValueError):
        host = urlsplit("//" + ",".join(request.headers.get_all("Host")))
        name = host.hostname or ""
        return (host.port or 80) == port and (is_loopback(name) or parse_address(name) == parse_address(address))
    return False
