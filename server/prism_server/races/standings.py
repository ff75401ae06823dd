"""Changing ratings after a race, and their leaderboard."""

from collections.abc import Sequence

from prism_protocol import Player, replies
from prism_server.daily import store as daily_store
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Kind, highest_first, read_highest_first
from prism_server.platform import days, limits
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.rules import is_deleted
from prism_server.races import store
from prism_server.races.rating import PROVISIONAL_RACES, Skill, after_race
from prism_server.races.rules import Race


def _row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    return replies.Row(rank, player, rating=read_highest_first(fields[0]), provisional=fields[2] == "1")


RATING = Kind("rating", _row)


async def decide_if_rated(tx: Tx, race: Race, now: int) -> None:
    """Once, when the countdown ends or a resignation cuts it short. The caller saves `race`."""
    if not race.quick:
        return
    day, pair = days.day_of(now), [seat.player for seat in race.people]
    if race.daily and race.deal is None:
        race.friendly = any(state.seen for state in (await daily_store.player_days(tx, pair, day)).values())
    if not race.friendly:
        meetings = 0 if any(map(is_deleted, pair)) else await store.count_meeting(tx, day, *pair)
        race.rated = meetings <= limits.RATED_RACES_PER_PAIR_AND_DAY


async def rate(tx: Tx, race: Race, now: int) -> None:
    """The caller saves `race`."""
    racers = [
        store.Racer(seat.skill or Skill()) if is_deleted(seat.player) else await store.racer(tx, seat.player)
        for seat in race.seats
    ]
    skills = after_race([racer.skill for racer in racers], [seat.place or 0 for seat in race.seats])
    for seat, racer, skill in zip(race.seats, racers, skills, strict=True):
        seat.rating, seat.rating_change = skill.rating, skill.rating - racer.skill.rating
        if not is_deleted(seat.player):
            await store.set_skill(tx, seat.player, skill, racer.rated_races + 1, now)
            await player_store.mark_has_results(tx, seat.player)
            await update_entry(tx, seat.player)


async def update_entry(tx: Tx, player: str) -> None:
    racer = await store.racer(tx, player)
    if racer.rated_races and not (await player_store.load(tx, player)).banned:
        provisional = racer.rated_races < PROVISIONAL_RACES
        entry = f"{highest_first(racer.skill.rating)} {racer.rated_at:014} {int(provisional)} {player}"
        await leaderboard_store.put(tx, RATING.name, player, entry)
