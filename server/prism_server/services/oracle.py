"""Fewest, hints and perfect lines. The loop only looks things up; all searching is the pool's."""

import asyncio
import time

from prism_protocol import RefusedError
from prism_server import limits
from prism_server.context import Context
from prism_server.logic.buckets import Buckets
from prism_server.logic.game import Deal, GameInfo
from prism_server.pool import jobs
from prism_solver import Board, OverBudgetError, Pour, Survey, is_won, parse_board, pour


class TooHardError(RefusedError):
    def __init__(self) -> None:
        super().__init__("busy", "That position is too hard to prove within this server's limits.")


class Oracle:
    def __init__(self, context: Context) -> None:
        self._pool = context.pool
        self._tables: dict[str, Survey] = {}
        self._table_bytes = 0
        self._surveys: dict[str, asyncio.Future[Survey]] = {}
        self._slow_seconds = Buckets(limits.SLOW_SOLVER_SECONDS_PER_PLAYER, enforced=context.config.rate_limits)
        self._in_slow_lane: set[str] = set()

    async def remaining(self, info: GameInfo, board: Board) -> int | None:
        """The least pours that sort `board`, which is a position of that game."""
        if _is_shared(info):
            return (self._cached(info.deal.tubes) or await self.table(info.deal)).fewest(board)
        line = await self.best_line(info.deal, board, info.player)
        return None if line is None else len(line)

    async def best_pour(self, info: GameInfo, board: Board, asker: str) -> Pour | None:
        if _is_shared(info):
            return (await self.table(info.deal)).best_pour(board)
        line = await self.best_line(info.deal, board, asker)
        return line[0] if line else None

    async def perfect_line(self, info: GameInfo, asker: str) -> list[Pour]:
        board = parse_board(info.deal.tubes)
        if not _is_shared(info):
            return await self.best_line(info.deal, board, asker) or []
        table, line = await self.table(info.deal), []
        while best := table.best_pour(board):
            line.append(best)
            board = pour(board, *best)
        return line

    async def best_line(self, deal: Deal, board: Board, asker: str) -> list[Pour] | None:
        if is_won(board):
            return []
        try:
            # Our own deals are all small. A player's may be anything, so it first gets only a brief try.
            return await self._pool.run(jobs.best_line, board, None if deal.size else limits.QUICK_SOLVE_BYTES)
        except OverBudgetError:
            return await self._solve_slowly(board, asker)

    async def table(self, deal: Deal) -> Survey:
        tubes = deal.tubes
        if table := self._cached(tubes):
            return table
        if tubes not in self._surveys:
            self._surveys[tubes] = asyncio.ensure_future(self._survey(tubes))
            # Its waiters may all be gone when it fails.
            self._surveys[tubes].add_done_callback(lambda task: task.cancelled() or task.exception())
        # Many wait for one survey, and none of them may cancel it for the others.
        return await asyncio.shield(self._surveys[tubes])

    def _cached(self, tubes: str) -> Survey | None:
        if (table := self._tables.pop(tubes, None)) is not None:
            self._tables[tubes] = table
        return table

    async def _survey(self, tubes: str) -> Survey:
        try:
            table = await self._pool.run(jobs.table, parse_board(tubes))
        except OverBudgetError:
            raise TooHardError from None
        finally:
            del self._surveys[tubes]
        self._tables[tubes] = table
        self._table_bytes += table.nbytes
        while self._table_bytes > limits.SURVEY_CACHE_BYTES and len(self._tables) > 1:
            self._table_bytes -= self._tables.pop(next(iter(self._tables))).nbytes
        return table

    async def _solve_slowly(self, board: Board, player: str) -> list[Pour] | None:
        if player in self._in_slow_lane or not self._slow_seconds.take(player, time.monotonic()):
            raise RefusedError("rate_limited", "Your boards have had their share of the solver. Wait a little.")
        self._in_slow_lane.add(player)
        seconds = 0.0
        try:
            line, proven, seconds = await self._pool.run(jobs.timed_best_line, board, limits.SLOW_SOLVE_S, slow=True)
        finally:
            self._in_slow_lane.remove(player)
            self._slow_seconds.charge(player, seconds - 1)
        if not proven:
            raise TooHardError
        return line


def _is_shared(info: GameInfo) -> bool:
    """Whether several players have this deal, which makes one survey cheaper than a search for each pour."""
    return info.deal.size is not None and (info.deal.day is not None or info.race is not None)
