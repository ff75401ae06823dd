"""The games that a profile lists."""

from prism_server.games.store import IS_FINDABLE, PAST_GAME_COLUMNS, SHOWN_RUN, PastGame
from prism_server.platform.database.engine import Reader
from prism_server.watching import limits


async def latest_finished(db: Reader, player: str, since: str, limit: int) -> list[PastGame]:
    """Games that were sorted with no head start, newest first. A Rush has a row of its own for all its boards."""
    sql = f"""
        SELECT {PAST_GAME_COLUMNS}
        FROM (SELECT * FROM games WHERE player = ? AND id >= ? AND kind <> 'rush' ORDER BY id DESC LIMIT ?) g
        JOIN finishes f ON f.game = g.id AND f.run = {SHOWN_RUN}
        WHERE {IS_FINDABLE} AND f.head_start = 0 ORDER BY g.id DESC LIMIT ?"""
    return [PastGame(*row) for row in await db.rows(sql, player, since, limits.PROFILE_GAMES_SEARCHED, limit)]
