"""Version 18: what spares a visit from reading a whole history. Both begin empty, and fill as players come back."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_CHANGES = """
CREATE TABLE totals (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, name TEXT NOT NULL, version BIGINT NOT NULL,
    up_to TEXT NOT NULL, state BLOB, PRIMARY KEY (player, name)
);
ALTER TABLE player_days ADD COLUMN streak BIGINT
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES.replace("BLOB", "BYTEA") if tx.dialect.has_full_alter_table else _CHANGES)
