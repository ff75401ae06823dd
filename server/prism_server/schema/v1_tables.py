"""Version 1: the first tables."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

# Times are milliseconds since the epoch, and flags are 0 or 1.
_TABLES = """
CREATE TABLE players (
    id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE,
    private BIGINT NOT NULL DEFAULT 0, banned BIGINT NOT NULL DEFAULT 0, has_finished BIGINT NOT NULL DEFAULT 0,
    mu DOUBLE PRECISION NOT NULL, sigma DOUBLE PRECISION NOT NULL,
    rated_races BIGINT NOT NULL DEFAULT 0, rated_at BIGINT NOT NULL DEFAULT 0,
    race TEXT, racing_deal TEXT, ticket TEXT, created_at BIGINT NOT NULL, seen_at BIGINT NOT NULL
) {clustered};
CREATE INDEX players_idle ON players (seen_at) WHERE has_finished = 0 AND banned = 0;
CREATE TABLE tokens (hash TEXT PRIMARY KEY, player TEXT NOT NULL, created_at BIGINT NOT NULL) {clustered};
CREATE INDEX tokens_player ON tokens (player);
CREATE TABLE device_codes (player TEXT PRIMARY KEY, hash TEXT NOT NULL UNIQUE, expires_at BIGINT NOT NULL);

CREATE TABLE dailies (
    day TEXT PRIMARY KEY, size TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    par_chance DOUBLE PRECISION NOT NULL, finishes BIGINT NOT NULL DEFAULT 0
);
CREATE TABLE player_days (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT, revealed BIGINT NOT NULL DEFAULT 0,
    finished_at BIGINT, on_par BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) {clustered};

CREATE TABLE games (
    id TEXT PRIMARY KEY, player TEXT NOT NULL, kind TEXT NOT NULL, deal TEXT NOT NULL, par BIGINT NOT NULL,
    size TEXT, day TEXT, race TEXT, started_at BIGINT NOT NULL,
    first_look BIGINT NOT NULL, finished BIGINT NOT NULL DEFAULT 0
) {clustered};
CREATE INDEX games_player ON games (player, id);
CREATE INDEX games_abandoned ON games (started_at) WHERE finished = 0 AND kind = 'practice';
CREATE TABLE actions (
    game TEXT NOT NULL, seq BIGINT NOT NULL, kind TEXT NOT NULL, src BIGINT, dst BIGINT, remaining BIGINT,
    at BIGINT NOT NULL, PRIMARY KEY (game, seq)
) {clustered};
CREATE TABLE finishes (
    game TEXT NOT NULL, run BIGINT NOT NULL, player TEXT NOT NULL, size TEXT, day TEXT, par BIGINT NOT NULL,
    moves BIGINT NOT NULL, pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL,
    finished_at BIGINT NOT NULL, share TEXT, ghost_pool TEXT, PRIMARY KEY (game, run)
) {clustered};
CREATE INDEX finishes_player ON finishes (player);
CREATE INDEX finishes_ghosts ON finishes (ghost_pool, finished_at) WHERE ghost_pool IS NOT NULL;

CREATE TABLE results (
    player TEXT NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, par BIGINT NOT NULL, moves BIGINT NOT NULL,
    pours BIGINT NOT NULL, hints BIGINT NOT NULL, time_ms BIGINT NOT NULL, serial BIGINT NOT NULL,
    flagged BIGINT NOT NULL, removed BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (player, day)
) {clustered};
CREATE INDEX results_flagged ON results (day, serial) WHERE flagged = 1 AND removed = 0;
CREATE TABLE departures (
    day TEXT NOT NULL, move BIGINT NOT NULL, tubes TEXT NOT NULL, src BIGINT NOT NULL, dst BIGINT NOT NULL,
    players BIGINT NOT NULL, PRIMARY KEY (day, move, tubes, src, dst)
) {clustered};
CREATE TABLE boards (name TEXT PRIMARY KEY, version BIGINT NOT NULL) {clustered};
CREATE TABLE standings (
    player TEXT NOT NULL, board TEXT NOT NULL, entry TEXT, version BIGINT NOT NULL, PRIMARY KEY (player, board)
) {clustered};
CREATE INDEX standings_changes ON standings (board, version);

CREATE TABLE races (code TEXT PRIMARY KEY, due_at BIGINT, state TEXT NOT NULL);
CREATE INDEX races_due ON races (due_at) WHERE due_at IS NOT NULL;
CREATE TABLE seats (player TEXT NOT NULL, race TEXT NOT NULL, PRIMARY KEY (player, race)) {clustered};
CREATE TABLE rated_pairs (
    day TEXT NOT NULL, low TEXT NOT NULL, high TEXT NOT NULL, races BIGINT NOT NULL, PRIMARY KEY (day, low, high)
) {clustered};

CREATE TABLE friend_groups (code TEXT PRIMARY KEY, name TEXT NOT NULL);
CREATE TABLE group_members (code TEXT NOT NULL, player TEXT NOT NULL, PRIMARY KEY (code, player)) {clustered};
CREATE INDEX group_members_player ON group_members (player);

CREATE TABLE changes (id BIGINT PRIMARY KEY, node TEXT NOT NULL, topics TEXT NOT NULL) {clustered}
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _TABLES)
