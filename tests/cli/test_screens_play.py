"""The home screen and the board, under Textual's pilot."""

import asyncio

import pytest
from rich.cells import cell_len

from prism_cli.games import destinations as to_games
from prism_cli.games.screens.balls import BALLS
from prism_cli.games.screens.history import HistoryPage
from tests.cli.command import FATAL_POURS, SMALL_DEAL, SMALL_PAR, TIGHT_DEAL, best_pours
from tests.cli.screens import balls_of, balls_on_screen
from tests.support.play import THINKING_MS

FIFTEEN_COLOURS = "/".join([*(letter * 4 for letter in "ABCDEFGHIJKLM"), "NNNO", "OOON", "-", "-", "-"])


def test_every_colour_has_its_own_symbol_one_cell_wide():
    symbols = [ball.symbol for ball in BALLS.values()]
    assert set("ABCDEFGHIJKLMNO") <= set(BALLS)
    assert len(set(symbols)) == len(symbols) == cell_len("".join(symbols))


async def test_the_daily_is_covered_until_play_then_sorted_shared_and_reviewed(server, screens):
    async with screens(server) as ada:
        await ada.sees("Monday 4 January", "Play", "Race", "online")
        assert set(ada.tubes) == set("?/-")
        assert (await ada.client.today()).game is None

        await ada.press("question_mark")
        await ada.sees("How to play", "beat 60 in a Rush.")
        await ada.press("escape")
        await ada.sees("? Help q Quit")
        await ada.pilot.click("#daily-button")
        await ada.sees("Daily: 2027-01-04 easy", "z Undo", "h Hint", "r Reset", "Time")
        deal = ada.tubes
        await ada.pour(best_pours(deal)[0])
        places = await ada.tube_places()
        await ada.press("я")
        await ada.sees("costs the third star")
        server.advance(THINKING_MS)
        await ada.sort()
        await ada.sees("Prism Sort", "c Share", "Rank 1 of 1 · Streak 1")
        assert await ada.tube_places() == places
        await ada.press("r")
        await ada.sees(
            "Prism Sort", "c Share", "Rank 1 of 1 · Streak 1 · Playing again is unranked: your first finish stands"
        )
        await ada.sort()
        await ada.press("c")
        share = (await ada.client.play()).share
        assert (ada.app.clipboard, ada.app.session.unsent.share_text()) == (f"{share}\n{server.url}", share)

        await ada.press("v")
        await ada.sees("Review: Ada", "the start", "never looks ahead")
        assert ada.tubes == deal
        await ada.press("escape", "t")
        await ada.sees("Ada (you)", "You are 1st of 1")
        await ada.press("escape", "escape")
        await ada.sees("Streak 1", "sorted")


async def test_keys_cursor_and_mouse_all_pour(server, screens):
    async with screens(server, to_games.Play(deal=SMALL_DEAL)) as ada:
        await ada.sees("Practice: own board")
        await ada.press("1", "1", "3", "9", "1", "2")
        await ada.sees("Tube 2 is full")
        assert (ada.tubes, ada.board.scene.lifted) == (SMALL_DEAL, 1)

        await ada.press("escape", "1", "3")
        await ada.press("right", "right", "space", "left", "left", "space")
        await ada.until(lambda: ada.tubes == "ABA/BAB/B/A")
        await ada.click_tube(1)
        await ada.until(lambda: ada.board.scene.lifted == 1)
        await ada.click_tube(2)
        await ada.until(lambda: ada.figures()[0] == "3")
        assert ada.tubes == "ABA/BA/BB/A"

        await ada.press("R", "H")
        await ada.sees("Hint: pour", f"{SMALL_PAR} moves left", "↑", "↓")
        assert ada.figures() == ["0", str(SMALL_PAR), str(SMALL_PAR)]


@pytest.mark.slow
async def test_a_dead_board_says_why_and_its_review_finds_the_fatal_pour(server, screens):
    deal, pours = TIGHT_DEAL, FATAL_POURS
    async with screens(server, to_games.Play(deal=deal)) as ada:
        await ada.sees("Practice")
        await ada.pour(*pours)
        await ada.sees("Dead end. Press b to go back.", "from tube 3 into 1 looks")
        assert ada.figures()[2] == "-"
        await ada.press("b")
        await ada.until(lambda: ada.figures()[0] == "1" and ada.figures()[2] != "-")
        await ada.press("r")
        await ada.until(lambda: ada.tubes == deal)
        await ada.sort()
        await ada.press("v")
        await ada.sees("Review", "taken back")
        await ada.press("m")
        await ada.sees("best was")
        await ada.press("home", *["right"] * len(pours))
        await ada.sees("led to a dead end; best was")
        await ada.press("p", "end", "left", "left", "space")
        await ada.sees("The shortest way")
        await ada.until(lambda: all(len(set(tube)) <= 1 and len(tube) in (0, 4) for tube in ada.board.scene.tubes))
        await ada.press("a")
        await ada.sees("Practice")
        assert ada.tubes == deal


async def test_pours_made_while_the_server_is_away_are_kept(server, screens):
    async with screens(server, to_games.Play(deal=SMALL_DEAL)) as ada:
        await ada.sees("Practice", "online")
        server.kill()
        await ada.sees("reconnecting")
        await ada.press("1", "3", "2", "4")
        await ada.until(lambda: ada.tubes == "ABA/BAB/B/A")
        await ada.press("z", "2", "1")
        await asyncio.to_thread(server.start)
        await ada.sees("online")
        await ada.until(lambda: ada.app.screen.played.saved.seq == 4)
        assert (ada.tubes, ada.figures()[0]) == ("ABAA/BAB/B/-", "2")


async def test_a_pour_on_another_device_shows_here(server, screens, guest):
    async with screens(server, to_games.Play()) as ada:
        await ada.sees("Daily", "Fewest")
        phone = await guest(server, token=ada.client.token)
        first, second, *_ = best_pours(ada.tubes)
        game = await phone.pour(await phone.ask("play"), first)
        await ada.until(lambda: ada.tubes == game["tubes"])
        await ada.pour(second)
        await phone.push("game", moves=2)


@pytest.mark.parametrize("environment", [{}, {"NO_COLOR": "1"}, {"COLORTERM": "", "TERM": "xterm"}])
async def test_every_ball_shows_at_every_size_and_in_any_colours(server, screens, monkeypatch, environment):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    async with screens(server, to_games.Play(deal=FIFTEEN_COLOURS)) as ada:
        await ada.sees("Practice")
        assert ada.app.native_ansi_color == bool(environment)
        for size in [(200, 50), (1, 1), (40, 24), (10, 60), (120, 5), (120, 24), (80, 24)]:
            await ada.pilot.resize_terminal(*size)
            await ada.pilot.pause()
            if size[0] >= 40 and size[1] >= 24:
                assert balls_on_screen(ada) == balls_of(FIFTEEN_COLOURS), ada.text
        await ada.press("-", "-", "0", "0", "=")
        await ada.until(lambda: ada.board.scene.lifted == 11)
        await ada.press("escape")
        await ada.click_tube(13)
        await ada.click_tube(17)
        await ada.until(lambda: ada.tubes.endswith("NNN/OOON/-/-/O"))


@pytest.mark.slow
async def test_practice_is_chosen_from_the_menu_and_bad_input_is_explained(server, screens, guest):
    await (await guest(server)).ask("play")
    server.advance(24 * 3600_000)
    async with screens(server) as ada:
        await ada.sees("Tuesday 5 January")
        await ada.press("p")
        await ada.sees("A free board")
        await ada.press("4", "2")
        await ada.sees("Practice: medium")
        await ada.press("escape", "p")
        await ada.sees("A free board")
        await ada.press("4", "5")
        await ada.sees("2027-01-04")
        await ada.press("enter")
        await ada.sees("Practice: 2027-01-04 easy")
        await ada.press("escape", "p")
        await ada.sees("A free board")
        await ada.press("4", "5")
        await ada.enter("2099-01-01")
        await ada.until(lambda: ada.app.screen.query("Toast"))
        await ada.press("p")
        await ada.sees("A free board")
        await ada.press("4", "6")
        await ada.enter(SMALL_DEAL)
        await ada.sees("Practice: own board")

        await ada.press("1", "3", "escape", "h")
        await ada.sees("History", "own board", "medium", "unfinished")
        await ada.press("enter")
        await ada.sees("Practice: own board")
        assert ada.tubes == "ABA/BABA/B/-"


async def test_pours_still_on_their_way_outlive_their_screen(server, relay, screens, guest):
    async with screens(relay, to_games.Play()) as ada:
        await ada.sees("Daily", "Fewest")
        phone = await guest(server, token=ada.client.token)
        await phone.ask("play")
        relay.cut(for_good=True)
        await ada.pour(*best_pours(ada.tubes)[:2])
        await ada.press("escape")
        await ada.sees("Monday")
        relay.mend()
        await phone.push("game", moves=2)


async def test_a_screen_that_is_closed_before_it_is_shown_does_no_harm(server, screens):
    async with screens(server) as ada:
        await ada.sees("Monday")
        page = HistoryPage()
        ada.app.push_screen(page)
        ada.app.close(page)
        await ada.press("s")
        await ada.sees("Stats", "Mon ")
