"""Slips of the finger on the daily, and the turn of the day, under Textual's pilot."""

from textual.events import Paste

from prism_cli.games import destinations as to_games
from prism_cli.groups import destinations as to_groups
from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from prism_server.platform.days import DAY_MS
from tests.cli.command import best_pours
from tests.support.play import move_to_a_daily_with_a_dead_end, play_daily


async def test_a_reset_a_hint_and_a_race_ask_before_they_cost_anything(server, screens):
    async with screens(server, to_games.Play()) as ada:
        await ada.sees("Daily", "Fewest")
        await ada.pour(*best_pours(ada.tubes)[:3])
        ada.type_ahead("rr")
        await ada.sees("takes back your 3 moves")
        await ada.press("r", "2")
        await ada.sees("takes back your 3 moves")
        await ada.press("enter", "h")
        await ada.sees("With a hint, you rank below")
        await ada.press("y")
        await ada.sees("Hint: pour")
        ada.type_ahead("hh")
        await ada.pilot.pause()
        await ada.app.session.unsent.wait_for_answers()
        assert (await ada.client.play()).hints == 1
    async with screens(server, to_games.Play()) as ada:
        await ada.sees("Hint: pour", "↑")
        ada.app.go(to_races.BotRace())
        await ada.reads("The race restarts your daily, which is at 3 moves")
        await ada.press("q")
        await ada.until(lambda: ada.app.return_code == 0)
        assert ada.client.seat is None


async def test_a_hint_on_a_dead_daily_is_free_and_asks_nothing(server, screens, guest):
    fatal = await move_to_a_daily_with_a_dead_end(server, await guest(server))
    async with screens(server, to_games.Play(), size=(44, 16)) as ada:
        await ada.sees("Daily", "Fewest")
        await ada.pour(*fatal)
        await ada.reads("1 undo will save it. Press b to go back.")
        await ada.press("h")
        await ada.reads("This hint is free")
        assert (await ada.client.play()).hints == 0


async def test_yesterdays_board_is_offered_goes_on_and_keeps_the_streak(server, screens):
    async with screens(server) as ada:
        game = await ada.client.play()
        game = await ada.client.pour(game, *best_pours(game.tubes)[0])
        await ada.sees("your clock is running")
        server.advance(DAY_MS)
        await ada.sees("Tuesday", "Finish yesterday's board by", "for a streak of 1. Press y.")
        await ada.press("s")
        await ada.until(lambda: ada.text.count("○") == 2)
        await ada.press("escape", "y")
        await ada.sees("Unranked: this board's day is over. It counts for your streak until")
        assert ada.tubes == game.tubes
        await ada.sort()
        await ada.sees("Streak 1 · Unranked: this board's day is over")
        await ada.press("escape")
        await ada.sees("Tuesday", "Streak 1")
        assert "Yesterday" not in ada.text


async def test_a_watcher_gives_up_the_day_on_show_and_sees_its_player_come_and_go(server, screens, guest):
    bo = await guest(server, name="Bo")
    server.set_time("2027-01-04T23:59:00Z")
    game = await bo.ask("play")
    async with screens(server, to_watching.Watch(game["game"])) as ada:
        await ada.sees("hidden")
        await ada.press("o")
        await ada.reads("leaderboard of 2027-01-04")
        server.advance(120_000)
        await ada.press("y")
        await ada.until(lambda: "Watching" in ada.text and ada.tubes == game["tubes"])
        assert not (await ada.client.today()).revealed

        await bo.ask("set_private", private=True)
        await ada.sees("has been made private")
        await ada.until(lambda: "Moves" not in ada.text)
        await bo.ask("set_private", private=False)
        await ada.sees("Moves 0")
        await bo.close()
        await ada.sees("Bo is away")
        await (await guest(server, token=bo.token)).ask("delete_me")
        await ada.sees("has been deleted")


async def test_a_group_link_names_its_sender_and_asks_a_newcomers_name(server, screens, guest):
    bo = await guest(server, name="Bo")
    await play_daily(bo, server)
    group = (await bo.ask("group_create", name="Club"))["group"]
    async with screens(server, to_groups.JoinGroup(group, bo.player["id"]), name=None) as ada:
        await ada.reads("Bo invites you to the group Club (1 member)")
        ada.app.post_message(Paste("x" * 5000))
        await ada.press("enter")
        await ada.sees("too long: 5,000 characters")
        await ada.enter("qя")
        await ada.sees("Club: League", "1 of 2 played")
        await ada.press("t")
        await ada.sees("Club: Daily", "1 of 2 members", "qя  ● online")
        await (await guest(server)).ask("group_join", group=group)
        await ada.sees("1 of 3 members")
