"""Players' entries on the leaderboards of days, weeks and streaks, from what is stored about them."""

from collections.abc import Collection, Sequence

from prism_server.daily import entries, store
from prism_server.daily.streak import DAYS_ALIVE, FinishedDays
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Distribution
from prism_server.leaderboards.store import Standing
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.players.hooks import PlayerChange


async def of_day_and_week(db: Reader, players: Sequence[str], day: str) -> list[Standing]:
    monday, on_day, in_week = days.monday_of(day), entries.DAY.leaderboard_on(day), entries.WEEK.leaderboard_on(day)
    found = []
    for player, week in (await store.results_of(db, players, monday, days.shift(monday, 6))).items():
        found += [Standing(player, on_day, entries.day_entry(result)) for result in week if result.day == day]
        found += [Standing(player, in_week, entries.week_entry(week))] if week else []
    return found


def of_streak(player: str, finished: FinishedDays, held: Collection[str]) -> list[Standing]:
    if not finished:
        return []
    last = max(finished)
    entry = entries.streak_entry(player, finished[last].streak, finished[last].at)
    entry = entries.held_if(_counts_any(held, finished, last), entry)
    alive_on = [days.shift(last, later) for later in range(DAYS_ALIVE)]
    return [Standing(player, entries.STREAK.leaderboard_on(day), entry) for day in alive_on]


def _counts_any(held: Collection[str], finished: FinishedDays, on_day: str) -> bool:
    """Whether one of these days is part of the streak as it stood on a day."""
    if (last := max((day for day in finished if day <= on_day), default=None)) is None:
        return False
    before_first = days.shift(last, -finished[last].streak)
    return any(before_first < day <= last for day in held)


async def enter_again(tx: Tx, player: str, day: str) -> None:
    """Make anew each entry that counts the player's result of a day."""
    for kind in (entries.DAY, entries.WEEK):
        await leaderboard_store.remove(tx, kind.leaderboard_on(day), player)
    changed = await of_day_and_week(tx, [player], day)
    finished, held = await store.finished_days(tx, player), (await store.held_days(tx, [player]))[player]
    for standing in await leaderboard_store.of_player(tx, player):
        kind_name, _, on_day = standing.leaderboard.partition(":")
        if kind_name == entries.STREAK.name and on_day >= day:
            changed.append(
                standing._replace(entry=entries.held_if(_counts_any(held, finished, on_day), standing.entry))
            )
    await leaderboard_store.put(tx, changed)


async def restore_after_ban(tx: Tx, change: PlayerChange) -> None:
    if change.before.banned and not change.after.banned:
        player = change.after.id
        finished = await store.finished_days(tx, player)
        for day in finished:
            await leaderboard_store.put(tx, await of_day_and_week(tx, [player], day))
        await leaderboard_store.put(tx, of_streak(player, finished, (await store.held_days(tx, [player]))[player]))


async def distribution_of(db: Reader, day: str) -> Distribution:
    deal = await store.deal_of(db, day)
    return entries.over_par_distribution(deal.par if deal else None)
