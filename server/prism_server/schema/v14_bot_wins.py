"""Version 14: the games in which each player beat each house bot."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_CHANGES = """
CREATE TABLE bot_wins (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    strength BIGINT NOT NULL, game TEXT NOT NULL, PRIMARY KEY (player, strength, game)
) {clustered}
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
