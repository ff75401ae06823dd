"""Version 9: what gives everything an end, what a lifted ban gives back, and the server's clock."""

import json
import re
from collections.abc import AsyncIterator, Sequence

from prism_server.platform import ids
from prism_server.platform.database.engine import Row, value, with_values
from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_ROWS_PER_QUERY = 2_000

# `unused_since` is NULL while anybody has a use for the row. `displaced_at` is when a ban cost that member the group.
# An event's `family` is the code that its series and their reruns all came from.
# Leaderboards and the journal knew players by a hash of their id, and that is blanked.
_CHANGES = """
CREATE TABLE clock (
    id BIGINT PRIMARY KEY, at BIGINT NOT NULL, steps BIGINT NOT NULL, jumps TEXT NOT NULL, reached BIGINT NOT NULL
);
ALTER TABLE games ADD COLUMN clock_steps BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN ranking_key TEXT NOT NULL DEFAULT '';
UPDATE removed_standings SET fingerprint = '-';
ALTER TABLE removed_standings RENAME COLUMN fingerprint TO ranking_key;
ALTER TABLE events ADD COLUMN made_by TEXT REFERENCES players (id) ON DELETE SET NULL;
UPDATE events SET made_by = (SELECT MIN(player) FROM event_hosts WHERE event = code GROUP BY event HAVING COUNT(*) = 1);
ALTER TABLE events ADD COLUMN family TEXT NOT NULL DEFAULT '';
UPDATE events SET family = series;
CREATE INDEX events_family ON events (family);
ALTER TABLE events ADD COLUMN unused_since BIGINT;
CREATE INDEX events_maker ON events (made_by);
CREATE INDEX events_unused ON events (unused_since) WHERE unused_since IS NOT NULL;
ALTER TABLE races ADD COLUMN unused_since BIGINT;
CREATE INDEX races_unused ON races (unused_since) WHERE unused_since IS NOT NULL;
CREATE INDEX race_mentions_race ON race_mentions (race);
ALTER TABLE friend_groups ADD COLUMN named_by TEXT REFERENCES players (id) ON DELETE SET NULL;
UPDATE friend_groups SET named_by = owner;
CREATE INDEX friend_groups_namer ON friend_groups (named_by);
ALTER TABLE group_members ADD COLUMN displaced_at BIGINT;
ALTER TABLE moderation_log ADD COLUMN event TEXT;
UPDATE moderation_log SET note = NULL WHERE by_operator = 0 AND moderator IS NULL
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
    await _keep_last_time(tx)
    await tx.rows("UPDATE changes SET topics = ''")
    async for rows in _pages(tx, "SELECT id FROM players WHERE id > ? ORDER BY id"):
        update = "UPDATE players SET ranking_key = column2 FROM (VALUES {rows}) keyed WHERE id = column1"
        await with_values(tx, update, [(player, ids.random_id()) for (player,) in rows])
    await _find_unused_races(tx)
    await _tidy_events(tx)
    await _join_families(tx)


async def _pages(tx: Tx, sql: str) -> AsyncIterator[Sequence[Row]]:
    """Each row begins with its key."""
    last = ""
    while rows := await tx.rows(f"{sql} LIMIT ?", last, _ROWS_PER_QUERY):
        yield rows
        last = rows[-1][0]


async def _keep_last_time(tx: Tx) -> None:
    """Nodes noted their time in the journal. From there the next one measures the outage of this upgrade."""
    topics = await value(tx, "SELECT topics FROM changes WHERE topics LIKE '%clock:%' ORDER BY id DESC LIMIT 1")
    if noted := re.search(r"clock:(\d+)", topics or ""):
        await tx.rows("INSERT INTO clock VALUES (1, ?, 0, '[]', 0)", int(noted[1]))


async def _find_unused_races(tx: Tx) -> None:
    update = "UPDATE races SET unused_since = column2 FROM (VALUES {rows}) unused WHERE code = column1"
    async for rows in _pages(tx, "SELECT code, state FROM races WHERE due_at IS NULL AND code > ? ORDER BY code"):
        unused = []
        for code, state in rows:
            race = json.loads(state)
            people = [seat["player"] for seat in race.get("seats", []) if "kind" not in seat]
            if "starts_at" not in race or all(player.startswith("deleted-") for player in people):
                unused.append((code, race["expires_at"]))
        await with_values(tx, update, unused)


async def _tidy_events(tx: Tx) -> None:
    """An event whose hosts have all been erased loses the name that one of them wrote."""
    sql = """
        SELECT code, state, public = 0 AND NOT EXISTS (SELECT 1 FROM event_hosts WHERE event = code) FROM events
        WHERE code > ? ORDER BY code"""
    async for rows in _pages(tx, sql):
        for code, state, is_orphan in rows:
            event = json.loads(state)
            if is_orphan:
                event["settings"]["name"] = f"Event {event['series']}"
                await tx.rows("UPDATE events SET state = ? WHERE code = ?", json.dumps(event), code)
            entrants = await tx.rows("SELECT state FROM entrants WHERE event = ? AND player IS NOT NULL", code)
            if event.get("state") == "finished" and not any(json.loads(each).get("played") for (each,) in entrants):
                since = event.get("scheduled_at") or event["created_at"]
                await tx.rows("UPDATE events SET unused_since = ? WHERE code = ?", since, code)


async def _join_families(tx: Tx) -> None:
    """Oldest first, so that a rerun of a rerun finds its parent done."""
    join = "UPDATE events SET family = (SELECT family FROM events WHERE code = ?) WHERE code = ?"
    for code, state in await tx.rows("SELECT code, state FROM events WHERE state LIKE '%again%' ORDER BY created_at"):
        await tx.rows(join, code, json.loads(state).get("again", ""))
