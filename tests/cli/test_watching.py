"""Blind views, the lead of a race, and profiles, in both clients."""

import json

from prism_cli.games import destinations as to_games
from prism_cli.groups import destinations as to_groups
from prism_cli.leaderboards import destinations as to_leaderboards
from prism_cli.watching import destinations as to_watching
from tests.support.play import costly_pour, play_daily, start_race
from tests.support.wire import best_line

SUNDAY = "2027-01-10T12:00:00Z"
ODD_NAME = "[b]a/b?[/]."


async def test_a_blind_race_of_eight_has_a_lane_each_and_names_the_leader(server, screens, guest):
    server.set_time(SUNDAY)
    racers = [await guest(server, name=name) for name in [*(f"Racer{seat}" for seat in range(7)), ODD_NAME]]
    code, games = await start_race(racers, server)
    par = games[0]["par"]
    await racers[1].act("undo", await racers[1].pour(games[1], *(slip := costly_pour(games[1]))))
    await racers[7].pour(games[7], *best_line(games[7])[: len(slip)])
    async with screens(server, to_watching.Watch(code)) as ada:
        await ada.sees(f"{ODD_NAME} leads.", "1 mistake, 1 taken back", f"{par - len(slip)} to go", "hidden", "q Quit")
        await ada.until(lambda: ada.text.count("to go") == 8)
        assert "♥" not in ada.text
        await ada.press("left", "p")
        await ada.sees(ODD_NAME, "Streak 0", "Playing now: race")


async def test_a_plain_watcher_hears_of_the_lead_mistakes_and_recoveries(server, start, guest):
    server.set_time(SUNDAY)
    bo, _ = racers = [await guest(server, name=name) for name in ("Bo", "Cy")]
    code, (game, _) = await start_race(racers, server)
    watcher = await start(server, "watch", code)
    await watcher.sees("hidden")
    game = await bo.pour(game, best_line(game)[0])
    await watcher.sees(r"^Bo leads\.$")
    game = await bo.pour(await bo.act("reset", game), *costly_pour(await bo.ask("resume", game=game["game"])))
    await watcher.sees(r"^Bo: That cost 1 move\. 1 mistake\.$")
    await bo.act("undo", game)
    await watcher.sees(r"^Bo: Back on par\. 1 mistake, 1 taken back\.$")
    assert "|" not in watcher.output


async def test_prism_player_finds_anyone_by_name_or_link(server, run, guest):
    bo = await guest(server, name=ODD_NAME)
    daily = await bo.finish(await bo.ask("play"))
    await bo.ask("play", size="hard")
    output = (await run(server, "player", ODD_NAME.upper())).output
    for part in (f"Player {ODD_NAME}\n", "Streak 1 ", "Playing now: practice, hard, 0 moves", daily["game"]):
        assert part in output
    await bo.ask("set_private", private=True)
    linked = await run(None, "player", f"{server.url}/player/{bo.player['id']}", "--json")
    assert json.loads(linked.output) == {
        "player": bo.player,
        "private": True,
        "totals": None,
        "playing": None,
        "results": [],
        "score": {"wins": 0, "losses": 0},
    }
    assert "no such player" in (await run(server, "player", "Nobody", status=1)).errors


async def test_a_leaderboards_row_leads_to_a_profile_and_on_to_a_review(server, screens, guest):
    bo = await guest(server, name="Bo")
    await play_daily(bo, server)
    async with screens(server, to_leaderboards.Top()) as ada:
        await ada.sees("Bo")
        await ada.press("enter")
        await ada.sees("See their profile")
        await ada.press("4")
        await ada.sees("Streak 1", "Not playing now.", "daily")
        await ada.press("enter")
        await ada.sees("Review: Bo")
        await bo.ask("delete_me")
        await ada.press("escape")
        await ada.sees("Nobody yet")


async def test_a_leagues_row_leads_to_a_profile(server, screens, guest):
    bo = await guest(server, name="Bo")
    await bo.finish(await bo.ask("play"))
    group = (await bo.ask("group_create", name="Office"))["group"]
    async with screens(server) as ada:
        await ada.client.group_join(group)
        ada.app.go(to_groups.League(group))
        await ada.sees("Office: League", "Bo")
        await ada.press("down", "enter")
        await ada.sees("Streak 1", "Not playing now.")


async def test_the_only_visitor_is_offered_the_next_thing_to_do(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server, to_watching.Watch(player=bo.player["id"])) as ada:
        await ada.sees("who is not playing now", "press t for TV")
        await ada.press("t")
        await ada.sees("TV: two house bots")
        for empty in (to_games.History(), to_leaderboards.Top()):
            ada.app.go(empty)
            await ada.sees("Press Enter to play today's board")
            await ada.press("enter")
            await ada.sees("Daily", "Par")
