"""Reading leaderboards: SQL is the record, and the bus's ranking is brought up to it before each read.

Each change to a leaderboard takes its next version in SQL, and the ranking applies whatever it lacks. So a finish never
waits for Redis, and rebuilding after a wipe is the ordinary path. A marked entry begins with its mark, which sorts
last, so there is no second index.
"""

import asyncio
import math
from collections.abc import Awaitable, Callable, Sequence
from functools import partial
from typing import TypeVar

from msgspec.structs import replace

from prism_protocol import Refusal, replies
from prism_protocol.fields import LeaderboardKind
from prism_server.leaderboards import store, updating
from prism_server.leaderboards.orders import Order, SmallOrder, StoredOrder
from prism_server.leaderboards.packed_orders import PackedOrders
from prism_server.leaderboards.rules import MARKS, Distribution, Kind, Span, Window, percentile, player_of, split_mark
from prism_server.platform import costs
from prism_server.platform.batcher import Batcher
from prism_server.platform.bus.interface import Counts
from prism_server.platform.database.engine import Reader
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.pacing import chunks
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as

# Small enough that neither the event loop nor Redis is held for long by a rebuild.
_CHANGES_PER_STEP = 1_000
# Readers wait for a ranking that lacks no more than this.
_CHANGES_WORTH_WAITING_FOR = 2_000
_READERS_PER_BATCH = 200
# Different pages, whose rows are all built in one turn of the event loop.
_PAGES_PER_TURN = 10

T = TypeVar("T")
DistributionOfDay = Callable[[Reader, str], Awaitable[Distribution]]


class RebuildingError(Exception):
    """The ranking is far behind, as after a restart or a wipe, and is being rebuilt. `from_sql` works meanwhile."""


class Pages:
    """Builds `leaderboard` replies for the kinds that features have added."""

    def __init__(self, node: Node) -> None:
        self._db, self._rankings, self._tasks = node.db, node.bus.rankings, node.tasks
        self.kinds: dict[LeaderboardKind, Kind] = {}
        # Each adds what follows from the rest of a page.
        self.completers: list[Callable[[replies.Leaderboard], None]] = []
        self._distributions: dict[Kind, DistributionOfDay] = {}
        self._reads = Batcher(self._read_together, node.db.pacer, most=_READERS_PER_BATCH)
        # One at a time, or they could push each other out of a cache of rankings for ever.
        self._rebuilding = asyncio.Lock()
        self._packed = PackedOrders(node.db)

    def add_kind(self, kind: Kind, distribution: DistributionOfDay | None = None) -> None:
        self.kinds[kind.name] = kind
        if distribution is not None:
            self._distributions[kind] = distribution

    def from_ranking(self, kind: Kind, day: str, window: Window) -> Awaitable[replies.Leaderboard]:
        return self._reads.ask((kind, day, False), window)

    def from_sql(self, kind: Kind, day: str, window: Window) -> Awaitable[replies.Leaderboard]:
        return self._reads.ask((kind, day, True), window)

    async def read(self, kind: Kind, day: str, window: Window) -> replies.Leaderboard:
        try:
            return await self.from_ranking(kind, day, window)
        except RebuildingError:
            return await self.from_sql(kind, day, window)

    async def among(
        self, group: str | None, players: Sequence[str], kind: Kind, day: str, windows: Sequence[Window]
    ) -> list[replies.Leaderboard]:
        """Pages that rank only these players."""
        entries = await store.entries(self._db, kind.leaderboard_on(day), players)
        pages = await self._build(kind, day, windows, SmallOrder(list(entries.values())))
        for page in pages:
            page.group, page.members, page.friends = group, len(players), group is None
        return pages

    async def ahead_of(self, kind: Kind, day: str, points: Sequence[str]) -> list[int]:
        """How many entries sort before each."""
        name = kind.leaderboard_on(day)
        try:
            return (await self._count_when_current(name, points))[1].before
        except RebuildingError:
            return (await self._without_ranking(name, lambda order: order.count(name, points))).before

    async def _read_together(self, asked: tuple[Kind, str, bool], windows: list[Window]) -> list[replies.Leaderboard]:
        kind, day, from_sql = asked
        build = partial(self._build, kind, day, windows)
        return await (self._without_ranking(kind.leaderboard_on(day), build) if from_sql else build(None))

    async def _without_ranking(self, name: str, read: Callable[[Order], Awaitable[T]]) -> T:
        version, is_packed, _ = await self._state(name)
        if not is_packed:
            found = await read(StoredOrder(self._db))
            # Packing may have begun meanwhile, and taken rows away.
            version, is_packed, _ = await self._state(name)
            if not is_packed:
                return found
        return await read(await self._packed.of(name, version))

    async def _build(
        self, kind: Kind, day: str, windows: Sequence[Window], order: Order | None
    ) -> list[replies.Leaderboard]:
        """A page for each window, sharing the work that they have in common. The order is by default the ranking."""
        db, name = self._db, kind.leaderboard_on(day)
        mine = await store.entries(db, name, [window.player for window in windows])
        distribution = await self._distributions[kind](db, day) if kind in self._distributions else None
        cuts = distribution.cuts if distribution else []
        points = [*MARKS, *cuts, *mine.values()]
        if order is None:
            order, counts = await self._count_when_current(name, points)
        else:
            counts = await order.count(name, points)
        people, people_and_bots, *before = counts.before
        everyone, bots = range(counts.total), range(people, people_and_bots)
        ahead = dict(zip(mine, before[len(cuts) :], strict=True))

        spans = [window.span(ahead.get(window.player), bots if window.only_bots else everyone) for window in windows]
        rows = await self._spans(kind, name, order, set(spans))
        (own_rows,) = await self._rows(kind, [[(ahead[player], entry) for player, entry in mine.items()]])
        own = dict(zip(mine, own_rows, strict=True))
        bands = distribution.bands(before[: len(cuts)], people) if distribution else None
        found = []
        for window, span in zip(windows, spans, strict=True):
            me = own.get(window.player)
            if me is not None and window.only_bots:
                me = replace(me, rank=me.rank - people) if me.mark == "bot" else None
            me = next((row for row in rows[span] if row.player.id == window.player), me)
            found.append(
                replies.Leaderboard(
                    board=kind.name,
                    day=kind.first_day(day) if kind.first_day else day,
                    group=None,
                    total=len(bots if window.only_bots else everyone),
                    offset=span.start - span.first,
                    columns=list(kind.columns),
                    rows=rows[span],
                    me=me,
                    percentile=None if me is None else 0 if me.mark else percentile(me.rank, people),
                    par=distribution.par if distribution and everyone else None,
                    distribution=bands,
                    bots=len(bots),
                    held=len(everyone) - people_and_bots,
                    only_bots=window.only_bots,
                    beside=window.beside,
                )
            )
            for complete in self.completers:
                complete(found[-1])
        return found

    async def _spans(self, kind: Kind, name: str, order: Order, spans: set[Span]) -> dict[Span, list[replies.Row]]:
        rows: dict[Span, list[replies.Row]] = {span: [] for span in spans}
        for some in chunks([span for span in spans if span.limit], _PAGES_PER_TURN):
            pages = await asyncio.gather(*(costs.inherit(order.page(name, span.start, span.limit)) for span in some))
            placed = [list(enumerate(page, span.start - span.first)) for page, span in zip(pages, some, strict=True)]
            rows.update(zip(some, await self._rows(kind, placed), strict=True))
        return rows

    async def _rows(self, kind: Kind, pages: list[list[tuple[int, str]]]) -> list[list[replies.Row]]:
        """Each page is entries with their indexes."""
        profiles = await player_store.find_all(self._db, {player_of(entry) for page in pages for _, entry in page})

        def row(index: int, entry: str) -> replies.Row:
            player, (mark, plain) = player_of(entry), split_mark(entry)
            built = kind.row(plain.split(), index + 1, shown_as(player, profiles.get(player)))
            built.mark = mark
            return built

        return [[row(*placed) for placed in page] for page in pages]

    async def _count_when_current(self, name: str, points: Sequence[str]) -> tuple[Order, Counts]:
        stored, is_packed, _ = await self._state(name)
        if is_packed:
            if stored > _CHANGES_WORTH_WAITING_FOR and not self._packed.has(name, stored):
                raise RebuildingError
            order = await self._packed.of(name, stored)
            return order, await order.count(name, points)
        counts = await self._rankings.count(name, points)
        if counts.version == stored:
            return self._rankings, counts
        if not await self._catch_up(name, most=_CHANGES_WORTH_WAITING_FOR):
            self._tasks.soon(partial(self._rebuild, name), key=("rebuild ranking", name))
            raise RebuildingError
        counts = await self._rankings.count(name, points)
        if counts.version < stored:
            raise BusyError(Refusal.LEADERBOARD_BUSY)
        return self._rankings, counts

    async def _state(self, name: str) -> store.State:
        """The gate that keeps a banned or erased player's entry from being read or counted."""
        if not (state := await store.state(self._db, name)).may_be_outdated:
            return state
        await updating.before_reading(self._db, name)
        return await store.state(self._db, name)

    async def _rebuild(self, name: str) -> None:
        async with self._rebuilding:
            await self._catch_up(name)

    async def _catch_up(self, name: str, most: float = math.inf) -> bool:
        """False if it gave up, since the ranking lacks more than `most` changes, or was lost or packed meanwhile."""
        version = (await self._rankings.count(name, [])).version
        stored = (await store.state(self._db, name)).version
        # A ranking that is ahead of SQL was made before the database was restored from a backup.
        if version > stored:
            await self._rankings.forget(name)
            version = 0
        while 0 < stored - version <= most:
            try:
                entries, reached = await store.changes(self._db, name, version, _CHANGES_PER_STEP)
            except store.PackedError:
                return False
            before = version
            version = await self._rankings.update(name, version, reached if entries else stored, entries)
            if version < before:
                break
        return version >= stored
