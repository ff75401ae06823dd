"""The games that a profile lists."""

from prism_server.games.store import IS_FINDABLE, PAST_GAME_COLUMNS, PastGame
from prism_server.platform.database.engine import Reader
from prism_server.watching import limits


async def latest_results(db: Reader, player: str) -> list[PastGame]:
    """Games that were sorted or raced, newest first."""
    sql = f"""
        SELECT {PAST_GAME_COLUMNS}
        FROM (SELECT * FROM games WHERE player = ? ORDER BY id DESC LIMIT ?) g
        LEFT JOIN finishes f ON f.game = g.id AND f.run = 0
        WHERE {IS_FINDABLE} AND (f.game IS NOT NULL OR g.race IS NOT NULL) ORDER BY g.id DESC LIMIT ?"""
    # One more than is shown, since the newest may be of a race that is still being run.
    rows = await db.rows(sql, player, limits.PROFILE_GAMES_SEARCHED, limits.PROFILE_RESULTS + 1)
    return [PastGame(*row) for row in rows]
