"""Races whose players leave, come back or use two devices, under Textual's pilot."""

from prism_cli.races import destinations as to_races
from tests.cli.screens import balls_on_screen


async def test_a_lobby_says_who_is_away_why_it_stopped_and_who_was_left_out(server, screens, guest):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    code = (await bo.ask("race_create", size="easy", seats=3))["race"]
    await bo.ask("race_ready", race=code)
    await cy.ask("race_join", race=code)
    async with screens(server, to_races.JoinRace(code)) as ada:
        bells = []
        ada.app.bell = lambda: bells.append(1)
        await ada.sees("Bo invites you", "Ada (you) · ready")
        await cy.ask("race_ready", race=code)
        await cy.close()
        await ada.sees("Cy · ready · away")
        server.advance(3000)
        await ada.reads("Cy is away, so the countdown was stopped.")
        assert bells == [1]

        ada.app.go(to_races.BotRace("easy"))
        await ada.sees(f"You give up your seat in race {code}.")
        await ada.press("escape", "space")
        await ada.sees("Ada (you) · not ready")
        await guest(server, token=cy.token)
        await ada.until(lambda: "away" not in ada.text)
        await bo.ask("race_start", race=code)
        await ada.sees("The host started the race without you", "w Watch")


async def test_a_quick_match_is_called_off_when_the_rival_does_not_come_back(server, screens, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("race_find", size="easy")
    async with screens(server, to_races.QuickMatch("easy")) as ada:
        await bo.push("race", state="countdown")
        await bo.close()
        await ada.sees("Bo", "· away")
        server.advance(3000)
        await ada.reads("The race is called off unless they are back")
        assert "link" not in ada.text
        server.advance(30_000)
        await ada.sees("The race was called off")


async def test_the_last_racer_left_has_won_and_is_no_longer_asked_to_resign(server, screens, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("race_find", size="easy")
    async with screens(server, to_races.QuickMatch("easy")) as ada:
        code = (await bo.push("race", state="countdown"))["race"]
        server.advance(3000)
        await ada.sees("g Resign")
        ada.type_ahead("gg")
        await ada.reads("your rating falls")
        await bo.ask("race_resign", race=code)
        await ada.sees("You win: your rival has resigned", "1st, the last one left, rating +0", "2nd, rating -")
        await ada.reads("No rating gained: your rival made fewer than three pours.")
        assert "Resign?" not in ada.text
        await ada.press("escape", "h")
        await ada.sees("2027-01-04", "1st (+", ") v Bo")


async def test_a_search_offers_a_board_to_meet_on_and_ends_when_cancelled_elsewhere(server, screens, guest):
    bo = await guest(server, name="Bo")
    await bo.ask("race_find", size="hard")
    async with screens(server, to_races.QuickMatch()) as ada:
        await ada.sees("Looking for a rival")
        await ada.client.stats()  # Answered after the search has begun.
        await (await guest(server, token=ada.client.token)).ask("race_cancel")
        await ada.sees("The search was cancelled on another device")

        await ada.press("escape", "r")
        await ada.sees("Quick match on")
        await ada.press("1")
        await ada.sees("Looking for a rival")
        await ada.client.stats()
        server.advance(10_000)
        await ada.sees("fresh hard board: press m")
        await ada.press("m")
        await ada.sees("Hard board", "Bo")


async def test_a_lone_host_is_asked_before_the_lobby_closes_and_told_of_a_start_elsewhere(server, screens, guest):
    async with screens(server, to_races.HostRace("easy"), size=(44, 16)) as ada:
        await ada.sees("free seat")
        await ada.press("escape")
        await ada.sees("Close the lobby?")
        await ada.press("escape")
        assert ada.client.seat is not None
        await ada.press("escape", "y")
        await ada.until(lambda: ada.client.seat is None)
        await ada.sees("Daily", "Play")
        assert balls_on_screen(ada)["?"] == 16

        await (await guest(server, token=ada.client.token)).ask("race_bot", size="easy")
        await ada.sees("Your race is starting")
