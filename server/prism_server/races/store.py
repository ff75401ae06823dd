"""Races, each stored whole, and each player's racing state."""

from collections.abc import Container, Mapping, Sequence
from typing import NamedTuple

import msgspec

from prism_protocol import Refusal
from prism_server.games.store import PAST_GAME_COLUMNS, PastGame
from prism_server.platform import ids
from prism_server.platform.database.engine import Reader, Row, rows_for, with_values
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players.rules import is_deleted
from prism_server.players.store import player_topic
from prism_server.races.rating import PROVISIONAL_RACES, Skill
from prism_server.races.rules import Race

# A player, and the code of a race.
Seated = tuple[str, str]

# Of a row of `players`: they are in another person's record of a race.
RACED_A_PERSON = """EXISTS (
    SELECT 1 FROM seats mine JOIN race_mentions m ON m.race = mine.race AND m.player <> mine.player
    JOIN seats theirs ON theirs.player = m.player AND theirs.race = m.race WHERE mine.player = players.id)"""

ROWS_OF_A_PLAYER = [
    Rows("seats", "player, race", "player = ?"),
    Rows("bot_wins", "player, strength, game", "player = ?"),
]
OLD_MEETINGS = Rows("rated_pairs", "day, low, high", "day < ?")
# Of a slice, to read and write one.
COST_OF_A_RACE = 5

_SEAT = "race "
from_stored = msgspec.json.Decoder(Race).decode


class Racer(NamedTuple):
    """A player's rating and whereabouts. One who has never raced has no row, and these defaults."""

    skill: Skill = Skill()
    rated_races: int = 0
    rated_at: int = 0
    # The rated races in which they sorted the board.
    full_races: int = 0
    # The unfinished race that they sit in; and its deal, while they have yet to sort it.
    race: str | None = None
    racing_deal: str | None = None
    # Their place in the quick-match queue, or the seat that they have taken since. That outlasts its race.
    ticket: str | None = None

    @property
    def seat_taken(self) -> str | None:
        return self.ticket.removeprefix(_SEAT) if self.ticket and self.ticket.startswith(_SEAT) else None

    @property
    def is_provisional(self) -> bool:
        return self.full_races < PROVISIONAL_RACES


class PastSeat(NamedTuple):
    """A race that got past its countdown, by its key in the player's history, and the game that it dealt them."""

    key: str
    race: str
    game: PastGame | None
    is_placed_run: bool


def race_topic(code: str) -> str:
    return "race:" + code


async def taken_codes(db: Reader, codes: Sequence[str]) -> set[str]:
    return {row[0] for row in await db.look_up("SELECT code FROM races WHERE code IN ({keys})", codes)}


async def load(db: Reader, code: str) -> Race:
    if (race := (await load_all(db, [code])).get(code)) is None:
        raise Refusal.NO_SUCH_RACE.error()
    return race


async def load_all(db: Reader, codes: Sequence[str]) -> dict[str, Race]:
    rows = await db.look_up("SELECT code, state FROM races WHERE code IN ({keys})", codes)
    return {code: from_stored(state) for code, state in rows}


async def seating_any(db: Reader, players: Sequence[str]) -> list[Race]:
    """The unfinished races in which these players sit."""
    sql = "SELECT r.code, r.state FROM racers p JOIN races r ON r.code = p.race WHERE p.player IN ({keys})"
    states = {row[0]: row[1] for row in await rows_for(db, sql, players)}
    return [from_stored(state) for state in states.values()]


async def naming(db: Reader, player: str, limit: int) -> list[Race]:
    """Some of the races that may hold the player's id."""
    sql = "SELECT r.state FROM race_mentions m JOIN races r ON r.code = m.race WHERE m.player = ? LIMIT ?"
    return [from_stored(row[0]) for row in await db.rows(sql, player, limit)]


async def unfinished_naming(db: Reader, player: str) -> list[Race]:
    sql = """
        SELECT state FROM races WHERE due_at IS NOT NULL
        AND (SELECT 1 FROM race_mentions WHERE player = ? AND race = code) = 1"""
    return [from_stored(row[0]) for row in await db.rows(sql, player)]


async def delete_mentions(tx: Tx, player: str, races: Sequence[Race]) -> None:
    sql = "DELETE FROM race_mentions WHERE player = ? AND race IN ({keys})"
    await rows_for(tx, sql, [race.code for race in races], player)


async def raced_before(db: Reader, player: str, history_key: str, limit: int) -> dict[str, Race]:
    """By their keys in the player's history, the latest first."""
    sql = """
        SELECT s.history_key, r.state FROM seats s JOIN races r ON r.code = s.race
        WHERE s.player = ? AND s.history_key > '' AND s.history_key < ? ORDER BY s.history_key DESC LIMIT ?"""
    return {key: from_stored(state) for key, state in await db.rows(sql, player, history_key, limit)}


async def raced_in(db: Reader, player: str, game_id: str) -> list[Race]:
    sql = "SELECT r.state FROM seats s JOIN races r ON r.code = s.race WHERE s.player = ? AND s.game = ?"
    return [from_stored(row[0]) for row in await db.rows(sql, player, game_id)]


def as_stored(race: Race) -> str:
    return msgspec.json.encode(race).decode()


async def save(tx: Tx, *races: Race) -> None:
    for race in races:
        race.revision += 1
        tx.touch(race_topic(race.code))
    sql = """
        INSERT INTO races (code, due_at, unused_since, state) VALUES {rows} ON CONFLICT (code) DO UPDATE
        SET due_at = excluded.due_at, unused_since = excluded.unused_since, state = excluded.state"""
    await with_values(tx, sql, [(race.code, race.due_at, race.unused_since, as_stored(race)) for race in races])
    # JSON can have no foreign key, so this table stands in: it refuses an erased player, and lets an erasure find
    # the race. Nobody is added to a race after its countdown has begun.
    mentions = [(player, race.code) for race in races if race.is_gathering for player in race.named_players]
    await with_values(tx, "INSERT INTO race_mentions VALUES {rows} ON CONFLICT DO NOTHING", mentions)


async def delete_unused(tx: Tx, before: int, slice_: Slice) -> None:
    sql = "DELETE FROM races WHERE code IN (SELECT code FROM races WHERE unused_since < ? LIMIT ?) RETURNING code"
    codes = [row[0] for row in await tx.rows(sql, before, slice_.room_for(COST_OF_A_RACE))]
    await rows_for(tx, "DELETE FROM race_mentions WHERE race IN ({keys})", codes)
    slice_.spend(COST_OF_A_RACE * len(codes))


async def unfinished(db: Reader) -> list[Race]:
    return [from_stored(row[0]) for row in await db.rows("SELECT state FROM races WHERE due_at IS NOT NULL")]


async def due(db: Reader, now: int) -> list[str]:
    return [row[0] for row in await db.rows("SELECT code FROM races WHERE due_at <= ? ORDER BY due_at LIMIT 500", now)]


async def racers(db: Reader, players: Sequence[str]) -> dict[str, Racer]:
    sql = """
        SELECT player, mu, sigma, rated_races, rated_at, full_races, race, racing_deal, ticket FROM racers
        WHERE player IN ({keys})"""
    found = dict.fromkeys(players, Racer())
    for player, mu, sigma, *rest in await db.look_up(sql, players):
        found[player] = Racer(Skill() if mu is None else Skill(mu, sigma), *rest)
    return found


async def racer(db: Reader, player: str) -> Racer:
    return (await racers(db, [player]))[player]


async def racing_on(db: Reader, players: Sequence[str], tubes: str) -> set[str]:
    sql = "SELECT player FROM racers WHERE racing_deal = ? AND player IN ({keys})"
    return {row[0] for row in await db.look_up(sql, players, tubes)}


async def is_another_online(db: Reader, player: str, *, is_bot: bool | None) -> bool:
    """A declared bot, a person, or with None either."""
    sql = "SELECT 1 FROM presence JOIN players p ON p.id = player WHERE player <> ? AND p.bot <> ? LIMIT 1"
    return bool(await db.rows(sql, player, -1 if is_bot is None else int(not is_bot)))


async def set_skills(tx: Tx, rated: Mapping[str, Racer]) -> None:
    rows = [(player, *each.skill, each.rated_races, each.rated_at, each.full_races) for player, each in rated.items()]
    await _set(tx, ("mu", "sigma", "rated_races", "rated_at", "full_races"), rows)


async def set_tickets(tx: Tx, tickets: Mapping[str, str | None]) -> None:
    await _set(tx, ("ticket",), list(tickets.items()))


async def void_tickets(tx: Tx, tickets: Sequence[tuple[str, str]]) -> None:
    """Each is a player and the ticket that must no longer be theirs."""
    sql = "UPDATE racers SET ticket = NULL FROM (VALUES {rows}) void WHERE player = column1 AND ticket = column2"
    await with_values(tx, sql, tickets)


async def sit(tx: Tx, seats: Sequence[Seated]) -> None:
    await _set(tx, ("race", "racing_deal", "ticket"), [(player, code, None, _SEAT + code) for player, code in seats])


async def set_racing_deals(tx: Tx, tubes: Mapping[Seated, str | None]) -> None:
    await _update_seated(tx, "racing_deal = column3", [(*seated, each) for seated, each in tubes.items()])


async def unseat(tx: Tx, seats: Sequence[Seated]) -> None:
    await _update_seated(tx, "race = NULL, racing_deal = NULL", seats)


async def record_seats(tx: Tx, races: Sequence[Race], own_games: Container[str | None], now: int) -> None:
    """As their countdowns end. A game that was made for its race, one of `own_games`, lends the row its id."""
    rows = [
        (seat.player, race.code, seat.game if seat.game in own_games else _key_at(now, race.code), seat.game)
        for race in races
        for seat in race.people
        if not is_deleted(seat.player)
    ]
    await with_values(tx, "INSERT INTO seats (player, race, history_key, game) VALUES {rows}", rows)


def _key_at(moment: int, code: str) -> str:
    """Sorts after the id of a daily that begins in the same moment."""
    return f"{ids.timed_id_floor(moment)}~{code}"


async def record_placed_runs(tx: Tx, runs: Mapping[Seated, int]) -> None:
    sql = "UPDATE seats SET run = column3 FROM (VALUES {rows}) placed WHERE player = column1 AND race = column2"
    await with_values(tx, sql, [(*seated, run) for seated, run in runs.items()])


async def past_seats(db: Reader, player: str, before: str | None, limit: int) -> list[PastSeat]:
    """Newest first. With no run that was placed, the race's own game has its first finish, and a daily none."""
    sql = f"""
        SELECT s.history_key, s.race, s.run, {PAST_GAME_COLUMNS} FROM seats s LEFT JOIN games g ON g.id = s.game
        LEFT JOIN finishes f ON f.game = g.id AND f.run = COALESCE(s.run, CASE WHEN g.id = s.history_key THEN 0 END)
        WHERE s.player = ? {"" if before is None else "AND s.history_key < ?"} ORDER BY s.history_key DESC LIMIT ?"""
    rows = await db.rows(sql, player, *([] if before is None else [before]), limit)
    return [PastSeat(key, race, game[0] and PastGame(*game), run is not None) for key, race, run, *game in rows]


async def raced_by(db: Reader, player: str, limit: int) -> list[str]:
    sql = "SELECT race FROM seats WHERE player = ? ORDER BY race LIMIT ?"
    return [row[0] for row in await db.rows(sql, player, limit)]


async def who_raced(db: Reader, players: Sequence[str], code: str) -> set[str]:
    """Those who were dealt its board."""
    sql = "SELECT player FROM seats WHERE race = ? AND game IS NOT NULL AND player IN ({keys})"
    return {row[0] for row in await db.look_up(sql, players, code)}


async def count_meetings(tx: Tx, meetings: Sequence[tuple[str, ...]], more: int) -> dict[tuple[str, ...], int]:
    """Each is a day and two players in order. Count so many more races that could be rated, and give the totals."""
    sql = """
        INSERT INTO rated_pairs VALUES {rows} ON CONFLICT (day, low, high)
        DO UPDATE SET races = rated_pairs.races + excluded.races RETURNING day, low, high, races"""
    return {tuple(row[:3]): row[3] for row in await with_values(tx, sql, [(*meeting, more) for meeting in meetings])}


async def ghosts(db: Reader, pool: str, player: str, *, unplayed: bool) -> Sequence[Row]:
    """Others' recent first attempts, with their players. `pool` is a day or a size; `unplayed` keeps unknown deals."""
    sql = """
        SELECT f.game, f.player FROM finishes f JOIN players p ON p.id = f.player JOIN games g ON g.id = f.game
        WHERE f.ghost_pool = ? AND f.player <> ? AND p.private = 0 AND p.banned = 0 AND p.bot = 0
          AND NOT EXISTS (SELECT 1 FROM holds WHERE game = f.game)
          AND NOT EXISTS (SELECT 1 FROM results WHERE player = f.player AND day = f.day AND removed = 1)
          AND (? = 0 OR g.deal NOT IN (SELECT deal FROM games WHERE player = ?))
        ORDER BY f.finished_at DESC LIMIT 30"""
    return await db.rows(sql, pool, player, int(unplayed), player)


async def empty_past_pools(tx: Tx, before_day: str, limit: int) -> int:
    """Only today's pool is offered from. Days sort before the names of sizes."""
    sql = """
        UPDATE finishes SET ghost_pool = NULL
        WHERE (game, run) IN (SELECT game, run FROM finishes WHERE ghost_pool < ? LIMIT ?) RETURNING 1"""
    return len(await tx.rows(sql, before_day, limit))


async def _set(tx: Tx, columns: Sequence[str], rows: Sequence[Row]) -> None:
    """Each row is a player and the columns' values."""
    sql = f"""
        INSERT INTO racers (player, {", ".join(columns)}) VALUES {{rows}}
        ON CONFLICT (player) DO UPDATE SET {", ".join(f"{column} = excluded.{column}" for column in columns)}"""
    await _change_racers(tx, sql, rows)


async def _update_seated(tx: Tx, assignments: str, rows: Sequence[Row]) -> None:
    """Each row begins with a player and a race, and changes nothing if they sit elsewhere by now."""
    sql = f"UPDATE racers SET {assignments} FROM (VALUES {{rows}}) seated WHERE player = column1 AND race = column2"
    await _change_racers(tx, sql, rows)


async def _change_racers(tx: Tx, sql: str, rows: Sequence[Row]) -> None:
    await with_values(tx, sql, rows)
    for row in rows:
        tx.touch(player_topic(row[0]))
