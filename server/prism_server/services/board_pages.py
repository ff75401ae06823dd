"""Reading leaderboards: SQL is the record, and the bus's sorted index is brought up to it before each read."""

import asyncio
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple, Protocol
from weakref import WeakValueDictionary

from prism_protocol import replies
from prism_protocol.fields import BoardKind
from prism_server.bus.interface import Counted, Rankings
from prism_server.errors import BusyError
from prism_server.logic import days, ranking
from prism_server.storage import dailies, groups, players, standings
from prism_server.storage.engine import Reader

# Small enough that neither the loop nor Redis is held for long by a rebuild.
_CHANGES_PER_STEP = 1_000


class Window(NamedTuple):
    """The rows that one reader wants."""

    player: str
    limit: int
    offset: int = 0
    around: bool = False


class _Order(Protocol):
    async def count(self, board: str, points: Sequence[str]) -> Counted: ...

    async def page(self, board: str, offset: int, limit: int) -> list[str]: ...


class _GroupOrder:
    """A group is small enough to sort for each read."""

    def __init__(self, entries: list[str]) -> None:
        self._entries = sorted(entries)

    async def count(self, board: str, points: Sequence[str]) -> Counted:
        return Counted(0, len(self._entries), [bisect_left(self._entries, point) for point in points])

    async def page(self, board: str, offset: int, limit: int) -> list[str]:
        return self._entries[offset : offset + limit]


class BoardPages:
    def __init__(self, db: Reader, rankings: Rankings) -> None:
        self._db, self._rankings = db, rankings
        self._catching_up: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def read(
        self, kind: BoardKind, day: str, group: str | None, windows: Sequence[Window]
    ) -> list[replies.Leaderboard]:
        """A page for each window, sharing the work that they have in common."""
        db, board = self._db, ranking.board_name(kind, day)
        mine = await standings.entries(db, board, [window.player for window in windows])
        daily = await dailies.load(db, day) if kind == "day" else None
        cuts = ranking.distribution_cuts(daily.par if daily else 0) if kind == "day" else []
        points = [*cuts, *mine.values()]
        order: _Order = self._rankings
        if group is None:
            counted = await self._count_when_current(board, points)
        else:
            order = _GroupOrder(list((await standings.entries(db, board, await groups.members(db, group))).values()))
            counted = await order.count(board, points)
        total, ahead = counted.total, dict(zip(mine, counted.before[len(cuts) :], strict=True))

        spans = [_span(window, ahead.get(window.player), total) for window in windows]
        pages = {span: await order.page(board, *span) for span in set(spans)}
        shown = {ranking.player_of(entry) for page in pages.values() for entry in page}
        names = await players.named(db, list(shown | mine.keys()))

        def row(entry: str, index: int) -> replies.Row:
            return ranking.row(kind, entry, index + 1, names[ranking.player_of(entry)])

        rows = {span: [row(entry, index) for index, entry in enumerate(page, span[0])] for span, page in pages.items()}
        distribution = ranking.distribution(counted.before[: len(cuts)], total) if cuts else None
        found = []
        for window, span in zip(windows, spans, strict=True):
            me = next((each for each in rows[span] if each.player.id == window.player), None)
            if me is None and window.player in mine:
                me = row(mine[window.player], ahead[window.player])
            found.append(
                replies.Leaderboard(
                    board=kind,
                    day=days.monday_of(day) if kind == "week" else day,
                    group=group,
                    total=total,
                    offset=span[0],
                    rows=rows[span],
                    me=me,
                    percentile=None if me is None else ranking.percentile(me.rank, total),
                    par=daily.par if daily and total else None,
                    distribution=distribution,
                )
            )
        return found

    async def best_games(self, day: str, limit: int) -> list[str]:
        (page,) = await self.read("day", day, None, [Window("", limit)])
        return [row.game for row in page.rows if row.game is not None]

    async def _count_when_current(self, board: str, points: Sequence[str]) -> Counted:
        stored = await standings.version(self._db, board)
        counted = await self._rankings.count(board, points)
        if counted.version == stored:
            return counted
        async with self._catching_up.setdefault(board, asyncio.Lock()):
            await self._catch_up(board)
        counted = await self._rankings.count(board, points)
        if counted.version < stored:
            raise BusyError("leaderboard")
        return counted

    async def _catch_up(self, board: str) -> None:
        version = (await self._rankings.count(board, [])).version
        stored = await standings.version(self._db, board)
        # An index ahead of the record is from a database that has since been put back.
        if version > stored:
            await self._rankings.forget(board)
            version = 0
        while version < stored:
            entries, reached = await standings.changes(self._db, board, version, _CHANGES_PER_STEP)
            version = await self._rankings.update(board, version, reached if entries else stored, entries)


def _span(window: Window, ahead: int | None, total: int) -> tuple[int, int]:
    """Offset and limit."""
    if window.around and ahead is not None:
        return max(0, min(ahead - window.limit // 2, total - window.limit)), window.limit
    return window.offset, window.limit
