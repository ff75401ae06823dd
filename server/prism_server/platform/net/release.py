"""A release of the web page: all its files, under a prefix that changes when any of them does."""

import hashlib
import json
import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import NamedTuple

PAGE = "/index.html"
WORKER = "/sw.js"
RELEASES_FOLDER = "static"
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
# Modules and style sheets name other files relatively, so they stay under whatever prefix they came from.
_WITH_ABSOLUTE_LINKS = PAGE, "/app.webmanifest"


class Release(NamedTuple):
    """The files by their paths, which leave out the prefix."""

    prefix: str
    files: dict[str, bytes]


def read_release(folder: Traversable) -> Release:
    """Read the files, point their links at the prefix, and tell the service worker what to keep."""
    files = dict(sorted(_read_files(folder, "")))
    listing = json.dumps({path: digest(body) for path, body in files.items()})
    prefix = f"/{RELEASES_FOLDER}/{digest(listing.encode())}"
    versioned = [path for path in files if path != WORKER]
    link = re.compile(f'(?<=")(?:{"|".join(map(re.escape, versioned))})(?=["#])')
    for path in _WITH_ABSOLUTE_LINKS:
        files[path] = link.sub(rf"{prefix}\g<0>", files[path].decode()).encode()
    files[WORKER] = f"self.RELEASE = {json.dumps({'prefix': prefix, 'files': versioned})};\n".encode() + files[WORKER]
    return Release(prefix, files)


def digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]


def _read_files(folder: Traversable, parent: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        path = f"{parent}/{entry.name}"
        if entry.is_dir():
            yield from _read_files(entry, path)
        elif PurePosixPath(path).suffix in CONTENT_TYPES:
            yield path, entry.read_bytes()
