"""Keeps other people's text from acting on the terminal."""

import dataclasses
import re
from typing import Any

from prism_protocol import MSGPACK

# Control characters, line separators, direction marks and lone surrogates. Joiners stay: scripts and emoji need them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("\ufffd", text)


def _scrub(value: Any, field: object = None) -> Any:
    match value:
        case str() if field == "share":
            return "\n".join(printable(line) for line in value.split("\n"))
        case str() if field == "text":
            # A file's, whose line ends are part of its format.
            return "\r\n".join(printable(line) for line in value.split("\r\n"))
        case str():
            return printable(value)
        case list():
            return [_scrub(item) for item in value]
        case dict():
            return {key: _scrub(item, key) for key, item in value.items()}
    return value


# Every string is made printable as its frame is read, so no screen can forget to do it.
PRINTABLE_CODEC = dataclasses.replace(MSGPACK, load=lambda frame: _scrub(MSGPACK.load(frame)))
