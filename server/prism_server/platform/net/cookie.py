"""The cookie in which a browser keeps its token out of reach of scripts, and of their storage's clean-up."""

import re
from http import HTTPStatus

from websockets.http11 import Request, Response

from prism_server.platform import ids, limits
from prism_server.platform.net.static_files import plain_text

_TOKEN = r"[A-Za-z0-9_-]{1,64}"


class TokenCookie:
    """Named after the database and its copies, since a browser sends a host's cookies to all its ports."""

    def __init__(self, instance: str, base: str) -> None:
        self._name, self._path = f"prism-{ids.site_id(instance)}", base or "/"
        self._sent = re.compile(rf"(?:^|;)\s*{re.escape(self._name)}=({_TOKEN})\s*(?:;|$)")

    def read(self, request: Request) -> str | None:
        found = self._sent.search(";".join(request.headers.get_all("Cookie")))
        return found[1] if found else None

    def set_or_clear(self, request: Request) -> Response:
        """Another site cannot send a header of its own without asking first, which is never granted."""
        page, credentials = request.headers.get_all("Prism-Page"), request.headers.get_all("Authorization")
        if page not in (["http:"], ["https:"]):
            return plain_text(request, HTTPStatus.FORBIDDEN, "Only the game's own page may ask for its cookie.")
        bearer = re.fullmatch(f"Bearer ({_TOKEN})", ",".join(credentials))
        cookie = self.header(bearer[1] if bearer else "", secure=page == ["https:"])
        return plain_text(request, HTTPStatus.OK, "ok", **{"Set-Cookie": cookie})

    def header(self, token: str, *, secure: bool) -> str:
        """With no token it clears the cookie. A browser would drop a Secure one that came by plain HTTP."""
        seconds = limits.COOKIE_DAYS * 86_400 if token else 0
        flags = "HttpOnly; SameSite=Strict" + "; Secure" * secure
        return f"{self._name}={token}; Max-Age={seconds}; Path={self._path}; {flags}"
