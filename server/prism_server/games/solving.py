"""Fewest, hints and perfect lines. The event loop only looks things up; all searching is the pool's."""

import asyncio
import time

from cachetools import LRUCache

from prism_protocol import Refusal
from prism_protocol.fields import Size
from prism_server.games import solver_jobs
from prism_server.games.rules import Deal, GameInfo
from prism_server.platform import limits
from prism_server.platform.buckets import Buckets
from prism_server.platform.node import Node
from prism_solver import Board, OverBudgetError, Pour, Survey, format_board, is_won, parse_board, pour, survey


class Solver:
    """Answers from a cached survey where many play one deal, and from a search otherwise."""

    def __init__(self, node: Node) -> None:
        self._pool = node.pool
        most = limits.SURVEY_CACHE_BYTES
        # One that is larger than the whole cache has it to itself.
        self._surveys: LRUCache[str, Survey] = LRUCache(most, getsizeof=lambda found: min(found.nbytes, most))
        self._surveying: dict[str, asyncio.Future[Survey]] = {}
        self._slow_seconds = Buckets(limits.SLOW_SOLVER_SECONDS_PER_PLAYER, enforced=node.config.rate_limits)
        self._in_slow_lane: set[str] = set()

    async def fresh_deal(self, size: Size) -> Deal:
        board, par = await self._pool.run(solver_jobs.fresh_deal, size)
        return Deal(format_board(board), par, size)

    async def remaining(self, info: GameInfo, board: Board) -> int | None:
        """The least pours that sort `board`, which is a position of that game."""
        if _is_shared(info):
            try:
                surveyed = self._surveys[info.deal.tubes]
            except KeyError:
                surveyed = await self.survey_of(info.deal)
            return surveyed.fewest(board)
        line = await self.best_line(info.deal, board, info.player)
        return None if line is None else len(line)

    async def best_pour(self, info: GameInfo, board: Board, asker: str) -> Pour | None:
        if _is_shared(info):
            return (await self.survey_of(info.deal)).best_pour(board)
        line = await self.best_line(info.deal, board, asker)
        return line[0] if line else None

    async def perfect_line(self, info: GameInfo, asker: str) -> list[Pour]:
        board = parse_board(info.deal.tubes)
        if not _is_shared(info):
            return await self.best_line(info.deal, board, asker) or []
        surveyed, line = await self.survey_of(info.deal), []
        while best := surveyed.best_pour(board):
            line.append(best)
            board = pour(board, *best)
        return line

    async def best_line(self, deal: Deal, board: Board, asker: str) -> list[Pour] | None:
        if is_won(board):
            return []
        try:
            # Our own deals are all small. A player's may be anything, so it first gets only a brief try.
            return await self._pool.run(solver_jobs.best_line, board, None if deal.size else limits.QUICK_SOLVE_BYTES)
        except OverBudgetError:
            return await self._solve_slowly(board, asker)

    async def survey_of(self, deal: Deal) -> Survey:
        tubes = deal.tubes
        if cached := self._surveys.get(tubes):
            return cached
        if tubes not in self._surveying:
            self._surveying[tubes] = asyncio.ensure_future(self._survey(tubes))
            # Its waiters may all be gone when it fails, and asyncio would log an exception that nobody read.
            self._surveying[tubes].add_done_callback(lambda task: task.cancelled() or task.exception())
        # Many wait for one survey, and none of them may cancel it for the others.
        return await asyncio.shield(self._surveying[tubes])

    async def _survey(self, tubes: str) -> Survey:
        try:
            found = self._surveys[tubes] = await self._pool.run(survey, parse_board(tubes))
        except OverBudgetError:
            raise Refusal.TOO_HARD.error() from None
        finally:
            del self._surveying[tubes]
        return found

    async def _solve_slowly(self, board: Board, player: str) -> list[Pour] | None:
        if player in self._in_slow_lane or not self._slow_seconds.take(player, time.monotonic()):
            raise Refusal.SOLVER_SHARE_SPENT.error()
        self._in_slow_lane.add(player)
        seconds = 0.0
        try:
            line, proven, seconds = await self._pool.run(
                solver_jobs.timed_best_line, board, limits.SLOW_SOLVE_S, slow=True
            )
        finally:
            self._in_slow_lane.remove(player)
            # `take` charged one second in advance.
            self._slow_seconds.charge(player, seconds - 1)
        if not proven:
            raise Refusal.TOO_HARD.error()
        return line


def _is_shared(info: GameInfo) -> bool:
    """Whether several players have this deal, which makes one survey cheaper than a search for each pour."""
    return info.deal.size is not None and (info.deal.day is not None or info.race is not None)
