"""Pours that the server has not answered outlive the command that made them."""

import asyncio

import pytest

from prism_cli.games import destinations as to_games
from prism_cli.games.saving.open_games import OpenGames
from prism_cli.platform.errors import CommandError
from prism_cli.platform.options import Options
from prism_cli.platform.profiles import data_folder
from prism_cli.platform.session import open_session
from prism_cli.races import destinations as to_races
from tests.cli.command import SMALL_DEAL, best_pours
from tests.support.play import start_race
from tests.support.wire import eventually


def command(server, **options):
    return open_session(Options(server=server.url, **options), OpenGames, patience_s=None)


def kept_files():
    return list(data_folder().glob("unsent/*/*"))


async def pour_offline_and_quit(relay, *pours):
    async with command(relay) as session:
        played = session.unsent.open(await session.client.play(deal=SMALL_DEAL))
        relay.cut(for_good=True)
        for tubes in pours:
            played.act("pour", tubes)
    relay.mend()
    return session.client.token, played.saved.game


async def test_a_daily_won_offline_is_saved_by_the_next_command(server, relay, screens, run):
    async with screens(relay, to_games.Play()) as ada:
        await ada.sees("Daily", "Fewest")
        first, *rest = best_pours(ada.tubes)
        relay.cut(for_good=True)
        await ada.pour(first)
        await ada.sees("1 move is not saved yet")
        await ada.press("escape", "s")
        await ada.sees("You are offline")
        await ada.press("d")
        await ada.sees("Daily", "Fewest")
        await ada.pour(*rest)
        await ada.sees("your win is not saved yet")
        await ada.press("q")
    with pytest.raises(CommandError, match=f"{len(rest) + 1} moves are not saved yet"):
        async with command(relay):
            pass

    relay.mend()
    server.advance(13 * 3600_000)
    stats = await run(relay, "stats")
    assert f"Saved {len(rest) + 1} moves from last time" in stats.errors
    assert "Unranked: this board's day is over. It counts for your streak." in stats.errors
    assert "Streak 1\n" in stats.output
    assert kept_files() == []


async def test_a_page_that_waits_for_a_lost_server_does_not_shut_the_way_back_to_a_race(server, relay, screens):
    async with screens(relay, to_races.BotRace("easy")) as ada:
        await ada.sees("(bot)")
        server.advance(3000)
        await ada.sees("Fewest")
        await ada.press("escape")
        relay.deafen()
        await ada.press("s")
        await eventually(lambda: relay.swallowed)
        relay.cut(for_good=True)
        await ada.sees("You are offline")
        await ada.press("r")
        await ada.sees("Fewest", "(bot)")


async def test_a_pour_is_kept_through_a_kill(relay, start):
    game = await start(relay, "play", "--deal", SMALL_DEAL)
    await game.sees("^Moves 0")
    relay.cut(for_good=True)
    await game.type("1 3")
    await eventually(lambda: [file for file in kept_files() if file.suffix == ".json"])
    await game.stop()
    relay.mend()
    async with command(relay) as session:
        assert session.notices == ["Saved 1 move from last time (Practice: own board)."]


async def test_two_terminals_that_send_the_same_pours_make_them_once(relay):
    _, game = await pour_offline_and_quit(relay, (0, 2), (1, 3))
    kept_files()[0].with_name("cut-short.json").write_text("")
    async with command(relay, profile="stranger") as stranger:
        assert stranger.notices == []

    async def come_back():
        async with command(relay) as session:
            assert not any("could not" in notice for notice in session.notices)
            return await session.client.resume(game)

    assert [(each.seq, each.tubes) for each in await asyncio.gather(come_back(), come_back())] == [
        (2, "ABA/BAB/B/A")
    ] * 2


async def test_kept_pours_give_way_to_those_of_another_device(server, relay, guest):
    token, game = await pour_offline_and_quit(relay, (0, 2), (1, 3))
    phone = await guest(server, token=token)
    moved = await phone.pour(await phone.ask("resume", game=game), (0, 3))
    async with command(relay) as session:
        assert session.notices == ["2 moves could not be saved. The game has gone on elsewhere."]
        assert (await session.client.resume(game)).tubes == moved["tubes"]
    assert kept_files() == []


async def test_a_kept_win_stands_though_another_device_moved_meanwhile(server, relay, guest):
    line = best_pours(SMALL_DEAL)
    token, game = await pour_offline_and_quit(relay, *line)
    phone = await guest(server, token=token)
    await phone.pour(await phone.ask("resume", game=game), (0, 5 - line[0][1]))
    async with command(relay) as session:
        won = await session.client.resume(game)
    assert (won.status, won.line, won.pours, kept_files()) == ("won", line, len(line) + 1, [])


async def test_a_kept_win_is_not_poured_again_in_a_race(server, relay, guest):
    phone = await guest(server)
    _, (game, _) = await start_race([phone, await guest(server)], server, size="easy")
    first, *_ = line = best_pours(game["tubes"])
    code = (await phone.ask("device_code"))["code"]
    async with open_session(Options(server=relay.url), OpenGames, patience_s=None, secret=code) as session:
        played = session.unsent.open(await session.client.resume(game["game"]))
        relay.cut(for_good=True)
        for tubes in line:
            played.act("pour", tubes)
    relay.mend()
    moved = await phone.pour(game, (first[0], 5 if first[1] == 4 else 4))
    async with command(relay) as session:
        assert "The game has gone on elsewhere." in session.notices[0]
        assert (await session.client.resume(game["game"])).tubes == moved["tubes"]


async def test_a_win_made_offline_in_a_running_command_stands_too(server, relay, guest):
    line = best_pours(SMALL_DEAL)
    async with command(relay) as session:
        played = session.unsent.open(await session.client.play(deal=SMALL_DEAL))
        relay.cut(for_good=True)
        for tubes in line:
            played.act("pour", tubes)
        phone = await guest(server, token=session.client.token)
        await phone.pour(await phone.ask("resume", game=played.saved.game), line[0])
        await phone.act("undo", await phone.ask("resume", game=played.saved.game))
        relay.mend()
        await played.wait_for_answers()
        assert (played.saved.status, played.saved.pours, played.take_refusal()) == ("won", len(line) + 1, None)
    assert kept_files() == []


async def test_a_disk_that_refuses_does_not_stop_the_game(relay):
    data_folder().write_text("a file, where the folder should be")
    async with command(relay) as session:
        played = session.unsent.open(await session.client.play(deal=SMALL_DEAL))
        played.act("pour", (0, 2))
        assert "neither sent nor written" in session.unsent.parting_note()
        await played.wait_for_answers()
        assert (played.saved.moves, session.unsent.parting_note()) == (1, None)


async def test_a_refused_hint_takes_no_pour_with_it(server, relay, guest):
    async with command(relay) as session:
        me = await guest(server, token=session.client.token)
        code, (game, *_) = await start_race([me, await guest(server), await guest(server)], server, size="easy")
        await me.ask("race_resign", race=code)
        played = session.unsent.open(await session.client.resume(game["game"]))
        played.act("hint")
        played.act("pour", best_pours(game["tubes"])[0])
        await played.wait_for_answers()
        assert (played.saved.moves, played.take_refusal()) == (1, "There are no hints while the race runs.")
