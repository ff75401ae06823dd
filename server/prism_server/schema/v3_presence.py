"""Version 3: who is connected, and to which node."""

import json

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_TABLES = """
CREATE TABLE nodes (id TEXT PRIMARY KEY, beats BIGINT NOT NULL) {clustered};
CREATE TABLE presence (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, node TEXT NOT NULL, PRIMARY KEY (player, node)
) {clustered}
"""
_LOBBY_MS = 900_000


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _TABLES)
    # Nobody is connected during an upgrade, so whoever waits for a start is away until they come back.
    for code, state in await tx.rows("SELECT code, state FROM races WHERE due_at IS NOT NULL"):
        race = json.loads(state)
        if race.get("state", "lobby") in ("lobby", "countdown"):
            for seat in race["seats"]:
                if seat.get("kind", "person") == "person":
                    seat["away_since"] = race["expires_at"] - _LOBBY_MS
            await tx.rows("UPDATE races SET state = ? WHERE code = ?", json.dumps(race, separators=(",", ":")), code)
