"""Version 10: an event's games have a kind of their own, and share texts are kept as figures."""

import re

from prism_server.platform.database.engine import with_values
from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_ROWS_PER_QUERY = 2_000
_SHARE_TEXT = re.compile(r"pours(?: · (\d+) mistake)?.* streak (\d+)\n([🟩🟨🟥\n]+)")
_DIGITS = str.maketrans("🟩🟨🟥", "012", "\n")

_CHANGES = """
UPDATE games SET kind = 'event' WHERE kind = 'race' AND event IS NOT NULL;
ALTER TABLE dailies DROP COLUMN par_chance;
CREATE TABLE share_stories (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    streak BIGINT NOT NULL, undone BIGINT NOT NULL, marks TEXT NOT NULL
) {clustered}
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
    sql = "SELECT game, share FROM finishes WHERE game > ? AND run = 0 AND share IS NOT NULL ORDER BY game LIMIT ?"
    last = ""
    while rows := await tx.rows(sql, last, _ROWS_PER_QUERY):
        stories = [
            (game, int(streak), int(undone or 0), marks.translate(_DIGITS))
            for game, text in rows
            for undone, streak, marks in _SHARE_TEXT.findall(text)
        ]
        await with_values(tx, "INSERT INTO share_stories VALUES {rows}", stories)
        last = rows[-1][0]
    await tx.rows("ALTER TABLE finishes DROP COLUMN share")
