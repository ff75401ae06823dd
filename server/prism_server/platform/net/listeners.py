"""The listening sockets. We accept from them ourselves, since uvloop takes only one socket in each turn of the loop."""

import asyncio
import logging
import socket
from collections.abc import Callable
from contextlib import suppress

from prism_server.platform import limits

log = logging.getLogger(__name__)

# After a restart everyone comes back at once; the system may cap this lower.
_BACKLOG = 4096
_PAUSE_AFTER_FAILURE_S = 1


async def listen_on(host: str, port: int) -> list[socket.socket]:
    # asyncio would take only IPv6 on `::`, and most phones on a LAN come by IPv4.
    if host == "::":
        listeners = [socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=True)]
    else:
        bound = await asyncio.get_running_loop().create_server(asyncio.Protocol, host, port, start_serving=False)
        listeners = [each.dup() for each in bound.sockets]
        bound.close()
    for listener in listeners:
        listener.setblocking(False)
        # Accepted sockets inherit both. The second ends one whose data goes unacknowledged, and only Linux has it.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
        with suppress(AttributeError, OSError):
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, round(2 * limits.QUIET_S * 1000))
        listener.listen(_BACKLOG)
    return listeners


async def accept_from(listener: socket.socket, protocol: Callable[[], asyncio.BaseProtocol], at_once: int) -> None:
    """Until it is cancelled, which closes the listener."""
    loop = asyncio.get_running_loop()

    async def connect(accepted: socket.socket) -> None:
        try:
            await loop.connect_accepted_socket(protocol, accepted)
        except OSError:
            accepted.close()

    with listener:
        while True:
            try:
                accepted = [(await loop.sock_accept(listener))[0]]
            except ConnectionError:
                continue
            except OSError as error:
                log.warning("cannot accept a connection: %s", error)
                await asyncio.sleep(_PAUSE_AFTER_FAILURE_S)
                continue
            with suppress(OSError):
                while len(accepted) < at_once:
                    accepted.append(listener.accept()[0])
            await (connect(*accepted) if len(accepted) == 1 else asyncio.gather(*map(connect, accepted)))
