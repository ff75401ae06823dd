"""The web page's files, read once into a fixed table: no request ever reaches the file system."""

import gzip
import hashlib
import re
from collections.abc import Iterator
from http import HTTPStatus
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

_TYPES = {
    "html": "text/html; charset=utf-8",
    "css": "text/css; charset=utf-8",
    "js": "text/javascript; charset=utf-8",
    "svg": "image/svg+xml",
    "png": "image/png",
    "webmanifest": "application/manifest+json",
}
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
    """Serves the page, with compression, ETags and its content security policy."""

    def __init__(self) -> None:
        self._files = dict(_load(files("prism_web") / "static", ""))

    def serve(self, request: Request, path: str) -> Response:
        # Each view has an address of its own, and the page itself works out which one it is at.
        file = self._files.get(path if "." in path else "/index.html")
        if file is None:
            return plain_text(request, HTTPStatus.NOT_FOUND, "Not found.")
        zipped = len(file.zipped) < len(file.plain) and _accepts_gzip(request)
        tag = f'"{file.tag}{"-gzip" if zipped else ""}"'
        headers = {
            "ETag": tag,
            "Vary": "Accept-Encoding",
            "Cache_Control": "no-cache",
            "Content_Security_Policy": _policy(request),
            # Race and group codes are in the address.
            "Referrer_Policy": "no-referrer",
        }
        if tag in ",".join(request.headers.get_all("If-None-Match")):
            return respond(request, HTTPStatus.NOT_MODIFIED, b"", file.content_type, **headers)
        if zipped:
            headers["Content_Encoding"] = "gzip"
        return respond(request, HTTPStatus.OK, file.zipped if zipped else file.plain, file.content_type, **headers)


def _load(folder: Traversable, prefix: str) -> Iterator[tuple[str, _File]]:
    for entry in folder.iterdir():
        path = f"{prefix}/{entry.name}"
        if entry.is_dir():
            yield from _load(entry, path)
        elif content_type := _TYPES.get(entry.name.rpartition(".")[2]):
            body = entry.read_bytes()
            yield path, _File(content_type, body, gzip.compress(body, mtime=0), hashlib.sha256(body).hexdigest()[:20])


def _accepts_gzip(request: Request) -> bool:
    accepted = ",".join(request.headers.get_all("Accept-Encoding")).lower().replace(" ", "")
    return any(re.fullmatch(r"gzip(;q=(?!0(\.0*)?$).*)?", coding) for coding in accepted.split(","))


def _policy(request: Request) -> str:
    """Older Safari does not count a WebSocket to the page's own host as 'self'."""
    host = ",".join(request.headers.get_all("Host"))
    named = re.fullmatch(r"[A-Za-z0-9.-]+(:[0-9]+)?", host)
    return _POLICY.format(sockets=f" ws://{host} wss://{host}" if named else "")
