"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.leaderboards import destinations as to
from prism_cli.leaderboards.screens.top import TopPage
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for


@page_for.register
async def _top(wanted: to.Top, app: App[None], host: PageHost) -> Page | None:
    return TopPage(wanted)
