"""The wire protocol: typed requests and replies, and the two codecs. docs/programmers/protocol.md is the reference."""

from prism_protocol import replies, requests
from prism_protocol.codec import JSON, MSGPACK, Codec
from prism_protocol.errors import CloseCode, ErrorCode, RefusedError
from prism_protocol.fields import Player
from prism_protocol.refusals import Refusal

__all__ = [
    "JSON",
    "MSGPACK",
    "CloseCode",
    "Codec",
    "ErrorCode",
    "Player",
    "Refusal",
    "RefusedError",
    "replies",
    "requests",
]
