"""The web page's files, read once into a fixed table: no request ever reaches the file system."""

import gzip
import re
from functools import cache, lru_cache
from http import HTTPStatus
from importlib.resources import files
from typing import NamedTuple
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from prism_server.platform.net.release import PAGE, PICTURE, RELEASES_FOLDER, WORKER, content_type, digest, read_release
from prism_server.platform.previews import Preview, with_preview
from prism_server.platform.site import Site

_VERSIONED = re.compile(rf"(/{RELEASES_FOLDER}/[0-9a-f]{{16}})(/.+)")
_FOR_GOOD = "public, max-age=31536000, immutable"
_POLICY = (
    "default-src 'none'; script-src 'self' {scripts}; style-src 'self'; img-src 'self';"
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

    def __init__(self, site: Site, *added: tuple[str, bytes]) -> None:
        self._site, self._release = site, read_release(files("prism_web") / "static", site, *added)
        self._folders = {RELEASES_FOLDER} | {_first_segment(path) for path in self._release.files}
        # On first use, since most nodes are never asked for most catalogues.
        self._file = cache(lambda path: _prepare(path, self._release.files[path]))
        # Nearly every request is one of a few, and checking a response's headers costs more than sending it.
        self._page = lru_cache(_REMEMBERED_RESPONSES)(self._make_page)
        self._response = lru_cache(_REMEMBERED_RESPONSES)(self._make_response)

    def names_a_file(self, path: str) -> bool:
        """Only the first segment tells, since a pasted link may bring the rest of its sentence: `/race/ABCDEF.`"""
        first = unquote(_first_segment(path))
        return first in self._folders or re.search(r"^\.|\.\w", first) is not None

    def serve_page(self, request: Request, preview: Preview | None) -> Response:
        scheme = "https" if _header(request, "X-Forwarded-Proto").startswith("https") else "http"
        url = self._site.url or (f"{scheme}://{host}" if (host := _host(request)) else "")
        return self._answer(request, self._page(preview, url), PAGE, "no-cache")

    def serve_file(self, request: Request, path: str) -> Response:
        # Browsers ask for it by that name wherever no page names an icon.
        path, caching = "/icon.png" if path == "/favicon.ico" else path, "no-cache"
        if versioned := _VERSIONED.fullmatch(path):
            prefix, path = versioned.groups()
            if self._site.base + prefix != self._release.prefix:
                # Our file would not fit another release's page, which now loads itself again.
                return plain_text(request, HTTPStatus.NOT_FOUND, "That release of the page is gone.")
            caching = _FOR_GOOD
        if path not in self._release.files:
            return plain_text(request, HTTPStatus.NOT_FOUND, "Not found.")
        return self._answer(request, self._file(path), path, caching)

    def _make_page(self, preview: Preview | None, url: str) -> _File:
        # At its plain address, which outlasts the release as a chat app's memory does.
        return _prepare(PAGE, with_preview(self._release.files[PAGE], preview, self._site.name, url + PICTURE))

    def _answer(self, request: Request, file: _File, path: str, caching: str) -> Response:
        accepted = _header(request, "Accept-Encoding").lower().replace(" ", "")
        zipped = len(file.zipped) < len(file.plain) and _GZIP.search(accepted) is not None
        unchanged = _etag(file, zipped) in _header(request, "If-None-Match")
        return self._response(request.method, file, path, caching, _host(request), zipped, unchanged)

    def _make_response(
        self, method: str, file: _File, path: str, caching: str, host: str | None, zipped: bool, unchanged: bool
    ) -> Response:
        # Older Safari does not count a WebSocket to the page's own host as 'self'.
        hosts = {host, _plain_host((self._site.origin or "").partition("://")[2])}
        sockets = "".join(f" ws://{each} wss://{each}" for each in sorted(filter(None, hosts)))
        headers = {
            "ETag": _etag(file, zipped),
            "Vary": "Accept-Encoding",
            "Cache-Control": caching,
            "Content-Security-Policy": _POLICY.format(scripts=self._release.script_hashes, sockets=sockets),
            # Race and group codes are in the address.
            "Referrer-Policy": "no-referrer",
        }
        if path == WORKER:
            # It is under the release's prefix, and looks after every address.
            headers["Service-Worker-Allowed"] = f"{self._site.base}/"
        if unchanged:
            return _response(method, HTTPStatus.NOT_MODIFIED, b"", file.content_type, headers)
        if zipped:
            headers["Content-Encoding"] = "gzip"
        return _response(method, HTTPStatus.OK, file.zipped if zipped else file.plain, file.content_type, headers)


def _host(request: Request) -> str | None:
    return _plain_host(_header(request, "Host"))


def _plain_host(text: str) -> str | None:
    """Only what is safe in a header and a link."""
    return text if _HOST.fullmatch(text) else None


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
