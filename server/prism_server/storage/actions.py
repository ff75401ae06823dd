"""The logs of games."""

from collections.abc import Sequence

from prism_server.logic.game import Action
from prism_server.storage.engine import Reader, rows_for
from prism_server.storage.transaction import Tx


async def insert(tx: Tx, batch: Sequence[tuple[str, Action]]) -> set[str]:
    """Store actions in one statement, and give the games in which the number was already taken."""
    params: list[object] = []
    for game_id, action in batch:
        params.append(game_id)
        params += action
    values = ",".join(["(?,?,?,?,?,?,?)"] * len(batch))
    stored = await tx.rows(f"INSERT INTO actions VALUES {values} ON CONFLICT DO NOTHING RETURNING game", *params)
    if len(stored) == len(batch):
        return set()
    return {game_id for game_id, _ in batch} - {row[0] for row in stored}


async def log_of(db: Reader, game_id: str, after: int = 0) -> list[Action]:
    sql = "SELECT seq, kind, src, dst, remaining, at FROM actions WHERE game = ? AND seq > ? ORDER BY seq"
    return [Action(*row) for row in await db.rows(sql, game_id, after)]


async def latest_seqs(db: Reader, game_ids: Sequence[str]) -> dict[str, int]:
    sql = "SELECT id, (SELECT MAX(seq) FROM actions WHERE game = games.id) FROM games WHERE id IN ({keys})"
    return {row[0]: row[1] or 0 for row in await rows_for(db, sql, game_ids)}
