"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.daily import destinations as to
from prism_cli.daily.days import way_into
from prism_cli.daily.screens.stats import StatsPage
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for


@page_for.register
async def _stats(wanted: to.Stats, app: App[None], host: PageHost) -> Page | None:
    return StatsPage(await host.session.client.stats())


@page_for.register
async def _day(wanted: to.Day, app: App[None], host: PageHost) -> Page | None:
    return await page_for(await way_into(host.session.client, wanted.day), app, host)
