"""A release of the web page: all its files, under a prefix that changes when any of them does."""

import base64
import hashlib
import html
import json
import re
from collections.abc import Iterator
from importlib.resources.abc import Traversable
from pathlib import PurePosixPath
from typing import NamedTuple

from prism_server.platform.net import catalogues
from prism_server.platform.net.joining import join_modules, join_styles
from prism_server.platform.site import DEFAULT_NAME, Site

PAGE = "/index.html"
WORKER = "/sw.js"
PICTURE = "/preview.jpg"
RELEASES_FOLDER = "static"
CONTENT_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}
_SCRIPT, _STYLES = "/app/app.js", "/app/app.css"
_JOINED = {_SCRIPT: "/app/app.joined.js", _STYLES: "/app/app.joined.css"}
# What the page downloads for its first screen, and the service worker then finds in the browser's cache.
_FIRST_SCREEN = [*_JOINED.values(), "/icon.svg"]
# All else that the page needs with no network, for the service worker to fetch in one request.
_PACK = "/offline.json"
_MANIFEST, _NOTICE, _BOOT = "/app.webmanifest", "/privacy.txt", "/app/boot.js"
_NEVER_PACKED = WORKER, PICTURE, _BOOT, "/icon.png"


class Release(NamedTuple):
    """The files by their paths, which leave out the prefix."""

    prefix: str
    files: dict[str, bytes]
    # The page's inline scripts, as its content security policy must name them.
    script_hashes: str


def read_release(folder: Traversable, site: Site, *added: tuple[str, bytes]) -> Release:
    """Read the files, join the first screen's, point links at the prefix, and tell the service worker what to keep."""
    files = dict(sorted([*_read_files(folder, ""), *added]))
    if site.privacy_notice:
        files[_NOTICE] = site.privacy_notice.encode()
    script, styles = join_modules(files, _SCRIPT), join_styles(files, _STYLES)
    unpacked = {*_NEVER_PACKED, *_FIRST_SCREEN, *script.parts, *styles.parts}
    packed = [path for path in files if path not in unpacked and not path.startswith(catalogues.FOLDER)]
    files |= {_JOINED[_SCRIPT]: script.body, _JOINED[_STYLES]: styles.body}
    files |= catalogues.first_screen_parts(files, script.body)
    of_site = {"name": site.name, "base": site.base, "contact": site.contact, "has_notice": _NOTICE in files}
    listing = json.dumps([of_site, {path: digest(body) for path, body in files.items()}])
    prefix = f"{site.base}/{RELEASES_FOLDER}/{digest(listing.encode())}"

    # Modules and style sheets name other files relatively, so only these two need their links changed.
    links = {"/": f"{site.base}/"} | {path: prefix + _JOINED.get(path, path) for path in files if path != _BOOT}
    page, manifest = (_relinked(files[path].decode(), links) for path in (PAGE, _MANIFEST))
    files[_MANIFEST] = manifest.replace(json.dumps(DEFAULT_NAME), json.dumps(site.name)).encode()
    # A view that loads later imports the modules by their own names, and must get those that are already running.
    import_map = json.dumps({"imports": {prefix + part: prefix + _JOINED[_SCRIPT] for part in script.parts}})
    # A browser hashes an inline script with its line ends made plain.
    boot, site_json = files[_BOOT].decode().replace("\r\n", "\n"), json.dumps(of_site).replace("<", "\\u003c")
    inline = (
        f'<script type="importmap">{import_map}</script><script>{boot}</script>'
        f'<script type="application/json" id="site">{site_json}</script>'
    )
    page = page.replace(DEFAULT_NAME, html.escape(site.name)).replace(f'<script src="{_BOOT}"></script>', inline)
    files[PAGE] = page.encode()

    files[_PACK] = json.dumps({path: [content_type(path), files[path].decode()] for path in packed}).encode()
    told = json.dumps({"base": site.base, "prefix": prefix, "files": _FIRST_SCREEN, "pack": _PACK})
    files[WORKER] = f"self.RELEASE = {told};\n".encode() + files[WORKER]
    return Release(prefix, files, " ".join(map(_script_hash, (import_map, boot))))


def _relinked(text: str, links: dict[str, str]) -> str:
    return re.sub(r'(?<=")/[^"]*(?=")', lambda found: links.get(found[0], found[0]), text)


def _script_hash(script: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()}'"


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
