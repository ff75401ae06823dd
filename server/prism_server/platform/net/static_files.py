"""The web page's files, read once into a fixed table: no request ever reaches the file system."""

import gzip
import re
from functools import lru_cache
from http import HTTPStatus
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from prism_server.platform.net.release import PAGE, RELEASES_FOLDER, WORKER, content_type, digest, read_release

_VERSIONED = re.compile(rf"(/{RELEASES_FOLDER}/[^/]+)(/.+)")
_FOR_GOOD = "public, max-age=31536000, immutable"
_POLICY = (
    "default-src 'none'; script-src 'self' '{import_map}'; style-src 'self'; img-src 'self';"
    " connect-src 'self'{sockets}; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none';"
    " frame-ancestors 'none'"
)
_HOST = re.compile(r"[A-Za-z0-9.-]{1,253}(:[0-9]{1,5})?")
_GZIP = re.compile(r"(?:^|,)gzip(?:;q=(?!0(?:\.0*)?(?:,|$))|,|$)")
_REMEMBERED_RESPONSES = 256


class _File(NamedTuple):
    content_type: str
    plain: bytes
    zipped: bytes
    tag: str


def respond(request: Request, status: HTTPStatus, body: bytes, content_type: str, **extra: str) -> Response:
    return _response(request.method, status, body, content_type, extra)


def plain_text(request: Request, status: HTTPStatus, text: str, **extra: str) -> Response:
    return respond(request, status, f"{text}\n".encode(), "text/plain; charset=utf-8", **extra)


class StaticFiles:
    """Serves the page, with compression, caching and its content security policy."""

    def __init__(self) -> None:
        release = read_release(files("prism_web") / "static")
        self._prefix, self._import_map_hash = release.prefix, release.import_map_hash
        self._files = {path: _prepare(path, body) for path, body in release.files.items()}
        self._folders = {RELEASES_FOLDER} | {_first_segment(path) for path in self._files}
        # Nearly every request is one of a few, and checking a response's headers costs more than sending it.
        self._response = lru_cache(_REMEMBERED_RESPONSES)(self._make_response)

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
        accepted = _header(request, "Accept-Encoding").lower().replace(" ", "")
        zipped = len(file.zipped) < len(file.plain) and _GZIP.search(accepted) is not None
        unchanged = _etag(file, zipped) in _header(request, "If-None-Match")
        host = _HOST.fullmatch(_header(request, "Host"))
        return self._response(request.method, path, caching, host and host[0], zipped, unchanged)

    def _names_a_file(self, path: str) -> bool:
        """Only the first segment tells, since a pasted link may bring the rest of its sentence: `/race/ABCDEF.`"""
        first = unquote(_first_segment(path))
        return first in self._folders or re.search(r"^\.|\.\w", first) is not None

    def _make_response(
        self, method: str, path: str, caching: str, host: str | None, zipped: bool, unchanged: bool
    ) -> Response:
        file = self._files[path]
        # Older Safari does not count a WebSocket to the page's own host as 'self'.
        sockets = f" ws://{host} wss://{host}" if host else ""
        headers = {
            "ETag": _etag(file, zipped),
            "Vary": "Accept-Encoding",
            "Cache-Control": caching,
            "Content-Security-Policy": _POLICY.format(import_map=self._import_map_hash, sockets=sockets),
            # Race and group codes are in the address.
            "Referrer-Policy": "no-referrer",
        }
        if path == WORKER:
            # It is under the release's prefix, and looks after every address.
            headers["Service-Worker-Allowed"] = "/"
        if unchanged:
            return _response(method, HTTPStatus.NOT_MODIFIED, b"", file.content_type, headers)
        if zipped:
            headers["Content-Encoding"] = "gzip"
        return _response(method, HTTPStatus.OK, file.zipped if zipped else file.plain, file.content_type, headers)


def _response(method: str, status: HTTPStatus, body: bytes, content_type: str, extra: dict[str, str]) -> Response:
    headers = Headers({"Content-Type": content_type, "X-Content-Type-Options": "nosniff", "Connection": "close"})
    headers.update({"Cache-Control": "no-store"} | extra)
    if status is not HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    return Response(status.value, status.phrase, headers, b"" if method == "HEAD" else body)


def _header(request: Request, name: str) -> str:
    return ",".join(request.headers.get_all(name))


def _first_segment(path: str) -> str:
    return path.removeprefix("/").partition("/")[0]


def _prepare(path: str, body: bytes) -> _File:
    return _File(content_type(path), body, gzip.compress(body, mtime=0), digest(body))


def _etag(file: _File, zipped: bool) -> str:
    return f'"{file.tag}-gzip"' if zipped else f'"{file.tag}"'
