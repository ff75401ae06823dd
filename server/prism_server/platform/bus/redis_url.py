"""Turns --redis into a pool of connections. redis-py would let any option in the URL overrule ours."""

import logging
import re
import ssl
from typing import Any

from redis.asyncio import BlockingConnectionPool, SSLConnection
from redis.asyncio.connection import parse_url
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import check_escaped, check_readable, named_option

log = logging.getLogger(__name__)

_CONNECTIONS = 16
# Where Redis is, and who we are to it.
_KEPT = re.compile(r"connection_class|host|port|path|db|username|password|client_name|lib_.*|socket_keepalive|ssl.*")
# These suit a client to the program around it, and the bus depends on its own choices.
_IGNORED = re.compile(r"protocol|.*_responses|encoding.*|.*timeout|retry_.*|health_.*|max_connections|socket_read_size")


def pool_for(url: str, timeout_s: float) -> BlockingConnectionPool:
    check_escaped(url, "--redis")
    try:
        given: dict[str, Any] = dict(parse_url(url))
    except ValueError:
        raise OperatorError("--redis is not a URL like redis://host:6379 or rediss://:password@host.") from None
    options = {name: value for name, value in given.items() if _KEPT.fullmatch(name) and name != "ssl"}
    if not url.startswith("rediss:") and any(name.startswith("ssl") for name in given):
        raise OperatorError("--redis has options for TLS, so it must begin with rediss://.")
    for name in sorted(given.keys() - options.keys() - {"ssl"}):
        if not _IGNORED.fullmatch(name):
            raise OperatorError(f"--redis has {named_option(url, name)}, which is not known.")
        log.warning("--redis: the server sets this itself, and ignores the URL's: %s", name)
    for name in options.keys() & {"ssl_ca_certs", "ssl_certfile", "ssl_keyfile"}:
        check_readable(options[name], f"--redis: {name}")
    options |= dict.fromkeys(("timeout", "socket_timeout", "socket_connect_timeout"), timeout_s)
    pool = BlockingConnectionPool(**options, max_connections=_CONNECTIONS, retry=Retry(NoBackoff(), 0), protocol=2)
    # While connecting, these mistakes would look like a Redis that is away.
    try:
        if isinstance(connection := pool.make_connection(), SSLConnection):  # type: ignore[no-untyped-call]
            connection.ssl_context.get()
    except (RedisError, ssl.SSLError, ValueError, TypeError) as error:
        raise OperatorError(f"--redis has an option that cannot be used: {str(error).rstrip('.')}.") from None
    return pool
