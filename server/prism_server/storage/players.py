"""Players, their tokens and their device codes."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Player, RefusedError
from prism_server.logic.game import GameInfo
from prism_server.logic.names import name_key
from prism_server.logic.rating import Skill
from prism_server.logic.views import Viewer
from prism_server.storage.engine import Reader, Row, first, rows_for, value
from prism_server.storage.transaction import Tx

_DELETED = "Deleted player"
_PROFILE = "p.id, p.name, p.private, p.banned, p.mu, p.sigma, p.rated_races, p.rated_at, p.race, p.racing_deal,"
_PROFILE += " p.ticket, p.created_at, p.seen_at"


class Profile(NamedTuple):
    """`race` is the unfinished race they sit in; `racing_deal` its board, while they have yet to finish it."""

    id: str
    name: str
    private: bool
    banned: bool
    skill: Skill
    rated_races: int
    rated_at: int
    race: str | None
    racing_deal: str | None
    ticket: str | None
    created_at: int
    seen_at: int

    @property
    def player(self) -> Player:
        return Player(self.id, self.name)


def _profile(row: Row | None) -> Profile | None:
    if row is None:
        return None
    player, name, private, banned, mu, sigma, *rest = row
    return Profile(player, name, bool(private), bool(banned), Skill(mu, sigma), *rest)


async def find(db: Reader, player: str) -> Profile | None:
    return _profile(await first(db, f"SELECT {_PROFILE} FROM players p WHERE id = ?", player))


async def load(db: Reader, player: str) -> Profile:
    if profile := await find(db, player):
        return profile
    raise RefusedError("not_found", "There is no such player.")


async def by_name(db: Reader, name: str) -> Profile | None:
    return _profile(await first(db, f"SELECT {_PROFILE} FROM players p WHERE name_key = ?", name_key(name)))


async def by_token(db: Reader, token_hash: str) -> Profile | None:
    sql = f"SELECT {_PROFILE} FROM tokens t JOIN players p ON p.id = t.player WHERE t.hash = ?"
    return _profile(await first(db, sql, token_hash))


async def named(db: Reader, players: Sequence[str]) -> dict[str, Player]:
    found = {row[0]: row[1] for row in await rows_for(db, "SELECT id, name FROM players WHERE id IN ({keys})", players)}
    return {player: Player(player, found.get(player, _DELETED)) for player in players}


async def any_private(db: Reader, players: Sequence[str]) -> bool:
    return bool(await rows_for(db, "SELECT 1 FROM players WHERE private + banned > 0 AND id IN ({keys})", players))


async def stakes(db: Reader, players: Sequence[str], info: GameInfo) -> dict[str, tuple[Viewer, bool]]:
    """Each player's stake in a game's deal, and whether its owner's privacy hides the game from them."""
    sql = """
        SELECT p.id, d.game, d.revealed, d.finished_at, p.racing_deal, s.race,
               (SELECT private + banned FROM players WHERE id = ?)
        FROM players p LEFT JOIN player_days d ON d.player = p.id AND d.day = ?
        LEFT JOIN seats s ON s.player = p.id AND s.race = ? WHERE p.id IN ({keys})"""
    rows = await rows_for(db, sql, players, info.player, info.deal.day, info.race)
    return {
        player: (
            Viewer(game is not None, bool(revealed) or finished_at is not None, racing_deal == info.deal.tubes),
            bool(private) and rival is None and player != info.player,
        )
        for player, game, revealed, finished_at, racing_deal, rival, private in rows
    }


async def insert(tx: Tx, player: str, name: str, now: int) -> Profile | None:
    """None if the name is taken."""
    sql = """
        INSERT INTO players (id, name, name_key, mu, sigma, created_at, seen_at) VALUES (?,?,?,?,?,?,?)
        ON CONFLICT DO NOTHING RETURNING id"""
    if not await tx.rows(sql, player, name, name_key(name), *Skill(), now, now):
        return None
    return Profile(player, name, False, False, Skill(), 0, 0, None, None, None, now, now)


async def rename(tx: Tx, player: str, name: str) -> None:
    await tx.rows("UPDATE players SET name = ?, name_key = ? WHERE id = ?", name, name_key(name), player)


async def set_private(tx: Tx, player: str, private: bool) -> None:
    await tx.rows("UPDATE players SET private = ? WHERE id = ?", int(private), player)


async def set_banned(tx: Tx, player: str, banned: bool) -> None:
    await tx.rows("UPDATE players SET banned = ?, ticket = NULL WHERE id = ?", int(banned), player)


async def set_seen(tx: Tx, player: str, now: int) -> None:
    await tx.rows("UPDATE players SET seen_at = ? WHERE id = ?", now, player)


async def set_skill(tx: Tx, player: str, skill: Skill, now: int) -> None:
    sql = "UPDATE players SET mu = ?, sigma = ?, rated_races = rated_races + 1, rated_at = ? WHERE id = ?"
    await tx.rows(sql, *skill, now, player)


async def set_ticket(tx: Tx, player: str, ticket: str | None) -> None:
    await tx.rows("UPDATE players SET ticket = ? WHERE id = ?", ticket, player)


async def void_ticket(tx: Tx, player: str, ticket: str) -> None:
    await tx.rows("UPDATE players SET ticket = NULL WHERE id = ? AND ticket = ?", player, ticket)


async def sit(tx: Tx, player: str, race: str) -> None:
    await tx.rows("UPDATE players SET race = ?, racing_deal = NULL, ticket = NULL WHERE id = ?", race, player)


async def set_racing(tx: Tx, player: str, race: str, tubes: str | None) -> None:
    await tx.rows("UPDATE players SET racing_deal = ? WHERE id = ? AND race = ?", tubes, player, race)


async def unseat(tx: Tx, player: str, race: str) -> None:
    await tx.rows("UPDATE players SET race = NULL, racing_deal = NULL WHERE id = ? AND race = ?", player, race)


async def add_token(tx: Tx, player: str, token_hash: str, now: int) -> None:
    await tx.rows("INSERT INTO tokens VALUES (?,?,?)", token_hash, player, now)


async def count_tokens(db: Reader, player: str) -> int:
    return int(await value(db, "SELECT COUNT(*) FROM tokens WHERE player = ?", player))


async def keep_only_token(tx: Tx, player: str, token_hash: str) -> None:
    await tx.rows("DELETE FROM tokens WHERE player = ? AND hash <> ?", player, token_hash)
    await tx.rows("DELETE FROM device_codes WHERE player = ?", player)


async def set_device_code(tx: Tx, player: str, code_hash: str, expires_at: int) -> None:
    await tx.rows("DELETE FROM device_codes WHERE player = ? OR hash = ?", player, code_hash)
    await tx.rows("INSERT INTO device_codes VALUES (?,?,?)", player, code_hash, expires_at)


async def use_device_code(tx: Tx, code_hash: str, now: int) -> str | None:
    sql = "DELETE FROM device_codes WHERE hash = ? AND expires_at > ? RETURNING player"
    row = await first(tx, sql, code_hash, now)
    return None if row is None else row[0]
