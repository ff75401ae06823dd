"""Version 16: a rating's entry begins with whether it is provisional, which now goes by the races seen through.

All earlier races count as such, so nobody's label changes.
"""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

# An entry was "[bot ]RATING TIME PROVISIONAL PLAYER", whose first three fields have 5, 14 and 1 digits. Each takes a
# version above all that were given out, so a ranking in Redis finds that it lacks them.
_CHANGES = """
ALTER TABLE racers ADD COLUMN full_races BIGINT NOT NULL DEFAULT 0;
UPDATE racers SET full_races = rated_races WHERE rated_races > 0;
UPDATE standings SET
    entry = CASE WHEN substr(entry, 1, 4) = 'bot '
        THEN 'bot ' || substr(entry, 26, 2) || substr(entry, 5, 21) || substr(entry, 28)
        ELSE substr(entry, 22, 2) || substr(entry, 1, 21) || substr(entry, 24) END,
    version = version + (SELECT version FROM leaderboards WHERE name = 'rating')
WHERE leaderboard = 'rating';
UPDATE leaderboards SET version = 2 * version WHERE name = 'rating'
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
