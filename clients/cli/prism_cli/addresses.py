"""Server addresses and links, as people type and paste them."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

DEFAULT_PORT = 8765
DEFAULT_SERVER = f"127.0.0.1:{DEFAULT_PORT}"

_IS_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_HOST_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?")
_LINK_PATH = re.compile(r"/(race|challenge|group|watch|review|player|game)/([^/]+)$")
_PAGE_PATH = re.compile(r"/(ws|index\.html|practice|race|match|watch|tv|leaderboard|stats|settings|help)$")


class AddressError(ValueError):
    """This is not a server's address. The message says why."""


@dataclass(frozen=True)
class Link:
    """A page that a link opens: `/race/CODE` has the kind `race` and the target `CODE`."""

    kind: str
    target: str


@dataclass(frozen=True)
class Address:
    """One server. Two spellings of an address give equal values."""

    host: str
    port: int
    secure: bool = False
    path: str = ""

    @property
    def socket_url(self) -> str:
        return f"{'wss' if self.secure else 'ws'}://{self._authority}{self.path}/ws"

    @property
    def page_url(self) -> str:
        return f"{'https' if self.secure else 'http'}://{self._authority}{self.path}"

    @property
    def is_loopback(self) -> bool:
        try:
            address = ipaddress.ip_address(self.host)
        except ValueError:
            return self.host == "localhost" or self.host.endswith(".localhost")
        return address.is_loopback or address.is_unspecified

    def link(self, kind: str, target: str) -> str:
        return f"{self.page_url}/{kind}/{target}"

    @property
    def _authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == (443 if self.secure else 80) else f"{host}:{self.port}"


def parse_address(text: str) -> tuple[Address, Link | None]:
    """Read `host`, `host:port`, an http(s) or ws(s) URL, or a link to one of the server's pages."""
    text = text.strip().strip("<>")
    has_scheme = "://" in text
    try:
        parts = urlsplit(text if has_scheme else f"ws://{text}")
        secure = _IS_SECURE[parts.scheme]
        host, port = _normal_host(parts.hostname or ""), parts.port
        if "@" in parts.netloc or port == 0 or not re.fullmatch(r"[!-~]*", parts.path):
            raise ValueError(text)
    except (KeyError, ValueError):
        raise AddressError(f"{text!r} is not a server's address. Give host:port, a URL or an invite link.") from None
    path, link = parts.path.rstrip("/"), None
    if found := _LINK_PATH.search(path):
        path, link = path[: found.start()], Link(found[1], found[2])
    else:
        path = _PAGE_PATH.sub("", path)
    usual_port = (443 if secure else 80) if has_scheme else DEFAULT_PORT
    return Address(host, port or usual_port, secure, path), link


def _normal_host(host: str) -> str:
    if ":" in host:
        return str(ipaddress.IPv6Address(host))
    name = host.encode("idna").decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(host)
    return name
