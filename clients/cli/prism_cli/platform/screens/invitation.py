"""Accepting an invitation, under a name of one's own."""

from textual.app import App

from prism_cli.client import RefusedError
from prism_cli.platform.screens.dialogs import ask, choose
from prism_cli.platform.screens.page import PageHost
from prism_protocol import Player


async def accepts(
    app: App[None], host: PageHost, title: str, note: str, verb: str, *, by: Player | None = None
) -> bool:
    """Enter accepts. A newcomer can type a name first, since the others are about to see it."""
    session = host.session
    if not session.has_made_up_name:
        return bool(await choose(app, title, {verb: True, "Not now": False}, note, about=by))
    return await _takes_name(app, host, title, f"{note}\n\n{verb} under this name, or type your own.")


async def offer_name(app: App[None], host: PageHost) -> None:
    """To a player whose name is still a made-up one. Escape skips it."""
    if host.session.has_made_up_name:
        await _takes_name(app, host, "Your name", "Your friends will see this name. Type your own, or keep it.")


async def _takes_name(app: App[None], host: PageHost, title: str, note: str) -> bool:
    name: str | None = host.session.client.player.name
    while name := await ask(app, title, note, name or ""):
        try:
            await host.session.rename(name)
        except RefusedError as refusal:
            host.warn(str(refusal))
        else:
            return True
    return False
