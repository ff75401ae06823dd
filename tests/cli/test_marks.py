"""Bots, held results and reports, in the library and the terminal."""

import re

from prism_cli.leaderboards import destinations as to_leaderboards
from tests.cli.command import best_lines
from tests.cli.events.rooms import make
from tests.support.play import play_daily

LONG_NAME = "W" * 24


async def test_a_held_player_is_told_and_asks_for_a_look(server, start, run, guest):
    await play_daily(await guest(server, name="Bo"), server)
    game = await start(server, "play", "--name", "Ada")
    lines = best_lines((await game.sees(r"^Board (\S+)"))[1])
    await game.type(*lines)
    await game.sees("^Sorted in")
    await game.finish()
    await server.admin("hold", "Ada", "--day", "2027-01-04")
    assert "A result of yours is held" in (await run(server)).output
    assert re.search(r"^2 +Ada \(you, held\)", (await run(server, "top")).output, re.M)
    assert "Your daily of 2027-01-04 is held" in (await run(server, "account")).output
    assert "You have asked for a look" in (await run(server, "account", "appeal", "--note", "By hand")).output
    await run(server, "report", "bo", "--note", "Rude")
    queue = await server.admin("queue")
    assert ("a look asked for by Ada: By hand" in queue, "reported by Ada as Bo: Rude" in queue) == (True, True)


async def test_a_long_name_hides_no_label_and_bots_have_their_own_ranking(server, screens, run, guest, client):
    await play_daily(await guest(server, name="Bo"), server)
    bot = await client(server, name=LONG_NAME, bot=True)
    await play_daily(await guest(server, token=bot.token), server, seconds=0)
    assert [(row.rank, row.mark) for row in (await bot.leaderboard(bots=True)).rows] == [(1, "bot")]
    assert re.search(rf"^1 +{LONG_NAME} \(bot\)", (await run(server, "top", "--bots")).output, re.M)
    async with screens(server, to_leaderboards.Top()) as ada:
        await ada.sees("Bo", "W… (bot)", "b Bots", "q Quit")
        await ada.press("b")
        await ada.sees("1 bot")


async def test_a_program_is_raced_only_by_taking_its_offer(server, start, client):
    bot = await client(server, name="Robo", bot=True)
    await bot.race_find(size="easy")
    ada = await start(server, "race", "--quick", "--size", "easy")
    await ada.sees("^Looking")
    server.advance(10_000)
    await ada.sees(r"^Robo \(bot\), another player's program")
    await ada.type("p")
    await ada.sees(r"^Racers: .*Robo \(bot\)")


async def test_a_bot_in_an_events_lobby_is_labelled(server, screens, start, client):
    code = await make(await client(server), ["easy"], players=[await client(server, name="Robo", bot=True)])
    bo = await start(server, "event", "join", code, "--nickname", "Bo", "--profile", "bo")
    await bo.sees(r"^Joined: Robo \(bot\)")
    async with screens(server) as ada:
        await ada.sees("Race")
        await ada.press("r", "3")
        await ada.enter(code)
        await ada.enter("Countess")
        await ada.sees("You are in", "Robo (bot)")


async def test_the_account_screen_asks_for_a_look(server, screens, guest):
    async with screens(server) as ada:
        await play_daily(await guest(server, token=ada.client.token), server)
        await server.admin("hold", "Ada", "--day", "2027-01-04")
        await ada.sees("A result of yours is held")
        await ada.press("a")
        await ada.sees("Held result: 2027-01-04")
        await ada.press("end", "enter")
        await ada.reads("a moderator has held it")
        await ada.press("y")
        await ada.sees("You have asked for a look")
