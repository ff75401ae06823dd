"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.coach import destinations as to
from prism_cli.coach.screens.drills import DrillPage
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for


@page_for.register
async def _drills(wanted: to.Drills, app: App[None], host: PageHost) -> Page | None:
    return DrillPage(wanted, await host.session.client.drill(why=wanted.why))
