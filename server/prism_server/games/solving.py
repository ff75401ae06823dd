"""Fewest, hints and perfect lines. The event loop only looks things up; all searching is the pool's."""

import time
from dataclasses import dataclass
from weakref import WeakValueDictionary

from cachetools import FIFOCache

from prism_protocol import Refusal, replies
from prism_protocol.fields import Size
from prism_server.games import lanes, limits, solver_jobs
from prism_server.games.mode import Mode
from prism_server.games.rules import Deal, GameInfo
from prism_server.platform.buckets import Buckets
from prism_server.platform.node import Node
from prism_solver import Board, OverBudgetError, Pour, Survey, format_board, is_won, parse_board, pour, survey


@dataclass
class Surveyed:
    """A deal's table, and the perfect line that it gives."""

    table: Survey
    perfect: list[Pour]


class Solver:
    """Answers from a survey where a whole day's or room's players have one deal, and from a search otherwise."""

    def __init__(self, node: Node, modes: Mode) -> None:
        self._pool, self._modes = node.pool, modes
        # By the deal's tubes. A survey costs as much as two hundred searches, so a race gets none.
        self._surveys: WeakValueDictionary[str, Surveyed] = WeakValueDictionary()
        self._kept: FIFOCache[str, Surveyed] = FIFOCache(limits.CACHED_SURVEYS)
        self._slow_seconds = Buckets(limits.SLOW_SOLVER_SECONDS_PER_PLAYER, enforced=node.config.rate_limits)
        self._in_slow_lane: set[str] = set()

    async def fresh_deal(self, size: Size) -> Deal:
        board, par = await self._pool.run(solver_jobs.fresh_deal, size, lane=lanes.SERIES)
        return Deal(format_board(board), par, size)

    async def keep_survey(self, deal: Deal) -> None:
        if deal.tubes not in self._kept:
            self._kept[deal.tubes] = await self.survey(deal)

    async def survey(self, deal: Deal) -> Surveyed:
        """It is used for as long as anybody holds it. No pour waits for it: until then, the deal is searched."""
        if known := self._surveys.get(deal.tubes):
            return known
        board, perfect = parse_board(deal.tubes), []
        surveyed = await self._pool.run(survey, board, lane=lanes.SURVEY)
        while best := surveyed.best_pour(board):
            perfect.append(best)
            board = pour(board, *best)
        return self._surveys.setdefault(deal.tubes, Surveyed(surveyed, perfect))

    def survey_of(self, deal: Deal) -> Survey | None:
        kept = self._surveys.get(deal.tubes)
        return None if kept is None else kept.table

    async def best_pour(self, info: GameInfo, board: Board, asker: str) -> Pour | None:
        if surveyed := self.survey_of(info.deal):
            return surveyed.best_pour(board)
        if _is_shared(info):
            line = await self._pool.run(solver_jobs.first_best_pours, board, 1, lane=lanes.SERIES)
        else:
            line = await self.best_line(info.deal, board, asker, ours=info.is_on_our_board) or []
        return line[0] if line else None

    async def perfect_line(self, info: GameInfo, asker: str) -> list[Pour]:
        if surveyed := self._surveys.get(info.deal.tubes):
            return surveyed.perfect
        board = parse_board(info.deal.tubes)
        if _is_shared(info):
            return await self._pool.run(solver_jobs.first_best_pours, board, info.deal.par, lane=lanes.SERIES)
        return await self.best_line(info.deal, board, asker, ours=info.is_on_our_board) or []

    async def continuations(self, blocks: list[tuple[Board, Pour]]) -> dict[tuple[Board, Pour], replies.RunsOut]:
        """Where the room runs out after each. One that is too hard to work out is missing."""
        found = await self._pool.run(solver_jobs.continuations, blocks, lane=lanes.SURVEY) if blocks else []
        return {each: _runs_out(*each, *runs_out) for each, runs_out in zip(blocks, found, strict=False)}

    async def best_line(self, deal: Deal, board: Board, asker: str, *, ours: bool = False) -> list[Pour] | None:
        if is_won(board):
            return []
        try:
            # Our own deals are all small. A player's may be anything, so it first gets only a brief try.
            most_bytes = None if ours or deal.size or self._modes.has_board(deal.tubes) else limits.QUICK_SOLVE_BYTES
            return await self._pool.run(solver_jobs.best_line, board, most_bytes, lane=lanes.QUICK)
        except OverBudgetError:
            return await self._solve_slowly(board, asker)

    async def _solve_slowly(self, board: Board, player: str) -> list[Pour] | None:
        if player in self._in_slow_lane or not self._slow_seconds.take(player, time.monotonic()):
            raise Refusal.SOLVER_SHARE_SPENT.error()
        self._in_slow_lane.add(player)
        seconds = 0.0
        try:
            line, proven, seconds = await self._pool.run(
                solver_jobs.timed_best_line, board, limits.SLOW_SOLVE_S, lane=lanes.SLOW
            )
        finally:
            self._in_slow_lane.remove(player)
            # `take` charged one second in advance.
            self._slow_seconds.charge(player, seconds - 1)
        if not proven:
            raise Refusal.TOO_HARD.error()
        return line


def _runs_out(board: Board, blocks: Pour, line: list[Pour], forced: Pour | None) -> replies.RunsOut:
    for move in (blocks, *line):
        board = pour(board, *move)
    return replies.RunsOut(line, forced, None if forced is None else board[forced[0]][-1])


def _is_shared(info: GameInfo) -> bool:
    """Whether several players have this deal, who should all be told the same line, surveyed or not."""
    return info.deal.size is not None and (info.deal.day is not None or info.kind != "practice")
