"""Where boards come from: the dailies, fresh deals, and those that players supply."""

import asyncio

from prism_protocol import RefusedError
from prism_protocol.fields import Size
from prism_server import limits
from prism_server.context import Context
from prism_server.logic import days
from prism_server.logic.game import Deal
from prism_server.logic.views import can_still_rank
from prism_server.pool import jobs
from prism_server.services.oracle import Oracle, TooHardError
from prism_server.storage import dailies, players
from prism_solver import CAPACITY, BoardError, format_board, is_same_deal, is_won, parse_board

_PREPARE_AHEAD_MS = 3_600_000


class Deals:
    def __init__(self, context: Context, oracle: Oracle) -> None:
        self._context, self._oracle = context, oracle
        self._dailies: dict[str, Deal] = {}
        self._dealing = asyncio.Lock()

    async def daily(self, day: str) -> Deal:
        """The day's deal, made and stored if this is the first time that any node wants it."""
        if day in self._dailies:
            return self._dailies[day]
        deal = await dailies.load(self._context.db, day) or await self._deal_daily(day)
        self._dailies[day] = deal
        if len(self._dailies) > limits.CACHED_DAILIES:
            del self._dailies[next(iter(self._dailies))]
        return deal

    async def prepare(self) -> None:
        """Have today's board surveyed, and in the day's last hour tomorrow's."""
        now = self._context.now()
        for day in sorted({days.day_of(now), days.day_of(now + _PREPARE_AHEAD_MS)}):
            await self._oracle.table(await self.daily(day))

    async def fresh(self, size: Size) -> Deal:
        board, par = await self._context.pool.run(jobs.fresh_deal, size)
        return Deal(format_board(board), par, size)

    async def supplied(self, text: str, player: str) -> Deal:
        try:
            board = parse_board(text)
        except BoardError as error:
            raise RefusedError("bad_board", str(error)) from None
        if is_won(board):
            raise RefusedError("bad_board", "That board is already sorted.")
        deal = Deal(format_board(board), 0, None)
        for day in days.open_days(self._context.now()):
            # Marked with its day, it is as blind to watchers as the daily itself.
            if _is_copy(deal.tubes, (await self.daily(day)).tubes):
                deal = deal._replace(day=day)
        await self.check_not_rehearsing(player, deal)
        try:
            line = await self._oracle.best_line(deal, board, player)
        except TooHardError:
            raise RefusedError("bad_board", "That board is too hard to prove within this server's limits.") from None
        if line is None:
            raise RefusedError("bad_board", "That board cannot be sorted.")
        return deal._replace(par=len(line))

    async def check_not_rehearsing(self, player: str, deal: Deal) -> None:
        db = self._context.db
        if deal.day is not None:
            state = await dailies.player_day(db, player, deal.day)
            if can_still_rank(state.viewer, deal.day, self._context.now()):
                raise RefusedError(
                    "forbidden", "That is your daily board, and it can still be ranked. Finish it first."
                )
        racing = (await players.load(db, player)).racing_deal
        if racing is not None and _is_copy(deal.tubes, racing):
            raise RefusedError("forbidden", "That is the board of your race, which is still running.")

    async def _deal_daily(self, day: str) -> Deal:
        db, size = self._context.db, days.size_of(day)
        async with self._dealing:
            if stored := await dailies.load(db, day):
                return stored
            board, par, chance = await self._context.pool.run(jobs.daily_deal, size, days.is_harder_day(day))
            deal = Deal(format_board(board), par, size, day)
            return await db.write(lambda tx: dailies.keep_first(tx, deal, chance))


def _is_copy(one: str, other: str) -> bool:
    """Tubes that are already sorted take no part in a solution, so adding some disguises nothing."""
    boards = [tuple(tube for tube in parse_board(tubes) if tube != tube[:1] * CAPACITY) for tubes in (one, other)]
    return is_same_deal(*boards)
