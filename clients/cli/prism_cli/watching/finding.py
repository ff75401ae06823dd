"""Finding a game, a race or a player by what was typed."""

from prism_cli.client import Client, RefusedError
from prism_cli.platform.links import race_code
from prism_cli.watching import destinations as to
from prism_protocol.replies import Game, Profile, Race, Rush, Tv


async def begin_watching(client: Client, wanted: to.Watch) -> Game | Race | Tv:
    if wanted.player is not None:
        return await client.watch_player((await read_profile(client, wanted.player)).player.id)
    if wanted.target is None:
        return await client.tv()
    try:
        return await client.watch_race(race_code(wanted.target))
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
    try:
        return await move_on(client, await client.watch_game(wanted.target))
    except RefusedError as refusal:
        if refusal.code == "not_found":
            raise RefusedError("not_found", f"There is no race or game {wanted.target}.") from None
        raise


def has_moved_on(game: Game) -> bool:
    return game.rush is not None and game.rush.next is not None


async def move_on(client: Client, game: Game) -> Game:
    """From a watched board of a Rush to its latest. TV does that by itself."""
    while game.rush is not None and has_moved_on(game):
        behind, game = game, await client.watch_game((await client.rush(game.rush.rush)).game)
        await client.unwatch(game=behind.game)
    return game


async def read_profile(client: Client, id_or_name: str | None) -> Profile:
    try:
        return await client.profile(id_or_name or client.player.id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
    return await client.profile(name=id_or_name)


async def rush_in_play(client: Client, profile: Profile) -> Rush | None:
    game = profile.playing
    return await client.rush(game.game) if game is not None and game.kind == "rush" else None


def best_bot(client: Client, tv: Tv | None) -> int | None:
    """The strength of the winner of TV's race of house bots, or until there is one, of its leader."""
    if tv is None or tv.mode != "bots" or (race := client.latest_race(tv.race or "")) is None:
        return None
    return next(racer.player.strength for racer in race.racers if racer.player.id == race.order[0])
