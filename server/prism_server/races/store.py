"""Races, each stored whole, and each player's racing state."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from prism_protocol import Refusal
from prism_server.platform.database.engine import Reader, first, insert_rows, marks, rows_for, value
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import player_topic
from prism_server.races.rating import Skill
from prism_server.races.rules import Race

_decode = msgspec.json.Decoder(Race).decode


class Racer(NamedTuple):
    """A player's rating and whereabouts. One who has never raced has no row, and these defaults."""

    skill: Skill = Skill()
    rated_races: int = 0
    rated_at: int = 0
    # The unfinished race that they sit in; and its deal, while they have yet to sort it.
    race: str | None = None
    racing_deal: str | None = None
    # Their place in the quick-match queue.
    ticket: str | None = None


def race_topic(code: str) -> str:
    return "race:" + code


async def exists(db: Reader, code: str) -> bool:
    return bool(await db.rows("SELECT 1 FROM races WHERE code = ?", code))


async def load(db: Reader, code: str) -> Race:
    if (state := await value(db, "SELECT state FROM races WHERE code = ?", code)) is None:
        raise Refusal.NO_SUCH_RACE.error()
    return _decode(state)


async def load_all(db: Reader, codes: Sequence[str]) -> list[Race]:
    return [_decode(row[0]) for row in await rows_for(db, "SELECT state FROM races WHERE code IN ({keys})", codes)]


async def seating_any(db: Reader, players: Sequence[str]) -> list[Race]:
    """The unfinished races in which these players sit."""
    sql = "SELECT r.code, r.state FROM racers p JOIN races r ON r.code = p.race WHERE p.player IN ({keys})"
    states = {row[0]: row[1] for row in await rows_for(db, sql, players)}
    return [_decode(state) for state in states.values()]


async def naming(db: Reader, player: str, after: str) -> list[Race]:
    """A page of the races that may hold the player's id, in the order of their codes."""
    sql = """
        SELECT r.state FROM race_mentions m JOIN races r ON r.code = m.race
        WHERE m.player = ? AND m.race > ? ORDER BY m.race LIMIT 200"""
    return [_decode(row[0]) for row in await db.rows(sql, player, after)]


def as_stored(race: Race) -> str:
    return msgspec.json.encode(race).decode()


async def save(tx: Tx, *races: Race) -> None:
    for race in races:
        race.revision += 1
        tx.touch(race_topic(race.code))
    sql = """
        INSERT INTO races VALUES {rows}
        ON CONFLICT (code) DO UPDATE SET due_at = excluded.due_at, state = excluded.state"""
    await insert_rows(tx, sql, [(race.code, race.due_at, as_stored(race)) for race in races])
    # JSON can have no foreign key, so this table stands in: it refuses an erased player, and lets an erasure find
    # the race. Nobody is added to a race after its countdown has begun.
    mentions = [(player, race.code) for race in races if race.is_gathering for player in race.named_players]
    await insert_rows(tx, "INSERT INTO race_mentions VALUES {rows} ON CONFLICT DO NOTHING", mentions)


async def due(db: Reader, now: int) -> list[str]:
    return [row[0] for row in await db.rows("SELECT code FROM races WHERE due_at <= ? ORDER BY due_at LIMIT 500", now)]


async def racer(db: Reader, player: str) -> Racer:
    sql = "SELECT mu, sigma, rated_races, rated_at, race, racing_deal, ticket FROM racers WHERE player = ?"
    if (row := await first(db, sql, player)) is None:
        return Racer()
    mu, sigma, *rest = row
    return Racer(Skill() if mu is None else Skill(mu, sigma), *rest)


async def racing_on(db: Reader, players: Sequence[str], tubes: str) -> set[str]:
    sql = "SELECT player FROM racers WHERE racing_deal = ? AND player IN ({keys})"
    return {row[0] for row in await rows_for(db, sql, players, tubes)}


async def set_skill(tx: Tx, player: str, skill: Skill, rated_races: int, now: int) -> None:
    await _set(tx, player, mu=skill.mu, sigma=skill.sigma, rated_races=rated_races, rated_at=now)


async def set_ticket(tx: Tx, player: str, ticket: str | None) -> None:
    await _set(tx, player, ticket=ticket)
    tx.touch(player_topic(player))


async def void_ticket(tx: Tx, player: str, ticket: str) -> None:
    await tx.rows("UPDATE racers SET ticket = NULL WHERE player = ? AND ticket = ?", player, ticket)


async def sit(tx: Tx, player: str, code: str) -> None:
    await _set(tx, player, race=code, racing_deal=None, ticket=None)
    tx.touch(player_topic(player))


async def set_racing_deal(tx: Tx, player: str, code: str, tubes: str | None) -> None:
    await tx.rows("UPDATE racers SET racing_deal = ? WHERE player = ? AND race = ?", tubes, player, code)
    tx.touch(player_topic(player))


async def unseat(tx: Tx, player: str, code: str) -> None:
    await tx.rows("UPDATE racers SET race = NULL, racing_deal = NULL WHERE player = ? AND race = ?", player, code)
    tx.touch(player_topic(player))


async def record_seat(tx: Tx, player: str, code: str) -> None:
    """For those who were dealt the race's board."""
    await tx.rows("INSERT INTO seats VALUES (?,?)", player, code)


async def raced_by(db: Reader, player: str) -> list[str]:
    return [row[0] for row in await db.rows("SELECT race FROM seats WHERE player = ? ORDER BY race", player)]


async def who_raced(db: Reader, players: Sequence[str], code: str) -> set[str]:
    sql = "SELECT player FROM seats WHERE race = ? AND player IN ({keys})"
    return {row[0] for row in await rows_for(db, sql, players, code)}


async def count_meeting(tx: Tx, day: str, one: str, other: str) -> int:
    """Count one more race that could be rated between two players, and give the day's total."""
    sql = """
        INSERT INTO rated_pairs VALUES (?,?,?,1)
        ON CONFLICT (day, low, high) DO UPDATE SET races = rated_pairs.races + 1 RETURNING races"""
    return int(await value(tx, sql, day, *sorted((one, other))))


async def delete_meetings(tx: Tx, before_day: str) -> None:
    await tx.rows("DELETE FROM rated_pairs WHERE day < ?", before_day)


async def ghosts(db: Reader, pool: str, player: str, *, unplayed: bool) -> list[str]:
    """Recent first attempts by others; `pool` is a day or a size. `unplayed` leaves out deals that `player` knows."""
    sql = """
        SELECT f.game FROM finishes f JOIN players p ON p.id = f.player JOIN games g ON g.id = f.game
        WHERE f.ghost_pool = ? AND f.player <> ? AND p.private = 0 AND p.banned = 0
          AND (? = 0 OR g.deal NOT IN (SELECT deal FROM games WHERE player = ?))
        ORDER BY f.finished_at DESC LIMIT 30"""
    return [row[0] for row in await db.rows(sql, pool, player, int(unplayed), player)]


async def _set(tx: Tx, player: str, **columns: object) -> None:
    sql = f"""
        INSERT INTO racers (player, {", ".join(columns)}) VALUES (?, {marks(len(columns))})
        ON CONFLICT (player) DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in columns)}"""
    await tx.rows(sql, player, *columns.values())
