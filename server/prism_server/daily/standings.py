"""Players' entries on the leaderboards of days, weeks and streaks, from what is stored about them."""

from collections.abc import Collection, Sequence

from prism_server.daily import entries, store
from prism_server.daily.rules import Result
from prism_server.daily.streak import DAYS_ALIVE, FinishedDays
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Distribution
from prism_server.leaderboards.store import Standing
from prism_server.platform import days
from prism_server.platform.chores import Chore
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.hooks import PlayerChange

# The kind of chore. Its detail is the earliest day that it goes back to.
ENTER_AGAIN = "dailies"


async def of_day_and_week(db: Reader, players: Sequence[str], day: str) -> list[Standing]:
    monday = days.monday_of(day)
    weeks = await store.results_of(db, players, monday, days.shift(monday, 6))
    return [standing for week in weeks.values() if week for standing in _of_week(week, [day])]


def _of_week(week: Sequence[Result], on_days: Collection[str]) -> list[Standing]:
    """From one player's results in a week: their entries on some of its days, and on the week."""
    player, wanted = week[0].player, [result for result in week if result.day in on_days]
    found = [Standing(player, entries.DAY.leaderboard_on(each.day), entries.day_entry(each)) for each in wanted]
    return [*found, Standing(player, entries.WEEK.leaderboard_on(week[0].day), entries.week_entry(week))]


def of_streak(player: str, finished: FinishedDays, held: Collection[str]) -> list[Standing]:
    if not finished:
        return []
    entry = _streak_entry(player, finished, held, last := max(finished))
    return [Standing(player, entries.STREAK.leaderboard_on(day), entry) for day in _alive_on(last)]


def of_past_streak(player: str, finished: FinishedDays, held: Collection[str], day: str) -> list[Standing]:
    """The entry, if any, that `of_streak` last gave for a day as the finishes came."""
    for last in (days.shift(day, -back) for back in range(DAYS_ALIVE)):
        following = finished.get(days.shift(last, 1))
        # One that was caught up after the next was never the last.
        if last in finished and (following is None or finished[last].at <= following.at):
            return [Standing(player, entries.STREAK.leaderboard_on(day), _streak_entry(player, finished, held, last))]
    return []


def _alive_on(last: str) -> list[str]:
    return [days.shift(last, later) for later in range(DAYS_ALIVE)]


def _streak_entry(player: str, finished: FinishedDays, held: Collection[str], last: str) -> str:
    before_first = days.shift(last, -finished[last].streak)
    entry = entries.streak_entry(player, finished[last].streak, finished[last].at)
    return entries.held_if(any(before_first < day <= last for day in held), entry)


async def enter_again(tx: Tx, player: str, day: str) -> None:
    """Make anew each entry that counts the player's result of a day."""
    await leaderboard_store.remove(tx, player, [kind.leaderboard_on(day) for kind in (entries.DAY, entries.WEEK)])
    await leaderboard_store.put(tx, await of_day_and_week(tx, [player], day))
    await tx.announce(Chore(ENTER_AGAIN, player, day))


async def restore_after_ban(tx: Tx, change: PlayerChange) -> None:
    if change.before.banned and not change.after.banned:
        await tx.announce(Chore(ENTER_AGAIN, change.after.id))


async def enter_some_again(tx: Tx, chore: Chore, slice_: Slice) -> str | None:
    """The latest days first."""
    if (profile := await player_store.find(tx, player := chore.player or "")) is None or profile.banned:
        return None
    finished, held = await store.finished_days(tx, player), (await store.held_days(tx, [player]))[player]
    due = sorted(day for day in finished if chore.detail <= day < (chore.reached or "~"))
    if not (some := due[-slice_.room_for(2 * leaderboard_store.COST_OF_AN_ENTRY) :]):
        return None
    alive_on = sorted({day for last in some for day in _alive_on(last)})
    made = [standing for day in alive_on for standing in of_past_streak(player, finished, held, day)]
    weeks: dict[str, list[Result]] = {}
    span = days.monday_of(some[0]), days.shift(days.monday_of(some[-1]), 6)
    for result in (await store.results_of(tx, [player], *span))[player]:
        weeks.setdefault(days.monday_of(result.day), []).append(result)
    made += [standing for week in weeks.values() for standing in _of_week(week, some)]
    await leaderboard_store.put_those_that_differ(tx, player, made)
    return None if some == due else some[0]


async def distribution_of(db: Reader, day: str) -> Distribution:
    deal = await store.deal_of(db, day)
    return entries.over_par_distribution(deal.par if deal else None)
