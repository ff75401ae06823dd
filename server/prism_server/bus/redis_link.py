"""The connection to Redis, with its failures turned into `busy`."""

import asyncio
import logging
import time
from typing import Any, Self

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError

from prism_server.errors import BusyError, OperatorError
from prism_server.urls import without_secrets

log = logging.getLogger(__name__)

TIMEOUT_S = 2.0
# After a failure, callers are refused at once for this long instead of each waiting out the timeout.
REST_S = 0.5
FAILURES = (RedisError, OSError)
_CONNECTIONS = 16


class RedisLink:
    def __init__(self, client: Redis, prefix: str) -> None:
        self.client = client
        # Of every key and channel, so that servers with different databases can share a Redis.
        self.prefix = prefix
        self._failed_at: float | None = None

    @classmethod
    async def open(cls, url: str, instance: str) -> Self:
        """A Redis that is merely away does not stop the server from starting; one that rejects us does."""
        try:
            pool = BlockingConnectionPool.from_url(
                url,
                max_connections=_CONNECTIONS,
                timeout=TIMEOUT_S,
                socket_timeout=TIMEOUT_S,
                socket_connect_timeout=TIMEOUT_S,
                retry=Retry(NoBackoff(), 0),
                protocol=2,
            )
            link = cls(Redis.from_pool(pool), f"prism:{instance}:")
            await link.client.execute_command("PING")  # type: ignore[no-untyped-call]
        except (ValueError, TypeError):
            raise OperatorError("--redis is not a URL like redis://host:6379 or rediss://:password@host.") from None
        except AuthenticationError:
            await link.client.aclose()
            raise OperatorError(f"Redis at {without_secrets(url)} refused the password.") from None
        except FAILURES as error:
            link.failed(error)
        return link

    async def script(self, source: str, keys: list[str], *arguments: str | bytes | int) -> Any:
        """Run Lua. It is sent whole each time, so a Redis that restarted needs no preparing."""
        if self._failed_at is not None and time.monotonic() - self._failed_at < REST_S:
            raise BusyError("Redis")
        try:
            async with asyncio.timeout(2 * TIMEOUT_S):
                result = await self.client.execute_command(  # type: ignore[no-untyped-call]
                    "EVAL", source, len(keys), *(self.prefix + key for key in keys), *arguments
                )
        except FAILURES as error:
            self.failed(error)
            raise BusyError("Redis") from None
        if self._failed_at is not None:
            self._failed_at = None
            log.warning("Redis works again")
        return result

    def failed(self, error: Exception) -> None:
        if self._failed_at is None:
            log.warning("Redis is not working; games go on without it: %s", str(error) or "no answer")
        self._failed_at = time.monotonic()
