"""The listening port: HTTP routes, and the upgrade at /ws."""

import asyncio
import errno
import logging
import os
from functools import partial
from http import HTTPStatus

import prometheus_client
from websockets.http11 import Request, Response

from prism_protocol import CloseCode
from prism_server.platform import limits, metrics
from prism_server.platform.errors import OperatorError
from prism_server.platform.net.addresses import Addresses
from prism_server.platform.net.capacity import accepts_per_turn, capacity_for, file_limit
from prism_server.platform.net.connection import Connection
from prism_server.platform.net.cookie import TokenCookie
from prism_server.platform.net.crowds import Crowds
from prism_server.platform.net.listeners import accept_from, listen_on
from prism_server.platform.net.metrics_access import MetricsAccess
from prism_server.platform.net.open_sockets import OpenSockets
from prism_server.platform.net.origins import RefusedOrigins, origin_allowed
from prism_server.platform.net.sharing import ShareUrls, Sharing, is_loopback, listener_at
from prism_server.platform.net.socket import Socket
from prism_server.platform.net.static_files import StaticFiles, plain_text, respond
from prism_server.platform.networks import parse_networks
from prism_server.platform.node import Node
from prism_server.platform.session import Caller

log = logging.getLogger(__name__)

_TOO_FEW_FILES = "a limit of %d open files holds only %d players; for a venue, raise the hard limit (ulimit -Hn)"
_METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8"


class Server:
    """Takes connections for a node, within its limits, and answers plain HTTP."""

    def __init__(self, node: Node) -> None:
        self._node, self._config = node, node.config
        self._site = site = node.config.site
        self._files, self._cookie = StaticFiles(site, *node.page_files), TokenCookie(node.db.instance, site.base)
        self._own_origins, self._refused_origins = [site.origin] if site.origin else [], RefusedOrigins()
        self._addresses = Addresses(parse_networks(self._config.trusted_proxies))
        self._metrics_access = MetricsAccess(self._config.metrics_from)
        self._open_sockets: OpenSockets
        self.share_urls: ShareUrls
        self._connections = Crowds(node)
        self._accepting: list[asyncio.Task[None]] = []
        self._answering: set[asyncio.Task[None]] = set()
        self.draining = False
        metrics.CONNECTIONS.set_function(lambda: len(self._connections))
        metrics.SOLVER_QUEUE.set_function(lambda: node.pool.queued)

    async def listen(self) -> int:
        """Start listening, and give the port."""
        host, port, files = self._config.host, self._config.port, file_limit()
        try:
            sockets = await listen_on(host, port)
        except ValueError as error:
            raise OperatorError(f"Cannot listen on {host} port {port}: {error}.") from None
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise OperatorError(f"Port {port} on {host} is taken. Choose another with --port.") from None
            reason = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror or error
            raise OperatorError(f"Cannot listen on {host} port {port}: {reason}.") from None
        capacity = capacity_for(files, self._config.workers, len(sockets))
        self._open_sockets = OpenSockets(
            capacity, self._node.venues, self._node.turned_away, limit_addresses=self._config.rate_limits
        )
        listeners = [listener_at(*each.getsockname()) for each in sockets]
        self.share_urls = ShareUrls(listeners, self._site.url, dual_stack=host == "::")
        new_socket = partial(Socket, self._addresses, self._open_sockets, self._answer_soon)
        self._accepting = [
            asyncio.create_task(accept_from(each, new_socket, accepts_per_turn(files))) for each in sockets
        ]
        if self._config.venues and capacity.websockets < limits.VENUE_PLAYERS:
            log.warning(_TOO_FEW_FILES, files, capacity.websockets)
        return listeners[0].port

    async def close(self) -> None:
        """Answer what has been received, send everyone off to reconnect, and stop listening."""
        self.draining, self._node.allowances.enforced = True, False
        await asyncio.gather(*(connection.drain() for connection in self._connections))
        if self._accepting:
            for task in self._accepting:
                task.cancel()
            await asyncio.wait(self._accepting)
            # Browsers open spare connections and send nothing on them; only requests are worth waiting for.
            if self._answering:
                await asyncio.wait(self._answering, timeout=1)
            self._open_sockets.drop_all()

    def _answer_soon(self, socket: Socket, request: Request) -> None:
        task = asyncio.create_task(self._answer(socket, request))
        self._answering.add(task)
        task.add_done_callback(self._answering.discard)

    async def _answer(self, socket: Socket, request: Request) -> None:
        # One that has closed has no protocol left to answer with.
        if socket.transport.is_closing():
            return
        try:
            socket.respond(await self._route(socket, request))
            if socket.is_open:
                await self._serve_socket(socket, request)
        except Exception:
            log.exception("a connection failed")
            socket.transport.abort()
        await socket.wait_closed()

    async def _route(self, socket: Socket, request: Request) -> Response:
        whole_path, _, query = request.path.partition("?")
        path = self._site.without_base(whole_path)
        if request.method not in ("GET", "HEAD"):
            return plain_text(request, HTTPStatus.METHOD_NOT_ALLOWED, "Only GET and HEAD.", Allow="GET, HEAD")
        if path == "/ws":
            return self._refuse_upgrade(request) or self._upgrade(socket, request)
        # A client was given the address of a page, and does not know how much of it is the server's.
        if path.endswith("/ws"):
            depth = {"Prism-Page-Depth": str(path.count("/") - 1)}
            return plain_text(request, HTTPStatus.NOT_FOUND, "The WebSocket is at /ws.", **depth)
        if path == "/cookie":
            return self._cookie.set_or_clear(request)
        if path == "/healthz":
            return plain_text(request, HTTPStatus.OK, "ok")
        if path == "/readyz":
            problem = await self._why_not_ready()
            return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE if problem else HTTPStatus.OK, problem or "ok")
        # Not under the base path, which is the proxy's.
        if whole_path == "/metrics":
            if not self._metrics_access.allows(socket, request):
                return plain_text(request, HTTPStatus.FORBIDDEN, "Metrics are private; see --metrics-from.")
            return respond(request, HTTPStatus.OK, prometheus_client.generate_latest(), _METRICS_TYPE)
        if self._files.names_a_file(path):
            return self._files.serve_file(request, path)
        # Each view has an address of its own, and the page itself works out which one it is at.
        previewer = self._node.router.previewer
        return self._files.serve_page(request, previewer and await previewer(socket.address, path, query))

    def _refuse_upgrade(self, request: Request) -> Response | None:
        origins, hosts = request.headers.get_all("Origin"), request.headers.get_all("Host")
        if self.draining:
            return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE, "The server is restarting.")
        if not origin_allowed(origins, hosts, [*self._own_origins, *self._config.origins]):
            self._refused_origins.note(origins, hosts)
            metrics.DROPS.labels("origin").inc()
            return plain_text(request, HTTPStatus.FORBIDDEN, "Pages of that origin may not connect; see --origins.")
        if self._open_sockets.refuses_websocket():
            return plain_text(request, HTTPStatus.SERVICE_UNAVAILABLE, "The server is full. Try again shortly.")
        return None

    async def _why_not_ready(self) -> str | None:
        """Redis is no reason: games go on without it."""
        return "draining" if self.draining else await self._node.db.why_unusable()

    def _sharing_for(self, socket: Socket, request: Request) -> Sharing:
        remote, headers = socket.remote_address, request.headers
        is_from_here = bool(remote) and is_loopback(remote[0]) and "X-Forwarded-For" not in headers
        return self.share_urls.sharing_for(",".join(headers.get_all("Host")), is_from_here=is_from_here)

    def _caller(self, socket: Socket, request: Request) -> Caller:
        """A site that --origins lets in may play, but not as the player in our cookie."""
        origins, hosts = request.headers.get_all("Origin"), request.headers.get_all("Host")
        is_our_page = bool(origins) and origin_allowed(origins, hosts, self._own_origins)
        return Caller(socket.address, next(iter(origins), None), self._cookie.read(request) if is_our_page else None)

    def _upgrade(self, socket: Socket, request: Request) -> Response:
        response, caller = socket.protocol.accept(request), self._caller(socket, request)
        # Renewed in the handshake, so that a return visit needs no request for it.
        if response.status_code == HTTPStatus.SWITCHING_PROTOCOLS and caller.cookie:
            secure = (caller.origin or "").startswith("https:")
            response.headers["Set-Cookie"] = self._cookie.header(caller.cookie, secure=secure)
        return response

    async def _serve_socket(self, socket: Socket, request: Request) -> None:
        caller, sharing = self._caller(socket, request), self._sharing_for(socket, request)
        address = caller.address
        # The handshake's headers are of no more use, and would be kept for as long as the connection.
        request.headers.clear()
        if not await self._connections.has_room(address):
            return socket.close(CloseCode.LIMIT, "Too many connections from your address.")
        if self.draining:
            return socket.close(CloseCode.RESTARTING, "The server is restarting.")
        self._open_sockets.upgrade(socket.transport)
        connection = Connection(self._node, socket, caller, sharing)
        self._connections.add(address, connection)
        try:
            await connection.run()
        finally:
            self._connections.discard(address, connection)
