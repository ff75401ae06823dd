"""Events, their entrants and their hosts. Each change takes a version, so a node reads only what is new."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from prism_protocol import Refusal
from prism_server.events.entrants import Entrant
from prism_server.events.rules import Event
from prism_server.events.settings import name_by_code
from prism_server.platform.database.engine import Reader, first, rows_for, value, with_values
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key
from prism_server.players import store as player_store
from prism_server.players.names import name_key
from prism_server.players.store import is_erased

# Touched when a public event is made.
PUBLIC_TOPIC = "events:public"
# Touched when any round ends, which opens the views of its board.
ROUND_END_TOPIC = "events:round-end"

# Of a row of `players`: they are the only host of an event that is to come or under way.
IS_ONLY_HOST = """EXISTS (
    SELECT 1 FROM event_hosts h JOIN events e ON e.code = h.event WHERE h.player = players.id AND e.due_at IS NOT NULL
    AND NOT EXISTS (SELECT 1 FROM event_hosts o WHERE o.event = h.event AND o.player <> h.player))"""
# Likewise: they host an event, or are in its standings, and so does or is somebody else.
SHARES_AN_EVENT = """EXISTS (
    SELECT 1 FROM event_hosts h WHERE h.player = players.id AND {others}
    UNION ALL SELECT 1 FROM entrants h WHERE h.player = players.id AND h.name_key IS NOT NULL AND {others})""".format(
    others="""(EXISTS (SELECT 1 FROM entrants o WHERE o.event = h.event AND o.player <> h.player)
        OR EXISTS (SELECT 1 FROM event_hosts o WHERE o.event = h.event AND o.player <> h.player))"""
)

# Of a row `e` of `events`: it has hosts, and its group has removed them all.
HOSTS_ARE_REMOVED = """(
    SELECT COUNT(*) > 0 AND COUNT(*) = COUNT(r.player) FROM event_hosts h
    LEFT JOIN group_removals r ON r.player = h.player AND r.code = e.group_code WHERE h.event = e.code)"""

# Likewise: who wrote its name. Where that is not known, the name goes with its last host.
_NAMED_BY = """COALESCE(
    e.made_by, (SELECT CASE WHEN COUNT(*) = 1 THEN MIN(player) END FROM event_hosts WHERE event = e.code))"""
# Likewise: what `as_event` takes. It is flagged while it has a name that an erasure has yet to take away.
_NAME_IS_ERASED = "!"
STATE = f"CASE WHEN {is_erased(_NAMED_BY)} THEN '{_NAME_IS_ERASED}' || e.state ELSE e.state END"
# Likewise: it is to come or under way, or would be but for a ban. A name cannot hold a quote that is not escaped.
_IS_OPEN = """(e.due_at IS NOT NULL OR e.state LIKE '%"suspended":true%')"""

# Of a slice, to change an event or one of its entrants. Each takes some statements of its own.
COST_OF_AN_EVENT = 25

_decode_event = msgspec.json.Decoder(Event).decode
_decode_entrant = msgspec.json.Decoder(Entrant).decode
_EVENT_ROW, _HOST_ROW, _ENTRANT_ROW, _CHANGING_ENTRANT_ROW = range(4)


class Changes(NamedTuple):
    """An event and its hosts, with the entrants who have changed since some version."""

    event: Event
    hosts: set[str]
    entrants: list[Entrant]
    # It has been put ahead of what is stored, so its version does not tell whether it is news.
    is_ahead: bool


class Origin(NamedTuple):
    """The group that an event is listed to, and who wrote its name; the operator's have neither.

    `family` is the code that its series and their reruns all came from, and None for a new one.
    """

    group: str | None = None
    made_by: str | None = None
    family: str | None = None


def event_topic(code: str) -> str:
    return "event:" + code


def listing_topic(code: str) -> str:
    """Touched when an event begins, ends or gets another start: all that a list shows of its course."""
    return "event-listing:" + code


def as_event(state: str) -> Event:
    event = _decode_event(state.removeprefix(_NAME_IS_ERASED))
    if state.startswith(_NAME_IS_ERASED):
        event.settings = replace(event.settings, name=name_by_code(event.series))
    return event


def as_entrant(player: str | None, state: str) -> Entrant:
    entrant = _decode_entrant(state)
    entrant.player = player
    return entrant


def _json(record: Event | Entrant) -> str:
    return msgspec.json.encode(record).decode()


async def insert(tx: Tx, event: Event, origin: Origin) -> None:
    sql = """
        INSERT INTO events (code, series, group_code, made_by, family, public, created_at, due_at, state)
        VALUES (?,?,?,?,?,?,?,?,?)"""
    origin = origin._replace(family=origin.family or event.code)
    await tx.rows(
        sql, event.code, event.series, *origin, int(event.public), event.created_at, event.due_at, _json(event)
    )


async def save(tx: Tx, event: Event, changed: Iterable[Entrant] = ()) -> None:
    await save_all(tx, [(event, changed)])


async def save_all(tx: Tx, changes: Sequence[tuple[Event, Iterable[Entrant]]]) -> None:
    for event, _ in changes:
        event.version += 1
        tx.touch(event_topic(event.code))
    sql = """
        UPDATE events SET due_at = CAST(column2 AS BIGINT), running_deal = column3, state = column4
        FROM (VALUES {rows}) changed WHERE code = column1"""
    states = [
        (event.code, event.due_at, event.running_deal and event.running_deal.tubes, _json(event))
        for event, _ in changes
    ]
    await with_values(tx, sql, states)
    sql = """
        INSERT INTO entrants (event, number, player, name_key, look_key, version, state) VALUES {rows}
        ON CONFLICT (event, number) DO UPDATE
        SET player = excluded.player, name_key = excluded.name_key, look_key = excluded.look_key,
            version = excluded.version, state = excluded.state"""
    rows = [
        (event.code, each.number, each.player, *_held_keys(each), event.version, _json(replace(each, player=None)))
        for event, changed in changes
        for each in changed
    ]
    await with_values(tx, sql, rows)


def _held_keys(entrant: Entrant) -> tuple[str | None, str | None]:
    return (name_key(entrant.nickname), look_key(entrant.nickname)) if entrant.fills_place else (None, None)


async def note_use(tx: Tx, events: Sequence[Event]) -> None:
    """One is unused once it is over, unless somebody who played in it is left."""
    # By their JSON, so that a thousand entrants need not be read.
    sql = """
        UPDATE events SET unused_since = CASE WHEN column2 IS NULL OR EXISTS (
            SELECT 1 FROM entrants WHERE event = column1 AND player IS NOT NULL AND state LIKE '%"played":{"%'
        ) THEN NULL ELSE CAST(column2 AS BIGINT) END FROM (VALUES {rows}) noted WHERE code = column1"""
    over = {each.code for each in events if each.state == "finished" and not each.suspended}
    rows = [(each.code, each.scheduled_at or each.created_at if each.code in over else None) for each in events]
    await with_values(tx, sql, rows)


async def delete_unused(tx: Tx, before: int, slice_: Slice) -> None:
    """Codes lead on in a series, so all stay while it goes on, and the first with the rest."""
    sql = """
        SELECT code FROM events e WHERE unused_since < ?
        AND NOT EXISTS (SELECT 1 FROM events later WHERE later.series = e.code AND later.code <> e.code)
        AND NOT EXISTS (SELECT 1 FROM events live WHERE live.series = e.series AND live.due_at IS NOT NULL) LIMIT 1"""
    while not slice_.is_spent and (code := await value(tx, sql, before)):
        await Rows("entrants", "event, number", "event = ?").delete_some(tx, slice_, code)
        if not slice_.is_spent:
            await tx.rows("DELETE FROM events WHERE code = ?", code)
            slice_.spend(COST_OF_AN_EVENT)


async def load_all(db: Reader, codes: Collection[str]) -> dict[str, Event]:
    rows = await db.look_up(f"SELECT code, {STATE} FROM events e WHERE code IN ({{keys}})", list(codes))
    return {code: as_event(state) for code, state in rows}


async def load(db: Reader, code: str) -> Event:
    if (event := (await load_all(db, [code])).get(code)) is None:
        raise Refusal.NO_SUCH_EVENT.error()
    return event


async def changes_since(db: Reader, code: str, version: int) -> Changes:
    """One statement, so that its parts are of one moment."""
    sql = f"""
        SELECT {_EVENT_ROW}, NULL, {STATE} FROM events e WHERE code = ?
        UNION ALL SELECT {_HOST_ROW}, player, NULL FROM event_hosts WHERE event = ?
        UNION ALL SELECT {_ENTRANT_ROW}, player, state FROM entrants WHERE event = ? AND version > ?
        UNION ALL SELECT {_CHANGING_ENTRANT_ROW}, c.player,
            (SELECT state FROM entrants WHERE event = ? AND player = c.player) FROM chores c"""
    rows = await db.rows(sql, code, code, code, version, code)
    if not rows:
        raise Refusal.NO_SUCH_EVENT.error()
    event = next(state for kind, _, state in rows if kind == _EVENT_ROW)
    # Their ban or erasure may not have reached this event yet.
    changing = {player: state for kind, player, state in rows if kind == _CHANGING_ENTRANT_ROW and state}
    return Changes(
        as_event(event),
        {player for kind, player, _ in rows if kind == _HOST_ROW},
        [as_entrant(player, state) for kind, player, state in rows if kind == _ENTRANT_ROW and player not in changing]
        + await as_they_are_now(db, [as_entrant(*each) for each in changing.items()]),
        is_ahead=bool(changing) or event.startswith(_NAME_IS_ERASED),
    )


async def as_they_are_now(db: Reader, stored: list[Entrant]) -> list[Entrant]:
    """Alters them in place, by the bans, declarations and erasures of their players."""
    profiles = await player_store.find_all(db, [each.player for each in stored if each.player])
    for each in stored:
        if profile := profiles.get(each.player or ""):
            each.banned, each.bot = profile.banned, profile.bot
        elif each.player:
            each.erase()
    return stored


async def due(db: Reader, now: int) -> list[str]:
    return [row[0] for row in await db.rows("SELECT code FROM events WHERE due_at <= ?", now)]


async def unfinished(db: Reader) -> list[Event]:
    rows = await db.rows("SELECT state FROM events WHERE due_at IS NOT NULL ORDER BY due_at")
    return [as_event(row[0]) for row in rows]


async def running_on(db: Reader, tubes: Collection[str]) -> list[Event]:
    rows = await db.look_up("SELECT running_deal, state FROM events WHERE running_deal IN ({keys})", list(tubes))
    return [as_event(state) for _, state in rows]


async def latest_in_series(db: Reader, series: str) -> str:
    sql = "SELECT code FROM events WHERE series = ? ORDER BY due_at IS NULL, created_at DESC LIMIT 1"
    return str(await value(db, sql, series))


async def played_before(db: Reader, event: Event) -> str | None:
    sql = """
        SELECT code FROM events WHERE series = ? AND created_at < ? AND due_at IS NULL AND unused_since IS NULL
        ORDER BY created_at DESC LIMIT 1"""
    row = await first(db, sql, event.series, event.created_at)
    return None if row is None else str(row[0])


async def family_of(db: Reader, code: str, *, unfinished_only: bool = False) -> list[Event]:
    """The events of its series and of their reruns, with itself."""
    sql = "SELECT state FROM events WHERE family = (SELECT family FROM events WHERE code = ?)"
    return [as_event(row[0]) for row in await db.rows(sql + " AND due_at IS NOT NULL" * unfinished_only, code)]


async def origin(db: Reader, code: str) -> Origin:
    return Origin(*await first(db, "SELECT group_code, made_by, family FROM events WHERE code = ?", code) or ())


async def some_of_family(db: Reader, code: str, after: str, limit: int) -> list[Event]:
    sql = """
        SELECT state FROM events WHERE code IN (
            SELECT code FROM events WHERE family = (SELECT family FROM events WHERE code = ?) AND code > ?
            ORDER BY code LIMIT ?) ORDER BY code"""
    return [as_event(row[0]) for row in await db.rows(sql, code, after, limit)]


async def involving(db: Reader, player: str, limit: int) -> list[str]:
    """Some of the events that they entered, host or made. One may come twice."""
    sql = """
        SELECT event FROM entrants WHERE player = ? UNION ALL SELECT event FROM event_hosts WHERE player = ?
        UNION ALL SELECT code FROM events WHERE made_by = ? LIMIT ?"""
    return [row[0] for row in await db.rows(sql, player, player, player, limit)]


async def unfinished_involving(db: Reader, player: str) -> list[str]:
    sql = """
        SELECT code FROM events e WHERE due_at IS NOT NULL AND (
            made_by = ? OR EXISTS (SELECT 1 FROM entrants WHERE event = e.code AND player = ?)
            OR EXISTS (SELECT 1 FROM event_hosts WHERE event = e.code AND player = ?))"""
    return [row[0] for row in await db.rows(sql, player, player, player)]


async def entered_after(db: Reader, player: str, after: str, limit: int) -> list[str]:
    sql = "SELECT event FROM entrants WHERE player = ? AND event > ? ORDER BY event LIMIT ?"
    return [row[0] for row in await db.rows(sql, player, after, limit)]


async def entries_in(db: Reader, player: str, codes: Sequence[str]) -> list[tuple[Event, Entrant]]:
    sql = """
        SELECT e.state, n.state FROM entrants n JOIN events e ON e.code = n.event
        WHERE n.player = ? AND n.event IN ({keys})"""
    return [(as_event(event), as_entrant(player, entry)) for event, entry in await rows_for(db, sql, codes, player)]


async def named_by(db: Reader, player: str, codes: Sequence[str]) -> list[Event]:
    sql = f"SELECT state FROM events e WHERE {_NAMED_BY} = ? AND code IN ({{keys}})"
    return [as_event(row[0]) for row in await rows_for(db, sql, codes, player)]


async def forget_host(tx: Tx, player: str, codes: Sequence[str]) -> None:
    await rows_for(tx, "DELETE FROM event_hosts WHERE player = ? AND event IN ({keys})", codes, player)
    await rows_for(tx, "UPDATE events SET made_by = NULL WHERE made_by = ? AND code IN ({keys})", codes, player)


async def take_off_group(tx: Tx, series: str, group: str) -> list[str]:
    sql = "UPDATE events SET group_code = NULL WHERE series = ? AND group_code = ? RETURNING code"
    return [row[0] for row in await tx.rows(sql, series, group)]


async def take_off_group_if_hosts_removed(tx: Tx, code: str) -> None:
    sql = f"""
        UPDATE events SET group_code = NULL
        WHERE code IN (SELECT e.code FROM events e WHERE e.code = ? AND {HOSTS_ARE_REMOVED})"""
    await tx.rows(sql, code)


async def entrant(db: Reader, code: str, number: int) -> Entrant | None:
    row = await first(db, "SELECT player, state FROM entrants WHERE event = ? AND number = ?", code, number)
    return None if row is None else as_entrant(*row)


async def entrants(db: Reader, code: str) -> list[Entrant]:
    rows = await db.rows("SELECT player, state FROM entrants WHERE event = ? ORDER BY number", code)
    return [as_entrant(*row) for row in rows]


async def entrants_among(db: Reader, code: str, players: Sequence[str]) -> dict[str, Entrant]:
    rows = await db.look_up("SELECT player, state FROM entrants WHERE event = ? AND player IN ({keys})", players, code)
    return {player: as_entrant(player, state) for player, state in rows}


async def entrants_in(db: Reader, codes: Collection[str], players: Sequence[str]) -> dict[tuple[str, str], Entrant]:
    """By event and player."""
    if not codes:
        return {}
    # A crowd in one event then shares the look-up.
    if len(codes) == 1:
        (code,) = codes
        return {(code, player): each for player, each in (await entrants_among(db, code, players)).items()}
    one_of, params = db.dialect.one_of(list(codes))
    sql = f"SELECT player, event, state FROM entrants WHERE event {one_of} AND player IN ({{keys}})"
    rows = await rows_for(db, sql, players, *params)
    return {(code, player): as_entrant(player, state) for player, code, state in rows}


async def entries_of(db: Reader, player: str, *, running_only: bool = False) -> list[tuple[Event, Entrant]]:
    sql = f"""
        SELECT n.player, {STATE}, n.state FROM entrants n JOIN events e ON e.code = n.event
        WHERE {"e.running_deal IS NOT NULL AND" if running_only else ""} n.player IN ({{keys}}) ORDER BY e.created_at"""
    return [(as_event(event), as_entrant(player, entrant)) for _, event, entrant in await db.look_up(sql, [player])]


async def holders_of_names(db: Reader, code: str, keys: Sequence[str]) -> dict[str, str]:
    """The players who have these nicknames, by `name_key`."""
    sql = "SELECT name_key, player FROM entrants WHERE event = ? AND name_key IN ({keys})"
    return {row[0]: row[1] for row in await rows_for(db, sql, keys, code)}


async def holders_of_looks(db: Reader, code: str, keys: Sequence[str]) -> dict[str, str]:
    """Likewise by `look_key`."""
    sql = "SELECT look_key, player FROM entrants WHERE event = ? AND look_key IN ({keys})"
    return {row[0]: row[1] for row in await rows_for(db, sql, keys, code)}


async def places_taken(db: Reader, code: str) -> int:
    return int(await value(db, "SELECT COUNT(name_key) FROM entrants WHERE event = ?", code))


async def hosts(db: Reader, code: str, *, banned_too: bool = False) -> list[str]:
    sql = f"""
        SELECT h.player FROM event_hosts h JOIN {player_store.PLAYERS} p ON p.id = h.player
        WHERE h.event = ? AND p.banned <= ?"""
    return [row[0] for row in await db.rows(sql, code, int(banned_too))]


async def has_taken_part(db: Reader, player: str) -> bool:
    sql = "SELECT 1 FROM event_hosts WHERE player = ? UNION ALL SELECT 1 FROM entrants WHERE player = ? LIMIT 1"
    return await first(db, sql, player, player) is not None


async def add_hosts(tx: Tx, code: str, players: Sequence[str]) -> None:
    await with_values(tx, "INSERT INTO event_hosts VALUES {rows}", [(code, player) for player in players])


async def hosted_by(db: Reader, player: str, *, unfinished_only: bool = False) -> list[Event]:
    sql = f"""
        SELECT {STATE} FROM event_hosts h JOIN events e ON e.code = h.event
        WHERE h.player = ? {"AND e.due_at IS NOT NULL" if unfinished_only else ""} ORDER BY e.created_at"""
    return [as_event(row[0]) for row in await db.rows(sql, player)]


async def open_hosted_by(db: Reader, player: str) -> list[Event]:
    sql = f"""
        SELECT e.state FROM event_hosts h JOIN events e ON e.code = h.event
        WHERE h.player = ? AND {_IS_OPEN} ORDER BY e.created_at"""
    return [as_event(row[0]) for row in await db.rows(sql, player)]
