"""Version 2: nothing outlives its player. Foreign keys are added, and what erasures left behind is cleared."""

import json
import re
from typing import Any

from prism_server.platform import ids
from prism_server.platform.database.engine import rows_for, value, with_values
from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_RACES_PER_QUERY = 500

# What only races use moves out of `players`, and a leaderboard is no longer called a board.
_RESHAPE = """
CREATE TABLE racers (
    player TEXT PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    mu DOUBLE PRECISION, sigma DOUBLE PRECISION, rated_races BIGINT NOT NULL DEFAULT 0,
    rated_at BIGINT NOT NULL DEFAULT 0, race TEXT, racing_deal TEXT, ticket TEXT
) {clustered};
INSERT INTO racers SELECT id, mu, sigma, rated_races, rated_at, race, racing_deal, ticket FROM players
    WHERE rated_races > 0 OR race IS NOT NULL;
ALTER TABLE players RENAME COLUMN has_finished TO has_results;
UPDATE players SET has_results = 1 WHERE rated_races > 0;
ALTER TABLE players DROP COLUMN mu;
ALTER TABLE players DROP COLUMN sigma;
ALTER TABLE players DROP COLUMN rated_races;
ALTER TABLE players DROP COLUMN rated_at;
ALTER TABLE players DROP COLUMN race;
ALTER TABLE players DROP COLUMN racing_deal;
ALTER TABLE players DROP COLUMN ticket;

CREATE TABLE race_mentions (
    player TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE, race TEXT NOT NULL, PRIMARY KEY (player, race)
) {clustered};
CREATE INDEX rated_pairs_low ON rated_pairs (low);
CREATE INDEX rated_pairs_high ON rated_pairs (high);

ALTER TABLE boards RENAME TO leaderboards;
ALTER TABLE standings RENAME COLUMN board TO leaderboard;
CREATE TABLE removed_standings (
    leaderboard TEXT NOT NULL, version BIGINT NOT NULL, fingerprint TEXT NOT NULL, PRIMARY KEY (leaderboard, version)
) {clustered};
DELETE FROM standings WHERE entry IS NULL;
UPDATE changes SET topics = ''
"""

# By table, each column and what it refers to. A table comes after those that it refers to.
_REFERENCES = {
    "tokens": {"player": ("players", "id")},
    "device_codes": {"player": ("players", "id")},
    "player_days": {"player": ("players", "id")},
    "games": {"player": ("players", "id")},
    "actions": {"game": ("games", "id")},
    "finishes": {"game": ("games", "id")},
    "results": {"player": ("players", "id")},
    "standings": {"player": ("players", "id")},
    "seats": {"player": ("players", "id")},
    "rated_pairs": {"low": ("players", "id"), "high": ("players", "id")},
    "group_members": {"player": ("players", "id"), "code": ("friend_groups", "code")},
}


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _RESHAPE)
    for table, references in _REFERENCES.items():
        constraints = []
        for column, (parent, key) in references.items():
            await tx.rows(
                f"DELETE FROM {table} WHERE NOT EXISTS (SELECT 1 FROM {parent} p WHERE p.{key} = {table}.{column})"
            )
            constraints.append(f"FOREIGN KEY ({column}) REFERENCES {parent} ({key}) ON DELETE CASCADE")
        await _add_constraints(tx, table, constraints)
    await tx.rows("DELETE FROM friend_groups WHERE code NOT IN (SELECT code FROM group_members)")
    last = ""
    while rows := await tx.rows(
        "SELECT code, state FROM races WHERE code > ? ORDER BY code LIMIT ?", last, _RACES_PER_QUERY
    ):
        await _index_races(tx, [json.loads(state) for _, state in rows])
        last = rows[-1][0]


async def _add_constraints(tx: Tx, table: str, constraints: list[str]) -> None:
    if tx.dialect.has_full_alter_table:
        await tx.rows(f"ALTER TABLE {table} " + ", ".join(f"ADD {constraint}" for constraint in constraints))
        return
    # SQLite's way: make the table anew, copy its rows, and make its indexes again.
    definition = await value(tx, "SELECT sql FROM sqlite_master WHERE name = ?", table)
    indexes = await tx.rows("SELECT sql FROM sqlite_master WHERE tbl_name = ? AND type = 'index' AND sql <> ''", table)
    columns, options = re.findall(r"\((.*)\)(.*)", definition, re.DOTALL)[0]
    await tx.rows(f"CREATE TABLE rebuilt ({columns.rstrip()}, {', '.join(constraints)}){options}")
    await tx.rows(f"INSERT INTO rebuilt SELECT * FROM {table}")
    await tx.rows(f"DROP TABLE {table}")
    await tx.rows(f"ALTER TABLE rebuilt RENAME TO {table}")
    for (index,) in indexes:
        await tx.rows(index)


async def _index_races(tx: Tx, races: list[dict[str, Any]]) -> None:
    """Record which players each race names, and give those who have been erased an id that leads to nobody."""
    named = {race["code"]: _players_in(race) for race in races}
    everyone = list(set().union(*named.values()))
    existing = {row[0] for row in await rows_for(tx, "SELECT id FROM players WHERE id IN ({keys})", everyone)}
    mentions = [(player, code) for code, players in named.items() for player in players & existing]
    await with_values(tx, "INSERT INTO race_mentions VALUES {rows}", mentions)
    for race in races:
        if erased := named[race["code"]] - existing:
            for seat in race.get("seats", []):
                if seat.get("ghost_of") in erased and race.get("state") == "finished":
                    seat.pop("script", None)
            state = json.dumps(race, separators=(",", ":"))
            for player in erased:
                state = state.replace(f'"{player}"', f'"deleted-{ids.random_id()}"')
            await tx.rows("UPDATE races SET state = ? WHERE code = ?", state, race["code"])


def _players_in(race: dict[str, Any]) -> set[str]:
    seated = (seat.get("ghost_of", seat["player"]) for seat in race.get("seats", []) if seat.get("kind") != "bot")
    return set(filter(None, [*seated, *race.get("invited", []), race.get("host")]))
