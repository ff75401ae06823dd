"""What events add to a player's account, export and games, and what a change or an erasure does to their events."""

from collections.abc import Sequence

from prism_protocol import replies, requests
from prism_server.events import limits, opening, store
from prism_server.events.changing import changing
from prism_server.events.managing import Managing, rename_event
from prism_server.events.settings import name_by_code
from prism_server.events.views import points_by_round, shown
from prism_server.games.rules import Header
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.players.hooks import PlayerChange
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
        nickname = entrant.chosen or entrant.nickname
        exported[event.code] = replies.ExportedEvent(event.code, event.settings.name, hosted, nickname, points)
    session.charge_for(len(exported))
    export.events = list(exported.values())[-limits.EXPORT_EVENTS :]


async def fill_headers(db: Reader, headers: Sequence[Header]) -> None:
    headers = [header for header in headers if header.info.is_under_nickname]
    events = await store.load_all(db, {header.info.event or "" for header in headers})
    entrants = await store.entrants_in(db, events, [header.info.player for header in headers])
    for header in headers:
        code = header.info.event or ""
        if entrant := entrants.get((code, header.info.player)):
            header.entrant = shown(events[code], entrant)


async def on_player_changed(managing: Managing, tx: Tx, change: PlayerChange) -> None:
    before, after = change.before, change.after
    if before.name_locked != after.name_locked or (after.name_locked and before.name != after.name):
        await _follow_name_lock(managing, tx, change)
    if (after.banned, after.bot) != (before.banned, before.bot):
        for event, entrant in await store.entries_of(tx, after.id):
            entrant.banned, entrant.bot = after.banned, after.bot
            await store.save(tx, event, [entrant])
    if after.banned and not before.banned:
        await _stop_hosting(tx, after.id, change.at, for_good=False)
    elif before.banned and not after.banned:
        await _host_again(tx, after.id, change.at)


async def on_player_erasing(tx: Tx, player: str, now: int) -> None:
    for event, entrant in await store.entries_of(tx, player):
        entrant.erase()
        await store.save(tx, event, [entrant])
        await store.note_use(tx, event)
    for event in await store.named_by(tx, player):
        await rename_event(tx, event, name_by_code(event.series))
    await _stop_hosting(tx, player, now, for_good=True)


async def _follow_name_lock(managing: Managing, tx: Tx, change: PlayerChange) -> None:
    """A name that a moderator takes away must not live on as a nickname. It returns only if that is undone."""
    is_renamed = change.before.name != change.after.name
    for event, entrant in await store.entries_of(tx, change.after.id):
        is_old_name = is_renamed and name_key(entrant.chosen or entrant.nickname) == name_key(change.before.name)
        if change.after.name_locked and not entrant.hidden_by and (is_old_name or event.state != "finished"):
            entrant.hidden_by = "lock"
        elif not change.after.name_locked and entrant.hidden_by == "lock":
            entrant.hidden_by, entrant.chosen = None, entrant.chosen if is_renamed else None
        else:
            continue
        await managing.settle_nicknames(tx, event, [entrant])
        await store.save(tx, event, [entrant])


async def _stop_hosting(tx: Tx, player: str, now: int, *, for_good: bool) -> None:
    for hosted in await store.hosted_by(tx, player):
        if (hosted.state == "finished" and not hosted.suspended) or set(await store.hosts(tx, hosted.code)) - {player}:
            continue
        # Another host's ban may yet be lifted.
        is_last = for_good and await store.hosts(tx, hosted.code, banned_too=True) == [player]
        async with changing(tx, hosted.code, now) as (event, _):
            event.lose_hosts(now, for_good=is_last)


async def _host_again(tx: Tx, player: str, now: int) -> None:
    for hosted in await store.hosted_by(tx, player):
        if hosted.suspended:
            async with changing(tx, hosted.code, now) as (event, _):
                event.regain_host(now)
            entrants = [each.player for each in await store.entrants(tx, event.code) if each.player]
            await opening.announce(tx, event, (await store.origin(tx, event.code)).group, entrants)
