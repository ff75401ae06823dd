"""The games that a profile lists."""

from prism_server.games.store import PAST_GAME_COLUMNS, PastGame, has_a_row, is_findable, shown_run
from prism_server.platform.database.engine import Reader
from prism_server.watching import limits


async def latest_finished(db: Reader, player: str, since: str, limit: int) -> list[PastGame]:
    """Games that were sorted with no head start, newest first."""
    sql = f"""
        SELECT {PAST_GAME_COLUMNS}
        FROM (SELECT * FROM games g WHERE player = ? AND id >= ? AND {has_a_row()} ORDER BY id DESC LIMIT ?) g
        JOIN finishes f ON f.game = g.id AND f.run = {shown_run()}
        WHERE {is_findable()} AND f.head_start = 0 ORDER BY g.id DESC LIMIT ?"""
    return [PastGame(*row) for row in await db.rows(sql, player, since, limits.PROFILE_GAMES_SEARCHED, limit)]
