"""What events add to a player's account, export and games, and what a change or an erasure does to their events."""

import json
from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from prism_protocol import replies, requests
from prism_server.events import limits, opening, store
from prism_server.events.changing import changing
from prism_server.events.managing import Managing, rename_events
from prism_server.events.settings import name_by_code
from prism_server.events.views import points_by_round, shown
from prism_server.games.rules import Header
from prism_server.platform.chores import Chore
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.players.hooks import PlayerChange
from prism_server.players.names import name_key

# Kinds of chore. Each is done at once for unfinished events.
MARK_ENTRANTS, FOLLOW_NAME_LOCK = "entrants", "nicknames"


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
        chore = Chore(
            FOLLOW_NAME_LOCK, after.id, json.dumps([before.name, before.name != after.name, after.name_locked])
        )
        await _follow_name_lock(managing, tx, chore, await store.unfinished_involving(tx, after.id))
        await tx.announce(chore)
    if (after.banned, after.bot) != (before.banned, before.bot):
        chore = Chore(MARK_ENTRANTS, after.id)
        await _mark_entrants(tx, chore, await store.unfinished_involving(tx, after.id))
        await tx.announce(chore)
    if after.banned and not before.banned:
        await _stop_hosting(tx, after.id, change.at, for_good=False)
    elif before.banned and not after.banned:
        await _host_again(tx, after.id, change.at)


async def mark_some_entrants(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    return await _in_some_entered(_mark_entrants, tx, chore, slice_)


async def follow_name_lock_in_some(managing: Managing, tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    return await _in_some_entered(partial(_follow_name_lock, managing), tx, chore, slice_)


async def on_player_erasing(tx: Tx, player: str, now: int) -> None:
    await _erase_from(tx, player, await store.unfinished_involving(tx, player))
    await _stop_hosting(tx, player, now, for_good=True)


async def clear_some(tx: Tx, player: str, now: int, slice_: Slice) -> None:
    if codes := await store.involving(tx, player, slice_.room_for(store.COST_OF_AN_EVENT)):
        # A node that had not heard of the erasure may have made them a host since.
        await _stop_hosting(tx, player, now, for_good=True)
        await _erase_from(tx, player, codes)
        await store.forget_host(tx, player, codes)
        slice_.spend(store.COST_OF_AN_EVENT * len(codes))


async def _erase_from(tx: Tx, player: str, codes: Sequence[str]) -> None:
    entries = await store.entries_in(tx, player, codes)
    for _, entrant in entries:
        entrant.erase()
    await store.save_all(tx, [(event, [entrant]) for event, entrant in entries])
    await store.note_use(tx, [event for event, _ in entries])
    await rename_events(tx, [(each, name_by_code(each.series)) for each in await store.named_by(tx, player, codes)])


async def _in_some_entered(
    change: Callable[[Tx, Chore, Sequence[str]], Awaitable[None]], tx: Tx, chore: Chore, slice_: Slice
) -> str | None:
    limit = slice_.room_for(store.COST_OF_AN_EVENT)
    await change(tx, chore, codes := await store.entered_after(tx, chore.player or "", chore.reached, limit))
    return codes[-1] if len(codes) == limit else None


async def _mark_entrants(tx: Tx, chore: Chore, codes: Sequence[str]) -> None:
    """Also where nothing differs, since a feed may have gone ahead with a ban that has been lifted by now."""
    entries = await store.entries_in(tx, chore.player or "", codes)
    await store.as_they_are_now(tx, [entrant for _, entrant in entries])
    # An erasure has more to do there, and finds the event by this row.
    await store.save_all(tx, [(event, [entrant]) for event, entrant in entries if entrant.player is not None])


async def _follow_name_lock(managing: Managing, tx: Tx, chore: Chore, codes: Sequence[str]) -> None:
    """A name that a moderator takes away must not live on as a nickname. It returns only if that is undone."""
    old_name, is_renamed, is_locked = json.loads(chore.detail)
    for event, entrant in await store.entries_in(tx, chore.player or "", codes):
        is_old_name = is_renamed and name_key(entrant.chosen or entrant.nickname) == name_key(old_name)
        if is_locked and not entrant.hidden_by and (is_old_name or event.state != "finished"):
            entrant.hidden_by = "lock"
        elif not is_locked and entrant.hidden_by == "lock":
            entrant.hidden_by, entrant.chosen = None, entrant.chosen if is_renamed else None
        else:
            continue
        await managing.settle_nicknames(tx, event, [entrant])
        await store.save(tx, event, [entrant])


async def _stop_hosting(tx: Tx, player: str, now: int, *, for_good: bool) -> None:
    for hosted in await store.open_hosted_by(tx, player):
        if set(await store.hosts(tx, hosted.code)) - {player}:
            continue
        # Another host's ban may yet be lifted.
        is_last = for_good and set(await store.hosts(tx, hosted.code, banned_too=True)) <= {player}
        async with changing(tx, hosted.code, now) as (event, _):
            event.lose_hosts(now, for_good=is_last)


async def _host_again(tx: Tx, player: str, now: int) -> None:
    for hosted in await store.open_hosted_by(tx, player):
        if hosted.suspended:
            async with changing(tx, hosted.code, now) as (event, _):
                event.regain_host(now)
            entrants = [each.player for each in await store.entrants(tx, event.code) if each.player]
            await opening.announce(tx, event, (await store.origin(tx, event.code)).group, entrants)
