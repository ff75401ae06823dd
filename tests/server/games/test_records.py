"""What a player's stats and history say of their games."""

import pytest

from tests.support.nodes import MONDAY
from tests.support.play import finish_steadily, own_game, play_daily, start_race

pytestmark = pytest.mark.both_engines


async def easy_totals(wire):
    (totals,) = (await wire.ask("stats"))["sizes"]
    return totals


async def test_playing_a_board_again_betters_no_time_and_counts_once(ada, clock):
    won = await play_daily(ada, clock, seconds=60)
    first = await easy_totals(ada)
    assert [first[figure] for figure in ("finished", "on_par", "best_time_ms", "mean_time_ms")] == [1, 1, 60000, 60000]
    await ada.finish(await ada.act("reset", won))
    await ada.finish(await ada.ask("play", day=MONDAY))
    assert await easy_totals(ada) == first


async def test_a_size_is_untimed_until_a_board_that_was_not_seen_before_is_sorted(ada, clock):
    await ada.ask("reveal")
    await play_daily(ada, clock, seconds=1)
    assert (await easy_totals(ada))["untimed"] is True
    won = await finish_steadily(ada, await ada.ask("play", day="2026-12-01"), clock)
    totals = await easy_totals(ada)
    assert ("untimed" in totals, totals["finished"], totals["best_time_ms"]) == (False, 2, won["elapsed_ms"])


async def test_history_has_each_race_s_rivals_and_result(ada, bo, cy, clock):
    async def raced(wire):
        return [game.get("raced") for game in (await wire.ask("history"))["games"]]

    await ada.ask("play", size="easy")
    code, (hers, *_) = await start_race([ada, bo, cy], clock, size="easy")
    assert await raced(ada) == [{"rivals": [bo.player, cy.player], "place": None, "resigned": False}, None]
    await ada.finish(hers)
    await bo.ask("race_resign", race=code)
    await cy.ask("delete_me")
    (mine, _), (his,) = await raced(ada), await raced(bo)
    assert ([rival["name"] for rival in mine["rivals"]], mine["place"]) == (["Bo", "Deleted player"], 1)
    assert (his["place"], his["resigned"]) == (3, True)

    code = (await bo.ask("race_ghost", game=hers["game"]))["race"]
    clock.advance(3000)
    await own_game(bo, code)
    latest, _ = await raced(bo)
    assert ([rival["name"] for rival in latest["rivals"]], latest["ghost"]) == (["Ada"], True)
