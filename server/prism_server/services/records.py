"""What a player has done: stats, history and the export of it all."""

from prism_protocol import replies, requests
from prism_server import limits
from prism_server.context import Context
from prism_server.logic import days
from prism_server.logic.streak import best_streak, streak_on
from prism_server.services.accounts import account_of
from prism_server.session import Session
from prism_server.storage import actions, dailies, finishes, games, players, races
from prism_solver import SIZES


class Records:
    def __init__(self, context: Context) -> None:
        self._db, self._now = context.db, context.now

    async def stats(self, session: Session, _request: requests.GetStats | None = None) -> replies.Stats:
        db, player = self._db, session.player
        profile, finished = await players.load(db, player), await dailies.finished_days(db, player)
        return replies.Stats(
            streak=streak_on(days.day_of(self._now()), finished),
            best_streak=best_streak(finished),
            solved=len(finished),
            on_par=await dailies.days_on_par(db, player),
            rating=profile.skill.rating,
            rated_races=profile.rated_races,
            sizes=sorted(await finishes.by_size(db, player), key=lambda figures: SIZES[figures.size]),
            days=await finishes.by_day(db, player, limits.CALENDAR_DAYS),
        )

    async def history(self, session: Session, request: requests.GetHistory) -> replies.History:
        page, next_page = await self._page(session.player, request.before, limits.HISTORY_GAMES)
        return replies.History([summary for summary, _ in page], next_page)

    async def export(self, session: Session, request: requests.GetExport) -> replies.Export:
        db, player = self._db, session.player
        page, next_page = await self._page(player, request.after, limits.EXPORT_GAMES)
        exported = []
        for summary, deal in page:
            log = await actions.log_of(db, summary.game)
            logged = [replies.LoggedAction(each.seq, each.kind, each.src, each.dst, each.at) for each in log]
            exported.append(replies.ExportedGame(summary, deal, logged))
        return replies.Export(
            account=await account_of(db, player),
            created_at=session.profile.created_at,
            stats=await self.stats(session),
            revealed_days=await dailies.revealed_days(db, player),
            races=await races.raced_by(db, player),
            games=exported,
            next=next_page,
        )

    async def _page(
        self, player: str, before: str | None, size: int
    ) -> tuple[list[tuple[replies.PastGame, str]], str | None]:
        found = await games.history(self._db, player, before, size + 1)
        return found[:size], found[size - 1][0].game if len(found) > size else None
