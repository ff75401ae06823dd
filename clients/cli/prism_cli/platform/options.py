"""The options that every command which talks to a server takes, before or after its name."""

import functools
import inspect
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal, get_type_hints

import typer

from prism_cli.platform.links import Link, bare_link, link_in
from prism_protocol.addresses import AddressError, parse_address, quoted

_PANEL = "Connection"

Size = Literal["easy", "medium", "hard", "expert"]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON, with the protocol's field names.")]


@dataclass(frozen=True)
class Options:
    """Which server to use, as whom, and in which client."""

    server: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="host:port, a URL or an invite link. Remembered; also from PRISM_SERVER.",
            rich_help_panel=_PANEL,
        ),
    ] = None
    profile: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="Be another player; also from PRISM_PROFILE.", rich_help_panel=_PANEL),
    ] = None
    name: Annotated[
        str | None, typer.Option("--name", metavar="NAME", help="Go by this name.", rich_help_panel=_PANEL)
    ] = None
    local: Annotated[
        bool, typer.Option("--local", help="Use a private server, run for this command.", rich_help_panel=_PANEL)
    ] = False
    plain: Annotated[bool, typer.Option("--plain", help="Lines of text, not the full screen.")] = False

    def link(self) -> Link | None:
        """Where --server leads, if it is a link."""
        return None if self.server is None else _parse(self.server, "--server")

    def following(self, text: str | None, *kinds: str) -> tuple["Options", Link | None]:
        """Read an argument that is a bare code or a link. A link also names the server."""
        with _as_bad_parameter("the code"):
            if text is not None and (bare := bare_link(text, kinds[0])):
                return self, bare
        options = self if text is None else replace(self, server=text)
        link = options.link() if text is None else _parse(text, "the link")
        if link is not None and (link.kind in kinds or link.also in kinds):
            return options, link
        if text is not None:
            raise typer.BadParameter(f"{quoted(text)} is not {'an' if kinds[0] == 'event' else 'a'} {kinds[0]} link.")
        return options, None


def _parse(text: str, where: str) -> Link | None:
    with _as_bad_parameter(where):
        parse_address(text)
        return link_in(text)


@contextmanager
def _as_bad_parameter(where: str) -> Iterator[None]:
    try:
        yield
    except AddressError as error:
        raise typer.BadParameter(str(error), param_hint=where) from None


def with_options(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command the shared options. It gets them as its first argument, merged with its parent's."""
    shared = get_type_hints(Options, include_extras=True)

    @functools.wraps(command)
    def wrapper(context: typer.Context, **arguments: Any) -> None:
        given = {name: value for name in shared if (value := arguments.pop(name)) not in (None, False)}
        options = context.obj = replace(context.obj or Options(), **given)
        at_most_one(local=options.local, server=options.server)
        if context.invoked_subcommand is None:
            if options.server is None and not options.local:
                options = replace(options, server=os.environ.get("PRISM_SERVER") or None)
            options.link()  # Refuses a bad address.
            command(options, **arguments)

    keyword = inspect.Parameter.KEYWORD_ONLY
    parameters = [inspect.Parameter("context", keyword, annotation=typer.Context)]
    parameters += [own.replace(kind=keyword) for own in list(inspect.signature(command).parameters.values())[1:]]
    parameters += [
        inspect.Parameter(name, keyword, default=getattr(Options, name), annotation=hint)
        for name, hint in shared.items()
    ]
    # Typer reads a command's options from these two.
    vars(wrapper)["__signature__"] = inspect.Signature(parameters)
    wrapper.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return wrapper


def at_most_one(**choices: object) -> None:
    if len(given := [name for name, value in choices.items() if value not in (None, False)]) > 1:
        flags = [name if name.isupper() else f"--{name}" for name in given]
        raise typer.BadParameter(f"{' and '.join(flags)} do not go together.")


def examples(*lines: str) -> str:
    return "\n  ".join(["Examples:", *lines])
