"""Version 8: drills, the mistakes that return as drills, each game's mistakes by kind, and head starts."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

# `drills` has each player's rating and latest drill. `src` and `dst` are their answer, once there is one.
# A returning mistake has the deal of the game that it was made in, and none if that was a drill.
# `tallies` is filled from the logs when a player asks, so games from before this step count too.
_CHANGES = """
ALTER TABLE games ADD COLUMN head_start BIGINT NOT NULL DEFAULT 0;
CREATE TABLE drills (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, rating BIGINT NOT NULL, answered BIGINT NOT NULL,
    id TEXT NOT NULL, tubes TEXT NOT NULL, fewest BIGINT NOT NULL, why TEXT NOT NULL, difficulty BIGINT,
    src BIGINT, dst BIGINT, rating_change BIGINT
) {clustered};
CREATE TABLE returning_mistakes (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, tubes TEXT NOT NULL, why TEXT NOT NULL,
    due_at BIGINT NOT NULL, deal TEXT, size TEXT, day TEXT, PRIMARY KEY (player, tubes)
) {clustered};
CREATE TABLE tallies (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    blocks BIGINT NOT NULL, split BIGINT NOT NULL, second_floor BIGINT NOT NULL, left_floor BIGINT NOT NULL,
    blocks_cost BIGINT NOT NULL, split_cost BIGINT NOT NULL, second_floor_cost BIGINT NOT NULL,
    left_floor_cost BIGINT NOT NULL
) {clustered}
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
