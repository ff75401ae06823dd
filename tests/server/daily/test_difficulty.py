"""Boards are chosen against the routine player."""

from datetime import date, timedelta

import pytest

from prism_server.games.solver_jobs import fresh_deal
from prism_solver import parse_board
from prism_solver.routine import routine_chance
from tests.support.events import event_with, start_round
from tests.support.play import play_daily, start_race

BANDS = [(60, 90), (30, 60), (30, 50), (15, 30), (10, 20), (3, 10), (0, 3)]


def chance_of(game):
    return routine_chance(parse_board(game["tubes"]), game["par"])


async def test_each_weekday_s_board_is_in_its_band_and_the_review_gives_its_chance(ada, clock):
    for offset in range(14):
        day = date(2027, 2, 1) + timedelta(days=offset)
        clock.set(f"{day}T12:00:00Z")
        chance, (least, most) = chance_of(await ada.ask("play")), BANDS[day.weekday()]
        assert least / 100 <= chance < most / 100, day
        review = await ada.ask("review", game=(await play_daily(ada, clock))["game"])
        assert review["daily"]["routine_chance"] == pytest.approx(chance)


async def test_a_stored_daily_stays_as_it_is_and_has_a_chance_too(node, ada):
    foolproof = "AAAB/BBBC/CCCD/DDDA/-/-"
    sql = "INSERT INTO dailies (day, size, deal, par) VALUES ('2026-06-07', 'easy', ?, 5)"
    await node.db.write(lambda tx: tx.rows(sql, foolproof))
    game = await ada.ask("play", day="2026-06-07")
    assert game["tubes"] == foolproof
    daily = (await ada.ask("review", game=(await ada.finish(game))["game"]))["daily"]
    assert daily["routine_chance"] == 1


async def test_routine_play_can_fail_on_the_board_of_a_race_or_a_round(ada, bo, clock):
    # It cannot on a third of all Easy deals.
    assert all(routine_chance(*fresh_deal("easy")) < 1 for _ in range(100))
    _, games = await start_race([ada, bo], clock, size="easy")
    games += await start_round(ada, await event_with(ada, bo), [bo], clock)
    assert all(chance_of(game) < 1 for game in games)
