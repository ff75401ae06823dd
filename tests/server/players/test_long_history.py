"""A visit reads only the latest of a long history, and its figures are those of a count of the whole."""

import time
from itertools import groupby
from unittest.mock import patch

import pytest

from prism_server.games import limits, totals
from prism_server.platform import days
from prism_server.platform.days import DAY_MS
from prism_server.platform.outages import TimeMoved
from prism_solver import SIZES
from tests.bench import year
from tests.support.nodes import MONDAY
from tests.support.play import finish_by_hand, play_daily
from tests.support.players import operator_of
from tests.support.rush import play_rush
from tests.support.statements import rows_read_by
from tests.support.wire import eventually

_SIZES = """
    SELECT size, COUNT(DISTINCT deal), COUNT(DISTINCT CASE WHEN over_par = 0 AND hints = 0 THEN deal END),
           MIN(over_par), COALESCE(MIN(unseen_ms), MIN(time_ms)), COALESCE(AVG(unseen_ms), AVG(time_ms))
    FROM (SELECT f.size, g.deal, f.moves - f.par AS over_par, f.hints, f.time_ms,
                 CASE WHEN g.first_look = 1 AND f.run = 0 THEN f.time_ms END AS unseen_ms
          FROM finishes f JOIN games g ON g.id = f.game WHERE f.player = ? AND f.size IS NOT NULL) runs GROUP BY size"""
_RUNS = "SELECT day, moves = par AND hints = 0, par, moves, time_ms FROM finishes WHERE player = ? AND day IS NOT NULL"
_GAMES = """
    SELECT day, finished, kind = 'daily', id FROM games g WHERE player = ? AND day IS NOT NULL
    AND (head_start = 0 OR EXISTS (SELECT 1 FROM finishes WHERE game = g.id AND head_start = 0))"""
_KEPT = "SELECT day FROM player_days WHERE player = ? AND finished_at IS NOT NULL ORDER BY day"
_RUSHES = """
    SELECT day, MAX(score), COUNT(*) FROM rushes r WHERE player = ? AND score > 0 AND finished = 1 AND removed = 0
    AND NOT EXISTS (SELECT 1 FROM holds WHERE game = r.id) GROUP BY day ORDER BY day"""


async def recounted(db, player, today):
    sizes, runs, games, kept, rushes = [
        list(map(tuple, await db.rows(sql, player))) for sql in (_SIZES, _RUNS, _GAMES, _KEPT, _RUSHES)
    ]
    on_par = {day for day, is_on_par, *_ in runs if is_on_par}
    best = {day: run for day, _, *run in sorted(runs, key=lambda run: run[3:], reverse=True)}
    shown = {day: (game, bool(won)) for day, won, _, game in sorted(games)}
    by_run = groupby(enumerate(day for (day,) in kept), lambda each: days.shift(each[1], -each[0]))
    streaks = [[day for _, day in run] for _, run in by_run]
    alive = [[day for day in run if day <= today] for run in streaks if run[0] <= today <= days.shift(run[-1], 2)]
    return {
        "totals": [len(alive[-1]) if alive else 0, max(map(len, streaks), default=0), len(best), len(on_par)],
        "sizes": [(*size[:-1], int(size[-1])) for size in sorted(sizes, key=lambda size: SIZES[size[0]])],
        "days": [(day, day in on_par, *best[day]) for day in sorted(best)],
        "calendar": [(day, *game, day in on_par) for day, game in shown.items()],
        "rush": rushes and [max(day[1] for day in rushes), sum(day[2] for day in rushes), [day[:2] for day in rushes]],
    }


@pytest.fixture
def check(node, clock):
    """Compares a player's stats with a recount: as they are first worked out, and then from what that stored."""

    def figures(records, count):
        return [tuple(record.values())[:count] for record in records]

    async def check(wire):
        player = wire.player["id"]
        for _ in range(2):
            stats, profile = await wire.ask("stats"), await wire.ask("profile", player=player)
            rush, names = stats.get("rush"), ("streak", "best_streak", "solved", "on_par")
            assert await recounted(node.db, player, days.day_of(clock())) == {
                "totals": [stats[name] for name in names],
                "sizes": figures(stats["sizes"], 6),
                "days": figures(stats["days"], 5),
                "calendar": figures(stats.get("calendar", []), 4),
                "rush": [rush["best"], rush["runs"], figures(rush["days"], 2)] if rush else [],
            }
            assert [profile["totals"][name] for name in names] == [stats[name] for name in names]
            assert (await wire.ask("today"))["streak"] == stats["streak"]
            await node.flush()
        return stats

    with patch.multiple(totals, _STORED_AFTER_ROWS=1, _GAMES_PER_QUERY=3):
        yield check


@pytest.mark.both_engines
async def test_figures_follow_whatever_happens_to_old_games(node, ada, clock, check):
    left_open, abandoned = await ada.ask("play"), await ada.ask("play", day="2026-12-01")
    rushes = [await play_rush(ada, clock, boards=boards) for boards in (1, 2)]
    clock.advance(DAY_MS)
    wasteful = await play_daily(ada, clock, wasted=True)
    await finish_by_hand(ada, await ada.ask("play", day=days.shift(MONDAY, -7)), clock)
    clock.advance(2 * DAY_MS)
    await play_daily(ada, clock, hint=True)
    assert (await check(ada))["streak"] == 1
    assert len(await node.db.rows("SELECT 1 FROM totals WHERE state IS NOT NULL")) == 3

    await finish_by_hand(ada, await ada.ask("play", day=days.shift(MONDAY, 2)), clock)
    assert (await check(ada))["streak"] == 3
    await finish_by_hand(ada, await ada.ask("try_again", game=wasteful["game"], step=1), clock)
    await check(ada)
    tallied = sum(week["games"] for week in (await ada.ask("progress"))["weeks"])
    await node.flush()
    await finish_by_hand(ada, left_open, clock)
    assert sum(week["games"] for week in (await ada.ask("progress"))["weeks"]) == tallied + 1
    await check(ada)
    await finish_by_hand(ada, await ada.act("reset", wasteful), clock)
    assert (await check(ada))["on_par"] == 4
    for action, best in (("hold", 0), ("release", 1), ("remove", 0), ("restore", 1)):
        await operator_of(node).about_result(action, rushes[1]["rush"], None, None)
        assert (await check(ada))["rush"]["best"] == rushes[best]["score"]

    async def has_expired():
        return not await node.db.rows("SELECT 1 FROM games WHERE id = ?", abandoned["game"])

    clock.advance(limits.ABANDONED_PRACTICE_DAYS * DAY_MS)
    await eventually(has_expired)
    await check(ada)

    clock.advance(-3 * DAY_MS)
    await node.db.write(lambda tx: node.node.time_moved.run(tx, TimeMoved(-3 * DAY_MS, 0, clock())))
    await play_daily(ada, clock)
    await check(ada)


@pytest.mark.both_engines
async def test_totals_that_were_outdated_while_they_were_read_are_not_stored(node, ada, clock, check):
    game = await ada.ask("play", size="easy")
    clock.advance(3 * DAY_MS)
    with patch.object(totals.Totals, "_keep", autospec=True) as keep:
        await ada.ask("stats")
        await node.flush()
    await ada.finish(game)
    for call in keep.call_args_list:
        await totals.Totals._keep(*call.args)
    assert (keep.call_count, len((await check(ada))["sizes"])) == (3, 1)


@pytest.mark.both_engines
async def test_a_streak_from_before_they_were_stored_goes_on(node, ada, clock, check):
    for gap in (1, 1, 1, 2):
        await play_daily(ada, clock)
        clock.advance(gap * DAY_MS)
    await node.db.write(lambda tx: tx.rows("UPDATE player_days SET streak = NULL"))
    assert (await ada.ask("today"))["catch_up"]["streak"] == 5
    assert (await play_daily(ada, clock))["share_figures"]["streak"] == 1
    await finish_by_hand(ada, await ada.ask("play", day=days.day_of(clock() - DAY_MS)), clock)
    assert (await check(ada))["streak"] == 6
    assert (await ada.ask("leaderboard", board="streak"))["me"]["streak"] == 6


async def test_a_visit_reads_only_the_latest_days_and_an_export_has_each_thing_once(make_node, database, guest, clock):
    played = await year.fill(database, keen=1, days=20, keen_sittings=1)
    clock.now = time.time_ns() // 10**6
    node = await make_node()
    wire = await guest(node, token=played.keen[0])
    await wire.ask("stats")
    await node.flush()
    with rows_read_by(node) as rows:
        assert (await wire.ask("today"))["streak"] == (await wire.ask("stats"))["solved"] == 20
        await play_daily(wire, clock)
    assert 0 < max(rows) < 10

    pages = [await wire.ask("export")]
    while pages[-1]["next"]:
        pages.append(await wire.ask("export", after=pages[-1]["next"]))
    _, *games = [game for page in pages for game in page["games"]]
    assert (len(games), sum(len(game["actions"]) for game in games)) == (played.games, played.actions)
    assert sum(len(page.get("rush_results", ())) for page in pages) == 20
    assert sum(len(page["stats"]["days"]) for page in pages) == 21
