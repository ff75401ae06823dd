"""Version 12: each player's stars, and a way to find their game on a level."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

# `stars` has a digit for each level up to the highest sorted. `stars_before` is what `last_level` had until then.
_CHANGES = """
CREATE TABLE level_stars (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    stars TEXT NOT NULL, last_level BIGINT NOT NULL, stars_before BIGINT NOT NULL
);
CREATE INDEX games_level ON games (player, deal) WHERE kind = 'level'
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
