"""The connection to Redis, with its failures turned into `busy`."""

import asyncio
import logging
import ssl
import time
from typing import Any, Self

from redis.asyncio import BlockingConnectionPool, Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import AuthenticationError, RedisError, ResponseError

from prism_protocol import Refusal
from prism_server.platform.errors import BusyError, OperatorError
from prism_server.platform.urls import check_escaped, without_secrets

log = logging.getLogger(__name__)

TIMEOUT_S = 2.0
# After a failure, callers are refused at once for this long instead of each waiting out the timeout.
REST_S = 0.5
FAILURES = (RedisError, OSError)
_CONNECTIONS = 16


class RedisLink:
    """Runs scripts on Redis, and fails fast for a moment after Redis has failed."""

    def __init__(self, client: Redis, prefix: str, shown_url: str) -> None:
        self.client = client
        # Of every key and channel, so that servers with different databases can share a Redis.
        self.prefix = prefix
        self._shown_url = shown_url
        # None while Redis works.
        self._resting_until: float | None = None

    @classmethod
    async def open(cls, url: str, instance: str) -> Self:
        """A Redis that is merely away does not stop the server from starting; one that rejects us does."""
        check_escaped(url, "--redis")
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
            link = cls(Redis.from_pool(pool), f"prism:{instance}:", without_secrets(url))
            await link.client.execute_command("EVAL", "return 1", 0)  # type: ignore[no-untyped-call]
        except (ValueError, TypeError):
            raise OperatorError("--redis is not a URL like redis://host:6379 or rediss://:password@host.") from None
        except FAILURES as error:
            if refusal := _lasting_refusal(error):
                await link.client.aclose()
                raise OperatorError(f"Redis at {link._shown_url} {refusal}.") from None
            link._failed(error)
        return link

    @property
    def is_failing(self) -> bool:
        return self._resting_until is not None

    async def script(self, source: str, keys: list[str], *arguments: str | bytes | int) -> Any:
        """Run Lua. It is sent whole each time, so a Redis that restarted needs no preparing."""
        if self._resting_until is not None:
            if time.monotonic() < self._resting_until:
                raise BusyError(Refusal.REDIS_BUSY)
            # One caller finds out whether it is back. The rest would only hold up their connections' pours.
            self._resting_until = time.monotonic() + TIMEOUT_S
        try:
            async with asyncio.timeout(2 * TIMEOUT_S):
                result = await self.client.execute_command(  # type: ignore[no-untyped-call]
                    "EVAL", source, len(keys), *(self.prefix + key for key in keys), *arguments
                )
        except FAILURES as error:
            self._failed(error)
            raise BusyError(Refusal.REDIS_BUSY) from None
        if self._resting_until is not None:
            self._resting_until = None
            log.warning("Redis works again")
        return result

    def _failed(self, error: Exception) -> None:
        if self._resting_until is None:
            reason = str(error) or "no answer"
            log.warning("Redis at %s is not working; games go on without it: %s", self._shown_url, reason)
        self._resting_until = time.monotonic() + REST_S


def _lasting_refusal(error: Exception) -> str | None:
    """What waiting will not mend."""
    if isinstance(error, AuthenticationError):
        return "refused the password"
    if isinstance(error.__context__, ssl.SSLCertVerificationError):
        return f"has a certificate that is not trusted: {error.__context__.verify_message.rstrip('.')}"
    if isinstance(error, ResponseError) and not str(error).startswith(("BUSY", "MASTERDOWN")):
        return f"refused us: {str(error).rstrip('.')}"
    return None
