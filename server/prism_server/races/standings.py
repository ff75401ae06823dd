"""Changing ratings after a race, and their leaderboard."""

from collections.abc import Mapping, Sequence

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


async def decide_if_rated(tx: Tx, timed: Sequence[tuple[Race, int]]) -> None:
    """Once for each race, when its countdown ends or a resignation cuts that short. The caller saves them."""
    meetings = []
    for race, now in timed:
        if not race.quick:
            continue
        day, pair = days.day_of(now), sorted(seat.player for seat in race.people)
        if race.daily and race.deal is None:
            race.friendly = any(state.seen for state in (await daily_store.player_days(tx, pair, day)).values())
        race.rated = not race.friendly
        if race.rated and not any(map(is_deleted, pair)):
            meetings.append((race, (day, *pair)))
    totals = await store.count_meetings(tx, [meeting for _, meeting in meetings])
    for race, meeting in meetings:
        race.rated = totals[meeting] <= limits.RATED_RACES_PER_PAIR_AND_DAY


async def rate(tx: Tx, timed: Sequence[tuple[Race, int]]) -> None:
    """Races that have just ended. The caller saves them."""
    players = {seat.player for race, _ in timed for seat in race.seats if not is_deleted(seat.player)}
    racers = await store.racers(tx, list(players))
    for race, now in timed:
        before = [racers.get(seat.player) or store.Racer(seat.skill or Skill()) for seat in race.seats]
        skills = after_race([racer.skill for racer in before], [seat.place or 0 for seat in race.seats])
        for seat, racer, skill in zip(race.seats, before, skills, strict=True):
            seat.rating, seat.rating_change = skill.rating, skill.rating - racer.skill.rating
            if seat.player in racers:
                racers[seat.player] = racer._replace(skill=skill, rated_races=racer.rated_races + 1, rated_at=now)
    await store.set_skills(tx, racers)
    await player_store.mark_has_results(tx, list(racers))
    await update_entries(tx, racers)


async def update_entries(tx: Tx, racers: Mapping[str, store.Racer]) -> None:
    profiles, standings = await player_store.find_all(tx, racers), []
    for player, racer in racers.items():
        if racer.rated_races and not profiles[player].banned:
            provisional = racer.rated_races < PROVISIONAL_RACES
            entry = f"{highest_first(racer.skill.rating)} {racer.rated_at:014} {int(provisional)} {player}"
            standings.append(leaderboard_store.Standing(player, RATING.name, entry))
    await leaderboard_store.put(tx, standings)
