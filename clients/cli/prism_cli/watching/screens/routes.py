"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_cli.watching import destinations as to
from prism_cli.watching import finding
from prism_cli.watching.screens.player import PlayerPage
from prism_cli.watching.screens.watching import LivePage, WatchPage


@page_for.register
async def _watch(wanted: to.Watch, app: App[None], host: PageHost) -> Page | None:
    return WatchPage(wanted)


@page_for.register
async def _live(wanted: to.Live, app: App[None], host: PageHost) -> Page | None:
    return LivePage()


@page_for.register
async def _profile(wanted: to.Player, app: App[None], host: PageHost) -> Page | None:
    profile = await finding.read_profile(host.session.client, wanted.player)
    return PlayerPage(profile, await finding.now_playing(host.session.client, profile))
