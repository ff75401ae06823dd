import asyncio
import json
import re
import signal

from tests.cli.command import FATAL_POURS, SMALL_DEAL, SMALL_PAR, TIGHT_DEAL, best_lines
from tests.support.play import THINKING_MS


def figures(output):
    return re.findall(r"^Moves (\d+)  Par (\d+)  Fewest (\S+)", output, re.M)


async def test_every_piped_line_is_answered_and_a_bad_one_changes_nothing(server, run):
    lines = ["1 3", "Я", "z", "1 2", "0 99", "what", b"\xff\x1b[2J\n", "9" * 5000, "", " 1,3\r", "h", "r", b"2 -> 4"]
    game = await run(server, "play", "--deal", SMALL_DEAL, lines=lines)
    assert [moves for moves, _, _ in figures(game.output)] == ["0", "1", "0", "1", "1", "0", "1"]
    assert set(figures(game.output)[0][1:]) == {str(SMALL_PAR)}
    assert len(re.findall("^! ", game.output, re.M)) == 6
    assert "! That line is too long" in game.output
    assert re.search(rf"^Hint: pour \d into \d; {SMALL_PAR - 1} moves left", game.output, re.M)
    assert "|B| |A| | | | |\n|A| |B| | | | |\n|B| |A| | | | |\n|A| |B| | | | |\n 1   2   3   4\n" in game.output


async def test_q_quits_with_input_still_open_and_ctrl_c_is_quiet(server, start):
    quitter, interrupted = await start(server, "play"), await start(server, "play", "--profile", "other")
    await quitter.type("q", "h")
    assert await quitter.exit_status() == 0
    assert "Hint" not in quitter.output

    await interrupted.sees("^Moves 0")
    interrupted.process.send_signal(signal.SIGINT)
    assert (await interrupted.exit_status(), interrupted.errors) == (130, "")


async def test_the_daily_stays_covered_until_it_is_chosen(server, run):
    home = await run(server, lines=["?"])
    assert "2027-01-04 easy, not begun" in home.output
    assert json.loads((await run(server, "history", "--json")).output) == []
    assert "Board " in (await run(server, lines=["p"])).output


async def test_a_daily_is_played_shared_ranked_and_reviewed(server, start, run):
    game = await start(server, "play", "--plain", "--name", "Ada")
    lines = best_lines((await game.sees(r"^Board (\S+)"))[1])
    par = len(lines)
    server.advance(THINKING_MS)
    await game.type(lines[0], "z", *lines)
    await game.sees("costs the third star")
    await game.sees(f"^Sorted in {par} moves, on par")
    await game.sees("Prism Sort")
    link = (await game.sees(r"^Challenge: (\S+)"))[1]
    assert await game.finish() == 0

    commands = [["top"], ["top", "week", "--around"], ["top", "streak"], ["stats"], ["history"], ["review", link]]
    commands += [["top", "--json"], ["stats", "--json"], ["review", "--steps"]]
    ended = await asyncio.gather(*(run(server, *command) for command in commands))
    top, week, streak, stats, history, review, top_json, stats_json, steps = (each.output for each in ended)
    assert re.search(rf"^1 +Ada \(you\) +{par} +{par + 1} +0 ", top, re.M)
    assert "Moves against par  par: 1" in top
    assert re.search(rf"^1 +Ada \(you\) +1 +0 +0 +{par + 1} ", week, re.M)
    assert re.search(r"^1 +Ada \(you\) +1$", streak, re.M)
    assert "Streak 1\n" in stats
    assert f"{par}/{par}" in history
    assert all(
        phrase in review for phrase in ("1 taken back", "undo", "No mistakes.", "Shortest way:", "never looks ahead")
    )
    assert json.loads(top_json)["me"]["pours"] == par + 1
    assert json.loads(stats_json)["on_par"] == 1
    assert steps.count(" 1   2   3") == 1 + par + 2

    server.advance(24 * 3600_000)
    practice = (await run(server, "play", "--day", "2027-01-04")).output
    assert "Practice: 2027-01-04 easy" in practice
    assert "Unranked: this board's day is over" in practice
    assert "Ada (you)" in (await run(server, "top", "--day", "2027-01-04")).output


async def test_a_dead_board_shows_a_dash_and_says_why(server, run):
    deal, pours = TIGHT_DEAL, FATAL_POURS
    game = await run(
        server, "play", "--deal", deal, lines=[*(f"{src + 1} {dst + 1}" for src, dst in pours), "h", "back"]
    )
    assert [(moves, fewest == "-") for moves, _, fewest in figures(game.output)[-2:]] == [("2", True), ("1", False)]
    assert re.search(r"^Dead (end|stop): .* 1 undo will save it", game.output, re.M)
    assert "Hint: undo 1 time" in game.output
    assert "Hints" not in game.output


async def test_a_game_goes_on_when_the_server_is_killed_and_started_again(server, start, run):
    game = await start(server, "play", "--deal", SMALL_DEAL)
    game_id = (await game.sees(r"\(game (\S+)\)"))[1]
    first, *rest, last = best_lines(SMALL_DEAL)
    await game.type(first)
    await game.sees("^Moves 1")
    server.kill()
    await game.type(*rest)
    await game.sees("^Connection lost")
    await asyncio.to_thread(server.start)
    assert await game.finish() == 0
    assert [int(moves) for moves, _, _ in figures(game.output)] == list(range(SMALL_PAR))
    assert "Sorted in" in (await run(server, "play", "--game", game_id, lines=[last])).output
