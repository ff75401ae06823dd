"""Rows written straight into SQLite, where playing them in would take hours."""

import time

from prism_server.platform import ids


def insert_players(db, people, signed_in=None):
    """Each one's name is their id. So is their token, which only the first `signed_in` have, if that is given."""
    now = time.time_ns() // 10**6
    db.executemany(
        "INSERT INTO players (id, name, name_key, look_key, ranking_key, has_results, created_at, seen_at)"
        " VALUES (?1, ?1, ?1, ?1, ?1, 1, ?2, ?2)",
        ((person, now) for person in people),
    )
    tokens = ((ids.digest(person), person, now) for person in people[:signed_in])
    db.executemany("INSERT INTO tokens (hash, player, created_at, seen_at) VALUES (?1, ?2, ?3, ?3)", tokens)
