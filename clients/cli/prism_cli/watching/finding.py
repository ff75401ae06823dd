"""Finding a game, a race or a player by what was typed."""

from collections.abc import Callable

from prism_cli.client import Client, RefusedError
from prism_cli.games.mode import MODES, chain_of
from prism_cli.platform.links import race_code
from prism_cli.watching import destinations as to
from prism_cli.watching import profile_words
from prism_protocol.replies import Game, Profile, Race, Tv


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
    return (chain := chain_of(game)) is not None and chain.has_moved_on


async def move_on(client: Client, game: Game) -> Game:
    """From a watched board of a chain to its latest. TV does that by itself."""
    while (chain := chain_of(game)) and chain.has_moved_on:
        behind, game = game, await client.watch_game(await chain.latest_game(client))
        await client.unwatch(game=behind.game)
    return game


async def read_profile(client: Client, id_or_name: str | None) -> Profile:
    try:
        return await client.profile(id_or_name or client.player.id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
    return await client.profile(name=id_or_name)


async def now_playing(client: Client, profile: Profile) -> Callable[[int], str]:
    """Words for any moment, since a clock may be running."""
    if (game := profile.playing) is None:
        return lambda _now: "Not playing now."
    of_modes = filter(None, [await mode.now_playing(client, game) for mode in MODES.values()])
    words_at = next(of_modes, lambda _now: profile_words.playing(game))
    return lambda now: f"Playing now: {words_at(now)}."


def best_bot(client: Client, tv: Tv | None) -> int | None:
    """The strength of the winner of TV's race of house bots, or until there is one, of its leader."""
    if tv is None or tv.mode != "bots" or (race := client.latest_race(tv.race or "")) is None:
        return None
    return next(racer.player.strength for racer in race.racers if racer.player.id == race.order[0])
