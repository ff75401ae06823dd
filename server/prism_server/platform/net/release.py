"""A release of the web page: all its files, under a prefix that changes when any of them does."""

import base64
import hashlib
import json
import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import NamedTuple

from prism_server.platform.net.joining import join_modules, join_styles

PAGE = "/index.html"
WORKER = "/sw.js"
RELEASES_FOLDER = "static"
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_SCRIPT, _STYLES = "/js/app.js", "/css/page.css"
_JOINED = {_SCRIPT: "/js/app.joined.js", _STYLES: "/css/page.joined.css"}
# What the page downloads for its first screen, and the service worker then finds in the browser's cache.
_FIRST_SCREEN = [*_JOINED.values(), "/icon.svg"]
# All else that the page needs with no network, for the service worker to fetch in one request.
_PACK = "/offline.json"
_HOME_SCREEN_ICON = "/icon.png"
# Modules and style sheets name other files relatively, so they stay under whatever prefix they came from.
_WITH_ABSOLUTE_LINKS = PAGE, "/app.webmanifest"


class Release(NamedTuple):
    """The files by their paths, which leave out the prefix."""

    prefix: str
    files: dict[str, bytes]
    # The page's one inline script, as its content security policy must name it.
    import_map_hash: str


def read_release(folder: Traversable) -> Release:
    """Read the files, join the first screen's, point links at the prefix, and tell the service worker what to keep."""
    files = dict(sorted(_read_files(folder, "")))
    script, styles = join_modules(files, _SCRIPT), join_styles(files, _STYLES)
    packed = sorted(files.keys() - {WORKER, _HOME_SCREEN_ICON, *_FIRST_SCREEN, *script.parts, *styles.parts})
    files |= {_JOINED[_SCRIPT]: script.body, _JOINED[_STYLES]: styles.body}
    listing = json.dumps({path: digest(body) for path, body in files.items()})
    prefix = f"/{RELEASES_FOLDER}/{digest(listing.encode())}"

    link = re.compile(f'(?<=")(?:{"|".join(map(re.escape, files))})(?=["#])')
    for path in _WITH_ABSOLUTE_LINKS:
        files[path] = link.sub(lambda found: prefix + _JOINED.get(found[0], found[0]), files[path].decode()).encode()
    # A view that loads later imports the modules by their own names, and must get those that are already running.
    import_map = json.dumps({"imports": {prefix + part: prefix + _JOINED[_SCRIPT] for part in script.parts}}).encode()
    files[PAGE] = files[PAGE].replace(b"<script ", b'<script type="importmap">%b</script>\n<script ' % import_map, 1)

    files[_PACK] = json.dumps({path: [content_type(path), files[path].decode()] for path in packed}).encode()
    told = json.dumps({"prefix": prefix, "files": _FIRST_SCREEN, "pack": _PACK})
    files[WORKER] = f"self.RELEASE = {told};\n".encode() + files[WORKER]
    return Release(prefix, files, f"sha256-{base64.b64encode(hashlib.sha256(import_map).digest()).decode()}")


def content_type(path: str) -> str:
    return CONTENT_TYPES[PurePosixPath(path).suffix]


def digest(body: bytes) -> str:
    return hashlib.sha256(body).hexdigest()[:16]


def _read_files(folder: Traversable, parent: str) -> Iterator[tuple[str, bytes]]:
    for entry in folder.iterdir():
        path = f"{parent}/{entry.name}"
        if entry.is_dir():
            yield from _read_files(entry, path)
        elif PurePosixPath(path).suffix in CONTENT_TYPES:
            yield path, entry.read_bytes()
