"""Each player's stars, in one row however many they have, and their games on levels."""

from collections.abc import Mapping, Sequence

from prism_server.games import limits as game_limits
from prism_server.games.store import LAST_SEQ
from prism_server.levels.rules import Progress
from prism_server.platform.database.engine import Reader, with_values
from prism_server.platform.database.transaction import Tx


async def progress_of(db: Reader, players: Sequence[str]) -> dict[str, Progress]:
    sql = "SELECT player, stars, last_level, stars_before FROM level_stars WHERE player IN ({keys})"
    return dict.fromkeys(players, Progress()) | {row[0]: Progress(*row[1:]) for row in await db.look_up(sql, players)}


async def progress(db: Reader, player: str) -> Progress:
    return (await progress_of(db, [player]))[player]


async def record_wins(tx: Tx, wins: Mapping[str, tuple[int, int]]) -> None:
    """By player, a level and the stars that they have earned on it."""
    before = await progress_of(tx, list(wins))
    sql = """
        INSERT INTO level_stars VALUES {rows} ON CONFLICT (player)
        DO UPDATE SET stars = excluded.stars, last_level = excluded.last_level, stars_before = excluded.stars_before"""
    await with_values(tx, sql, [(player, *before[player].after_win(*win)) for player, win in wins.items()])


async def games_on(db: Reader, pairs: Sequence[tuple[str, str]]) -> dict[tuple[str, str], str]:
    """For pairs of a player and a level's tubes, their game. One whose log is full no longer counts as theirs."""
    sql = f"""
        SELECT column1, column2, id FROM (
            SELECT column1, column2,
                   (SELECT MAX(id) FROM games WHERE kind = 'level' AND player = column1 AND deal = column2) AS id
            FROM (VALUES {{rows}}) asked) g
        WHERE id IS NOT NULL AND COALESCE({LAST_SEQ}, 0) < {game_limits.ACTIONS_PER_GAME}"""
    return {(player, tubes): game for player, tubes, game in await with_values(db, sql, pairs)}


async def game_on(db: Reader, player: str, tubes: str) -> str | None:
    return (await games_on(db, [(player, tubes)])).get((player, tubes))
