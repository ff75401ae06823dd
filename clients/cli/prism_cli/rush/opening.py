"""Finding a Rush and its places, which both clients do the same way."""

from prism_cli.client import Client, RefusedError
from prism_cli.platform.destinations import Destination
from prism_cli.platform.links import destination_at
from prism_cli.rush import destinations as to
from prism_cli.rush import words as rush_words
from prism_protocol import Refusal
from prism_protocol.replies import Rush

COUNTDOWN, BEAT_S = 3, 0.7


async def running(client: Client, *, follow: bool | None = None) -> Rush | None:
    """Mine, on whichever device it was begun."""
    try:
        latest = await client.rush(follow=follow)
    except RefusedError as refusal:
        if refusal.reason != Refusal.NO_RUSH_YET.reason:
            raise
        return None
    return latest if latest.state == "running" else None


async def find(client: Client, wanted: to.Rush) -> Rush | Destination | None:
    """One to play or a finished one, where to watch another player's, or None if a new one is due."""
    if wanted.rush is None:
        return await running(client, follow=True)
    rush = await client.rush(wanted.rush)
    if rush.state == "finished":
        return rush
    if rush.player.id != client.player.id:
        return destination_at(f"/watch/{rush.game}")
    return await client.rush(follow=True)


async def read_places(client: Client, rush: Rush) -> str | None:
    if not rush.ranked or rush.mark == "removed" or rush.player.id != client.player.id:
        return None
    everyone = await client.leaderboard("rush", day=rush.day, limit=1, bots=client.player.bot)
    friends = await client.leaderboard("rush", day=rush.day, limit=1, friends=True)
    return rush_words.places(rush, everyone, friends, client.now())
