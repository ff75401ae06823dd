"""Server addresses, as people type and paste them."""

import ipaddress
import re
import string
from dataclasses import dataclass, replace
from urllib.parse import SplitResult, quote, urlsplit

DEFAULT_PORT = 8765
DEFAULT_SERVER = f"127.0.0.1:{DEFAULT_PORT}"

_IS_SECURE = {"http": False, "ws": False, "https": True, "wss": True}
_HOST_NAME = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?")
# What follows a link or a code that ends a sentence.
END_OF_SENTENCE = "/.,;!)>"
_LONGEST_QUOTE = 60


class AddressError(ValueError):
    """This is not a server's address. The message says why."""


@dataclass(frozen=True)
class Address:
    """One server, or a page of one. Two spellings of an address give equal values."""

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

    def shortened(self, segments: int) -> "Address":
        """Without the last parts of its path."""
        parts = self.path.split("/")
        return replace(self, path="/".join(parts[: max(1, len(parts) - segments)]))

    @property
    def _authority(self) -> str:
        host = f"[{self.host}]" if ":" in self.host else self.host
        return host if self.port == (443 if self.secure else 80) else f"{host}:{self.port}"


def parse_address(text: str) -> Address:
    """Read `host`, `host:port`, or an http(s) or ws(s) URL.

    If it is a link to one of the server's pages, that page is still in the path. Only the server knows where its own
    path ends, and tells when it is dialled.
    """
    try:
        parts = split_link(text)
        secure = _IS_SECURE[parts.scheme]
        host, port = _normal_host(parts.hostname or ""), parts.port
        if "@" in parts.netloc or port == 0 or not parts.path.isprintable():
            raise ValueError(text)
    except (KeyError, ValueError):
        raise AddressError(
            f"{quoted(text.strip())} is not a server's address. Give host:port, a URL or an invite link."
        ) from None
    path = re.sub(r"/(ws|index\.html)$", "", quote(parts.path.rstrip("/"), safe=string.punctuation))
    usual_port = (443 if secure else 80) if "://" in text else DEFAULT_PORT
    return Address(host, port or usual_port, secure, path)


def split_link(text: str) -> SplitResult:
    """Without what a sentence or a mail program has put around it."""
    text = text.strip().strip("<>")
    if "/" in text.rpartition("://")[2]:
        text = text.rstrip(END_OF_SENTENCE)
    return urlsplit(text if "://" in text else f"ws://{text}")


def quoted(text: str) -> str:
    """For a message, which a long paste would otherwise bury."""
    return repr(text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…")


def _normal_host(host: str) -> str:
    if ":" in host:
        return str(ipaddress.IPv6Address(host))
    name = host.encode("idna").decode()
    if not _HOST_NAME.fullmatch(name):
        raise ValueError(host)
    return name
