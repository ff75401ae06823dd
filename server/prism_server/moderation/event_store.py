"""Finding events and nicknames. Only here does a nickname lead to its account."""

from prism_protocol import replies
from prism_server.events.rules import Event
from prism_server.events.store import STATE, as_entrant, as_event
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, value
from prism_server.platform.lookalikes import look_key
from prism_server.players import store as player_store
from prism_server.players.names import name_key

_EVENTS_SEARCHED = 2_000


async def answerable_for(db: Reader, code: str) -> str | None:
    """The player who made an event or, if that is not known, one of its hosts."""
    sql = """
        SELECT COALESCE(made_by, (SELECT MIN(player) FROM event_hosts WHERE event = code)) FROM events WHERE code = ?"""
    player: str | None = await value(db, sql, code)
    return player


async def nicknames(db: Reader, text: str, limit: int) -> list[replies.ModNickname]:
    """By a part of the nickname, or the code of their event. The latest events' first. It reads every entrant."""
    sql = f"""
        SELECT {STATE}, n.state, {player_store.PROFILE_COLUMNS}
        FROM entrants n JOIN events e ON e.code = n.event JOIN {player_store.PLAYERS} p ON p.id = n.player
        WHERE n.name_key IS NOT NULL AND (n.look_key = ? OR replace(n.name_key, ?, '') <> n.name_key OR n.event = ?)
        ORDER BY e.created_at DESC, n.version DESC, n.number DESC LIMIT ?"""
    found = []
    for state, entry, *profile in await db.rows(sql, look_key(text), name_key(text), ids.as_typed(text), limit):
        event, player = as_event(state), player_store.profile_of(profile).player
        found.append(replies.ModNickname(as_entrant(None, entry).nickname, event.code, event.settings.name, player))
    return found


async def events(db: Reader, text: str, limit: int) -> list[replies.ModEvent]:
    """By code or, among the latest, by a part of the name. A series is given once."""
    code, wanted = ids.as_typed(text), name_key(text)
    sql = f"SELECT {STATE} FROM events e ORDER BY code <> ?, due_at IS NULL, created_at DESC LIMIT ?"
    by_series: dict[str, Event] = {}
    for (state,) in await db.rows(sql, code, _EVENTS_SEARCHED):
        if (event := as_event(state)).code == code or wanted in name_key(event.settings.name):
            by_series.setdefault(event.series, event)
    return [await _described(db, event) for event in list(by_series.values())[:limit]]


async def _described(db: Reader, event: Event) -> replies.ModEvent:
    host = await player_store.find(db, await answerable_for(db, event.code) or "")
    is_over = not await value(db, "SELECT COUNT(due_at) FROM events WHERE series = ?", event.series)
    return replies.ModEvent(event.code, event.settings.name, is_over, None if host is None else host.player)
