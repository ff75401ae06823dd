"""Reading leaderboards: SQL is the record, and the bus's ranking is brought up to it before each read."""

import asyncio
from bisect import bisect_left
from collections.abc import Awaitable, Callable, Sequence
from typing import Protocol
from weakref import WeakValueDictionary

from prism_protocol import Refusal, replies
from prism_protocol.fields import LeaderboardKind
from prism_server.leaderboards import store
from prism_server.leaderboards.rules import Distribution, Kind, Window, percentile, player_of
from prism_server.platform.bus.interface import Counts, Rankings
from prism_server.platform.database.engine import Reader
from prism_server.platform.errors import BusyError
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as

# Small enough that neither the event loop nor Redis is held for long by a rebuild.
_CHANGES_PER_STEP = 1_000

DistributionOfDay = Callable[[Reader, str], Awaitable[Distribution]]


class _Order(Protocol):
    async def count(self, ranking: str, points: Sequence[str]) -> Counts: ...

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]: ...


class _SmallOrder:
    """The entries of a few players, sorted for one read."""

    def __init__(self, entries: list[str]) -> None:
        self._entries = sorted(entries)

    async def count(self, ranking: str, points: Sequence[str]) -> Counts:
        return Counts(0, len(self._entries), [bisect_left(self._entries, point) for point in points])

    async def page(self, ranking: str, offset: int, limit: int) -> list[str]:
        return self._entries[offset : offset + limit]


class Pages:
    """Builds `leaderboard` replies for the kinds that features have added."""

    def __init__(self, db: Reader, rankings: Rankings) -> None:
        self._db, self._rankings = db, rankings
        self.kinds: dict[LeaderboardKind, Kind] = {}
        self._distributions: dict[Kind, DistributionOfDay] = {}
        self._catching_up: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    def add_kind(self, kind: Kind, distribution: DistributionOfDay | None = None) -> None:
        self.kinds[kind.name] = kind
        if distribution is not None:
            self._distributions[kind] = distribution

    async def read(
        self, kind: Kind, day: str, windows: Sequence[Window], among: Sequence[str] | None = None
    ) -> list[replies.Leaderboard]:
        """A page for each window, sharing the work that they have in common. `among` ranks only those players."""
        db, name = self._db, kind.leaderboard_on(day)
        mine = await store.entries(db, name, [window.player for window in windows])
        distribution = await self._distributions[kind](db, day) if kind in self._distributions else None
        cuts = distribution.cuts if distribution else []
        points = [*cuts, *mine.values()]
        order: _Order = self._rankings
        if among is None:
            counts = await self._count_when_current(name, points)
        else:
            order = _SmallOrder(list((await store.entries(db, name, among)).values()))
            counts = await order.count(name, points)
        total, ahead = counts.total, dict(zip(mine, counts.before[len(cuts) :], strict=True))

        spans = [window.span(ahead.get(window.player), total) for window in windows]
        pages = {span: await order.page(name, *span) for span in set(spans)}
        shown = {player_of(entry) for page in pages.values() for entry in page}
        profiles = await player_store.find_all(db, shown | mine.keys())

        def row(entry: str, index: int) -> replies.Row:
            player = player_of(entry)
            return kind.row(entry.split(), index + 1, shown_as(player, profiles.get(player)))

        rows = {span: [row(entry, index) for index, entry in enumerate(page, span[0])] for span, page in pages.items()}
        bands = distribution.bands(counts.before[: len(cuts)], total) if distribution else None
        found = []
        for window, span in zip(windows, spans, strict=True):
            me = next((each for each in rows[span] if each.player.id == window.player), None)
            if me is None and window.player in mine:
                me = row(mine[window.player], ahead[window.player])
            found.append(
                replies.Leaderboard(
                    board=kind.name,
                    day=kind.first_day(day) if kind.first_day else day,
                    group=None,
                    total=total,
                    offset=span[0],
                    rows=rows[span],
                    me=me,
                    percentile=None if me is None else percentile(me.rank, total),
                    par=distribution.par if distribution and total else None,
                    distribution=bands,
                )
            )
        return found

    async def _count_when_current(self, name: str, points: Sequence[str]) -> Counts:
        stored = await store.version(self._db, name)
        counts = await self._rankings.count(name, points)
        if counts.version == stored:
            return counts
        async with self._catching_up.setdefault(name, asyncio.Lock()):
            await self._catch_up(name)
        counts = await self._rankings.count(name, points)
        if counts.version < stored:
            raise BusyError(Refusal.LEADERBOARD_BUSY)
        return counts

    async def _catch_up(self, name: str) -> None:
        version = (await self._rankings.count(name, [])).version
        stored = await store.version(self._db, name)
        # A ranking that is ahead of SQL was made before the database was restored from a backup.
        if version > stored:
            await self._rankings.forget(name)
            version = 0
        while version < stored:
            entries, reached = await store.changes(self._db, name, version, _CHANGES_PER_STEP)
            version = await self._rankings.update(name, version, reached if entries else stored, entries)
