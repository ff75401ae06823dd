"""Changing ratings after a race, and their leaderboard."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prism_protocol import Player, replies
from prism_protocol.fields import RatingReason, UnratedReason
from prism_server.daily import store as daily_store
from prism_server.leaderboards import store as leaderboard_store
from prism_server.leaderboards.rules import Kind, highest_first, read_highest_first
from prism_server.platform import days
from prism_server.platform.database.transaction import Tx
from prism_server.players import store as player_store
from prism_server.players.rules import Profile, is_deleted
from prism_server.races import limits, store
from prism_server.races.rating import MOST_ABOVE_BOT, UNPROVEN_CAP, Skill, after_race, capped
from prism_server.races.rules import Race, Seat


class _Side(NamedTuple):
    """A seat, and its racer's rating before the race."""

    seat: Seat
    racer: store.Racer


def _row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    return replies.Row(rank, player, rating=read_highest_first(fields[1]), provisional=fields[0] == "1")


RATING = Kind("rating", ("rating",), _row)


async def decide_if_rated(tx: Tx, timed: Sequence[tuple[Race, int]], *, is_forecast: bool = False) -> None:
    """Once for each race, when its countdown ends or a resignation cuts that short. The caller saves them.

    A forecast, as the countdown begins, uses up none of a pair's races for the day.
    """
    meetings, timed = [], [(race, now) for race, now in timed if race.quick or race.ladder]
    profiles = await _profiles_in(tx, [race for race, _ in timed])
    for race, now in timed:
        if race.ladder:
            _set_unrated(race, "daily" if race.daily else _mark_in(race, profiles))
            continue
        day, pair, is_seen = days.day_of(now), sorted(seat.player for seat in race.people), race.friendly
        if race.daily and race.deal is None:
            is_seen = any(state.seen for state in (await daily_store.player_days(tx, pair, day)).values())
            # The day may yet turn, and bring a board that nobody has seen.
            race.friendly = is_seen and not is_forecast
        _set_unrated(race, "seen" if is_seen else _mark_in(race, profiles))
        if race.rated and not any(map(is_deleted, pair)):
            meetings.append((race, (day, *pair)))
    totals = await store.count_meetings(tx, [meeting for _, meeting in meetings], more=int(not is_forecast))
    for race, meeting in meetings:
        with_this_one = totals[meeting] + is_forecast
        _set_unrated(race, "met_often" if with_this_one > limits.RATED_RACES_PER_PAIR_AND_DAY else None)


async def rate(tx: Tx, timed: Sequence[tuple[Race, int]]) -> None:
    """Races that have just ended, each of two seats. The caller saves them."""
    profiles = await _profiles_in(tx, [race for race, _ in timed])
    for race, _ in timed:
        _set_unrated(race, _mark_in(race, profiles))
    timed = [(race, now) for race, now in timed if race.rated]
    players = {seat.player for race, _ in timed for seat in race.people if not is_deleted(seat.player)}
    racers = await store.racers(tx, list(players))
    for race, now in timed:
        sides = [_Side(seat, racers.get(seat.player) or store.Racer(_own_skill(seat))) for seat in race.seats]
        skills = after_race([side.racer.skill for side in sides], [seat.place or 0 for seat in race.seats])
        for side, rival, skill in zip(sides, reversed(sides), skills, strict=True):
            if side.seat.kind == "person":
                after = _rate_side(race, side, rival, skill, now)
                if side.seat.player in racers:
                    racers[side.seat.player] = after
        _reverse_unfair(race, profiles, racers)
    await store.set_skills(tx, racers)
    await player_store.mark_has_results(tx, [player for player, racer in racers.items() if racer.rated_races])
    await update_entries(tx, racers)


def _rate_side(race: Race, side: _Side, rival: _Side, skill: Skill, now: int) -> store.Racer:
    """Of the `skill` that the model gives, what the rules allow. The seat is told the change, and why it is no more."""
    seat, racer = side
    if skill.mu > racer.skill.mu and rival.seat.left_early:
        seat.rating, seat.rating_change, seat.rating_reason = racer.skill.rating, 0, "rival_left"
        return racer
    reason, cap = _cap_against(race, rival)
    if cap is not None and (allowed := capped(racer.skill, skill, cap)) != skill:
        skill, seat.rating_reason, seat.rating_cap = allowed, reason, cap
    elif skill.rating == racer.skill.rating:
        seat.rating_reason = "expected"
    seat.rating, seat.rating_change = skill.rating, skill.rating - racer.skill.rating
    full_races = racer.full_races + (not (seat.resigned or seat.left_early))
    return racer._replace(skill=skill, rated_races=racer.rated_races + 1, rated_at=now, full_races=full_races)


def _cap_against(race: Race, rival: _Side) -> tuple[RatingReason, int] | tuple[None, None]:
    if rival.seat.kind == "bot":
        return "bot", rival.racer.skill.rating + MOST_ABOVE_BOT
    if rival.racer.is_provisional:
        return "provisional", UNPROVEN_CAP
    # Anybody can learn its answer as another guest.
    return ("daily", UNPROVEN_CAP) if race.daily else (None, None)


async def settle_again(tx: Tx, races: Sequence[Race], *known: Profile) -> None:
    """After a ban, a bot's declaration or a hold, or the end of one. It saves the races that it changes.

    The profiles that are `known` count in place of those that are stored.
    """
    races = [race for race in races if race.rated and race.state == "finished"]
    # The latest first, so that each refund leads back to the rating before its race.
    races.sort(key=lambda race: race.starts_at or 0, reverse=True)
    profiles = await _profiles_in(tx, races) | {profile.id: profile for profile in known}
    before = await store.racers(tx, list(profiles))
    racers = dict(before)
    await store.save(tx, *[race for race in races if _reverse_unfair(race, profiles, racers)])
    changed = {player: racer for player, racer in racers.items() if racer != before[player]}
    await store.set_skills(tx, changed)
    await update_entries(tx, changed)


async def _profiles_in(tx: Tx, races: Sequence[Race]) -> dict[str, Profile]:
    return await player_store.find_all(tx, {seat.player for race in races for seat in race.people})


def _own_skill(seat: Seat) -> Skill:
    """Of one who has no row: a house bot, or a player who has been erased."""
    return Skill.fixed_at(seat.rating or 0) if seat.kind == "bot" else seat.skill or Skill()


def _set_unrated(race: Race, reason: UnratedReason | None) -> None:
    race.rated, race.unrated = reason is None, reason


def _mark_in(race: Race, profiles: Mapping[str, Profile]) -> UnratedReason | None:
    if any(seat.player in profiles and profiles[seat.player].bot for seat in race.seats):
        return "bot"
    return "held" if any(seat.held for seat in race.seats) else None


def _reverse_unfair(race: Race, profiles: Mapping[str, Profile], racers: dict[str, store.Racer]) -> bool:
    """A held finish voids the race, and what was lost to a banned player or a bot comes back. True if that is new."""
    was = [seat.reversed for seat in race.seats]
    for seat in race.seats:
        if not seat.rating_change or seat.player not in profiles:
            continue
        rivals = [profiles.get(rival.player) for rival in race.people if rival is not seat]
        # Of a rival who has been erased nothing is known, so it stays as it was.
        was_cheated = any(seat.reversed if rival is None else rival.banned or rival.bot for rival in rivals)
        is_unfair = any(each.held for each in race.seats) or (seat.rating_change < 0 and was_cheated)
        if is_unfair != seat.reversed:
            racer, points = racers[seat.player], -seat.rating_change if is_unfair else seat.rating_change
            skill = racer.skill.plus(points)
            # Anybody could lose to their own guests, win the points back, and then declare those guests bots.
            # A declaration is never undone, so what is cut here need not be remembered.
            if any(rival is not None and rival.bot for rival in rivals) and seat.rating_change < 0:
                skill = capped(racer.skill, skill, max(UNPROVEN_CAP, (seat.rating or 0) - seat.rating_change))
            racers[seat.player], seat.reversed = racer._replace(skill=skill), is_unfair
    return was != [seat.reversed for seat in race.seats]


async def update_entries(tx: Tx, racers: Mapping[str, store.Racer]) -> None:
    standings = []
    for player, racer in racers.items():
        if racer.rated_races:
            entry = f"{int(racer.is_provisional)} {highest_first(racer.skill.rating)} {racer.rated_at:014} {player}"
            standings.append(leaderboard_store.Standing(player, RATING.name, entry))
    await leaderboard_store.put(tx, standings)
