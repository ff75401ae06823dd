"""Which house bots a player has beaten."""

from collections.abc import Sequence

from prism_protocol import replies, requests
from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx
from prism_server.platform.session import Session
from prism_server.races.bots.roster import BOTS, next_strength
from prism_server.races.rules import Race, RacesEnded, Seat


async def describe(db: Reader, session: Session, _request: requests.GetLadder) -> replies.Ladder:
    beaten = await _beaten_by(db, session.player)
    return replies.Ladder([bot.described for bot in BOTS.values()], beaten, next_strength(beaten))


async def fill_export(db: Reader, session: Session, _request: requests.GetExport, export: replies.Export) -> None:
    export.bots_beaten = await _beaten_by(db, session.player)


async def record_wins(tx: Tx, ended: RacesEnded) -> None:
    wins = [
        (seat.player, strength, seat.game)
        for race in ended.races
        for seat in race.people
        for strength in _beaten_in(race, seat)
    ]
    # From `games`, since a winner may have been erased while the race went on.
    sql = """
        INSERT INTO bot_wins SELECT g.player, CAST(column2 AS BIGINT), g.id FROM (VALUES {rows}) won
        JOIN games g ON g.player = column1 AND g.id = column3 WHERE true ON CONFLICT DO NOTHING"""
    await with_values(tx, sql, wins)


def _beaten_in(race: Race, seat: Seat) -> Sequence[int]:
    """Rated or not, it takes sorting the board first, and that nobody had seen it."""
    if race.friendly or seat.time_ms is None:
        return []
    return [bot.strength for bot in race.bots if bot.strength and (seat.place or 0) < (bot.place or 0)]


async def _beaten_by(db: Reader, player: str) -> list[int]:
    """A win does not count while it is held."""
    sql = """
        SELECT DISTINCT strength FROM bot_wins w
        WHERE player = ? AND NOT EXISTS (SELECT 1 FROM holds WHERE game = w.game) ORDER BY strength"""
    return [row[0] for row in await db.rows(sql, player)]
