"""A player who can still rank on a daily may neither see others play it nor practise on it."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.daily import store
from prism_server.daily.deals import DailyDeals
from prism_server.daily.rules import GRACE_MS, can_still_rank
from prism_server.games.rules import Deal, GameInfo
from prism_server.platform import days
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import Reader


class DailyFairness:
    """The daily's answers to the games feature's hooks."""

    def __init__(self, now: Clock, deals: DailyDeals) -> None:
        self._now, self._deals = now, deals

    async def blind_viewers(self, db: Reader, info: GameInfo, viewers: Sequence[str]) -> set[str]:
        return await self._who_can_rank(db, info.deal.day, viewers)

    async def before_practice(self, db: Reader, player: str, deal: Deal) -> None:
        if await self._who_can_rank(db, deal.day, [player]):
            raise Refusal.DAILY_UNFINISHED.error()
        if deal.size is None:
            # Yesterday's game can be ranked for an hour into today.
            for day in {days.day_of(self._now()), days.day_of(self._now() - GRACE_MS)}:
                if await self._who_can_rank(db, day, [player]) and await self._deals.leads_to(day, deal.tubes):
                    raise Refusal.DAILY_POSITION.error()

    async def _who_can_rank(self, db: Reader, day: str | None, players: Sequence[str]) -> set[str]:
        if day is None:
            return set()
        states, now = await store.player_days(db, players, day), self._now()
        return {player for player, state in states.items() if can_still_rank(state, day, now)}
