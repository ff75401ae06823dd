"""Frames to typed messages and back, in JSON and in MessagePack."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, get_args

import msgpack
import msgspec

from prism_protocol.errors import RefusedError
from prism_protocol.fields import Message
from prism_protocol.replies import Reply
from prism_protocol.requests import Request

Fields = dict[Any, Any]


def _by_tag(union: object) -> dict[str, Any]:
    return {kind.__struct_config__.tag: kind for kind in get_args(union)}


REQUESTS: dict[str, type[Request]] = _by_tag(Request)
REPLIES: dict[str, type[Reply]] = _by_tag(Reply)


@dataclass(frozen=True, slots=True, eq=False)
class Codec:
    subprotocol: str
    binary: bool
    dump: Callable[[Any], bytes]
    load: Callable[[Any], Any]

    def encode(self, message: Message, *, id: int | None = None, re: int | None = None) -> bytes:
        fields = msgspec.to_builtins(message)
        if id is not None:
            fields["id"] = id
        if re is not None:
            fields["re"] = re
        return self.dump(fields)

    def read_fields(self, frame: str | bytes) -> Fields:
        """The frame as a plain map, so that its `id` can be read even if the rest is wrong."""
        try:
            fields = self.load(frame)
        except (ValueError, TypeError, RecursionError, msgspec.DecodeError, msgpack.UnpackException):
            name = "binary MessagePack" if self.binary else "JSON"
            raise RefusedError("bad_frame", f"The frame is not valid {name}.") from None
        if not isinstance(fields, dict):
            raise RefusedError("bad_frame", "A frame must be one map.")
        return fields

    def decode_reply(self, frame: str | bytes) -> tuple[int | None, Reply | None]:
        """The frame's `re` and message. The message is None if its type is from a later release."""
        fields = self.read_fields(frame)
        kind = REPLIES.get(str(fields.get("t")))
        return fields.get("re"), None if kind is None else msgspec.convert(fields, kind)


JSON = Codec("prism.v1.json", False, msgspec.json.Encoder().encode, msgspec.json.Decoder().decode)
MSGPACK = Codec("prism.v1.msgpack", True, msgpack.Packer().pack, msgpack.unpackb)
CODECS = {codec.subprotocol: codec for codec in (MSGPACK, JSON)}


def request_id(fields: Fields) -> int | None:
    number = fields.get("id")
    if number is None or (type(number) is int and -(2**63) <= number < 2**63):
        return number
    raise RefusedError("bad_frame", "`id` must be a 64-bit integer.")


def parse_request(fields: Fields) -> Request:
    tag = fields.get("t")
    kind = REQUESTS.get(tag) if isinstance(tag, str) else None
    if kind is None:
        raise RefusedError("bad_frame", "`t` does not name a request.")
    try:
        return msgspec.convert(fields, kind)
    except msgspec.ValidationError as error:
        raise RefusedError("bad_frame", f"Bad `{tag}` request: {error}.") from None
