"""The daily as a mode."""

from collections.abc import Sequence

from prism_protocol import Refusal
from prism_server.daily import results, standings, store
from prism_server.daily.deals import DailyDeals
from prism_server.daily.hooks import LeastTimes
from prism_server.daily.rules import GRACE_MS, can_still_rank
from prism_server.games.mode import Mode, Start, Win
from prism_server.games.rules import Deal, GameInfo, Header
from prism_server.platform import days
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class DailyMode(Mode):
    """A player who can still rank on a daily may neither see others play it nor practise on it."""

    def __init__(self, now: Clock, deals: DailyDeals, least_times: LeastTimes) -> None:
        self._now, self._deals, self._least_times = now, deals, least_times

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        return await self._who_can_rank(db, deal.day, viewers)

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        if await self._who_can_rank(db, deal.day, [player]):
            raise Refusal.DAILY_UNFINISHED.error()
        if deal.size is None:
            # Yesterday's game can be ranked for an hour into today.
            for day in {days.day_of(self._now()), days.day_of(self._now() - GRACE_MS)}:
                if await self._who_can_rank(db, day, [player]) and await self._deals.leads_to(day, deal.tubes):
                    raise Refusal.DAILY_POSITION.error()

    async def have_seen(self, db: Reader, dealt: Sequence[tuple[str, Deal]]) -> set[tuple[str, Deal]]:
        states = await store.days_of_deals(db, dealt)
        return {(player, deal) for player, deal in dealt if states[player, deal.day].seen}

    async def day_of_board(self, tubes: str) -> str | None:
        return await self._deals.day_of_board(tubes)

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        await results.fill_headers(db, headers)

    async def on_start(self, tx: Tx, starts: Sequence[Start]) -> None:
        await results.record_starts(tx, starts)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        await results.record_wins(tx, wins, self._least_times)

    async def on_hold_changed(self, tx: Tx, game: GameInfo, *, held: bool) -> None:
        if game.kind == "daily" and game.deal.day is not None:
            await standings.enter_again(tx, game.player, game.deal.day)

    async def _who_can_rank(self, db: Reader, day: str | None, players: Sequence[str]) -> set[str]:
        if day is None:
            return set()
        states, now = await store.player_days(db, players, day), self._now()
        return {player for player, state in states.items() if can_still_rank(state, day, now)}
