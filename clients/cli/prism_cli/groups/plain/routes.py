"""From its destinations to the plain client."""

from functools import partial

from prism_cli.groups import destinations as to
from prism_cli.groups import leagues
from prism_cli.groups.plain import groups
from prism_cli.platform.plain.routing import Terminal, visit
from prism_cli.players import my_groups


@visit.register
async def _join(wanted: to.JoinGroup, terminal: Terminal) -> None:
    await groups.join(terminal.session, wanted)


@visit.register
async def _league(wanted: to.League, terminal: Terminal) -> None:
    client, follow = terminal.client, wanted.follow
    group = await leagues.one_of_my_groups(client, wanted.group)
    check = await my_groups.check_membership(client, group if follow else None)
    league = client.league(group.group, first_day=wanted.first_day, last_day=wanted.last_day, follow=follow or None)
    await terminal.keep_reporting(league, partial(groups.say_league, me=client.player.id), follow=follow, check=check)
