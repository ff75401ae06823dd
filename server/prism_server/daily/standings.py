"""Writing a player's entries on the leaderboards of days, weeks and streaks, from what is stored about them."""

from prism_server.daily import entries, store
from prism_server.daily.streak import DAYS_ALIVE, streak_on
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Distribution
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players.hooks import Change
from prism_server.players.rules import Profile


async def update_day_and_week(tx: Tx, profile: Profile, day: str) -> None:
    if profile.banned:
        return
    monday = days.monday_of(day)
    week = await store.results_of(tx, profile.id, monday, days.shift(monday, 6))
    day_entry = next((entries.day_entry(result) for result in week if result.day == day), None)
    for kind, entry in ((entries.DAY, day_entry), (entries.WEEK, entries.week_entry(week) if week else None)):
        if entry is None:
            await leaderboard_store.remove(tx, kind.leaderboard_on(day), profile.id)
        else:
            await leaderboard_store.put(tx, kind.leaderboard_on(day), profile.id, entry)


async def update_streak(tx: Tx, profile: Profile, finished: dict[str, int]) -> None:
    if profile.banned or not finished:
        return
    last = max(finished)
    entry = entries.streak_entry(profile.id, streak_on(last, finished), finished[last])
    for later in range(DAYS_ALIVE):
        await leaderboard_store.put(tx, entries.STREAK.leaderboard_on(days.shift(last, later)), profile.id, entry)


async def restore_after_ban(tx: Tx, change: Change) -> None:
    if change.before.banned and not change.after.banned:
        finished = await store.finished_days(tx, change.after.id)
        for day in finished:
            await update_day_and_week(tx, change.after, day)
        await update_streak(tx, change.after, finished)


async def distribution_of(db: Reader, day: str) -> Distribution:
    deal = await store.deal_of(db, day)
    return entries.over_par_distribution(deal.par if deal else None)
