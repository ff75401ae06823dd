"""Version 17: tables for old logs and old standings. They begin empty, and nodes fill them in the background."""

from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_TABLES = """
CREATE TABLE packed_logs (
    game TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE, seq BIGINT NOT NULL, at BIGINT NOT NULL,
    actions BLOB NOT NULL, PRIMARY KEY (game, seq)
) {clustered};
CREATE TABLE packed_standings (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, week TEXT NOT NULL, entries BLOB NOT NULL,
    PRIMARY KEY (week, player)
) {clustered};
CREATE INDEX packed_standings_player ON packed_standings (player, week);
ALTER TABLE leaderboards ADD COLUMN packed BIGINT NOT NULL DEFAULT 0
"""
# The key (game, seq) goes on refusing a number whose row has been packed.
_IS_PACKED = "EXISTS (SELECT 1 FROM packed_logs WHERE game = NEW.game AND seq >= NEW.seq)"
_SQLITE_TRIGGER = f"""
CREATE TRIGGER actions_packed BEFORE INSERT ON actions WHEN {_IS_PACKED}
BEGIN SELECT RAISE(ABORT, 'that action is packed'); END"""
_POSTGRES_FUNCTION = f"""
CREATE OR REPLACE FUNCTION refuse_packed_action() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF {_IS_PACKED} THEN RAISE unique_violation USING MESSAGE = 'that action is packed'; END IF;
    RETURN NULL;
END $$"""
# After, since an insert may wait at the key for the very transaction that packs its number.
_POSTGRES_TRIGGER = """
CREATE TRIGGER actions_packed AFTER INSERT ON actions FOR EACH ROW EXECUTE FUNCTION refuse_packed_action()"""


async def upgrade(tx: Tx) -> None:
    if tx.dialect.has_full_alter_table:
        await run_script(tx, _TABLES.replace("BLOB", "BYTEA"))
        await tx.rows(_POSTGRES_FUNCTION)
        await tx.rows(_POSTGRES_TRIGGER)
    else:
        await run_script(tx, _TABLES)
        await tx.rows(_SQLITE_TRIGGER)
