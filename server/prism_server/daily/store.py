"""The daily boards, how far each player got with them, and the ranked results."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from prism_protocol.fields import GameKind
from prism_server.daily.rules import PlayerDay, Result
from prism_server.daily.share import Story
from prism_server.daily.streak import FinishedDay, FinishedDays, counted
from prism_server.games.rules import Deal, Departure, GameInfo
from prism_server.platform import days, ids
from prism_server.platform.database.engine import Reader, Row, first, rows_for, value, with_values
from prism_server.platform.database.slices import Rows
from prism_server.platform.database.transaction import Tx
from prism_solver import format_board, parse_board

ROWS_OF_A_PLAYER = [Rows(table, "player, day", "player = ?") for table in ("results", "player_days")]


class DayRun(NamedTuple):
    """A game on a day's board, with the figures of a run that had no head start, if there is one."""

    game: str
    day: str
    kind: GameKind
    finished: int
    head_start: int
    par: int
    moves: int | None
    hints: int | None
    time_ms: int | None
    # By this game or another.
    kept_streak: bool


async def deal_of(db: Reader, day: str) -> Deal | None:
    row = await first(db, "SELECT deal, par, size, day FROM dailies WHERE day = ?", day)
    return None if row is None else Deal(*row)


async def keep_first_deal(tx: Tx, deal: Deal) -> Deal:
    """Store a day's deal unless another node got there first; give the one that stands."""
    await tx.rows("INSERT INTO dailies (deal, par, size, day) VALUES (?,?,?,?) ON CONFLICT DO NOTHING", *deal)
    return await deal_of(tx, deal.day or "") or deal


async def ranked_finishes(db: Reader, day: str) -> int:
    return int(await value(db, "SELECT finishes FROM dailies WHERE day = ?", day))


async def next_serials(tx: Tx, day: str, count: int) -> range:
    last = await value(tx, "UPDATE dailies SET finishes = finishes + ? WHERE day = ? RETURNING finishes", count, day)
    return range(last - count + 1, last + 1)


async def player_days(db: Reader, players: Sequence[str], day: str) -> dict[str, PlayerDay]:
    sql = "SELECT player, game, revealed, finished_at FROM player_days WHERE day = ? AND player IN ({keys})"
    rows = await db.look_up(sql, players, day)
    found = {player: PlayerDay(game, bool(revealed), at is not None) for player, game, revealed, at in rows}
    return dict.fromkeys(players, PlayerDay()) | found


async def player_day(db: Reader, player: str, day: str) -> PlayerDay:
    return (await player_days(db, [player], day))[player]


async def days_of_deals(db: Reader, dealt: Sequence[tuple[str, Deal]]) -> dict[tuple[str, str | None], PlayerDay]:
    """By player and day, how far each has got with the day of their deal. Nowhere, if it is no day's."""
    found = {(player, deal.day): PlayerDay() for player, deal in dealt}
    for day in {deal.day for _, deal in dealt if deal.day is not None}:
        states = await player_days(db, [player for player, deal in dealt if deal.day == day], day)
        found.update(((player, day), state) for player, state in states.items())
    return found


async def ranking_states(db: Reader, players: Sequence[str], day: str) -> dict[str, tuple[bool, bool | None]]:
    """Whether each has given up that day's rank, and whether their result was removed (None if they had none)."""
    sql = """
        SELECT d.player, d.revealed, r.removed
        FROM player_days d LEFT JOIN results r ON r.player = d.player AND r.day = d.day
        WHERE d.day = ? AND d.player IN ({keys})"""
    rows = await db.look_up(sql, players, day)
    found = {player: (bool(revealed), None if removed is None else bool(removed)) for player, revealed, removed in rows}
    return {player: found.get(player, (False, None)) for player in players}


async def insert_stories(tx: Tx, by_game: Mapping[str, Story]) -> None:
    sql = "INSERT INTO share_stories VALUES {rows} ON CONFLICT DO NOTHING"
    await with_values(tx, sql, [(game, *each) for game, each in by_game.items()])


async def set_story_streaks(tx: Tx, streaks: Sequence[tuple[str, int, int]]) -> None:
    """Each is a player, a moment, and the streak that all they have sorted since then is to tell of."""
    sql = """
        UPDATE share_stories SET streak = mended.streak FROM (
            SELECT f.game, f.run, column3 AS streak FROM (VALUES {rows}) asked
            JOIN finishes f ON f.player = column1 AND f.finished_at >= column2
        ) mended WHERE share_stories.game = mended.game AND share_stories.run = mended.run"""
    await with_values(tx, sql, streaks)


async def stories(db: Reader, game_ids: Sequence[str]) -> dict[str, tuple[Story, int, int, int]]:
    """Each with the pours, hints and time of its finish."""
    sql = """
        SELECT s.game, s.streak, s.undone, s.marks, s.run, f.pours, f.hints, f.time_ms
        FROM share_stories s JOIN finishes f ON f.game = s.game AND f.run = s.run WHERE s.game IN ({keys})"""
    return {row[0]: (Story(*row[1:5]), row[5], row[6], row[7]) for row in await db.look_up(sql, game_ids)}


async def set_games(tx: Tx, games: Sequence[GameInfo]) -> None:
    sql = """
        INSERT INTO player_days (player, day, game) VALUES {rows}
        ON CONFLICT (player, day) DO UPDATE SET game = excluded.game"""
    await with_values(tx, sql, [(info.player, info.deal.day, info.id) for info in games])


async def reveal(tx: Tx, player: str, day: str) -> None:
    sql = """
        INSERT INTO player_days (player, day, revealed) VALUES (?,?,1)
        ON CONFLICT (player, day) DO UPDATE SET revealed = 1"""
    await tx.rows(sql, player, day)


async def mark_finished(tx: Tx, by_player: Mapping[str, FinishedDays]) -> None:
    sql = """
        INSERT INTO player_days (player, day, finished_at, streak) VALUES {rows}
        ON CONFLICT (player, day) DO UPDATE SET finished_at = excluded.finished_at, streak = excluded.streak"""
    rows = [(player, day, *each) for player, finished in by_player.items() for day, each in finished.items()]
    await with_values(tx, sql, rows)


async def finished_days_of(db: Reader, players: Sequence[str], since: str = "") -> dict[str, FinishedDays]:
    """By player, the dailies that they have finished in time, from that day on."""
    sql = """
        SELECT player, day, finished_at, streak FROM player_days
        WHERE day >= ? AND finished_at IS NOT NULL AND player IN ({keys})"""
    found: dict[str, FinishedDays] = {player: {} for player in players}
    uncounted: dict[str, dict[str, int]] = {}
    for player, day, at, streak in await db.look_up(sql, players, since):
        found[player][day] = FinishedDay(at, streak)
        if streak is None:
            uncounted[player] = {}
    # Days that were finished before streaks were stored.
    for player, day, at, _ in await db.look_up(sql, list(uncounted), ""):
        uncounted[player][day] = at
    return found | {player: counted(times, since) for player, times in uncounted.items()}


async def finished_days(db: Reader, player: str, since: str = "") -> FinishedDays:
    return (await finished_days_of(db, [player], since))[player]


async def revealed_days(db: Reader, player: str) -> list[str]:
    sql = "SELECT day FROM player_days WHERE player = ? AND revealed = 1 ORDER BY day"
    return [row[0] for row in await db.rows(sql, player)]


async def day_runs(db: Reader, player: str, after: str, limit: int) -> Sequence[Row]:
    """A `DayRun` for each run of the next games on days' boards."""
    sql = """
        SELECT g.id, g.day, g.kind, g.finished, g.head_start, g.par, f.moves, f.hints, f.time_ms,
               d.finished_at IS NOT NULL
        FROM (SELECT * FROM games WHERE player = ? AND id > ? AND day IS NOT NULL ORDER BY id LIMIT ?) g
        LEFT JOIN finishes f ON f.game = g.id AND f.head_start = 0
        LEFT JOIN player_days d ON d.player = g.player AND d.day = g.day ORDER BY g.id"""
    return await db.rows(sql, player, after, limit)


async def game_of_day(db: Reader, player: str, day: str) -> str | None:
    """The one that the calendar has, of those that began since that day did."""
    sql = """
        SELECT player, finished, kind = 'daily', id FROM games g WHERE day = ? AND id >= ?
        AND (head_start = 0 OR EXISTS (SELECT 1 FROM finishes WHERE game = g.id AND head_start = 0))
        AND player IN ({keys})"""
    rows = await db.look_up(sql, [player], day, ids.timed_id_floor(days.start_of(day)))
    return max(map(tuple, rows))[-1] if rows else None


async def insert_results(tx: Tx, results: Sequence[Result]) -> None:
    sql = "INSERT INTO results (day, player, game, par, moves, pours, hints, time_ms, counted_ms, serial) VALUES {rows}"
    await with_values(tx, sql, [result[:-1] for result in results])


async def results_of(db: Reader, players: Sequence[str], first_day: str, last_day: str) -> dict[str, list[Result]]:
    sql = """
        SELECT day, player, game, par, moves, pours, hints, time_ms, COALESCE(counted_ms, time_ms), serial,
               EXISTS (SELECT 1 FROM holds h WHERE h.game = r.game)
        FROM results r WHERE day BETWEEN ? AND ? AND removed = 0 AND player IN ({keys})"""
    found: dict[str, list[Result]] = {player: [] for player in players}
    for row in await rows_for(db, sql, players, first_day, last_day):
        found[row[1]].append(Result(*row))
    return found


async def counted_times(db: Reader, players: Sequence[str], day: str) -> Sequence[Row]:
    """Player, par, time and counted time. A result from before there was counted time has none, and is left out."""
    sql = """
        SELECT player, par, time_ms, counted_ms FROM results
        WHERE day = ? AND counted_ms IS NOT NULL AND player IN ({keys})"""
    return await rows_for(db, sql, players, day)


async def set_counted_times(tx: Tx, day: str, by_player: Mapping[str, int]) -> None:
    sql = """
        UPDATE results SET counted_ms = column3 FROM (VALUES {rows}) counted WHERE player = column1 AND day = column2"""
    await with_values(tx, sql, [(player, day, ms) for player, ms in by_player.items()])


async def held_days(db: Reader, players: Sequence[str]) -> dict[str, set[str]]:
    """Also those whose result was removed, since a streak goes on counting them."""
    sql = """
        SELECT h.player, g.day FROM holds h JOIN games g ON g.id = h.game
        WHERE h.game = (SELECT game FROM results WHERE player = h.player AND day = g.day) AND h.player IN ({keys})"""
    found: dict[str, set[str]] = {player: set() for player in players}
    for player, day in await db.look_up(sql, players):
        found[player].add(day)
    return found


async def result_game(db: Reader, player: str, day: str) -> str | None:
    """Also if the result has been removed."""
    game: str | None = await value(db, "SELECT game FROM results WHERE player = ? AND day = ?", player, day)
    return game


async def latest_removed(db: Reader, player: str, first_day: str) -> str | None:
    sql = "SELECT player, game FROM results WHERE day >= ? AND removed = 1 AND player IN ({keys})"
    return max((row[1] for row in await db.look_up(sql, [player], first_day)), default=None)


async def set_removed(tx: Tx, player: str, day: str, *, removed: bool) -> None:
    await tx.rows("UPDATE results SET removed = ? WHERE player = ? AND day = ?", int(removed), player, day)


async def count_departures(tx: Tx, day: str, departures: Sequence[Departure]) -> None:
    sql = """
        INSERT INTO departures VALUES {rows}
        ON CONFLICT (day, move, tubes, src, dst) DO UPDATE SET players = departures.players + excluded.players"""
    counts = Counter(departures).items()
    await with_values(
        tx, sql, [(day, move, format_board(board), *pour, count) for (move, board, pour), count in counts]
    )


async def commonest_departure(db: Reader, day: str) -> tuple[Departure, int] | None:
    sql = "SELECT move, tubes, src, dst, players FROM departures WHERE day = ? ORDER BY players DESC, move LIMIT 1"
    row = await first(db, sql, day)
    return None if row is None else (Departure(row[0], parse_board(row[1]), (row[2], row[3])), row[4])
