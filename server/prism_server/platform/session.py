"""A player on one connection, from `hello` on."""

from typing import NamedTuple

from prism_server.platform.outbox import Outbox


class Caller(NamedTuple):
    """What the handshake told of a connection. Only a browser has an `origin`, and only our own page a `cookie`."""

    address: str
    origin: str | None
    cookie: str | None


class Session:
    """What a handler knows of who is asking. What the connection follows is in the node's subscriptions."""

    __slots__ = ("away", "banned", "began_at", "caller", "ended", "outbox", "player", "token_hash")

    def __init__(self, player: str, token_hash: str, caller: Caller, outbox: Outbox) -> None:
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
