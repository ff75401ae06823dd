"""Races, each stored whole."""

import msgspec

from prism_protocol import RefusedError
from prism_server import topics
from prism_server.logic.race import Race
from prism_server.storage.engine import Reader, value
from prism_server.storage.transaction import Tx


async def exists(db: Reader, code: str) -> bool:
    return bool(await db.rows("SELECT 1 FROM races WHERE code = ?", code))


async def load(db: Reader, code: str) -> Race:
    state = await value(db, "SELECT state FROM races WHERE code = ?", code)
    if state is None:
        raise RefusedError("not_found", "There is no race with that code.")
    return msgspec.json.decode(state, type=Race)


def as_stored(race: Race) -> str:
    return msgspec.json.encode(race).decode()


async def save(tx: Tx, race: Race) -> None:
    race.revision += 1
    sql = """
        INSERT INTO races VALUES (?,?,?)
        ON CONFLICT (code) DO UPDATE SET due_at = excluded.due_at, state = excluded.state"""
    await tx.rows(sql, race.code, race.due_at, as_stored(race))
    tx.touch(topics.race(race.code))


async def due(db: Reader, now: int) -> list[str]:
    return [row[0] for row in await db.rows("SELECT code FROM races WHERE due_at <= ? ORDER BY due_at LIMIT 500", now)]


async def record_seat(tx: Tx, player: str, code: str) -> None:
    await tx.rows("INSERT INTO seats VALUES (?,?)", player, code)


async def raced_by(db: Reader, player: str) -> list[str]:
    return [row[0] for row in await db.rows("SELECT race FROM seats WHERE player = ? ORDER BY race", player)]


async def count_meeting(tx: Tx, day: str, one: str, other: str) -> int:
    """Count one more race that could be rated between two players, and give the day's total."""
    sql = """
        INSERT INTO rated_pairs VALUES (?,?,?,1)
        ON CONFLICT (day, low, high) DO UPDATE SET races = rated_pairs.races + 1 RETURNING races"""
    return int(await value(tx, sql, day, *sorted((one, other))))
