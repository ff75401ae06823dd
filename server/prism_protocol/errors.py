"""The ways a request is refused and a connection is closed."""

from enum import IntEnum
from typing import Literal

ErrorCode = Literal[
    "bad_frame",
    "hello_first",
    "bad_token",
    "bad_name",
    "bad_board",
    "too_hard",
    "illegal_pour",
    "nothing_to_undo",
    "stale_seq",
    "game_over",
    "not_found",
    "forbidden",
    "rate_limited",
    "busy",
    "internal_error",
]
# The values in a refusal's message.
Params = dict[str, int | str]


class RefusedError(Exception):
    """A request that changed nothing. `message` is fit to show a person; refusals.py has the reasons."""

    def __init__(self, code: ErrorCode, message: str, reason: str = "", params: Params | None = None) -> None:
        super().__init__(code, message)
        self.code: ErrorCode = code
        self.message = message
        self.reason = reason
        self.params = params or {}

    def __str__(self) -> str:
        return self.message


class CloseCode(IntEnum):
    """Why the server closed a connection."""

    LIMIT = 1008
    RESTARTING = 1012
    SIGNED_OUT = 4001
    BANNED = 4003
