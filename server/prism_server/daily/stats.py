"""The daily's part of a player's stats, profile and export, and of a review."""

from collections.abc import Sequence

from prism_protocol import replies, requests
from prism_server.daily import day_totals, limits, store
from prism_server.daily.deals import DailyDeals
from prism_server.daily.streak import alive_since, streak_on
from prism_server.games import totals
from prism_server.games.rules import Departure, GameInfo
from prism_server.games.solving import Solver
from prism_server.games.store import Abandoned
from prism_server.platform import days
from prism_server.platform.batcher import Batcher
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_solver import format_board

_REVIEWS_PER_READ = 1_000
_DayFigures = tuple[int, float, tuple[Departure, int] | None]


class DailyStats:
    """Fills in replies that lower features begin."""

    def __init__(self, node: Node, solver: Solver, deals: DailyDeals) -> None:
        self._db, self._now, self._solver, self._deals = node.db, node.now, solver, deals
        self._figures = Batcher(self._read_figures, node.db.pacer, most=_REVIEWS_PER_READ)
        self._days = totals.Totals(node, day_totals.NAME, day_totals.DayTotals, store.day_runs)

    async def fill_stats(self, db: Reader, player: str, stats: replies.Stats) -> None:
        played = await self._fill_totals(db, player, stats)
        stats.days, stats.calendar = played.best_runs[-limits.CALENDAR_DAYS :], played.calendar[-limits.CALENDAR_DAYS :]

    async def fill_profile(self, db: Reader, player: str, profile: replies.Profile) -> None:
        if profile.totals is not None:
            await self._fill_totals(db, player, profile.totals)

    async def _fill_totals(
        self, db: Reader, player: str, reply: replies.Stats | replies.Totals
    ) -> day_totals.DayTotals:
        today = days.day_of(self._now())
        reply.streak = streak_on(today, await store.finished_days(db, player, alive_since(today)))
        played = await self._days.of(player)
        reply.best_streak, reply.solved, reply.on_par = played.best_streak, len(played.best_runs), played.on_par
        return played

    async def fill_export(self, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
        export.revealed_days = await store.revealed_days(self._db, session.player)

    async def fill_review(self, asker: str, info: GameInfo, review: replies.Review) -> None:
        if info.deal.day is None or info.deal.size is None:
            return
        finishes, routine_chance, commonest = await self._figures.ask(info.deal.day, None)
        review.daily = replies.DailyReview(routine_chance, finishes, departure=None)
        if commonest is not None:
            (move, board, pour), players = commonest
            if best := await self._solver.best_pour(info, board, asker):
                review.daily.departure = replies.Departure(move, format_board(board), pour, best, players)

    async def _read_figures(self, day: str, askers: list[None]) -> list[_DayFigures]:
        finishes, chance = await store.ranked_finishes(self._db, day), await self._deals.routine_chance(day)
        return [(finishes, chance, await store.commonest_departure(self._db, day))] * len(askers)


async def outdate_calendars(tx: Tx, expired: Sequence[Abandoned]) -> None:
    await totals.outdate(tx, day_totals.NAME, [(player, game) for player, game, day in expired if day])
