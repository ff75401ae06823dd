"""Players' entries on the leaderboards of days, weeks and streaks, from what is stored about them."""

from collections.abc import Sequence

from prism_server.daily import entries, store
from prism_server.daily.streak import DAYS_ALIVE, streak_on
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Distribution
from prism_server.leaderboards.store import Standing
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players.hooks import Change


async def of_day_and_week(db: Reader, players: Sequence[str], day: str) -> list[Standing]:
    monday, on_day, in_week = days.monday_of(day), entries.DAY.leaderboard_on(day), entries.WEEK.leaderboard_on(day)
    found = []
    for player, week in (await store.results_of(db, players, monday, days.shift(monday, 6))).items():
        found += [Standing(player, on_day, entries.day_entry(result)) for result in week if result.day == day]
        found += [Standing(player, in_week, entries.week_entry(week))] if week else []
    return found


def of_streak(player: str, finished: dict[str, int]) -> list[Standing]:
    if not finished:
        return []
    last = max(finished)
    entry = entries.streak_entry(player, streak_on(last, finished), finished[last])
    alive_on = [days.shift(last, later) for later in range(DAYS_ALIVE)]
    return [Standing(player, entries.STREAK.leaderboard_on(day), entry) for day in alive_on]


async def restore_after_ban(tx: Tx, change: Change) -> None:
    if change.before.banned and not change.after.banned:
        player = change.after.id
        finished = await store.finished_days(tx, player)
        for day in finished:
            await leaderboard_store.put(tx, await of_day_and_week(tx, [player], day))
        await leaderboard_store.put(tx, of_streak(player, finished))


async def distribution_of(db: Reader, day: str) -> Distribution:
    deal = await store.deal_of(db, day)
    return entries.over_par_distribution(deal.par if deal else None)
