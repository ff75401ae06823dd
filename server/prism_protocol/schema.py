"""The protocol's JSON Schema, made from the message types. Run as a program, it prints it."""

import json
from typing import Any

import msgspec

from prism_protocol.codec import REPLIES, REQUESTS

_FRAME_NUMBER = {"type": ["integer", "null"], "minimum": -(2**63), "maximum": 2**63 - 1}


def json_schema() -> dict[str, Any]:
    """Any frame matches the root; `#/$defs/request` and `#/$defs/reply` each describe one direction."""
    _, definitions = msgspec.json.schema_components([*REQUESTS.values(), *REPLIES.values()])
    for request in REQUESTS.values():
        definitions[request.__name__]["x-replies"] = [reply.__struct_config__.tag for reply in request.answered_by]
        if request.once_only:
            definitions[request.__name__]["x-once-only"] = request.once_only
    for direction, number, kinds in (("request", "id", REQUESTS), ("reply", "re", REPLIES)):
        definitions[direction] = {
            "type": "object",
            "required": ["t"],
            "properties": {number: _FRAME_NUMBER},
            "oneOf": [{"$ref": f"#/$defs/{kind.__name__}"} for kind in kinds.values()],
        }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "Prism Sort protocol, version 1",
        "anyOf": [{"$ref": "#/$defs/request"}, {"$ref": "#/$defs/reply"}],
        "$defs": dict(sorted(definitions.items())),
    }


if __name__ == "__main__":
    print(json.dumps(json_schema(), indent=1))
