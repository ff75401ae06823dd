"""The web page's files, read once into a fixed table: no request ever reaches the file system."""

import gzip
import re
from http import HTTPStatus
from importlib.resources import files
from pathlib import PurePosixPath
from typing import NamedTuple
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from prism_server.platform.net.release import CONTENT_TYPES, PAGE, RELEASES_FOLDER, digest, read_release

_VERSIONED = re.compile(rf"(/{RELEASES_FOLDER}/[^/]+)(/.+)")
_FOR_GOOD = "public, max-age=31536000, immutable"
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'{sockets};"
    " manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _File(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str


def respond(request: Request, status: HTTPStatus, body: bytes, content_type: str, **extra: str) -> Response:
    headers = Headers({"Content-Type": content_type, "X-Content-Type-Options": "nosniff", "Connection": "close"})
    headers.update({name.replace("_", "-"): value for name, value in ({"Cache_Control": "no-store"} | extra).items()})
    if status is not HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, b"" if request.method == "HEAD" else body)


def plain_text(request: Request, status: HTTPStatus, text: str, **extra: str) -> Response:
    return respond(request, status, f"{text}\n".encode(), "text/plain; charset=utf-8", **extra)


class StaticFiles:
    """Serves the page, with compression, caching and its content security policy."""

    def __init__(self) -> None:
        release = read_release(files("prism_web") / "static")
        self._prefix = release.prefix
        self._files = {path: _prepare(path, body) for path, body in release.files.items()}
        self._folders = {RELEASES_FOLDER} | {_first_segment(path) for path in self._files}

    def serve(self, request: Request, path: str) -> Response:
        if versioned := _VERSIONED.fullmatch(path):
            prefix, path = versioned.groups()
            # An old tab, or a rolling restart, asks for another release. Ours must not be kept under that one's name.
            caching = _FOR_GOOD if prefix == self._prefix else "no-store"
        else:
            # Each view has an address of its own, and the page itself works out which one it is at.
            path, caching = path if self._names_a_file(path) else PAGE, "no-cache"
        if (file := self._files.get(path)) is None:
            return plain_text(request, HTTPStatus.NOT_FOUND, "Not found.")
        return _send(request, file, caching)

    def _names_a_file(self, path: str) -> bool:
        """Only the first segment tells, since a pasted link may bring the rest of its sentence: `/race/ABCDEF.`"""
        first = unquote(_first_segment(path))
        return first in self._folders or re.search(r"^\.|\.\w", first) is not None


def _first_segment(path: str) -> str:
    return path.removeprefix("/").partition("/")[0]


def _prepare(path: str, body: bytes) -> _File:
    return _File(CONTENT_TYPES[PurePosixPath(path).suffix], body, gzip.compress(body, mtime=0), digest(body))


def _send(request: Request, file: _File, caching: str) -> Response:
    zipped = len(file.zipped) < len(file.plain) and _accepts_gzip(request)
    tag = f'"{file.tag}{"-gzip" if zipped else ""}"'
    headers = {
        "ETag": tag,
        "Vary": "Accept-Encoding",
        "Cache_Control": caching,
        "Content_Security_Policy": _policy(request),
        # Race and group codes are in the address.
        "Referrer_Policy": "no-referrer",
    }
    if tag in ",".join(request.headers.get_all("If-None-Match")):
        return respond(request, HTTPStatus.NOT_MODIFIED, b"", file.content_type, **headers)
    if zipped:
        headers["Content_Encoding"] = "gzip"
    return respond(request, HTTPStatus.OK, file.zipped if zipped else file.plain, file.content_type, **headers)


def _accepts_gzip(request: Request) -> bool:
    accepted = ",".join(request.headers.get_all("Accept-Encoding")).lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=(?!0(\.0*)?$).*)?", coding) for coding in accepted.split(","))


def _policy(request: Request) -> str:
    """Older Safari does not count a WebSocket to the page's own host as 'self'."""
    host = ",".join(request.headers.get_all("Host"))
    named = re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host)
    return _POLICY.format(sockets=f" ws://{host} wss://{host}" if named else "")
