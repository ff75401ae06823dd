"""Version 19: the work that erasures, bans and the like have yet to do."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_CHANGES = """
CREATE TABLE chores (
    serial BIGINT PRIMARY KEY, kind TEXT NOT NULL, player TEXT REFERENCES players (id) ON DELETE CASCADE,
    detail TEXT NOT NULL, reached TEXT NOT NULL, slices BIGINT NOT NULL
) {clustered};
CREATE INDEX chores_player ON chores (player, kind)
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
