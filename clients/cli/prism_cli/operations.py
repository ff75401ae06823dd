"""Things that take more than one request, and that both clients do the same way."""

import json
from pathlib import Path

import msgspec

from prism_cli import destinations as to
from prism_cli import words
from prism_cli.addresses import race_code
from prism_cli.client import Client, RefusedError
from prism_cli.errors import CommandError
from prism_cli.files import write_new
from prism_protocol.replies import Game, Group, Leaderboard, PastGame, Profile, Race, Review, Tv


async def open_game(client: Client, wanted: to.OwnGame) -> Game:
    if isinstance(wanted, to.TryAgain):
        return await client.try_again(wanted.game, wanted.step, run=wanted.run)
    if isinstance(wanted, to.Resume):
        return await client.resume(wanted.game)
    for played in (await client.stats()).calendar if wanted.day else []:
        if played.day == wanted.day and not played.sorted:
            return await client.resume(played.game)
    return await client.play(size=wanted.size, day=wanted.day, deal=wanted.deal)


async def begin_watching(client: Client, wanted: to.Watch) -> Game | Race | Tv:
    if wanted.player is not None:
        return await _follow(client, wanted.player)
    if wanted.target is None:
        return await client.tv()
    try:
        return await client.watch_race(race_code(wanted.target))
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
    try:
        return await client.watch_game(wanted.target)
    except RefusedError as refusal:
        if refusal.code == "not_found":
            raise RefusedError("not_found", f"There is no race or game {wanted.target}.") from None
        raise


async def _follow(client: Client, player: str) -> Tv:
    try:
        player = (await read_profile(client, player)).player.id
    except RefusedError as refusal:
        # A server that is too old to know profiles still follows an id.
        if refusal.code != "bad_frame":
            raise
    return await client.watch_player(player)


async def read_profile(client: Client, id_or_name: str | None) -> Profile:
    try:
        return await client.profile(id_or_name or client.player.id)
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
    return await client.profile(name=id_or_name)


async def read_leaderboard(client: Client, wanted: to.Top) -> Leaderboard:
    return await client.leaderboard(
        wanted.kind,
        # Streaks and ratings are only ever those of now.
        day=wanted.day if wanted.kind in ("day", "week") else None,
        group=wanted.group,
        limit=wanted.limit,
        offset=(wanted.page - 1) * wanted.limit,
        around=wanted.around,
        follow=wanted.follow or None,
        bots=wanted.bots,
    )


async def my_group(client: Client, name_or_code: str) -> Group | None:
    groups, code = (await client.account()).groups, "".join(filter(str.isalnum, name_or_code)).upper()
    named = (group for group in groups if group.name.casefold() == name_or_code.casefold())
    return next(named, None) or next((group for group in groups if group.group == code), None)


async def find_group(client: Client, name_or_code: str) -> str:
    group = await my_group(client, name_or_code)
    return name_or_code if group is None else group.group


async def read_invitation(client: Client, wanted: to.JoinGroup) -> Group | None:
    """None from a server that is too old to know the request."""
    try:
        return await client.group_invitation(wanted.group, by=wanted.by)
    except RefusedError as refusal:
        if refusal.code != "bad_frame":
            raise
        return None


async def read_history(client: Client, limit: int) -> list[PastGame]:
    page = await client.history()
    games = page.games
    while len(games) < limit and page.next is not None:
        page = await client.history(before=page.next)
        games += page.games
    return games[:limit]


async def read_review(client: Client, wanted: to.Review) -> Review:
    game, before = wanted.game, None
    while game is None:
        page = await client.history(before=before)
        game = next((past.game for past in page.games if past.moves is not None), None)
        if game is None and (before := page.next) is None:
            raise CommandError("You have not finished a game yet.")
    return await client.review(game, run=wanted.run)


def before_mistake(review: Review, number: int) -> to.TryAgain:
    """Mistakes count from 1."""
    mistakes = [index for index, step in enumerate(review.steps) if step.cost or step.fatal]
    if not 1 <= number <= len(mistakes):
        raise CommandError(f"That run has {words.count(len(mistakes), 'mistake')}, so there is no mistake {number}.")
    return to.TryAgain(review.game, review.run, mistakes[number - 1])


async def save_export(client: Client, path: Path) -> None:
    write_new(path, as_json(await client.export()) + "\n")


def as_json(value: object) -> str:
    """One line of ASCII, with the protocol's own field names."""
    fields = msgspec.to_builtins(value)
    if isinstance(fields, dict):
        fields.pop("t", None)
    return json.dumps(fields)
