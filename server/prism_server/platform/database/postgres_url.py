"""Turns a URL written for libpq into asyncpg's arguments, and settings for the session."""

import os
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import check_escaped, check_readable

HOW_TO_VERIFY = "sslmode=verify-full&sslrootcert=system, or sslrootcert=FILE with your provider's certificate"

_SUBJECT = "The PostgreSQL URL"
# The server's probes keep a quiet connection open just as well, and our queries have timeouts of their own.
_KEEPALIVES = {
    "keepalives_idle": "tcp_keepalives_idle",
    "keepalives_interval": "tcp_keepalives_interval",
    "keepalives_count": "tcp_keepalives_count",
}
# Nothing rests on these. Names need UTF8, whatever client_encoding says.
_IGNORED = (
    *("application_name", "fallback_application_name", "client_encoding"),
    *("load_balance_hosts", "sslcompression", "sslsni"),
)
# What asyncpg cannot do: the values that demand nothing, and what to write instead of the others.
_DEMANDS = {
    "channel_binding": (("prefer", "disable"), f"To be as sure of the server, replace it with {HOW_TO_VERIFY}"),
    "gssencmode": (("prefer", "disable"), f"Replace it with {HOW_TO_VERIFY}"),
    "require_auth": ((), f"To be sure of the server, replace it with {HOW_TO_VERIFY}"),
    "requirepeer": ((), "Guard the socket by its folder's permissions"),
    "requiressl": (("0",), "Replace it with sslmode=require"),
    "sslcertmode": (("allow",), "Give sslcert and sslkey, or leave them out"),
    "sslcrldir": ((), "Replace it with sslcrl=FILE"),
    "hostaddr": ((), "Give the address as the host"),
    "replication": (("0", "false", "off", "no"), "Remove it"),
}
_TLS_FILES = "sslrootcert", "sslcert", "sslkey", "sslcrl"
# asyncpg would send any other as a startup parameter, which PgBouncer refuses and some providers drop.
_FOR_CONNECTING = {
    *("host", "port", "dbname", "database", "user", "password", "passfile", "service", "options"),
    *("sslmode", "sslpassword", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version", *_TLS_FILES),
    *("target_session_attrs", "krbsrvname", "gsslib"),
}
_TLS_VERSIONS = {f"TLSv1.{minor}": ssl.TLSVersion[f"TLSv1_{minor}"] for minor in (2, 3)}


def arguments_and_settings(url: str, timeout_s: float) -> tuple[dict[str, Any], dict[str, str]]:
    """`timeout_s` holds unless the URL has a connect_timeout."""
    check_escaped(url, _SUBJECT)
    address, _, query = url.partition("#")[0].partition("?")
    options = dict(parse_qsl(query, strict_parsing=True))
    _refuse_demands(options)
    _move_keepalives_to_server(options)
    for name in _IGNORED:
        options.pop(name, None)
    if (seconds := _whole_number(options, "connect_timeout")) > 0:
        timeout_s = seconds
    # JDBC's spelling, which libpq takes too.
    if options.get("ssl") == "true":
        del options["ssl"]
        options.setdefault("sslmode", "require")
    _check_files(options)
    tls = _system_tls(options) if _setting(options, "sslrootcert") == "system" else None
    settings = {name: options.pop(name) for name in list(options) if name not in _FOR_CONNECTING}
    return {"dsn": f"{address}?{urlencode(options)}", "timeout": timeout_s, "ssl": tls}, settings


def _variable(name: str) -> str:
    return f"PG{name.replace('_', '').upper()}"


def _setting(options: dict[str, str], name: str) -> str | None:
    return options.get(name) or os.environ.get(_variable(name)) or None


def _whole_number(options: dict[str, str], name: str, default: int = 0) -> int:
    """Takes it out of the options."""
    try:
        return int(options.pop(name, default))
    except ValueError:
        raise OperatorError(f"{_SUBJECT}: {name} takes a whole number.") from None


def _refuse_demands(options: dict[str, str]) -> None:
    """To connect without what was demanded would be less safe than the operator believes."""
    for name, (harmless, remedy) in _DEMANDS.items():
        if (value := _setting(options, name)) is not None and value not in harmless:
            where = f"{_SUBJECT} has {name}" if name in options else f"The environment has {_variable(name)}"
            raise OperatorError(f"{where}={value}, which our driver, asyncpg, cannot do. {remedy}.")
        options.pop(name, None)


def _move_keepalives_to_server(options: dict[str, str]) -> None:
    are_wanted = _whole_number(options, "keepalives", default=1)
    for name, setting in _KEEPALIVES.items():
        if (number := _whole_number(options, name)) > 0 and are_wanted:
            options[setting] = str(number)


def _check_files(options: dict[str, str]) -> None:
    """The error of a missing one would not name it."""
    mode = _setting(options, "sslmode") or ("verify-full" if _setting(options, "sslrootcert") == "system" else "prefer")
    for name in _TLS_FILES:
        is_read = mode != "disable" if name in ("sslcert", "sslkey") else mode not in ("disable", "allow", "prefer")
        if is_read and (path := _setting(options, name)) not in (None, "system"):
            check_readable(str(path), f"{_SUBJECT}: {name}")


def _system_tls(options: dict[str, str]) -> ssl.SSLContext:
    """Anybody can get a certificate from the system's authorities, so the host's name is always checked."""
    if _setting(options, "sslmode") == "disable":
        raise OperatorError(f"{_SUBJECT} has sslrootcert=system, which needs sslmode=verify-full, not disable.")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    if certificate := _setting(options, "sslcert"):
        context.load_cert_chain(certificate, _setting(options, "sslkey"), lambda: options.get("sslpassword", ""))
    if revoked := _setting(options, "sslcrl"):
        context.load_verify_locations(revoked)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    for name, limit in (("ssl_min_protocol_version", "minimum"), ("ssl_max_protocol_version", "maximum")):
        if version := _setting(options, name):
            if version not in _TLS_VERSIONS:
                raise OperatorError(f"{_SUBJECT}: with sslrootcert=system, {name} is TLSv1.2 or TLSv1.3.")
            setattr(context, f"{limit}_version", _TLS_VERSIONS[version])
    return context
