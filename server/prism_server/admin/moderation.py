"""Dealing with players. Each function gives the text to print."""

from prism_server.admin.opening import existing_database
from prism_server.errors import OperatorError
from prism_server.logic import days
from prism_server.logic.names import clean_name
from prism_server.storage import finishes, players
from prism_server.storage.players import Profile
from prism_server.storage.transaction import Tx
from prism_server.topics import player as player_topic
from prism_server.transactions import people, standings

_FLAGGED_SHOWN = 200


async def _find(tx: Tx, who: str) -> Profile:
    profile = await players.find(tx, who) or await players.by_name(tx, who) if _is_storable(who) else None
    if profile is None:
        raise OperatorError(f"No player has the id or name {who!r}.")
    return profile


async def remove_result(location: str, who: str, typed_day: str | None) -> str:
    async def remove(tx: Tx) -> str:
        profile = await _find(tx, who)
        day = typed_day or days.day_of(await tx.time_ms())
        if not _is_storable(day) or not await finishes.remove_result(tx, profile.id, day):
            raise OperatorError(f"{profile.name} has no ranked result on {day!r}.")
        await standings.restate_result(tx, profile, day)
        tx.touch(player_topic(profile.id))
        return f"Removed the result of {profile.name} on {day}."

    async with existing_database(location) as db:
        return await db.write(remove)


async def ban(location: str, who: str, *, banned: bool) -> str:
    async def change(tx: Tx) -> str:
        profile = await _find(tx, who)
        await people.set_banned(tx, profile.id, banned, await tx.time_ms())
        return f"{profile.name} ({profile.id}) is {'banned' if banned else 'not banned'}."

    async with existing_database(location) as db:
        return await db.write(change)


async def rename(location: str, who: str, typed_name: str) -> str:
    name = clean_name(typed_name)

    async def change(tx: Tx) -> str:
        profile = await _find(tx, who)
        await people.rename(tx, profile.id, name)
        return f"{profile.name} ({profile.id}) is now {name}."

    async with existing_database(location) as db:
        return await db.write(change)


async def flagged(location: str) -> str:
    async with existing_database(location) as db:
        found = await finishes.flagged_results(db, _FLAGGED_SHOWN)
    lines = [
        f"{result.day}  {result.player}  {result.pours:5}  {result.time_ms / 1000:7.1f}  {result.game}  {name}"
        for name, result in found
    ]
    heading = f"{'day':10}  {'player':12}  pours  seconds  {'game':19}  name"
    return "\n".join([heading, *lines]) if lines else "No result is flagged."


def _is_storable(argument: str) -> bool:
    """Bytes that are not UTF-8 reach us as lone surrogates, which SQL cannot take."""
    return not any("\ud800" <= character <= "\udfff" for character in argument)
