"""Who has a connection that somebody is looking at, on any node.

A start depends on it and the bus may be lost, so it is in SQL.

Each node writes its own players' comings and goings to SQL, in batches. A node that dies cannot say that its players
have gone, so each counts up a heartbeat, and the others clear away one whose count stands still. They measure that in
beats of their own, so a jump of the clock or a database that is away for all of them clears away nobody.
"""

import asyncio
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from functools import partial

from prism_protocol import replies, requests
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.outages import TimeMoved
from prism_server.platform.session import Session
from prism_server.players import limits
from prism_server.players import presence_store as store
from prism_server.players.hooks import PlayerHooks

_BATCHES_PER_TICK = 10


class Presence:
    """Tracks this node's sessions, and tells features who has come and who is away."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._node, self._hooks, self._id = node, hooks, ids.random_id()
        self._sessions = node.subscriptions.new_kind(self._on_end)
        self._connections: Counter[str] = Counter()
        # Players who have come or gone since the last batch.
        self._unstored: set[str] = set()
        self._has_rows = False
        # For each other node's count of beats, how many times in a row we have read it.
        self._sightings: dict[tuple[str, int], int] = {}

    async def start(self) -> None:
        self._node.tasks.every(limits.HEARTBEAT_S, self._heartbeat)

    async def stop(self) -> None:
        if self._has_rows:
            with suppress(BusyError):
                await self._node.db.write(partial(self._remove_node, self._id))

    def arrive(self, session: Session) -> None:
        if session.away or session.banned:
            return
        if self._sessions.get(session) is None and self._sessions.add(session, session.player):
            self._connections[session.player] += 1
            self._store_soon(session.player)

    async def set_away(self, session: Session, request: requests.SetAway) -> replies.Ok:
        session.away = request.away
        if request.away:
            self._sessions.end(session)
        else:
            self.arrive(session)
        return replies.Ok()

    def announce_again(self, player: str) -> None:
        """For what a player has come into while they were away."""
        self._store_soon(player)

    async def forget_other_nodes(self, tx: Tx, moved: TimeMoved) -> None:
        """After an outage. One that was only frozen brings its players back with its next heartbeat."""
        for node, _ in await store.beats_of_others(tx, self._id) if moved.outage_ms else ():
            await self._remove_node(node, tx)

    def counts(self, session: Session) -> bool:
        """False once it has ended, while it is away, and while a ping is overdue."""
        return self._sessions.get(session) is not None

    def confirm_soon(self, session: Session) -> None:
        """A dead link looks open for many seconds. So ping it, and do not count it while the answer is overdue."""
        self._node.tasks.soon(partial(self._confirm, session), key=("confirm", session))

    async def away_among(self, db: Reader, players: Collection[str]) -> set[str]:
        not_here = [player for player in players if player not in self._connections]
        return set(not_here) - await store.present_elsewhere(db, self._id, not_here)

    async def _confirm(self, session: Session) -> None:
        overdue = asyncio.get_running_loop().call_later(limits.COUNTDOWN_PONG_S, self._sessions.end, session)
        try:
            if await session.outbox.ping():
                self.arrive(session)
        finally:
            overdue.cancel()

    def _on_end(self, _session: Session, player: str) -> None:
        self._connections[player] -= 1
        if not self._connections[player]:
            del self._connections[player]
            self._store_soon(player)

    def _store_soon(self, player: str) -> None:
        self._unstored.add(player)
        self._node.tasks.soon(self._store_batch)

    async def _store_batch(self) -> None:
        batch, self._unstored, self._has_rows = self._unstored, set(), True
        try:
            await self._node.db.write(partial(self._store, batch))
        except BaseException:
            self._unstored |= batch
            raise
        # Those who come and go during this wait make the next batch.
        await asyncio.sleep(self._node.config.tick_s / _BATCHES_PER_TICK)

    async def _store(self, players: set[str], tx: Tx) -> None:
        if await store.beat(tx, self._id):
            players = players | self._connections.keys()
        here = players & self._connections.keys()
        await store.add(tx, self._id, list(here))
        await store.remove(tx, self._id, list(players - here))
        await self._announce(tx, players)

    async def _heartbeat(self) -> None:
        db = self._node.db
        if self._connections:
            await db.write(partial(self._store, set()))
        self._sightings = {beat: self._sightings.get(beat, 0) + 1 for beat in await store.beats_of_others(db, self._id)}
        for beat, sightings in self._sightings.items():
            if sightings > limits.MISSED_HEARTBEATS:
                await db.write(partial(self._remove_if_still_silent, beat))

    async def _remove_if_still_silent(self, beat: tuple[str, int], tx: Tx) -> None:
        """A node with no players does not beat, and its first may have come while this waited for its turn."""
        if beat in await store.beats_of_others(tx, self._id):
            await self._remove_node(beat[0], tx)

    async def _remove_node(self, node: str, tx: Tx) -> None:
        await self._announce(tx, set(await store.remove_node(tx, node)))

    async def _announce(self, tx: Tx, players: set[str]) -> None:
        if players:
            away = await self.away_among(tx, players)
            await self._hooks.came_or_went.run(tx, {player: player in away for player in players}, self._node.now())
