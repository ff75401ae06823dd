"""The logs of games."""

import itertools
from collections.abc import Mapping, Sequence

from prism_server.logic.game import Action
from prism_server.storage.engine import Engine, Reader, chunks
from prism_server.storage.transaction import Tx

_GAMES_PER_QUERY = 500


def _insertion(batch: Sequence[tuple[str, Action]]) -> tuple[str, list[object]]:
    params: list[object] = []
    for game_id, action in batch:
        params.append(game_id)
        params += action
    return "INSERT INTO actions VALUES " + ",".join(["(?,?,?,?,?,?,?)"] * len(batch)), params


async def insert(tx: Tx, batch: Sequence[tuple[str, Action]]) -> set[str]:
    """Store actions in one statement, and give the games in which the number was already taken."""
    sql, params = _insertion(batch)
    stored = await tx.rows(f"{sql} ON CONFLICT DO NOTHING RETURNING game", *params)
    return {game_id for game_id, _ in batch} - {row[0] for row in stored}


async def commit(engine: Engine, batch: Sequence[tuple[str, Action]]) -> set[str]:
    """As `insert`, outside any transaction. A number is rarely taken, so the first try has no rows to carry back."""
    try:
        await engine.execute(*_insertion(batch))
    except engine.dialect.conflict:
        return await insert(Tx(engine), batch)
    return set()


async def log_of(db: Reader, game_id: str, after: int = 0) -> list[Action]:
    sql = "SELECT seq, kind, src, dst, remaining, at FROM actions WHERE game = ? AND seq > ? ORDER BY seq"
    return [Action(*row) for row in await db.rows(sql, game_id, after)]


async def gone_past(db: Reader, seqs: Mapping[str, int]) -> list[str]:
    """The games whose logs are longer than given. Asking it this way, the usual answer has no rows to carry."""
    found: list[str] = []
    for chunk in chunks(list(seqs.items()), _GAMES_PER_QUERY):
        known = ",".join(["(CAST(? AS TEXT), CAST(? AS BIGINT))"] * len(chunk))
        sql = f"""
            WITH known (game, seq) AS (VALUES {known})
            SELECT game FROM known
            WHERE EXISTS (SELECT 1 FROM actions a WHERE a.game = known.game AND a.seq > known.seq)"""
        found += [row[0] for row in await db.rows(sql, *itertools.chain.from_iterable(chunk))]
    return found
