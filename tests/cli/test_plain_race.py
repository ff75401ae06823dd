import asyncio
import json
import signal

from tests.cli.command import SMALL_DEAL, SMALL_PAR, best_lines, best_pours
from tests.support.play import THINKING_MS, finish_steadily, play_daily, start_race


async def sit_down(wire, code):
    await wire.ask("race_join", race=code)
    await wire.ask("race_ready", race=code)


async def test_two_race_todays_board_through_a_restart_while_a_third_watches(server, start, guest):
    ada = await start(server, "race", "--plain", "--name", "Ada")
    link = (await ada.sees(r"^Invite: (\S+)"))[1]
    code = link.rpartition("/")[2]
    watcher = await start(None, "watch", link, "--profile", "watcher")
    await watcher.sees("^Lobby 1/2: Ada ready")
    bo = await guest(server, name="Bo")
    await sit_down(bo, code)
    await ada.sees(r"^Starting in \d")
    server.advance(3000)

    tubes = (await ada.sees(r"^Board (\S+)"))[1]
    first, *rest = best_lines(tubes)
    par = len(rest) + 1
    await ada.type(first, "h")
    await ada.sees(f"^Moves 1  Par {par}  Fewest {par}")
    await ada.sees("^! ")
    game = await bo.pour(await bo.push("game"), best_pours(tubes)[0])
    await ada.sees(f"^Bo: Moves 1  Fewest {par}")
    await watcher.sees(f"^Bo: Moves 1  Fewest {par}")

    server.advance(THINKING_MS)
    server.kill()
    await asyncio.to_thread(server.start)
    await ada.type(*rest)
    await ada.sees(rf"^Ada \(you\): 1st, {par} moves")
    await watcher.sees(rf"^1 +Ada +{par} ")
    await (await guest(server, token=bo.token)).finish(game)
    await ada.sees("^Race over.\nAda .*\nBo: 2nd")
    await watcher.type("w")
    assert (await ada.finish(), await watcher.finish()) == (0, 0)
    await watcher.sees(rf"^2 +Bo +{par} ")
    assert "|" not in watcher.output, "the watcher has not played today's board"


async def test_piped_lines_wait_for_the_start_and_the_seat_is_kept(server, start, run, guest):
    bo = await guest(server)
    first, second, *_ = best_lines((await bo.ask("play"))["tubes"])
    code = (await bo.ask("race_create"))["race"]
    ada = await start(None, "race", "--server", f"{server.url}/race/{code}")
    await ada.type(first)
    ada.process.stdin.close()
    await ada.sees("invites you to a race: today's board")
    await ada.sees(r"^Lobby 2/2: .*\(you\) ready")
    await bo.ask("race_ready", race=code)
    server.advance(3000)
    assert await ada.exit_status() == 0
    await ada.sees("^Moves 1 ")
    await ada.sees("^Your seat is kept")

    back = await run(None, "race", lines=[second, "resign"])
    assert all(phrase in back.output for phrase in (f"Race {code}", "Moves 2 ", "(you): resigned"))
    latecomer = await run(server, "race", code, "--profile", "late")
    assert "Watching instead" in latecomer.output


async def test_a_host_starts_early_and_gets_a_rematch(server, start, run, guest):
    ada = await start(server, "race", "--size", "easy", "--seats", "4", "--goal", "par")
    code = (await ada.sees(r"^Race (\w+): easy board, first to sort it on par"))[1]
    await run(server, "race", code, "--profile", "passer-by", lines=["q"])
    await ada.sees("^Lobby 2/4")
    await ada.sees("^Lobby 1/4")
    interrupted = await start(server, "race", code[:2], code[2:], "--profile", "passer-by")
    await interrupted.sees("^Lobby 2/4")
    interrupted.process.send_signal(signal.SIGINT)
    await ada.sees("^Lobby 1/4")
    bo = await guest(server, name="Bo")
    await sit_down(bo, code)
    await ada.sees("Bo ready")
    cy = await start(server, "race", code, "--profile", "cy")
    await cy.type("unready")
    await cy.sees(r"\(you\) not ready")  # Ada also sees "not ready" earlier, between Cy's joining and getting ready.
    await ada.sees("^Lobby 3/4: .* not ready$")
    await ada.type("s")
    await cy.sees("^The host started the race without you")
    await ada.sees("^Starting")
    server.advance(3000)
    first_board = (await ada.sees(r"^Board (\S+)"))[1]
    await ada.type(*best_lines(first_board), "a")
    await ada.sees("1st")
    await bo.ask("race_resign", race=code)

    rematch = (await ada.sees(r"^Race (\w+):"))[1]
    assert (await bo.ask("race_rematch", race=code))["race"] == rematch != code
    server.advance(3000)
    assert (await ada.sees(r"^Board (\S+)"))[1] != first_board


async def test_a_quick_match_is_rated(server, start, run, guest):
    ada = await start(server, "race", "--quick", "--size", "easy")
    await ada.sees("^Looking")
    bo = await guest(server, name="Bo")
    await bo.ask("race_find", size="easy")
    await ada.sees("^Starting")
    server.advance(3000)
    lines = best_lines((await ada.sees(r"^Board (\S+)"))[1])
    server.advance(THINKING_MS)
    await ada.type(*lines)
    await ada.sees("1st")
    await bo.finish(await bo.push("game"))
    await ada.sees(r"\(you\): 1st, .* rating \+\d+")
    assert "(you)" in (await run(server, "top", "rating")).output


async def test_alone_in_the_queue_a_ghost_or_a_bot_is_offered_and_labelled(server, start, guest):
    bo = await guest(server, name="Bo")
    await play_daily(bo, server)
    ada, cy = (
        await start(server, "race", "--quick"),
        await start(server, "--profile=cy", "race", "--quick", "--size=easy"),
    )
    await cy.type("o")
    for racer in (ada, cy):
        await racer.sees("^Looking")
    server.advance(10_000)
    await ada.sees("Type o to race a replay of Bo")
    await ada.type("o")
    await ada.sees(r"^Racers: .*Bo \(replay\)")
    await cy.sees(r"^Racers: .*\((bot|replay)\)")


async def test_a_challenge_link_and_a_bot_start_at_once(server, start, guest):
    bo = await guest(server, name="Bo")
    game = await finish_steadily(bo, await bo.ask("play", deal=SMALL_DEAL), server)
    ada = await start(None, "race", f"{server.url}/challenge/{game['game']}")
    cy = await start(server, "race", "--bot", "--size", "medium", "--profile", "cy")
    await ada.sees(rf"^You race a replay of Bo \({SMALL_PAR} moves")
    await ada.sees("^Starting")
    await cy.sees(r"^Racers: .*\(bot\)")
    server.advance(3000)
    await ada.sees(f"^Board {SMALL_DEAL}")
    server.advance(SMALL_PAR * 2000)
    await ada.sees(r"^Bo \(replay\): 1st")


async def test_a_player_is_listed_followed_and_seen_once_the_rank_is_given_up(server, start, run, guest):
    bo = await guest(server, name="Bo")
    game = await bo.ask("play")
    first, second, *_ = best_pours(game["tubes"])
    game = await bo.pour(game, first)
    listing = await start(server, "watch", "--list", "--follow", "--json")
    assert json.loads((await listing.sees(f"^.*{game['game']}.*$"))[0])["games"][0]["player"]["name"] == "Bo"
    assert game["game"] in (await run(server, "watch", "--list")).output

    follower = await start(server, "watch", "--player", "bo")
    await follower.sees("^Following Bo")
    await follower.sees("^Bo: Moves 1")
    assert "|" not in follower.output
    await follower.type("reveal")
    await follower.sees(r"^ 1   2   3")
    await bo.pour(game, second)
    await follower.sees(f"^Bo pours {second[0] + 1} into {second[1] + 1}")

    tv = await start(server, "watch")
    await tv.sees("^TV: live")
    await tv.sees("^Bo: Moves 2")
    assert "no race or game" in (await run(server, "watch", "nothing", status=1)).errors


async def test_with_nobody_playing_tv_shows_bots_whose_winner_can_be_raced(server, start, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("tv")
    tv, follower = (
        await start(server, "watch"),
        await start(None, "watch", f"{server.url}/player/{bo.player['id']}", "--profile=other"),
    )
    await tv.sees("^TV: two house bots")
    await tv.sees("^2 watching")
    await tv.type("r")
    await tv.sees(r"^Racers: .*\(bot")
    await follower.sees("^Following Bo")
    await follower.sees("turn on TV")


async def test_tv_tells_a_race_to_its_end(server, start, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    code, (hers, _) = await start_race([ada, bo], server, size="easy")
    tv = await start(server, "watch")
    await tv.sees("^Bo: Moves 0")
    await ada.finish(hers)
    await tv.sees(r"^Ada wins\.")
    await bo.ask("race_resign", race=code)
    await tv.sees("^Race over")
