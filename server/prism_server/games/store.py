"""Games, their logs and their finished runs."""

from collections.abc import AsyncIterator, Awaitable, Mapping, Sequence
from typing import NamedTuple

from prism_protocol import Player, Refusal
from prism_protocol.fields import GameKind, Mark, Size
from prism_server.games import packed_log
from prism_server.games.kinds import sql_list
from prism_server.games.mode import Start, Win
from prism_server.games.rules import Action, Deal, GameInfo, Header, mark_of
from prism_server.platform import ids
from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader, Row, first, rows_for, with_values
from prism_server.platform.database.slices import Slice
from prism_server.platform.database.transaction import Tx
from prism_server.players.store import PLAYERS

# A longer log is read in pages, so that it does not hold up the event loop. No row of `packed_logs` spans two.
ACTIONS_PER_PAGE = 500
# Of a slice, to delete a game with what hangs from it. A log's rows lie together, and so cost little.
_COST_OF_A_GAME, _COST_OF_AN_ACTION = 4, 0.1
# Of the table `games g`: the number and the time of its last action, packed or not. NULL if it has none.
LAST_SEQ, _LAST_AT = (
    f"""COALESCE((SELECT {column} FROM actions WHERE game = g.id ORDER BY seq DESC LIMIT 1),
                 (SELECT {column} FROM packed_logs WHERE game = g.id ORDER BY seq DESC LIMIT 1))"""
    for column in ("seq", "at")
)
_IS_HELD = "EXISTS (SELECT 1 FROM holds WHERE game = g.id)"
_IS_REMOVED = "EXISTS (SELECT 1 FROM results WHERE player = g.player AND day = g.day AND game = g.id AND removed = 1)"


class PastGame(NamedTuple):
    """A game, with the figures of one finished run if it has any."""

    id: str
    kind: GameKind
    size: Size | None
    day: str | None
    race: str | None
    par: int
    started_at: int
    moves: int | None
    pours: int | None
    hints: int | None
    time_ms: int | None
    event: str | None
    deal: str
    run: int
    head_start: int


# Of the tables `games g` and `finishes f`.
PAST_GAME_COLUMNS = """
    g.id, g.kind, g.size, g.day, g.race, g.par, g.started_at, f.moves, f.pours, f.hints, f.time_ms, g.event, g.deal,
    COALESCE(f.run, 0), COALESCE(f.head_start, 0)"""


def shown_run() -> str:
    """SQL for the run that stands for a game of `games g`: a retried one's best; else the first with no head start."""
    return f"""COALESCE(
        CASE WHEN g.kind IN {sql_list(lambda kind: kind.retried)}
        THEN (SELECT run FROM finishes WHERE game = g.id ORDER BY moves, pours + hints, run LIMIT 1)
        ELSE (SELECT MIN(run) FROM finishes WHERE game = g.id AND head_start = 0) END, 0)"""


def is_findable() -> str:
    """SQL for whether a profile may lead to a game of `games g`. Not on a supplied board, nor under a nickname."""
    return f"(g.size IS NOT NULL OR g.kind IN {sql_list(lambda kind: kind.deals_own_boards)}) AND g.kind <> 'event'"


def has_a_row() -> str:
    """SQL for whether a game of `games g` is listed by itself, and not as a part of its mode's row."""
    return f"g.kind NOT IN {sql_list(lambda kind: kind.has_own_rows)}"


class LogEnd(NamedTuple):
    """Where a game stands, without its board. If that is dead, `remaining` is that of the last live one."""

    par: int
    seq: int
    at: int
    remaining: int
    is_dead: bool
    clock_steps: int


class Finished(NamedTuple):
    """The figures of one finished run."""

    moves: int
    time_ms: int
    hints: int
    head_start: int


class Abandoned(NamedTuple):
    """A practice game that has expired."""

    player: str
    game: str
    day: str | None


def game_topic(game_id: str) -> str:
    """The one kind of topic whose messages have a payload: an action."""
    return "game:" + game_id


async def insert(tx: Tx, starts: Sequence[Start]) -> None:
    sql = """
        INSERT INTO games (id, player, kind, deal, par, size, day, race, started_at, event, round,
                           head_start, clock_steps, first_look)
        VALUES {rows}"""
    rows = []
    for info, unseen in starts:
        setting = info.race, info.started_at, info.event, info.round, info.head_start, info.clock_steps
        rows.append((info.id, info.player, info.kind, *info.deal, *setting, int(unseen)))
    await with_values(tx, sql, rows)


async def headers(db: Reader, game_ids: Sequence[str]) -> dict[str, Header]:
    """Of those that exist."""
    sql = f"""
        SELECT g.id, g.player, g.kind, g.deal, g.par, g.size, g.day, g.race, g.started_at, g.event, g.round,
               g.head_start, g.clock_steps, p.name, p.bot, p.private + p.banned, g.finished, {LAST_SEQ},
               {_IS_HELD}, {_IS_REMOVED}
        FROM games g JOIN {PLAYERS} p ON p.id = g.player
        WHERE g.id IN ({{keys}})"""
    found = {}
    for row in await db.look_up(sql, game_ids):
        game_id, player, kind, tubes, par, size, day, *rest, name, bot, private, finished, last_seq, held, removed = row
        info = GameInfo(game_id, player, kind, Deal(tubes, par, size, day), *rest)
        mark = _mark(bot, held, removed)
        found[game_id] = Header(
            info, Player(player, name, bool(bot)), bool(private), bool(finished), mark, last_seq=last_seq or 0
        )
    return found


async def header(db: Reader, game_id: str) -> Header:
    if (found := (await headers(db, [game_id])).get(game_id)) is None:
        raise Refusal.NO_SUCH_GAME.error()
    return found


async def marks(db: Reader, game_ids: Sequence[str]) -> dict[str, Mark | None]:
    sql = f"""
        SELECT g.id, p.bot, {_IS_HELD}, {_IS_REMOVED} FROM games g JOIN players p ON p.id = g.player
        WHERE g.id IN ({{keys}})"""
    return {game_id: _mark(*flags) for game_id, *flags in await db.look_up(sql, game_ids)}


def _mark(bot: bool, held: bool, removed: bool) -> Mark | None:
    return "removed" if removed else mark_of(bot=bot, held=held)


async def log_lengths(db: Reader, game_ids: Sequence[str]) -> dict[str, int]:
    rows = await db.look_up(f"SELECT g.id, {LAST_SEQ} FROM games g WHERE g.id IN ({{keys}})", game_ids)
    return {game_id: length or 0 for game_id, length in rows}


async def set_race(tx: Tx, game_id: str, race: str) -> None:
    await tx.rows("UPDATE games SET race = ? WHERE id = ?", race, game_id)


async def set_event(tx: Tx, game_ids: Sequence[str], event: str, round_number: int) -> None:
    await rows_for(tx, "UPDATE games SET event = ?, round = ? WHERE id IN ({keys})", game_ids, event, round_number)


async def mark_finished(tx: Tx, game_ids: Sequence[str]) -> dict[str, tuple[str | None, str | None, bool, bool]]:
    """Give each game's race and event, and whether its player had never seen the deal before, and is a bot."""
    sql = """
        UPDATE games SET finished = 1 WHERE id IN ({keys})
        RETURNING id, race, event, first_look, (SELECT bot FROM players p WHERE p.id = games.player)"""
    return {row[0]: (row[1], row[2], bool(row[3]), bool(row[4])) for row in await rows_for(tx, sql, game_ids)}


async def first_games(db: Reader, since: str, after: str, before: str, limit: int) -> tuple[str | None, int]:
    """Of the next games between two ids: the last one, and how many are their player's first since the id `since`."""
    sql = """
        SELECT MAX(id), COUNT(*) FILTER (
            WHERE (SELECT MIN(id) FROM games WHERE player = page.player AND id > ?) = page.id)
        FROM (SELECT id, player FROM games WHERE id > ? AND id < ? ORDER BY id LIMIT ?) page"""
    ((last, firsts),) = await db.rows(sql, since, after, before, limit)
    return last, firsts


async def log_ends(db: Reader, game_ids: Sequence[str]) -> dict[str, LogEnd]:
    sql = """
        SELECT g.id, g.par, COALESCE(a.seq, 0), COALESCE(a.at, g.started_at),
               COALESCE((SELECT remaining FROM actions WHERE game = g.id AND remaining IS NOT NULL
                         ORDER BY seq DESC LIMIT 1), g.par),
               a.seq IS NOT NULL AND a.remaining IS NULL, g.clock_steps,
               EXISTS (SELECT 1 FROM packed_logs WHERE game = g.id)
        FROM games g LEFT JOIN actions a ON a.game = g.id AND a.seq = (SELECT MAX(seq) FROM actions WHERE game = g.id)
        WHERE g.id IN ({keys})"""
    ends = {}
    for game, par, seq, at, left, dead, steps, is_packed in await db.look_up(sql, game_ids):
        ends[game] = LogEnd(par, seq, at, left, bool(dead), steps)
        if is_packed and (log := await log_of(db, game)):
            last_live = next((each.remaining for each in reversed(log) if each.remaining is not None), par)
            ends[game] = LogEnd(par, log[-1].seq, log[-1].at, last_live, log[-1].remaining is None, steps)
    return ends


async def already_played(db: Reader, asked: Sequence[tuple[str, str, int]]) -> set[tuple[str, str]]:
    """Each is a player, a deal's tubes and a moment. Gives the pairs of which there is a game since then."""
    sql = """
        SELECT column1, column2 FROM (VALUES {rows}) asked
        WHERE EXISTS (SELECT 1 FROM games WHERE player = column1 AND deal = column2 AND id >= column3)"""
    rows = [(player, tubes, ids.timed_id_floor(since)) for player, tubes, since in asked]
    return {(player, tubes) for player, tubes in await with_values(db, sql, rows)}


async def open_practice(db: Reader, players: Sequence[str], since: int) -> dict[str, int]:
    sql = """
        SELECT player, COUNT(*) FROM games WHERE id >= ? AND kind = 'practice' AND finished = 0 AND player IN ({keys})
        GROUP BY player"""
    return dict.fromkeys(players, 0) | {
        row[0]: row[1] for row in await db.look_up(sql, players, ids.timed_id_floor(since))
    }


async def delete_abandoned_practice(tx: Tx, before: int, slice_: Slice) -> list[Abandoned]:
    """Delete some unfinished practice games untouched since `before`. Each goes whole: its log is packed by then."""
    where = f"finished = 0 AND kind = 'practice' AND started_at < ? AND COALESCE({_LAST_AT} - g.clock_steps, 0) < ?"
    lengths = await _to_delete(tx, slice_, where, before, before - tx.clock_steps)
    sql = "DELETE FROM games WHERE id IN ({keys}) RETURNING player, id, day"
    return [Abandoned(*row) for row in await rows_for(tx, sql, list(lengths))]


async def delete_some_of(tx: Tx, player: str, _now: int, slice_: Slice) -> None:
    """Of an erased player. Nobody reads their games, so a long log can go a part at a time."""
    lengths = await _to_delete(tx, slice_, "player = ?", player)
    if slice_.left < -_COST_OF_A_GAME:
        game_id, length = lengths.popitem()
        # What the slice has no room for stays, for the next.
        kept = min(int(-slice_.left / _COST_OF_AN_ACTION), length - 1)
        await tx.rows("DELETE FROM actions WHERE game = ? AND seq > ?", game_id, kept)
    await rows_for(tx, "DELETE FROM games WHERE id IN ({keys})", list(lengths))


async def _to_delete(tx: Tx, slice_: Slice, where: str, *params: object) -> dict[str, int]:
    """Games with the lengths of their logs, up to the one that spends the slice."""
    sql = f"SELECT id, (SELECT COALESCE(MAX(seq), 0) FROM actions WHERE game = g.id) FROM games g WHERE {where} LIMIT ?"
    lengths = {}
    for game_id, length in await tx.rows(sql, *params, slice_.room_for(_COST_OF_A_GAME)):
        lengths[game_id] = length
        slice_.spend(_COST_OF_A_GAME + _COST_OF_AN_ACTION * length)
        if slice_.is_spent:
            break
    return lengths


async def has_begun_contest(db: Reader, player: str) -> bool:
    sql = f"SELECT 1 FROM games WHERE player = ? AND kind NOT IN {sql_list(lambda kind: kind.for_learning)} LIMIT 1"
    return await first(db, sql, player) is not None


async def last_played(db: Reader, player: str) -> tuple[str, int] | None:
    """Of the games that strangers may find, the one that they acted in last; and when, by the steady clock."""
    sql = f"""
        SELECT id, COALESCE({_LAST_AT}, started_at) - clock_steps AS latest
        FROM (SELECT * FROM games WHERE player = ? ORDER BY id DESC LIMIT 20) g
        WHERE {is_findable()} ORDER BY latest DESC LIMIT 1"""
    row = await first(db, sql, player)
    return None if row is None else (row[0], row[1])


async def history(
    db: Reader, player: str, before: str | None, since: str, limit: int, *, whole: bool
) -> list[PastGame]:
    """Newest first. Unless `whole`, it leaves out parts of a mode's row, and retried games that were only opened."""
    is_listed = f"AND {has_a_row()} AND (g.kind NOT IN {sql_list(lambda kind: kind.retried)} OR {LAST_SEQ} IS NOT NULL)"
    sql = f"""
        SELECT {PAST_GAME_COLUMNS}
        FROM games g LEFT JOIN finishes f ON f.game = g.id AND f.run = {shown_run()}
        WHERE g.player = ? AND g.id >= ? {"" if before is None else "AND g.id < ?"} {"" if whole else is_listed}
        ORDER BY g.id DESC LIMIT ?"""
    return [PastGame(*row) for row in await db.rows(sql, player, since, *([] if before is None else [before]), limit)]


def append_action(db: Database, game_id: str, action: Action) -> Awaitable[bool]:
    """False if its number is taken, which is how two writers to one game are settled, or if the game is gone."""
    return db.append("actions", (game_id, *action))


async def insert_actions(tx: Tx, batch: Sequence[tuple[str, Action]]) -> set[str]:
    """Give the games in which the number was already taken."""
    # PostgreSQL takes a column that has only NULLs for text.
    sql = """
        INSERT INTO actions
        SELECT column1, column2, column3, CAST(column4 AS BIGINT), CAST(column5 AS BIGINT), CAST(column6 AS BIGINT),
               column7
        FROM (VALUES {rows}) offered
        WHERE NOT EXISTS (SELECT 1 FROM packed_logs WHERE game = column1 AND seq >= column2)
        ON CONFLICT DO NOTHING RETURNING game"""
    stored = await with_values(tx, sql, [(game_id, *action) for game_id, action in batch])
    return {game_id for game_id, _ in batch} - {row[0] for row in stored}


async def log_pages(db: Reader, game_ids: Sequence[str], after: int = 0) -> AsyncIterator[dict[str, list[Action]]]:
    """Each page has the next actions of every game that has more."""
    # One statement, so that a log that is being packed is seen either before or after.
    sql = """
        SELECT * FROM (
            SELECT game, seq, kind, src, dst, remaining, at, NULL AS packed FROM actions
            UNION ALL SELECT game, seq, NULL, NULL, NULL, NULL, at, actions FROM packed_logs
        ) log WHERE seq > ? AND seq <= ? AND game IN ({keys}) ORDER BY game, seq"""
    while game_ids:
        page: dict[str, list[Action]] = {}
        end = (after // ACTIONS_PER_PAGE + 1) * ACTIONS_PER_PAGE
        for game, seq, kind, src, dst, remaining, at, packed in await db.look_up(sql, game_ids, after, end):
            if packed is None:
                page.setdefault(game, []).append(Action(seq, kind, src, dst, remaining, at))
            else:
                page.setdefault(game, []).extend(one for one in packed_log.unpack(packed, seq, at) if one.seq > after)
        yield page
        after = end
        game_ids = [game_id for game_id, actions in page.items() if actions[-1].seq == after]


async def log_of(db: Reader, game_id: str, after: int = 0) -> list[Action]:
    return [action async for page in log_pages(db, [game_id], after) for action in page.get(game_id, ())]


async def with_later_actions(db: Reader, seqs: Mapping[str, int]) -> list[str]:
    """The games whose logs are longer than given. Asked this way, the usual answer has no rows to carry."""
    sql = """
        SELECT column1 FROM (VALUES {rows}) known
        WHERE EXISTS (SELECT 1 FROM actions WHERE game = column1 AND seq > column2)
        OR EXISTS (SELECT 1 FROM packed_logs WHERE game = column1 AND seq > column2)"""
    return [row[0] for row in await with_values(db, sql, list(seqs.items()))]


async def insert_finishes(tx: Tx, wins: Sequence[Win]) -> None:
    rows = []
    for win in wins:
        info, deal, finish = win.info, win.info.deal, win.finish
        figures = finish.moves, finish.pours, finish.hints, finish.time_ms, finish.at
        # Records are kept by size and by day.
        size, day = (None, None) if finish.head_start else (deal.size, deal.day)
        rows.append(
            (info.id, finish.run, info.player, size, day, deal.par, *figures, win.ghost_pool, finish.head_start)
        )
    await with_values(tx, "INSERT INTO finishes VALUES {rows}", rows)


async def finish_of(db: Reader, game_id: str, run: int) -> Finished | None:
    sql = "SELECT moves, time_ms, hints, head_start FROM finishes WHERE game = ? AND run = ?"
    row = await first(db, sql, game_id, run)
    return None if row is None else Finished(*row)


async def sized_runs(db: Reader, player: str, after: str, limit: int) -> Sequence[Row]:
    """A row for each run of the next games of a size. Its size is None if it is unfinished or had a head start."""
    sql = """
        SELECT g.id, f.size, g.deal, f.moves - f.par, f.hints, f.time_ms, g.first_look = 1 AND f.run = 0
        FROM (SELECT id, deal, first_look FROM games WHERE player = ? AND id > ? AND size IS NOT NULL
              ORDER BY id LIMIT ?) g
        LEFT JOIN finishes f ON f.game = g.id ORDER BY g.id"""
    return await db.rows(sql, player, after, limit)
