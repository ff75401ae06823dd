"""Racing and watching, under Textual's pilot."""

from prism_cli.races import destinations as to_races
from prism_cli.watching import destinations as to_watching
from tests.cli.command import best_pours
from tests.cli.screens import balls_of, balls_on_screen
from tests.support.play import THINKING_MS, count_down, finish_steadily

ONE_SPARE_TUBE = "AAAB/BBBA/-"


async def test_expert_with_seven_rivals_fits_80_by_24(server, screens, guest):
    rivals = [await guest(server, name=f"[red]R{number}" + "李" * 17) for number in range(7)]
    code = (await rivals[0].ask("race_create", size="expert", seats=8))["race"]
    for rival in rivals:
        await rival.ask("race_join", race=code)
        await rival.ask("race_ready", race=code)
    async with screens(server) as ada:
        await ada.sees("Race")
        await ada.press("r", "3")
        await ada.enter(f"{server.url}/race/{code}")
        await ada.sees("[red]R0", "invites")
        assert ada.client.seat is None
        await ada.press("enter")
        await ada.sees("李 · host · ready", "(you) · ready")
        server.advance(3000)
        await ada.sees("Fewest", "12(=)", "g Resign", "q Quit", *(f"[red]R{number}" for number in range(7)))
        assert balls_on_screen(ada) == balls_of(ada.tubes)
        assert "Hint" not in ada.text
        places = await ada.tube_places()

        game = await rivals[3].push("game")
        await rivals[3].pour(game, *best_pours(game["tubes"])[:2])
        await ada.sees(f"2 → {game['par']}")
        await ada.press("g")
        await ada.sees("Resign?")
        await ada.press("y")
        await ada.sees("resigned", "w Watch")
        assert await ada.tube_places() == places

        await ada.pilot.resize_terminal(50, 17)
        places = await ada.tube_places()
        for rival in rivals[1:]:
            await rival.ask("race_resign", race=code)
        await ada.sees("Race over", "1st", "8th")
        assert await ada.tube_places() == places
        assert balls_on_screen(ada) == balls_of(ada.tubes)


async def test_a_quick_match_is_won_and_a_rematch_follows(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server) as ada:
        await ada.sees("Race")
        await ada.press("r", "1")
        await ada.sees("Looking for a rival")
        await bo.ask("race_find")
        await ada.sees("Bo")
        server.advance(3000)
        await ada.sees("Race: today's board", "Moves 0")
        server.advance(THINKING_MS)
        await ada.sort()
        await ada.sees("1st")
        game = await bo.finish(await bo.push("game"))
        await ada.sees("2nd", "rating +", "a Rematch")

        rematch = await bo.ask("race_rematch", race=game["race"])
        await ada.reads("A rematch is on offer")
        await bo.ask("race_leave", race=rematch["race"])
        await ada.until(lambda: "A rematch" not in ada.text)
        await bo.ask("race_rematch", race=game["race"])
        await ada.reads("A rematch is on offer")
        await ada.press("a")
        await ada.until(lambda: ada.client.seat)
        server.advance(3000)
        await ada.sees("Race: easy board", "Moves 0")


async def test_alone_in_the_queue_a_bot_is_offered(server, screens):
    async with screens(server, to_races.QuickMatch()) as ada:
        await ada.sees("Looking for a rival")
        await ada.sees("Press o to race Tiko (bot, 1500)")
        await ada.press("o")
        await ada.sees("(bot)")
        server.advance(3000)
        await ada.sees("Fewest", "(bot)")
        await ada.press("escape")
        await ada.sees("Back to race")
        await ada.press("r")
        await ada.sees("Fewest", "(bot)")


async def test_a_host_shares_the_link_and_gives_up_the_seat_by_leaving(server, screens, guest):
    bo = await guest(server, name="Bo")
    async with screens(server) as ada:
        await ada.sees("Race")
        await ada.press("r", "5")
        for question, answer in (("Today's board", "2"), ("on par", "2"), ("3 seats", "2")):
            await ada.sees(question)
            await ada.press(answer)
        await ada.sees("Easy board, first to sort it on par", "free seat", f"{server.url}/race/")
        await ada.press("c")
        race = await bo.ask("race_join", race=ada.app.clipboard.rpartition("/")[2])
        assert race["seats"] == 3
        await ada.sees("Bo · not ready")
        await ada.press("escape")
        await bo.push("race", host=bo.player["id"])


async def test_a_challenge_is_raced_only_once_it_is_accepted(server, screens, guest):
    bo = await guest(server, name="[b]Bo" + "李" * 19)
    game = await finish_steadily(bo, await bo.ask("play", deal=ONE_SPARE_TUBE), server, pace_ms=180_000)
    async with screens(server, to_races.GhostRace(game["game"])) as ada:
        await ada.sees("You race a replay of", "[b]Bo")
        await ada.reads("with its long pauses cut")
        assert ada.client.seat is None
        await ada.press("enter")
        await ada.sees("李 (replay)")
        assert ada.tubes == "????/????/-"
        server.advance(3000)
        await ada.sees("Fewest")
        await ada.pilot.resize_terminal(60, 24)
        await ada.sees("[b]Bo", "… (replay)")
        assert ada.tubes == ONE_SPARE_TUBE


async def test_a_watcher_of_todays_board_is_blind_until_giving_up_the_rank(server, screens, guest):
    bo = await guest(server, name="Bo")
    game = await bo.ask("play")
    first, second, *_ = best_pours(game["tubes"])
    game = await bo.pour(game, first)
    async with screens(server, to_watching.Live()) as ada:
        await ada.sees("Bo", "1 move")
        await ada.press("enter")
        await ada.sees("Watching", "Moves 1", "hidden")
        await ada.sees(f"{game['par'] - 1} to go", "No mistakes")
        assert not ada.board.display
        await ada.press("o")
        await ada.sees("give up")
        await ada.press("y")
        await ada.until(lambda: "Watching" in ada.text and ada.tubes == game["tubes"])

        await ada.press("f")
        await ada.sees("Following Bo", "Moves 1")
        await ada.press("escape", "t")
        await ada.sees("TV: live")
        game = await bo.pour(game, second)
        await ada.sees("Moves 2")
        assert ada.tubes == game["tubes"]


async def test_a_link_to_a_full_race_shows_both_boards(server, screens, guest):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    code = await count_down([bo, cy], size="expert")
    server.advance(3000)
    game = await bo.push("game")
    async with screens(server, to_races.JoinRace(code)) as ada:
        await ada.sees("Watching: expert board")
        ada.app.clear_notifications()
        await ada.until(lambda: ada.text.count("♥") == 8)
        await bo.finish(game)
        await cy.ask("race_resign", race=code)
        await ada.sees("1st", "resigned", "Race over")


async def test_tv_goes_from_bots_to_a_race_and_back_to_bots_that_can_be_raced(server, screens, guest):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    async with screens(server, to_watching.Watch()) as ada:
        await ada.sees("TV: two house bots", "Race the winner")
        code = await count_down([bo, cy], size="easy")
        server.advance(3000)
        await ada.sees("TV: live", "1 watching", "Bo", "Cy")
        await bo.finish(await bo.push("game"))
        await ada.sees("Bo wins.")
        await cy.ask("race_resign", race=code)
        server.advance(60_000)
        await ada.sees("TV: two house bots")
        await ada.press("r")
        await ada.sees("You race", "(bot")
