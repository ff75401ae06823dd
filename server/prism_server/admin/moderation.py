"""Dealing with players."""

from prism_server.daily import results
from prism_server.daily import store as daily_store
from prism_server.platform import days
from prism_server.platform.database.database import Database
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import OperatorError
from prism_server.players import store as player_store
from prism_server.players.changes import PlayerChanges
from prism_server.players.names import clean_name
from prism_server.players.rules import Profile

_FLAGGED_SHOWN = 200


class Moderation:
    """Each method gives the text to print. `who` is a player's id or name."""

    def __init__(self, db: Database, changes: PlayerChanges) -> None:
        self._db, self._changes = db, changes

    async def remove_result(self, who: str, typed_day: str | None) -> str:
        async def remove(tx: Tx) -> str:
            profile = await _find(tx, who)
            day = typed_day or days.day_of(await self._db.engine.time_ms())
            if not _is_storable(day) or not await results.remove_result(tx, profile, day):
                raise OperatorError(f"{profile.name} has no ranked result on {day!r}.")
            return f"Removed the result of {profile.name} on {day}."

        return await self._db.write(remove)

    async def ban(self, who: str, *, banned: bool) -> str:
        async def change(tx: Tx) -> str:
            profile = await _find(tx, who)
            await self._changes.set_banned(tx, profile.id, banned, await self._db.engine.time_ms())
            return f"{profile.name} ({profile.id}) is {'banned' if banned else 'not banned'}."

        return await self._db.write(change)

    async def rename(self, who: str, typed_name: str) -> str:
        name = clean_name(typed_name)

        async def change(tx: Tx) -> str:
            profile = await _find(tx, who)
            await self._changes.rename(tx, profile.id, name, await self._db.engine.time_ms())
            return f"{profile.name} ({profile.id}) is now {name}."

        return await self._db.write(change)

    async def flagged(self) -> str:
        rows = [
            f"{result.day}  {result.player}  {result.pours:5}  {result.time_ms / 1000:7.1f}  {result.game}  {name}"
            for name, result in await daily_store.flagged_results(self._db, _FLAGGED_SHOWN)
        ]
        heading = f"{'day':10}  {'player':12}  pours  seconds  {'game':19}  name"
        return "\n".join([heading, *rows]) if rows else "No result is flagged."


async def _find(tx: Tx, who: str) -> Profile:
    if _is_storable(who) and (profile := await player_store.find(tx, who) or await player_store.by_name(tx, who)):
        return profile
    raise OperatorError(f"No player has the id or name {who!r}.")


def _is_storable(argument: str) -> bool:
    """Bytes that are not UTF-8 reach us as lone surrogates, which SQL cannot take."""
    return not any("\ud800" <= character <= "\udfff" for character in argument)
