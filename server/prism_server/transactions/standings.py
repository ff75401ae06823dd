"""Working out a player's leaderboard entries from what is stored about them."""

from prism_server.logic import days, ranking
from prism_server.logic.rating import PROVISIONAL_RACES
from prism_server.logic.streak import streak_on
from prism_server.storage import dailies, finishes, standings
from prism_server.storage.players import Profile
from prism_server.storage.transaction import Tx


async def restate_result(tx: Tx, profile: Profile, day: str) -> None:
    """The boards of a day and its week."""
    if profile.banned:
        return
    monday = days.monday_of(day)
    week = await finishes.results_of(tx, profile.id, monday, days.shift(monday, 6))
    entry = next((ranking.day_entry(result) for result in week if result.day == day), None)
    await standings.put(tx, ranking.board_name("day", day), profile.id, entry)
    await standings.put(tx, ranking.board_name("week", day), profile.id, ranking.week_entry(week) if week else None)


async def restate_streak(tx: Tx, profile: Profile, finished: dict[str, int]) -> None:
    """Each day has its own streak board, so a streak that lapses drops off with no work at midnight."""
    if profile.banned or not finished:
        return
    last = max(finished)
    entry = ranking.streak_entry(profile.id, streak_on(last, finished), finished[last])
    for day in (last, days.shift(last, 1)):
        await standings.put(tx, ranking.board_name("streak", day), profile.id, entry)


async def restate_rating(tx: Tx, profile: Profile) -> None:
    if profile.banned or not profile.rated_races:
        return
    provisional = profile.rated_races < PROVISIONAL_RACES
    entry = ranking.rating_entry(profile.id, profile.skill.rating, profile.rated_at, provisional=provisional)
    await standings.put(tx, "rating", profile.id, entry)


async def restate_all(tx: Tx, profile: Profile) -> None:
    finished = await dailies.finished_days(tx, profile.id)
    for day in finished:
        await restate_result(tx, profile, day)
    await restate_streak(tx, profile, finished)
    await restate_rating(tx, profile)
