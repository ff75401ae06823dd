"""Taking a banned or erased player's entries away, and marking a bot's. A leaderboard that is read comes first."""

from collections.abc import Mapping
from functools import partial

from prism_server.leaderboards import store
from prism_server.leaderboards.rules import split_mark
from prism_server.leaderboards.store import COST_OF_AN_ENTRY, Standing
from prism_server.platform.chores import Chore
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.hooks import PlayerChange

# The kind of chore. It goes through the rows and then the packed weeks, so that packing takes none out of its reach.
UPDATE_ENTRIES = "entries"
_WEEKS = "weeks "
# Of a slice. Each player takes some statements of their own.
_COST_OF_A_PLAYER = 30


async def on_player_changed(tx: Tx, change: PlayerChange) -> None:
    before, after = change.before, change.after
    if after.banned > before.banned or after.bot != before.bot:
        await tx.announce(Chore(UPDATE_ENTRIES, after.id))
    if (after.banned, after.player) != (before.banned, before.player):
        tx.touch(store.ALL_LEADERBOARDS)


async def on_player_erasing(tx: Tx, _player: str, _now: int) -> None:
    tx.touch(store.ALL_LEADERBOARDS)


async def clear_some(tx: Tx, player: str, _now: int, slice_: Slice) -> None:
    await update_some(tx, Chore(UPDATE_ENTRIES, player), slice_)


async def update_some(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    """By what the player is now, so a ban that has been lifted takes no more."""
    profile = await player_store.find(tx, player := chore.player or "")
    is_gone = profile is None or profile.banned
    if not (profile is None or profile.banned or profile.bot):
        return None
    if not chore.reached.startswith(_WEEKS):
        entries = await store.rows_after(tx, player, chore.reached, slice_.room_for(COST_OF_AN_ENTRY))
        await _update(tx, player, entries, is_gone=is_gone)
        slice_.spend(COST_OF_AN_ENTRY * len(entries))
        if slice_.is_spent:
            return max(entries)
    week = chore.reached.removeprefix(_WEEKS) if chore.reached.startswith(_WEEKS) else ""
    while not slice_.is_spent:
        if (found := await store.packed_week_after(tx, player, week)) is None:
            return None
        week, entries = found
        await _update(tx, player, entries, is_gone=is_gone)
        await store.delete_packed_week(tx, player, week)
        slice_.spend(_COST_OF_A_PLAYER + len(entries))
    return _WEEKS + week


async def before_reading(db: Database, leaderboard: str) -> None:
    if await _outdated_on(db, leaderboard):
        await until_done(db, partial(_update_some_on, leaderboard))


async def _update_some_on(leaderboard: str, tx: Tx, slice_: Slice) -> None:
    for player, entry, is_gone in (await _outdated_on(tx, leaderboard))[: slice_.room_for(_COST_OF_A_PLAYER)]:
        await _update(tx, player, {leaderboard: entry}, is_gone=is_gone)
        slice_.spend(_COST_OF_A_PLAYER)


async def _outdated_on(db: Reader, leaderboard: str) -> list[tuple[str, str, bool]]:
    """Players, their entries, and whether those are to go."""
    is_gone = await store.players_being_updated(db)
    entries = await store.entries(db, leaderboard, list(is_gone))
    return [
        (who, entry, is_gone[who]) for who, entry in entries.items() if is_gone[who] or split_mark(entry)[0] != "bot"
    ]


async def _update(tx: Tx, player: str, entries: Mapping[str, str], *, is_gone: bool) -> None:
    """Either way, none of them is left in a packed week."""
    if entries and is_gone:
        await store.remove(tx, player, list(entries))
    elif entries:
        await store.put(tx, [Standing(player, *each) for each in entries.items()])
