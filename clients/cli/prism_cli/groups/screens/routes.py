"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.groups import destinations as to
from prism_cli.groups import leagues
from prism_cli.groups.screens.league import LeaguePage
from prism_cli.platform.screens.invitation import accepts
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_cli.players import my_groups


async def agrees_to_join(app: App[None], host: PageHost, wanted: to.JoinGroup) -> bool:
    client = host.session.client
    group = await client.group_invitation(wanted.group, by=wanted.by)
    if await my_groups.my_group(client, group.group):
        return True
    return await accepts(app, host, "Invitation", leagues.group_invitation(group), "Join")


@page_for.register
async def _join(wanted: to.JoinGroup, app: App[None], host: PageHost) -> Page | None:
    if not await agrees_to_join(app, host, wanted):
        return None
    return LeaguePage(await host.session.client.group_join(wanted.group))


@page_for.register
async def _league(wanted: to.League, app: App[None], host: PageHost) -> Page | None:
    group = await leagues.one_of_my_groups(host.session.client, wanted.group)
    return LeaguePage(group, (wanted.first_day, wanted.last_day))
