"""The cookie in which a browser keeps its token out of reach of scripts, and of their storage's clean-up."""

import re
from http import HTTPStatus

from websockets.http11 import Request, Response

from prism_server.platform import limits
from prism_server.platform.net.static_files import plain_text

_TOKEN = r"[A-Za-z0-9_-]{1,64}"


class TokenCookie:
    """Named after the database, since a browser sends a host's cookies to all its ports."""

    def __init__(self, instance: str) -> None:
        self._name = f"prism-{instance}"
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
        token, seconds = (bearer[1], limits.COOKIE_DAYS * 86_400) if bearer else ("", 0)
        # A browser would drop a Secure cookie that came by plain HTTP, as on a LAN.
        secure = "; Secure" if page == ["https:"] else ""
        cookie = f"{self._name}={token}; Max-Age={seconds}; Path=/; HttpOnly; SameSite=Strict{secure}"
        return plain_text(request, HTTPStatus.OK, "ok", **{"Set-Cookie": cookie})
