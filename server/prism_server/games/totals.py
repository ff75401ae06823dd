"""Totals over a player's games, for which only the latest games are read.

Whoever reads them stores the totals of the games that began before yesterday, and adds the later ones each time. So a
finish does no work for them, unless it is of an old game. They are a cache: what is missing is worked out again.
"""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import Generic, Protocol, Self, TypeVar

import msgspec

from prism_server.platform import days, ids
from prism_server.platform.database.engine import Reader, Row, first, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outages import TimeMoved

_GAMES_PER_QUERY = 500
# They are stored again after so many more rows; or after so long, since the games that give no row are passed too.
_STORED_AFTER_ROWS = 10
_STORED_AFTER_MS = 7 * days.DAY_MS
# No totals cover a game that is less than a day old. Half of that is slack for clocks that differ.
_SURELY_UNCOVERED_MS = days.DAY_MS // 2


class State(Protocol):
    """A struct whose fields all have defaults. It is stored, so one whose layout changes needs a new name."""

    def add(self, row: Row) -> None: ...

    def __new__(cls) -> Self: ...


S = TypeVar("S", bound=State)
# Given a player, an id and a limit: the rows of so many later games, in order. Each begins with its game's id.
ReadRows = Callable[[Reader, str, str, int], Awaitable[Sequence[Row]]]


class Totals(Generic[S]):
    """One kind of totals. Whatever changes a row that they may have counted must call `outdate`."""

    def __init__(self, node: Node, name: str, state: type[S], read_rows: ReadRows) -> None:
        self._node, self._name, self._new, self._read_rows = node, name, state, read_rows
        self._decode = msgspec.msgpack.Decoder(state).decode

    async def of(self, player: str) -> S:
        db, now = self._node.db, self._node.settled_now()
        settled = ids.timed_id_floor(now - now % days.DAY_MS - days.DAY_MS)
        sql = "SELECT version, up_to, state FROM totals WHERE player = ? AND name = ?"
        version, up_to, stored = await first(db, sql, player, self._name) or (0, "", None)
        state, after = (self._new(), "") if stored is None else (self._decode(stored), up_to)
        newly_settled, recent = 0, []
        while True:
            rows = await self._read_rows(db, player, after, _GAMES_PER_QUERY)
            for row in rows:
                if row[0] < settled:
                    state.add(row)
                    newly_settled += 1
                else:
                    recent.append(row)
            if len({row[0] for row in rows}) < _GAMES_PER_QUERY:
                break
            after = rows[-1][0]
        if newly_settled >= _STORED_AFTER_ROWS or stored is None or up_to < ids.timed_id_floor(now - _STORED_AFTER_MS):
            keep = partial(self._keep, player, version, settled, msgspec.msgpack.encode(state))
            self._node.tasks.soon(keep, key=(self, player))
        for row in recent:
            state.add(row)
        return state

    async def _keep(self, player: str, version: int, up_to: str, state: bytes) -> None:
        """Unless they have been outdated since they were read."""
        sql = """
            INSERT INTO totals VALUES (?,?,?,?,?) ON CONFLICT (player, name)
            DO UPDATE SET up_to = excluded.up_to, state = excluded.state WHERE totals.version = excluded.version"""

        async def store(tx: Tx) -> None:
            if up_to <= _uncovered_from(self._node.now()):
                await tx.rows(sql, player, self._name, version, up_to, state)

        with unless_deleted():
            await self._node.db.write(store)


async def outdate(tx: Tx, name: str, changed: Sequence[tuple[str, str]], now: int | None = None) -> None:
    """Each is a player and a game. Given the time, it takes no statement unless one of the games is old."""
    sql = """
        INSERT INTO totals (player, name, version, up_to) VALUES {rows} ON CONFLICT (player, name)
        DO UPDATE SET version = totals.version + 1,
                      state = CASE WHEN totals.up_to < excluded.up_to THEN totals.state END"""
    uncovered = None if now is None else _uncovered_from(now)
    oldest = {player: game for player, game in sorted(changed, reverse=True) if not uncovered or game < uncovered}
    await with_values(tx, sql, [(player, name, 1, game) for player, game in oldest.items()])


async def outdate_if_set_back(tx: Tx, moved: TimeMoved) -> None:
    """New games may now have ids that totals have passed."""
    if moved.step_ms < 0:
        sql = "UPDATE totals SET version = version + 1, state = NULL WHERE up_to > ? AND state IS NOT NULL"
        await tx.rows(sql, _uncovered_from(moved.now))


def _uncovered_from(now: int) -> str:
    return ids.timed_id_floor(now - _SURELY_UNCOVERED_MS)
