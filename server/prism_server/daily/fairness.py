"""A player who can still rank on a daily may neither see others play it nor practise on it."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.daily import store
from prism_server.daily.rules import can_still_rank
from prism_server.games.rules import Deal, GameInfo
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import Reader


class DailyFairness:
    """The daily's answers to the games feature's hooks."""

    def __init__(self, now: Clock) -> None:
        self._now = now

    async def blind_viewers(self, db: Reader, info: GameInfo, viewers: Sequence[str]) -> set[str]:
        return await self._who_can_rank(db, info.deal, viewers)

    async def before_practice(self, db: Reader, player: str, deal: Deal) -> None:
        if await self._who_can_rank(db, deal, [player]):
            raise Refusal.DAILY_UNFINISHED.error()

    async def _who_can_rank(self, db: Reader, deal: Deal, players: Sequence[str]) -> set[str]:
        if deal.day is None:
            return set()
        states, now = await store.player_days(db, players, deal.day), self._now()
        return {player for player, state in states.items() if can_still_rank(state, deal.day, now)}
