"""Version 13: friends, blocks, duels, notices, and the score between players, which starts from the stored races."""

import json
from collections import Counter
from itertools import permutations
from typing import Any

from prism_server.platform.database.engine import with_values
from prism_server.platform.database.migrations import run_script
from prism_server.platform.database.transaction import Tx

_RACES_PER_QUERY = 500
_PLAYER = "TEXT NOT NULL REFERENCES players (id) ON DELETE CASCADE"

_CHANGES = f"""
CREATE TABLE friendships (
    player {_PLAYER}, other {_PLAYER}, mutual BIGINT NOT NULL, at BIGINT NOT NULL, PRIMARY KEY (player, other)
) {{clustered}};
CREATE INDEX friendships_other ON friendships (other);
CREATE INDEX friendships_asked ON friendships (at) WHERE mutual = 0;
CREATE TABLE blocks (player {_PLAYER}, other {_PLAYER}, PRIMARY KEY (player, other)) {{clustered}};
CREATE INDEX blocks_other ON blocks (other);
CREATE TABLE head_to_head (
    player {_PLAYER}, other {_PLAYER}, wins BIGINT NOT NULL, losses BIGINT NOT NULL, PRIMARY KEY (player, other)
) {{clustered}};
CREATE INDEX head_to_head_other ON head_to_head (other);
CREATE TABLE answered_ghosts (
    player {_PLAYER}, other {_PLAYER}, deal TEXT NOT NULL, PRIMARY KEY (player, other, deal)
) {{clustered}};
CREATE INDEX answered_ghosts_other ON answered_ghosts (other);
CREATE TABLE duels (
    player {_PLAYER}, other {_PLAYER}, game TEXT NOT NULL, deal TEXT NOT NULL, size TEXT NOT NULL,
    sent BIGINT NOT NULL, expires_at BIGINT NOT NULL, PRIMARY KEY (player, other)
) {{clustered}};
CREATE INDEX duels_other ON duels (other);
CREATE TABLE notices (
    player {_PLAYER}, other {_PLAYER}, kind TEXT NOT NULL, subject TEXT NOT NULL, id TEXT NOT NULL,
    at BIGINT NOT NULL, expires_at BIGINT NOT NULL, is_read BIGINT NOT NULL, hidden TEXT, from_stranger BIGINT NOT NULL,
    race TEXT, game TEXT, size TEXT, won BIGINT, of_duel BIGINT NOT NULL, PRIMARY KEY (player, other, kind, subject)
) {{clustered}};
CREATE INDEX notices_other ON notices (other, kind);
CREATE INDEX notices_expiry ON notices (expires_at)
"""


async def upgrade(tx: Tx) -> None:
    await run_script(tx, _CHANGES)
    wins: Counter[tuple[str, str]] = Counter()
    # Only the first race against a player's ghost on one deal counts, and only if the board was new to them.
    first_answers: dict[tuple[str, str, str], tuple[int, list[tuple[str, str]]]] = {}
    last, sql = "", "SELECT code, state FROM races WHERE code > ? ORDER BY code LIMIT ?"
    while rows := await tx.rows(sql, last, _RACES_PER_QUERY):
        for race in (json.loads(state) for _, state in rows):
            if race.get("state") != "finished" or "starts_at" not in race:
                continue
            if ghost_of := race["seats"][-1].get("ghost_of"):
                key = race["seats"][0]["player"], ghost_of, race["deal"][0]
                answer = race["starts_at"], [] if race.get("friendly") else _wins(race)
                first_answers[key] = min(answer, first_answers.get(key, answer))
            else:
                wins.update(_wins(race))
        last = rows[-1][0]
    wins.update(pair for _, pairs in first_answers.values() for pair in pairs)
    scores = [(*pair, wins[pair], wins[pair[::-1]]) for pair in {*wins, *(pair[::-1] for pair in wins)}]
    for table, values in (("head_to_head", scores), ("answered_ghosts", list(first_answers))):
        sql = f"""
            INSERT INTO {table} SELECT * FROM (VALUES {{rows}}) found WHERE column1 <> column2
            AND EXISTS (SELECT 1 FROM players WHERE id = column1)
            AND EXISTS (SELECT 1 FROM players WHERE id = column2)"""
        await with_values(tx, sql, values)


def _wins(race: dict[str, Any]) -> list[tuple[str, str]]:
    """Each is a player and one whom they placed ahead of."""
    placed = [(seat.get("ghost_of", seat["player"]), seat["place"]) for seat in race["seats"] if "place" in seat]
    return [(one, other) for (one, place), (other, behind) in permutations(placed, 2) if place < behind]
