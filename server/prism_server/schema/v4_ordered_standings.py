"""Version 4: a leaderboard can be read in its order from SQL alone."""

from prism_server.platform.database.transaction import Tx


async def upgrade(tx: Tx) -> None:
    await tx.rows("CREATE INDEX standings_order ON standings (leaderboard, entry)")
