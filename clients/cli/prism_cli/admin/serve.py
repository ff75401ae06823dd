"""`prism serve`."""

import re
from dataclasses import replace
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from prism_cli.admin.announcing import announce
from prism_cli.admin.options import DEFAULT_DB, Db, run_or_exit
from prism_cli.platform.links import link_in
from prism_protocol.addresses import AddressError, parse_address

# Leaves room for a path in the longest link that `qr` takes.
_LONGEST_PUBLIC_URL = 128
_URL_WANTED = "Give a short URL, such as https://example.org/prism or http://192.168.1.20:8765."
_PLAIN_URL = re.compile(r"https?://[^/?#]+(?P<path>(/[\w~-][\w.~-]*)*)/?", re.ASCII | re.IGNORECASE)


class Switch(StrEnum):
    """An option that is on or off."""

    ON = "on"
    OFF = "off"


class LogFormat(StrEnum):
    """The values of --log-format."""

    TEXT = "text"
    JSON = "json"


class LogLevel(StrEnum):
    """The values of --log-level."""

    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


def serve_command(
    host: Annotated[
        str, typer.Option(envvar="PRISM_HOST", help="Address to listen on; 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="PRISM_PORT", min=0, max=65535, help="0 picks a free port.")] = 8765,
    db: Db = DEFAULT_DB,
    redis: Annotated[
        str | None, typer.Option(envvar="PRISM_REDIS", metavar="URL", help="Redis, which joins several nodes.")
    ] = None,
    workers: Annotated[int, typer.Option(envvar="PRISM_WORKERS", min=1, max=64, help="Solver processes.")] = 2,
    rate_limits: Annotated[
        Switch, typer.Option(envvar="PRISM_RATE_LIMITS", help="off lifts rate and per-address limits, for benchmarks.")
    ] = Switch.ON,
    trusted_proxies: Annotated[
        str,
        typer.Option(
            envvar="PRISM_TRUSTED_PROXIES",
            metavar="NETWORKS",
            help="Addresses or networks, with commas between, whose X-Forwarded-For is believed.",
        ),
    ] = "",
    metrics_from: Annotated[
        str,
        typer.Option(
            envvar="PRISM_METRICS_FROM",
            metavar="NETWORKS",
            help="Addresses or networks, with commas between, that may read /metrics besides this machine.",
        ),
    ] = "",
    origins: Annotated[
        str,
        typer.Option(
            envvar="PRISM_ORIGINS", metavar="URLS", help="Other sites whose pages may connect, with commas between."
        ),
    ] = "",
    venues: Annotated[
        str,
        typer.Option(
            envvar="PRISM_VENUES",
            metavar="NETWORKS",
            help="Addresses or networks, with commas between, where one address may bring thousands of players.",
        ),
    ] = "",
    public_url: Annotated[
        str,
        typer.Option(
            envvar="PRISM_PUBLIC_URL",
            metavar="URL",
            help="Where players reach this server, with its path. It sets links, cookies and the allowed origin.",
        ),
    ] = "",
    site_name: Annotated[
        str, typer.Option(envvar="PRISM_SITE_NAME", metavar="NAME", help="What the page and its links call this site.")
    ] = "",
    contact: Annotated[
        str, typer.Option(envvar="PRISM_CONTACT", metavar="TEXT", help="An email address, a URL or a line of text.")
    ] = "",
    privacy_notice: Annotated[
        str, typer.Option(envvar="PRISM_PRIVACY_NOTICE", metavar="FILE", help="Plain text, in place of the default.")
    ] = "",
    drain_seconds: Annotated[
        float,
        typer.Option(
            envvar="PRISM_DRAIN_SECONDS", min=0, help="After SIGTERM, how long /readyz fails before clients must leave."
        ),
    ] = 1.0,
    log_format: Annotated[LogFormat, typer.Option(envvar="PRISM_LOG_FORMAT", help="How logs are written.")] = (
        LogFormat.TEXT
    ),
    log_level: Annotated[LogLevel, typer.Option(envvar="PRISM_LOG_LEVEL", help="The least that is logged.")] = (
        LogLevel.WARNING
    ),
    until_stdin_closes: Annotated[bool, typer.Option("--until-stdin-closes", hidden=True)] = False,
) -> None:
    """Host the game: the page, the WebSocket and the solver."""
    from prism_server.app import serve
    from prism_server.platform import logs
    from prism_server.platform.config import Config
    from prism_server.platform.site import read_site

    logs.configure(log_level.value, as_json=log_format is LogFormat.JSON)
    config = Config(
        host=host,
        port=port,
        db=db,
        redis=redis or None,
        workers=workers,
        rate_limits=rate_limits is Switch.ON,
        trusted_proxies=_listed(trusted_proxies),
        metrics_from=_listed(metrics_from),
        origins=_listed(origins),
        venues=_listed(venues),
        drain_s=drain_seconds,
    )
    say_where = partial(announce, with_qr=log_format is LogFormat.TEXT)
    url = _public_url(public_url.strip()) if public_url else None

    async def run() -> None:
        site = read_site(url, site_name, contact, privacy_notice)
        await serve(replace(config, site=site), say_where, until_stdin_closes=until_stdin_closes)

    run_or_exit(run())


def _public_url(text: str) -> str:
    bad = partial(typer.BadParameter, param_hint="--public-url")
    try:
        address = parse_address(text)
    except AddressError:
        raise bad(_URL_WANTED) from None
    if not (plain := _PLAIN_URL.fullmatch(text)) or len(address.page_url) > _LONGEST_PUBLIC_URL:
        raise bad(_URL_WANTED)
    if address.path != plain["path"] or ((link := link_in(text)) and link.target):
        raise bad("That path ends like one of the game's own pages, so links to it would be misread.")
    return address.page_url


def _listed(text: str) -> tuple[str, ...]:
    return tuple(text.replace(",", " ").split())
