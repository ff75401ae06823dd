"""Version 4: a leaderboard can be read in its order from SQL alone, and actions take less room on PostgreSQL."""

from prism_server.platform.database.transaction import Tx

_SMALL_COLUMNS = "seq", "src", "dst", "remaining"


async def upgrade(tx: Tx) -> None:
    await tx.rows("CREATE INDEX standings_order ON standings (leaderboard, entry)")
    # SQLite stores each number in as few bytes as it needs anyway.
    if tx.dialect.has_full_alter_table:
        await tx.rows("ALTER TABLE actions " + ", ".join(f"ALTER {column} TYPE SMALLINT" for column in _SMALL_COLUMNS))
