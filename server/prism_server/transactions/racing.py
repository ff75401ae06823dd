"""Seating racers, placing them, and ending a race exactly once."""

from prism_protocol import RefusedError
from prism_protocol.fields import Size
from prism_server import ids, topics
from prism_server.logic.race import LOBBY_MS, Progress, Race
from prism_server.logic.race_views import scripted_progress
from prism_server.logic.rating import Skill, after_race
from prism_server.storage import games, players, races
from prism_server.storage.transaction import Tx
from prism_server.transactions import standings


async def new_race(tx: Tx, size: Size | None, now: int) -> Race:
    """An empty lobby, not yet saved."""
    while await races.exists(tx, code := ids.race_code()):
        pass
    return Race(code, size, daily=size is None, expires_at=now + LOBBY_MS)


async def current_race(tx: Tx, profile: players.Profile, now: int) -> Race | None:
    """The player's race, unless its time has run out."""
    if profile.race is None:
        return None
    race = await races.load(tx, profile.race)
    if await follow_clock(tx, race, now):
        await races.save(tx, race)
    return None if race.state == "finished" else race


async def set_free(tx: Tx, player: str, now: int) -> None:
    """Before a player sits or queues elsewhere: refuse if they are in mid-race, and give up any lobby seat."""
    race = await current_race(tx, await players.load(tx, player), now)
    if race is not None and race.holds(player):
        raise RefusedError("forbidden", f"You are still in race {race.code}. Finish it or resign first.")
    if race is not None and race.state == "lobby":
        race.leave(player)
        await unseat(tx, race, player)
        await races.save(tx, race)


async def take_seat(tx: Tx, race: Race, player: str, now: int) -> None:
    """The caller saves `race`."""
    if race.seat_of(player):
        return
    race.join(player)
    await set_free(tx, player, now)
    await players.sit(tx, player, race.code)
    tx.touch(topics.player(player))


async def unseat(tx: Tx, race: Race, player: str) -> None:
    await players.unseat(tx, player, race.code)
    tx.touch(topics.player(player))


async def resign(tx: Tx, race: Race, player: str, now: int) -> None:
    """The caller saves `race`."""
    race.resign(player)
    await follow_clock(tx, race, now)


async def withdraw(tx: Tx, profile: players.Profile, now: int) -> None:
    """Take a player who is banned or deleted out of their race."""
    if (race := await current_race(tx, profile, now)) is None:
        return
    if race.state == "lobby":
        race.leave(profile.id)
    elif race.holds(profile.id):
        await resign(tx, race, profile.id, now)
    await unseat(tx, race, profile.id)
    await races.save(tx, race)


async def place_finish(tx: Tx, code: str, player: str, progress: Progress, at: int) -> None:
    race = await races.load(tx, code)
    if race.state != "running" or (seat := race.seat_of(player)) is None or seat.place:
        return
    _place_scripts(race, at)
    race.record_finish(seat, progress, at)
    if seat.done:
        await _stop_racing(tx, race, player)
    await follow_clock(tx, race, at)
    await races.save(tx, race)


async def follow_clock(tx: Tx, race: Race, now: int) -> bool:
    """Place ghosts that have finished and end the race if it is over. True if the caller must save it."""
    placed = _place_scripts(race, now)
    if not race.should_end(now):
        return placed
    race.end(now)
    for seat in race.seats:
        if seat.final is None and seat.game is not None:
            if seat.kind != "person":
                seat.final = scripted_progress(race, seat, race.ends_at or now)
            elif await players.find(tx, seat.player):
                seat.final = Progress.of(await games.replayed(tx, seat.game))
    for seat in race.people:
        await unseat(tx, race, seat.player)
    if race.rated:
        await _rate(tx, race, now)
    return True


def _place_scripts(race: Race, now: int) -> bool:
    due = race.scripted_finishes_by(min(now, race.ends_at or now)) if race.state == "running" else []
    for at, seat in due:
        race.record_finish(seat, scripted_progress(race, seat, at), at)
    return bool(due)


async def _stop_racing(tx: Tx, race: Race, player: str) -> None:
    await players.set_racing(tx, player, race.code, None)
    tx.touch(topics.player(player))


async def _rate(tx: Tx, race: Race, now: int) -> None:
    profiles = [await players.find(tx, seat.player) for seat in race.seats]
    skills = [
        profile.skill if profile else seat.skill or Skill() for seat, profile in zip(race.seats, profiles, strict=True)
    ]
    rated = after_race(skills, race.rating_ranks())
    for seat, profile, before, after in zip(race.seats, profiles, skills, rated, strict=True):
        seat.rating, seat.rating_change = after.rating, after.rating - before.rating
        if profile is not None:
            await players.set_skill(tx, seat.player, after, now)
            await standings.restate_rating(tx, await players.load(tx, seat.player))
