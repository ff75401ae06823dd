"""From its destination to the screens that show it."""

from textual.app import App

from prism_cli.games.screens.mode_panel import MODE_PANELS
from prism_cli.platform.destinations import Destination
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_cli.rush import destinations as to
from prism_cli.rush import opening
from prism_cli.rush.screens.countdown import CountdownPage
from prism_cli.rush.screens.playing import page_of
from prism_cli.rush.screens.scoreboard import Scoreboard


@page_for.register
async def _rush(wanted: to.Rush, app: App[None], host: PageHost) -> Page | None:
    found = await opening.find(host.session.client, wanted)
    if isinstance(found, Destination):
        return await page_for(found, app, host)
    return CountdownPage() if found is None else await page_of(host.session, found)


MODE_PANELS.append(Scoreboard)
