"""A connection that nobody is looking at is away."""

import pytest

from tests.support.events import board_of, event_with, start_round
from tests.support.play import lobby_with, own_game, racer_of

pytestmark = pytest.mark.both_engines


async def test_a_lobby_waits_for_a_hidden_tab_so_no_daily_starts_unseen(node, guest, ada, bo, clock):
    code = await lobby_with(ada, bo)
    await ada.ask("race_ready", race=code)
    await ada.ask("set_away", away=True)
    await bo.push("race", lambda race: racer_of(race, ada)["away"])
    # A hidden tab that reconnects is no more there than before.
    await guest(node, token=ada.token, away=True)
    await node.flush()
    assert (await bo.ask("race_ready", race=code))["state"] == "lobby"
    assert (await ada.ask("today"))["game"] is None
    await ada.ask("set_away", away=False)
    await ada.push("race", state="countdown")
    clock.advance(3000)
    await own_game(ada, code)


async def test_a_quick_match_waits_for_a_hidden_tab_and_costs_nothing_if_it_stays_hidden(node, ada, bo, clock):
    await ada.ask("race_find", size="easy")
    await ada.ask("set_away", away=True)
    await node.flush()
    await bo.ask("race_find", size="easy")
    await bo.push("race", lambda race: racer_of(race, ada)["away"], state="countdown")
    clock.advance(3000)
    await bo.push("race", state="lobby")
    clock.advance(30_000)
    assert (await bo.push("race", state="finished"))["starts_at"] is None
    assert (await ada.ask("account"))["rated_races"] == 0
    assert await node.db.rows("SELECT id FROM games") == []


async def test_a_player_is_there_while_one_of_their_tabs_is_shown(node, guest, ada, bo):
    await guest(node, token=ada.token)
    code = await lobby_with(ada, bo)
    await ada.ask("race_ready", race=code)
    await ada.ask("set_away", away=True)
    await node.flush()
    assert (await bo.ask("race_ready", race=code))["state"] == "countdown"


async def test_a_round_deals_to_a_hidden_tab_once_it_is_shown(node, ada, bo, clock):
    code = await event_with(bo, ada, bo, rounds=["daily"])
    await ada.ask("set_away", away=True)
    await start_round(bo, code, [bo], clock)
    await node.flush()
    assert (await ada.ask("today"))["game"] is None
    await ada.ask("set_away", away=False)
    await board_of(ada, code)
