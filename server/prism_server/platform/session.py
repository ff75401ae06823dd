"""A player on one connection, from `hello` on."""

from typing import NamedTuple

from prism_server.platform import limits
from prism_server.platform.buckets import Bucket
from prism_server.platform.outbox import Outbox


class Caller(NamedTuple):
    """What the handshake told of a connection. Only a browser has an `origin`, and only our own page a `cookie`."""

    address: str
    origin: str | None
    cookie: str | None


class Session:
    """What a handler knows of who is asking. What the connection follows is in the node's subscriptions."""

    __slots__ = ("_bucket", "away", "banned", "began_at", "caller", "ended", "outbox", "player", "token_hash")

    def __init__(self, player: str, token_hash: str, caller: Caller, outbox: Outbox, bucket: Bucket | None) -> None:
        self.caller = caller
        self.player = player
        self.token_hash = token_hash
        self.outbox = outbox
        # By `Node.steady_now`.
        self.began_at = 0
        self.ended = False
        # Nobody is looking at it, as at a hidden tab.
        self.away = False
        # It may only send the requests that hold despite a ban.
        self.banned = False
        self._bucket = bucket

    def charge_for(self, rows: int) -> None:
        """Count a request that works through many stored rows as several, towards the connection's rate limit."""
        if self._bucket is not None:
            self._bucket.charge(min(rows // limits.ROWS_PER_REQUEST, limits.REQUESTS_PER_CONNECTION.burst / 2))
