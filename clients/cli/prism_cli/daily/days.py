"""The way into a day's board."""

from prism_cli.client import Client
from prism_cli.games.destinations import Play, Review


async def way_into(client: Client, day: str) -> Play | Review:
    if day == (await client.today()).day:
        return Play()
    played = next((each for each in (await client.stats()).calendar if each.day == day), None)
    return Review(played.game) if played and played.sorted else Play(day=day)
