"""Which events concern a player: the public ones, their groups', and those that they host or have joined."""

from typing import NamedTuple

from prism_server.events import limits
from prism_server.events.rules import Event
from prism_server.events.store import HOSTS_ARE_REMOVED, STATE, as_entrant, as_event
from prism_server.platform.database.engine import Reader, Row, rows_for

_CONCERNING = """
    WITH asked AS (SELECT CAST(? AS TEXT) AS group_code), me AS (SELECT id FROM players WHERE id IN ({{keys}})),
    concerning AS (
        SELECT me.id AS player, e.code FROM me CROSS JOIN events e WHERE e.public = 1 AND {when}
        UNION SELECT me.id, h.event FROM me JOIN event_hosts h ON h.player = me.id
        UNION SELECT me.id, n.event FROM me JOIN entrants n ON n.player = me.id AND n.name_key IS NOT NULL
        UNION SELECT me.id, e.code
        FROM me JOIN group_members m ON m.player = me.id JOIN events e ON e.group_code = m.code AND {when}
        WHERE {still_of_group}
    )
    SELECT c.player, {state}, g.name, h.player, n.state
    FROM concerning c CROSS JOIN asked JOIN events e ON e.code = c.code
    LEFT JOIN group_members m ON m.code = e.group_code AND m.player = c.player
    LEFT JOIN friend_groups g ON g.code = m.code
    LEFT JOIN event_hosts h ON h.event = e.code AND h.player = c.player
    LEFT JOIN entrants n ON n.event = e.code AND n.player = c.player
    WHERE {when} AND (asked.group_code IS NULL OR asked.group_code = e.group_code)"""
# One whom a group has removed cannot go on posting to it. Its results stay, whatever becomes of their hosts.
_UNFINISHED = _CONCERNING.format(state=STATE, when="e.due_at IS NOT NULL", still_of_group=f"NOT {HOSTS_ARE_REMOVED}")
_PAST = f"""{_CONCERNING.format(state=STATE, when="e.due_at IS NULL", still_of_group="TRUE")}
    AND EXISTS (SELECT 1 FROM entrants WHERE event = e.code AND name_key IS NOT NULL)
    ORDER BY e.created_at DESC LIMIT {limits.LISTED_EVENTS}"""


class Concern(NamedTuple):
    """An event, and what one player has to do with it. Only a member is told its group's name."""

    event: Event
    group_name: str | None
    hosting: bool
    joined: bool
    removed: bool


async def unfinished_for(db: Reader, player: str, group: str | None) -> list[Concern]:
    return [_concern(row) for row in await db.look_up(_UNFINISHED, [player], group)]


async def past_for(db: Reader, player: str, group: str | None) -> list[Concern]:
    """The latest of those that had players."""
    return [_concern(row) for row in await rows_for(db, _PAST, [player], group)]


def _concern(row: Row) -> Concern:
    player, state, group_name, host, entry = row
    event, entrant = as_event(state), None if entry is None else as_entrant(player, entry)
    joined = entrant is not None and (entrant.is_listed if event.state == "finished" else entrant.is_playing)
    return Concern(event, group_name, host is not None, joined, entrant is not None and entrant.removed)
