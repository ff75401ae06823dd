"""Levels and stars in the library and in both clients."""

import json

import pytest

from prism_cli.client import RefusedError
from prism_cli.games import destinations as to_games
from prism_cli.games.screens.stars import Stars
from prism_cli.levels import destinations as to_levels
from prism_cli.levels.words import chapter_title
from prism_protocol.replies import Levels
from tests.cli.command import best_lines, best_pours
from tests.cli.test_unsent import command, kept_files
from tests.support.wire import eventually


async def sort_levels(client, levels):
    for level in levels:
        await client.level_sorted(level, best_pours((await client.play(level=level)).deal))


async def test_the_library_plays_a_level_and_follows_its_stars_over_a_break(server, relay, client):
    ada = await client(relay)
    game = await ada.play(level=2)
    assert (game.kind, game.level, (await ada.play(level=2)).game) == ("level", 2, game.game)
    with pytest.raises(RefusedError, match="no level 1001"):
        await ada.play(level=1001)
    assert (await ada.levels(follow=True)).next == 1
    phone, line = await client(server, token=ada.token), best_pours(game.deal)
    with ada.events() as events:
        relay.cut()
        assert (await phone.level_sorted(2, [line[0], None, *line])).stars == 2
        async for event in events:
            if isinstance(event, Levels) and event.last:
                break
    assert (event.stars[:3], event.next) == ("020", 3)


async def test_a_script_goes_from_level_to_level_and_betters_its_stars(server, run, client):
    other = await client(server)
    first, second = [best_lines((await other.play(level=level)).deal) for level in (1, 2)]
    played = (await run(server, "play", "--continue", lines=[first[0], "z", *first, "", "n", *second])).output
    assert f"Sorted in {len(first)} moves, on par, 1 taken back. 2 stars.\nFor three stars," in played
    assert "Next: level 2. Type n to play it.\nLevel 2 " in played
    assert (played.count("perfect"), "Time" in played, "Challenge" in played) == (1, False, False)

    again = (await run(None, "--server", f"{server.url}/level/1", lines=first)).output
    assert "Your best here is 2 stars." in again
    assert "A new best: 3 stars, up from 2!\nNext: level 3." in again
    assert "6/60   33---" in (await run(None, "--server", f"{server.url}/levels")).output
    assert json.loads((await run(server, "levels", "--json")).output)["next"] == 3
    assert (await run(server, "stats")).output.startswith("Level 3  Stars 6\n")
    for report in ("history", "player", "review"):
        text = (await run(server, report)).output
        assert ("level 2" in text, "own board" in text, " 0:0" in text) == (True, False, False), text
    assert "There is no level 1001." in (await run(server, "play", "--level", "1001", status=1)).errors


async def test_enter_leads_from_the_daily_to_a_level_and_on_through_a_finished_chapter(server, screens):
    async with screens(server, to_games.Play()) as ada:
        await ada.sees("Daily", "Fewest")
        await sort_levels(ada.client, range(1, 20))
        await ada.sort()
        await ada.sees("3 stars: perfect!", "Press Enter for level 20.", "c Share n Next level")
        await ada.press("enter")
        await ada.sees("Level 20 · Chapter 1")
        assert "Time" not in ada.text
        places, stars = await ada.tube_places(), ada.app.screen.query_one(Stars)
        await ada.sort()
        await ada.sees("Chapter 1 complete, with 60 of 60 stars!", "k Keep my stars")
        await ada.until(lambda: stars.landed == 3)
        assert await ada.tube_places() == places
        await ada.press("k")
        await ada.sees("Your recovery key")
        assert (await ada.client.account()).recoverable
        await ada.press("escape", "enter")
        await ada.sees("Level 21 · Chapter 2")
        await ada.press("escape", "p")
        await ada.sees("1  Continue: level 21", "Level 21  Stars 60")


async def test_the_chapters_show_stars_from_another_device_and_open_a_sorted_level_afresh(server, screens, client):
    async with screens(server, to_levels.Chapters()) as ada:
        await ada.sees("Sorted 0 of 1000")
        await sort_levels(await client(server, token=ada.client.token), [22])
        await ada.press("n", "right")
        await ada.sees("Chapter 2", "★★★", " 3/60")
        await ada.press("enter")
        await ada.sees("Level 22 ·", "Your best ★★★", "Fewest")
        assert ada.figures()[0] == "0"
        await ada.press("l", "g")
        await ada.enter("1001")
        await ada.sees("There is no level 1001.")
        line = next(row for row, text in enumerate(ada.text.split("\n")) if " 36 " in text and " 40" in text)
        await ada.pilot.click(offset=(ada.text.split("\n")[line].rindex(" 40") + 1, line))
        await ada.sees("Level 40 ·")


async def test_every_tube_of_the_largest_levels_has_a_key(server, screens, client):
    other = await client(server)
    level = 1000
    while (await other.play(level=level)).colours < 12:
        level -= 1
    async with screens(server, to_levels.Level(level)) as ada:
        await ada.sees("12:= 13:[ 14:]")
        await ada.pour((0, 12), (1, 13))
        await ada.until(lambda: "-" not in ada.tubes)


def test_a_lesson_from_a_later_server_leaves_the_chapter_its_number():
    assert chapter_title(7, "juggling") == "Chapter 7"


async def test_the_clock_stays_hidden_in_practice_but_not_on_the_daily(server, screens, run):
    async with screens(server, to_games.Play(size="easy")) as ada:
        await ada.sees("Time 0:0")
        await ada.press("k")
        await ada.until(lambda: "Time" not in ada.text)
    assert "Time" in (await run(server, "play")).output
    hidden, shown = (await run(server, "play", "--size", "easy", lines=["clock", "b"])).output.split("clock is shown")
    assert ("Time" in hidden, "Time" in shown) == (False, True)


@pytest.mark.parametrize("quits", [False, True])
@pytest.mark.parametrize("is_sorted_elsewhere", [False, True])
async def test_an_unsent_win_keeps_its_stars_whatever_another_device_did(
    server, relay, client, quits, is_sorted_elsewhere
):
    async with command(relay) as session:
        phone = await client(server, token=session.client.token)
        game = await session.client.play(level=3)
        played, (first, *rest) = session.unsent.open(game), best_pours(game.deal)
        played.act("pour", first)
        await played.wait_for_answers()
        relay.cut(for_good=True)
        await eventually(lambda: not session.client.connected)
        for tubes in rest:
            played.act("pour", tubes)
        assert played.unsaved_stars == 3
        moved = await phone.undo(await phone.resume(game.game))
        if is_sorted_elsewhere:
            assert (await phone.act_together(moved, [first, *rest]))[-1].stars == 2
        if not quits:
            relay.mend()
            await played.wait_for_answers()
            assert (played.is_won, played.saved.stars, played.take_refusal()) == (True, 3, None)
    relay.mend()
    async with command(relay) as session:
        assert session.notices == ["Saved your win from last time (Level 3)."] * quits
    assert ((await phone.levels()).stars[:3], kept_files()) == ("003", [])
