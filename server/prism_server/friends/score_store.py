"""The score between any two players. Each of them has a row."""

from collections import Counter
from collections.abc import Sequence

from prism_server.friends.records import Pair
from prism_server.friends.store import touch
from prism_server.platform.database.engine import Reader, first, with_values
from prism_server.platform.database.transaction import Tx


async def between(db: Reader, player: str, other: str) -> tuple[int, int]:
    """The player's wins and losses."""
    sql = "SELECT wins, losses FROM head_to_head WHERE player = ? AND other = ?"
    wins, losses = await first(db, sql, player, other) or (0, 0)
    return wins, losses


async def of_player(db: Reader, player: str) -> dict[str, tuple[int, int]]:
    sql = "SELECT other, wins, losses FROM head_to_head WHERE player = ? ORDER BY other"
    return {other: (wins, losses) for other, wins, losses in await db.rows(sql, player)}


async def count_wins(tx: Tx, winners_and_losers: Sequence[Pair]) -> None:
    wins = Counter(winners_and_losers)
    rows = [(*pair, wins[pair], wins[pair[::-1]]) for pair in {*wins, *(pair[::-1] for pair in wins)}]
    sql = """
        INSERT INTO head_to_head VALUES {rows} ON CONFLICT (player, other)
        DO UPDATE SET wins = head_to_head.wins + excluded.wins, losses = head_to_head.losses + excluded.losses"""
    await with_values(tx, sql, rows)
    touch(tx, *(row[0] for row in rows))


async def record_answers(tx: Tx, answers: Sequence[tuple[str, str, str]]) -> set[tuple[str, str, str]]:
    """Each is a racer, the player of the ghost, and the deal. Gives those that are new."""
    sql = "INSERT INTO answered_ghosts VALUES {rows} ON CONFLICT DO NOTHING RETURNING player, other, deal"
    return {(player, other, deal) for player, other, deal in await with_values(tx, sql, answers)}
