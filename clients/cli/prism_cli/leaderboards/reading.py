"""Asking for a page of a leaderboard."""

from prism_cli.client import Client
from prism_cli.leaderboards import destinations as to
from prism_cli.leaderboards.kinds import KINDS
from prism_protocol.replies import Leaderboard


async def read_leaderboard(client: Client, wanted: to.Top) -> Leaderboard:
    return await client.leaderboard(
        wanted.kind,
        day=wanted.day if KINDS[wanted.kind].is_dated else None,
        group=wanted.group,
        limit=wanted.limit,
        offset=(wanted.page - 1) * wanted.limit,
        around=wanted.around,
        follow=wanted.follow or None,
        bots=wanted.bots,
        friends=wanted.friends,
    )
