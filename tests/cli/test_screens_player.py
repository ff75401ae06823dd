"""Leaderboards, stats and the account, under Textual's pilot."""

import json

import pytest

from prism_cli.client import SignedOutError
from prism_cli.leaderboards import destinations as to_leaderboards
from prism_cli.platform.profiles import Profile

MARKUP = "[@click=app.quit]x[/]"


@pytest.mark.slow
async def test_the_leaderboard_is_live_paged_and_leads_to_a_review(server, screens, guest):
    async with screens(server, to_leaderboards.Top(limit=2)) as ada:
        await ada.sees("Nobody yet")
        for name in (MARKUP, "Bo", "Cy"):
            player = await guest(server, name=name)
            game = await player.ask("play")
            server.advance({MARKUP: 20_000, "Bo": 60_000, "Cy": 120_000}[name])
            await player.finish(game)
        await ada.sees("3 players", MARKUP, "Bo", "Moves against par")
        await ada.press("n")
        await ada.sees("Cy")
        assert "Bo " not in ada.text

        for title in (
            "Week of 2027-01-04",
            "Streaks, 3 players",
            "Ratings,",
            "Rush 2027-01-04",
            "of all time",
            "Daily 2027-01-04",
        ):
            await ada.press("tab")
            await ada.sees(title)
        await ada.press("left")
        await ada.sees("Daily 2027-01-03")
        await ada.press("tab", "tab")
        await ada.sees("Streaks, 3 players")
        assert ada.app.screen.page.day == "2027-01-04"
        await ada.press("tab", "tab", "tab", "tab")
        await ada.sees("Daily 2027-01-03")
        await ada.press("right")
        await ada.sees(MARKUP)
        await ada.press("enter")
        await ada.sees(f"─ {MARKUP} ─", "Race their replay")
        await ada.press("1")
        await ada.sees(f"Review: {MARKUP}", "hidden")
        await ada.press("end")
        assert set(ada.tubes) == set("!/-")


async def test_a_device_code_brings_the_browsers_player_and_stats(server, screens, guest):
    browser = await guest(server, name="Ada")
    await browser.finish(await browser.ask("play"))
    async with screens(server, name="Guest") as ada:
        await ada.sees("Streak 0")
        await ada.press("a")
        await ada.sees("Enter a code")
        await ada.press("4")
        await ada.enter((await browser.ask("device_code"))["code"])
        await ada.sees("You are now Ada", "2 devices")
        await ada.press("escape")
        await ada.sees("Streak 1")
        await ada.press("s")
        await ada.sees("Best", "Mon", "easy")
        assert ada.figures()[:4] == ["1", "1", "1", "1"]
        assert ada.text.count("★") == 2, "today, and the legend"
        assert len(Profile("default").tokens(server.url)) == 2

        await browser.ask("sign_out_others")
        await ada.until(lambda: isinstance(ada.app.failure, SignedOutError))


async def test_the_account_screen_does_what_it_lists(server, screens, guest, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    async with screens(server) as ada:
        await ada.sees("a Me")
        await ada.press("a")
        await ada.sees("Change my name")
        await ada.press("1")
        await ada.enter("[i]Ada")
        await ada.sees("[i]Ada  ● online")
        await ada.press("2")
        await ada.sees("games are private")
        await ada.press("3")
        await ada.reads("It works once")
        code = next(word for word in ada.text.split() if len(word) == 9 and word[4] == "-")
        assert (await guest(server, code=code)).player["name"] == "[i]Ada"
        await ada.sees("2 devices")

        await ada.press("6")
        await ada.enter("[/]Us")
        await ada.sees("Group: [/]Us, 1 member", f"{server.url}/group/", "?by=")
        await ada.press("end", "enter")
        await ada.sees("Leaderboard")
        await ada.press("1")
        await ada.sees("[/]Us: Daily")
        await ada.press("escape", "end", "enter")
        await ada.sees("Leave")
        await ada.press("4")
        await ada.reads("leaving deletes the group")
        await ada.press("y")
        await ada.until(lambda: "Group: " not in ada.text and "Export my data" in ada.text)
        await ada.press("8")
        await ada.enter("me.json")
        await ada.sees("Saved me.json")
        assert json.loads((tmp_path / "me.json").read_text())["account"]["private"]

        await ada.press("9")
        await ada.enter("delete")
        await ada.until(lambda: not Profile("default").tokens(server.url))
