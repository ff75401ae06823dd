"""Version 15: Rush, and the time that a daily counts as. An older result has none, and keeps its real time."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_CHANGES = """
CREATE TABLE rushes (
    id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, number BIGINT NOT NULL, day TEXT NOT NULL,
    started_at BIGINT NOT NULL, ends_at BIGINT NOT NULL, best_before BIGINT NOT NULL, game TEXT NOT NULL,
    board BIGINT NOT NULL, score BIGINT NOT NULL, mistakes BIGINT NOT NULL, outage_ms BIGINT NOT NULL,
    finished BIGINT NOT NULL, removed BIGINT NOT NULL, lifted_day TEXT, lifted_from_ms BIGINT, lifted_to_ms BIGINT
) {clustered};
CREATE UNIQUE INDEX rushes_player ON rushes (player, number);
CREATE INDEX rushes_history ON rushes (player, id);
CREATE INDEX rushes_best ON rushes (player, score) WHERE finished = 1;
CREATE INDEX rushes_removed ON rushes (player) WHERE removed = 1;
CREATE INDEX rushes_running ON rushes (ends_at) WHERE finished = 0;
CREATE TABLE rush_boards (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    rush TEXT NOT NULL REFERENCES rushes (id) ON DELETE CASCADE, number BIGINT NOT NULL,
    points BIGINT NOT NULL, mistakes BIGINT NOT NULL
) {clustered};
CREATE UNIQUE INDEX rush_boards_rush ON rush_boards (rush, number);
ALTER TABLE results ADD COLUMN counted_ms BIGINT
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
