"""Version 7: recovery keys, passkeys and devices; bots, holds, reports and moderators; names that look alike."""

import json

from prism_server.platform.database.engine import with_values
from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key

_ROWS_PER_QUERY = 5_000

# `look_key` is not unique, since names that were stored before may look alike.
# A report's `reporter` is NULL if the server made it, and `closed_by` is the log's entry that dealt with it.
# Flagged results are reported and not held, so that no stored rank changes.
_CHANGES = """
ALTER TABLE players ADD COLUMN look_key TEXT NOT NULL DEFAULT '';
ALTER TABLE players ADD COLUMN bot BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN moderator BIGINT NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN name_locked BIGINT NOT NULL DEFAULT 0;
ALTER TABLE entrants ADD COLUMN look_key TEXT;
CREATE TABLE blocked_words (word TEXT PRIMARY KEY) {clustered};

ALTER TABLE tokens ADD COLUMN name TEXT;
ALTER TABLE tokens ADD COLUMN seen_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN challenge TEXT;
ALTER TABLE tokens ADD COLUMN challenge_expires_at BIGINT;
UPDATE tokens SET seen_at = created_at;
UPDATE tokens SET seen_at = (SELECT seen_at FROM players WHERE id = tokens.player)
    WHERE (SELECT COUNT(*) FROM tokens others WHERE others.player = tokens.player) = 1;
CREATE TABLE recovery_keys (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE, hash TEXT NOT NULL UNIQUE,
    created_at BIGINT NOT NULL
) {clustered};
CREATE TABLE passkeys (
    credential TEXT PRIMARY KEY, player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    origin TEXT NOT NULL, public_key TEXT NOT NULL, sign_count BIGINT NOT NULL, name TEXT,
    created_at BIGINT NOT NULL, used_at BIGINT
);
CREATE INDEX passkeys_player ON passkeys (player);

CREATE TABLE holds (
    game TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, reason TEXT NOT NULL, at BIGINT NOT NULL
) {clustered};
CREATE INDEX holds_player ON holds (player, at);
CREATE TABLE reports (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT REFERENCES games (id) ON DELETE CASCADE,
    cause TEXT NOT NULL, at BIGINT NOT NULL, reporter TEXT REFERENCES players (id) ON DELETE CASCADE,
    note TEXT, name TEXT, closed_by TEXT
);
CREATE INDEX reports_player ON reports (player);
CREATE INDEX reports_game ON reports (game);
CREATE INDEX reports_reporter ON reports (reporter, at);
CREATE INDEX reports_open ON reports (player, game) WHERE closed_by IS NULL;
CREATE TABLE moderation_log (
    id TEXT PRIMARY KEY, serial BIGINT NOT NULL UNIQUE, at BIGINT NOT NULL, by_operator BIGINT NOT NULL,
    moderator TEXT REFERENCES players (id) ON DELETE SET NULL, action TEXT NOT NULL,
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, game TEXT, note TEXT,
    was TEXT, became TEXT, undone BIGINT NOT NULL
);
CREATE INDEX moderation_log_player ON moderation_log (player, serial);
CREATE INDEX moderation_log_moderator ON moderation_log (moderator);

INSERT INTO reports (player, game, cause, at)
    SELECT r.player, r.game, 'flagged', f.finished_at FROM results r JOIN finishes f ON f.game = r.game AND f.run = 0
    WHERE r.flagged = 1 AND r.removed = 0;
DROP INDEX results_flagged;
ALTER TABLE results DROP COLUMN flagged
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
    await _key_players(tx)
    await _key_entrants(tx)
    await tx.rows("CREATE INDEX players_look ON players (look_key)")
    await tx.rows("CREATE INDEX entrants_look ON entrants (event, look_key)")


async def _key_players(tx: Tx) -> None:
    update = "UPDATE players SET look_key = column2 FROM (VALUES {rows}) keyed WHERE id = column1"
    last = ""
    while rows := await tx.rows("SELECT id, name FROM players WHERE id > ? ORDER BY id LIMIT ?", last, _ROWS_PER_QUERY):
        await with_values(tx, update, [(player, look_key(name)) for player, name in rows])
        last = rows[-1][0]


async def _key_entrants(tx: Tx) -> None:
    """Nobody joins an event that is over, so its nicknames need no key."""
    sql = """
        SELECT n.event, n.number, n.state FROM entrants n JOIN events e ON e.code = n.event
        WHERE e.due_at IS NOT NULL AND n.name_key IS NOT NULL"""
    keys = [(event, number, look_key(json.loads(state)["nickname"])) for event, number, state in await tx.rows(sql)]
    update = (
        "UPDATE entrants SET look_key = column3 FROM (VALUES {rows}) keyed WHERE event = column1 AND number = column2"
    )
    await with_values(tx, update, keys)
