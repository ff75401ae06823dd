"""Turns a URL written for libpq into asyncpg's arguments, and settings for the session."""

import os
import re
import ssl
from typing import Any
from urllib.parse import parse_qsl, urlencode

from prism_server.platform.errors import OperatorError
from prism_server.platform.urls import check_escaped, check_readable

HOW_TO_VERIFY = "sslmode=verify-full&sslrootcert=system, or sslrootcert=FILE with your provider's certificate"

_FILES = "sslrootcert", "sslcert", "sslkey", "sslcrl"
# asyncpg would send any other as a startup parameter, which PgBouncer refuses and some providers drop.
_FOR_CONNECTING = {*_FILES, "host", "port", "dbname", "database", "user", "password", "passfile", "service", "options"}
_FOR_CONNECTING |= {"sslmode", "sslpassword", "sslnegotiation", "ssl_min_protocol_version", "ssl_max_protocol_version"}
_FOR_CONNECTING |= {"target_session_attrs", "krbsrvname", "gsslib"}
_IGNORED = {"fallback_application_name", "client_encoding", "load_balance_hosts", "keepalives", "sslcompression"}
_IGNORED |= {"sslsni"}
# To connect without what these demand would be less safe than the operator believes.
_UNSUPPORTED = {"channel_binding", "gssencmode", "require_auth", "requirepeer", "requiressl", "sslcertmode"}
_UNSUPPORTED |= {"sslcrldir", "hostaddr", "replication"}
_DEMANDS_NOTHING = None, "prefer", "allow", "disable", "0", "false", "off", "no"


def arguments_and_settings(url: str, timeout_s: float) -> tuple[dict[str, Any], dict[str, str]]:
    check_escaped(url, "The PostgreSQL URL")
    address, _, query = url.partition("#")[0].partition("?")
    variables = {name: os.environ.get(f"PG{name.replace('_', '').upper()}") for name in (*_UNSUPPORTED, "sslrootcert")}
    options = {name: value for name, value in variables.items() if value} | dict(parse_qsl(query, strict_parsing=True))
    for name in _UNSUPPORTED:
        if (value := options.pop(name, None)) not in _DEMANDS_NOTHING:
            problem = f"PostgreSQL's URL or variables have {name}={value}, which our driver, asyncpg, cannot do."
            raise OperatorError(f"{problem} Remove it. To be sure of the server, write {HOW_TO_VERIFY}.")
    if options.pop("ssl", None):
        options.setdefault("sslmode", "require")
    if options.get("sslrootcert") == "system":
        # Anybody can get a certificate from the system's authorities, so the host's name is always checked.
        paths = ssl.get_default_verify_paths()
        options |= {"sslmode": "verify-full", "sslrootcert": paths.cafile or paths.openssl_cafile}
    if options.get("sslmode", "").startswith(("require", "verify")):
        for name in options.keys() & _FILES:
            check_readable(options[name], f"The PostgreSQL URL: {name}")
    timeout_s = max(0, int(options.pop("connect_timeout", 0))) or timeout_s
    others = {name: options.pop(name) for name in options.keys() - _FOR_CONNECTING}
    # The server's probes keep a quiet connection open just as well as ours would.
    settings = {re.sub("^keepalives_", "tcp_keepalives_", name): others[name] for name in others.keys() - _IGNORED}
    return {"dsn": f"{address}?{urlencode(options)}", "timeout": timeout_s}, settings
