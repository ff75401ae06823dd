"""The async client library. The names exported here are public; docs/programmers/library.md is the reference."""

from prism_cli.client.client import Client
from prism_cli.client.errors import ClientError, SignedOutError, UnansweredError, UnreachableError
from prism_cli.client.events import Disconnected, Event, Reconnected
from prism_protocol import RefusedError

__all__ = [
    "Client",
    "ClientError",
    "Disconnected",
    "Event",
    "Reconnected",
    "RefusedError",
    "SignedOutError",
    "UnansweredError",
    "UnreachableError",
]
