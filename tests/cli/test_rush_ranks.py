"""Counted time, and Rush on the leaderboards, among friends and in the account."""

import re

import pytest

from prism_cli.games import destinations as to_games
from prism_cli.leaderboards.destinations import Top
from tests.support.friends import befriend
from tests.support.play import finish_by_hand, finish_steadily
from tests.support.rush import play_rush


async def test_a_quick_daily_offers_a_rush_which_lifts_its_rank(server, screens, run, guest):
    bo = await guest(server, name="Bo")
    await play_rush(bo, server, 7)
    await finish_steadily(bo, await bo.ask("play"), server, 1300)
    async with screens(server) as ada:
        wire = await guest(server, token=ada.client.token)
        floor = f"0:{2 * (await finish_by_hand(wire, await wire.ask('play'), server))['par']}"
        offer = f"Quick! It counts as {floor} until you beat 60 in a Rush."
        assert f"Rank 2 of 2.\n{offer} `prism rush" in (await run(server, "play")).output
        ada.app.go(to_games.Play())
        await ada.sees("Rank 2 of 2", f"{offer} Press u")
        await ada.press("t")
        await ada.sees(f"{floor}*", "* Sorted faster", "You are 2nd")
        score = (await play_rush(wire, server, 9))["score"]
        await ada.sees("You are 1st")
        await ada.press("escape")
        await ada.sees("Rank 1 of 2", f"until you beat {score} in a Rush")
        await ada.press("u")
        await ada.until(lambda: ada.app.screen.heading().startswith("Rush"))


@pytest.mark.slow
async def test_a_rush_is_ranked_live_shown_to_friends_reported_and_held(server, screens, run, guest):
    bo = await guest(server, name="Bo")
    async with screens(server, Top("rush_best")) as ada:
        await ada.sees("Nobody yet. Press Enter to play a Rush.")
        rush = await play_rush(bo, server, 2)
        await ada.sees("Rush of all time, 1 player", "Bo")
        await ada.press("enter")
        await ada.sees("1  See their Rush", "4  Report this result")
        await ada.press("4")
        await ada.enter("Too good")
        await ada.sees("Reported.")
        wire = await guest(server, token=ada.client.token)
    await befriend(wire, bo)
    assert re.search(rf"^1 +Bo +{rush['score']} +0 +{rush['rush']}$", (await run(server, "top", "rush")).output, re.M)
    assert re.search(rf"^Bo .* 0–0 +{rush['score']} ", (await run(server, "friends")).output, re.M)
    await run(server, "report", "--game", f"{server.url}/rush/{rush['rush']}")
    await server.admin("hold", (await play_rush(wire, server))["rush"])
    told = (await run(server, "account", "appeal")).output
    assert ("A Rush of yours is held" in told, "streak" in told) == (True, False)
