"""What events add to a player's account and export, and what a change or an erasure does to their events."""

from prism_protocol import replies, requests
from prism_server.events import store
from prism_server.events.changing import changing
from prism_server.events.nicknames import Nicknames
from prism_server.events.views import points_by_round
from prism_server.platform import limits
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.players.hooks import Change
from prism_server.players.names import name_key


async def fill_account(db: Reader, player: str, account: replies.Account) -> None:
    account.has_played = account.has_played or await store.has_taken_part(db, player)


async def fill_export(db: Reader, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
    exported = {
        event.code: replies.ExportedEvent(event.code, event.settings.name, True, None, [])
        for event in await store.hosted_by(db, session.player)
    }
    for event, entrant in await store.entries_of(db, session.player):
        points, hosted = points_by_round(entrant, event.round), event.code in exported
        exported[event.code] = replies.ExportedEvent(event.code, event.settings.name, hosted, entrant.nickname, points)
    session.charge_for(len(exported))
    export.events = list(exported.values())[-limits.EXPORT_EVENTS :]


async def on_player_changed(tx: Tx, change: Change) -> None:
    if change.after.name != change.before.name and (change.after.name_locked or change.before.name_locked):
        await _follow_rename(tx, change)
    player, banned, bot = change.after.id, change.after.banned, change.after.bot
    if (banned, bot) == (change.before.banned, change.before.bot):
        return
    for event, entrant in await store.entries_of(tx, player):
        entrant.banned, entrant.bot = banned, bot
        await store.save(tx, event, [entrant])
    if banned:
        await _stop_hosting(tx, player, change.at)


async def on_player_erasing(tx: Tx, player: str, now: int) -> None:
    for event, entrant in await store.entries_of(tx, player):
        entrant.erase()
        await store.save(tx, event, [entrant])
    await _stop_hosting(tx, player, now)


async def _follow_rename(tx: Tx, change: Change) -> None:
    """A name that a moderator takes away must not live on as a nickname."""
    player, name = change.after.id, change.after.name
    for event, entrant in await store.entries_of(tx, player):
        if name_key(entrant.nickname) == name_key(change.before.name):
            await (nicknames := Nicknames(tx, event.code)).read([name])
            entrant.nickname = (
                await nicknames.with_free_number(name, player) if nicknames.is_taken(name, player) else name
            )
            await store.save(tx, event, [entrant])


async def _stop_hosting(tx: Tx, player: str, now: int) -> None:
    """Without a host, an event that has begun runs to its end, and any other is called off."""
    for hosted in await store.hosted_by(tx, player, unfinished_only=True):
        if set(await store.hosts(tx, hosted.code)) - {player}:
            continue
        async with changing(tx, hosted.code, now) as (event, _):
            event.repeats = False
            event.set_paused(False, now)
            if event.state == "lobby":
                event.end(now)
