"""However a race or its lobby ends, both clients say what happened."""

import asyncio

import pytest

from prism_cli.games import destinations as to_games
from prism_cli.games.saving.open_games import OpenGames
from prism_cli.home.screens.app import PrismApp
from prism_cli.platform.destinations import Home
from prism_cli.platform.options import Options
from prism_cli.platform.session import open_session
from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from prism_server.platform.days import DAY_MS
from tests.cli.command import SMALL_DEAL, best_lines
from tests.cli.screens import Player
from tests.support.nodes import FakeClock, local_server
from tests.support.play import DEAD_STOP_DEAL, DEAD_STOP_LINE, costly_pour, own_game, start_race


async def test_plain_a_host_frees_a_seat_then_draws_and_declines_the_rematch(server, start, run, guest):
    bo = await guest(server, name="Bo")
    ada = await start(server, "race", "--size", "easy", "--name", "Ada")
    code = (await ada.sees(r"^Race (\w+):"))[1]
    await bo.ask("race_join", race=code)
    await ada.sees("type free and their name")
    await ada.type("free Cy", "free Bo")
    await ada.sees("^! Type free and one of these names: Bo.")
    await bo.push("race", freed=[bo.player["id"]])
    await bo.ask("race_join", race=code)
    await bo.ask("race_ready", race=code)
    server.advance(3000)
    await ada.sees("^Board ")
    server.advance(600_000)
    await ada.sees(r"^Ada \(you\): did not finish, a draw")
    rematch = await bo.ask("race_rematch", race=code)
    await ada.sees("d to decline")
    await ada.type("d")
    await bo.push("race", race=rematch["race"], state="finished")
    assert await ada.finish() == 0
    assert "withdrawn" not in ada.output
    assert "draw v Bo" in (await run(server, "history")).output
    assert "draw" in (await run(server, "player", "Bo")).output


async def test_full_screen_a_host_frees_a_seat_and_rematches_are_declined_both_ways(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server, to_races.HostRace("easy")) as ada:
        await ada.sees("free seat")
        code = ada.client.seat
        await bo.ask("race_join", race=code)
        await ada.sees("f Free a seat")
        await ada.press("f")
        await ada.sees("Free whose seat?")
        await ada.press("1")
        await bo.push("race", freed=[bo.player["id"]])
        await bo.ask("race_join", race=code)
        await bo.ask("race_ready", race=code)
        server.advance(3000)
        await ada.sees("Fewest")
        await bo.ask("race_resign", race=code)
        first = (await bo.ask("race_rematch", race=code))["race"]
        await ada.reads("d to decline")
        await ada.press("d")
        await bo.push("race", race=first, state="finished")
        await ada.until(lambda: "on offer" not in ada.text)
        await ada.press("a")
        await ada.sees("Waiting for Bo")
        await bo.ask("race_decline", race=ada.client.seat)
        await ada.sees("Bo declined the rematch.")


async def test_a_resignation_in_the_countdown_and_an_unrated_match_are_told(server, start, run, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("play")
    await run(server, "play")
    ada = await start(server, "race", "--quick")
    await bo.ask("race_find")
    code = (await bo.push("race", state="countdown"))["race"]
    await bo.ask("race_resign", race=code)
    await ada.sees("^You win: your rival has resigned.\nUnrated: one of you had seen this board.")
    assert await ada.finish() == 0
    assert "not played" in (await run(server, "history")).output
    assert "resigned" in (await run(server, "player", "Bo")).output
    watched = (await run(server, "watch", code, "--profile", "watcher")).output
    assert ("resigned" in watched, "None" in watched, "private" in watched) == (True, False, False)


async def test_a_challenge_link_names_its_run(server, start, run, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server)
    code, (game, _) = await start_race([ada, bo], server, size="medium", goal="par")
    await ada.finish(await ada.act("reset", await ada.finish(await ada.pour(game, *costly_pour(game)))))
    await own_game(bo, code)
    ghost = await start(None, "race", f"{server.url}/challenge/{game['game']}?run=1")
    await ghost.sees(rf"replay of Ada \({game['par']} moves in .*, on attempt 2\)")
    assert "attempt 2 of 2" in (await run(None, "review", f"{server.url}/review/{game['game']}?run=1")).output
    lines = best_lines(SMALL_DEAL)
    twice = await run(server, "play", "--deal", SMALL_DEAL, lines=[*lines, "r", *lines])
    assert twice.output.count("?run=1") == 1


@pytest.mark.slow
async def test_a_local_race_is_against_a_bot_with_no_link_to_send(start, run):
    race = await start(None, "race", "--local", "--size", "easy")
    await race.sees(r"^Racers: .*\(bot\)")
    await race.sees("^Board ")
    assert (await race.finish(), "Invite" in race.output) == (0, False)
    way_back = (await race.sees("`prism (race .*)` goes back to it"))[1]
    assert "resigned" in (await run(None, *way_back.split(), lines=["resign"])).output
    assert "Nobody else can join" in (await run(None, "race", "--local", "--seats", "3", status=2)).errors


async def test_a_game_says_until_when_it_counts_and_that_a_head_start_does_not(server, run, monkeypatch):
    monkeypatch.setenv("TZ", "America/Los_Angeles")
    await run(server, "play")
    server.advance(DAY_MS)
    assert "Finish yesterday's board by Tue 16:00" in (await run(server, "play")).output
    assert "until Tue 16:00" in (await run(server, "play", "--day", "2027-01-04")).output
    await run(
        server, "play", "--deal", DEAD_STOP_DEAL, lines=[*_typed(DEAD_STOP_LINE), "r", *best_lines(DEAD_STOP_DEAL)]
    )
    assert "this attempt does not count" in (await run(server, "review", "--try-again", "1")).output


async def test_offline_both_clients_tell_of_a_dead_stop(relay, screens, start):
    async with screens(relay, to_games.Play(deal=DEAD_STOP_DEAL)) as ada:
        await ada.sees("Fewest")
        await ada.press("escape", "p")
        await ada.sees("Go on with my game: own board")
        await ada.press("6")
        await ada.sees("Fewest")
        plain = await start(relay, "play", "--deal", DEAD_STOP_DEAL, "--profile", "plain", typed=True)
        await plain.sees("^Moves 0")
        relay.cut(for_good=True)
        await ada.pour(*DEAD_STOP_LINE)
        await ada.sees("no pour is possible")
        await plain.type(*_typed(DEAD_STOP_LINE))
        await plain.sees("^Dead end: no pour is possible.")
        await plain.type("q")
        relay.mend()


def _typed(pours):
    return [f"{src + 1} {dst + 1}" for src, dst in pours]


async def test_full_screen_a_win_in_the_countdown_has_its_rating_and_a_rematch(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server, to_races.QuickMatch("easy")) as ada:
        await ada.sees("Looking for a rival")
        await bo.ask("race_find", size="easy")
        code = (await bo.push("race", state="countdown"))["race"]
        await bo.ask("race_resign", race=code)
        await ada.sees("You win: your rival has resigned. Rating +", "a Rematch")
        await ada.press("a")
        await ada.sees("Waiting for Bo")


async def test_a_match_that_is_over_when_it_is_first_heard_of_ends_the_search(tmp_path, screens, start, client, guest):
    async def match_and_resign_unheard():
        outboxes = [each.outbox for each in node.app.players.sessions.all()]
        for outbox in outboxes:
            outbox.hold()
        bo = await guest(node)
        await bo.ask("race_find", size="easy")
        await bo.ask("race_resign", race=(await bo.push("race"))["race"])
        await node.flush()
        for outbox in outboxes:
            outbox.release()

    async with local_server(tmp_path / "prism.db", FakeClock()) as node:
        async with screens(node, to_races.QuickMatch("easy")) as ada:
            await ada.sees("The race will be rated")
            await match_and_resign_unheard()
            await ada.sees("You win: your rival has resigned.", "a Rematch")

        plain = await start(node, "race", "--quick", "--size", "easy")
        await plain.sees("^Looking for a rival")
        await match_and_resign_unheard()
        await plain.sees("your rival has resigned")
        await plain.sees("^Type a for a rematch")
        await plain.finish()

        program = await client(node)
        await program.race_find(size="easy")
        await match_and_resign_unheard()
        assert (await asyncio.wait_for(program.wait_for_match(), 30)).state == "finished"
        await program.close()


async def test_a_watcher_is_told_of_a_board_that_has_gone_on_since_its_race(server, run, screens, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    code, (game, _) = await start_race([ada, bo], server, size="easy")
    await ada.ask("race_resign", race=code)
    await ada.finish(game)
    async with screens(server, to_watching.Watch(code), name="Cy") as watcher:
        await watcher.sees("Ada's board is from after the race.")
        assert "Bo's board" not in watcher.text
    again = await bo.ask("try_again", game=game["game"], step=3)
    assert "Bo (head start)" in (await run(server, "watch", again["game"])).output


async def test_the_help_of_a_local_game_does_not_say_that_everybody_gets_its_board():
    async with open_session(Options(local=True), OpenGames, patience_s=None) as session:
        app = PrismApp(session, Home())
        async with app.run_test(size=(80, 30)) as pilot:
            ada = Player(app, pilot)
            await ada.sees("Local game")
            await ada.press("question_mark")
            await ada.reads("Nobody else gets it.")
            assert "Everybody" not in ada.text
