"""Saving files, and replies as JSON."""

import json
import os
from pathlib import Path

import msgspec

from prism_cli.platform.errors import CommandError
from prism_protocol.replies import File


def save_file(file: File, path: Path | None = None) -> Path:
    """Give where it went. In a folder, by default the current one, it gets the name that the server suggests."""
    path = path or Path()
    if os.path.isdir(path):
        path /= Path(file.name).name
    write_new(path, file.text)
    return path


def write_new(path: Path, text: str) -> None:
    """Only its owner can read the file."""
    try:
        with open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(text.encode())
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from None


def to_json(value: object) -> str:
    """One line of ASCII, with the protocol's own field names."""
    fields = msgspec.to_builtins(value)
    if isinstance(fields, dict):
        fields.pop("t", None)
    return json.dumps(fields)
