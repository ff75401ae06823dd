"""Marks, appeals, reports and the moderators' pages."""

import re

import pytest
from playwright.async_api import expect

from tests.support.play import THINKING_MS, play_daily
from tests.web.events import joined, make_event
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

DAY = "--day", "2027-01-04"


def rows(tab):
    return tab.page.locator("tbody .who")


def verdict(tab, label):
    return tab.page.locator("main").get_by_role("button", name=re.compile(rf"^{label}\b"))


def case_of(tab, name):
    return tab.page.locator(".cases .card").filter(has=tab.page.get_by_role("heading", name=name))


async def test_marked_rows_are_labelled_and_last_and_bots_have_their_own_ranking(server, visit, guest):
    for name, bot in (("Cy", False), ("Robo", True), ("Bo", False)):
        await play_daily(await guest(server, name=name, bot=bot), server)
    await server.admin("hold", "Cy", *DAY)
    tab = await visit(server, "/leaderboard", **PHONE)
    await expect(rows(tab)).to_have_text(["Bo", "Robobot", "Cyheld"])
    await tab.sees("1 player · par")
    await tab.link("The bots’ own ranking").click()
    await expect(rows(tab)).to_have_text(["Robobot"])
    await tab.link("Week").click()
    await expect(tab.heading).to_have_text("Bots’ leaderboard")


async def test_a_program_is_offered_with_its_label(server, visit, guest):
    await (await guest(server, name="Robo", bot=True)).ask("race_find", size="easy")
    tab = await visit(server, "/match?size=easy")
    server.advance(10_000)
    await tab.button("Race this program").click()
    await tab.sees("Robo (bot)")
    server.advance(3000)
    await expect(tab.standings).to_contain_text("unrated")


async def test_a_held_player_appeals_and_a_moderator_watches_releases_and_undoes(server, visit, guest):
    ada, mod = await guest(server, name="Ada"), await guest(server, name="Mod")
    game = await play_daily(ada, server, seconds=5)
    await server.admin("hold", "Ada", *DAY)
    await server.admin("moderator", "Mod")
    hers = await visit(server, player=ada, **PHONE)
    await expect(hers.button("Share")).to_be_visible()
    await expect(hers.button("Challenge a friend")).to_have_count(0)
    await hers.link("See why, or ask for a look").click()
    await hers.button("Ask for a look").click()
    await hers.page.get_by_label("Anything they should know?").fill("<img src=x> by hand")
    await hers.press("Enter")
    await hers.sees("You have asked for a look")

    desk = await visit(server, "/stats", player=mod, **PHONE)
    await desk.link("Moderate").click()
    await expect(case_of(desk, "Ada")).to_contain_text("“<img src=x> by hand”")
    await expect(desk.page.locator(".timings i")).to_have_count(game["pours"])
    await desk.button("Play it back").click()
    await desk.sees("its balls are hidden")
    await play_daily(mod, server)
    await desk.button("Play it back").click()
    await expect(desk.page.locator(".replay .board")).to_be_visible()
    assert ((await desk.overflow())[0], await desk.cut_off()) == (0, [])
    await verdict(desk, "Release").click()
    await desk.sees("Nothing is waiting")
    await hers.sees("No result of yours is held")
    await verdict(desk, "Undo").click()
    await expect(case_of(desk, "Ada")).to_be_visible()
    await hers.sees("You have asked for a look")

    await server.admin("moderator", "Mod", "--retire")
    await desk.sees("Only a moderator")


@pytest.mark.slow
async def test_a_name_is_reported_renamed_for_good_and_its_player_banned_and_let_back(server, visit, guest):
    rude, mod = await guest(server, name="Rude"), await guest(server, name="Mod")
    await server.admin("moderator", "Mod")
    reporter = await visit(server, f"/player/{rude.player['id']}")
    await reporter.button("Report this name").click()
    await reporter.answer("not told who", "Report")
    await reporter.open("/moderate")
    await reporter.sees("Only a moderator")

    desk, theirs = await visit(server, "/moderate", player=mod), await visit(server, "/settings", player=rude)
    await verdict(desk, "Rename").click()
    for name in ("Mοd", "Polite"):
        await desk.page.get_by_label("New name").fill(name)
        await desk.press("Enter")
        await expect(desk.page.locator("body")).to_contain_text(
            "renamed Rude to Polite" if name == "Polite" else "looks too much like"
        )
    await theirs.answer("A moderator changed your name", "OK")
    await theirs.sees("A moderator chose your name")

    await desk.link("Search").click()
    await desk.page.get_by_label("A part of the name").fill("poli")
    await desk.press("Enter")
    await desk.link("Polite").click()
    await verdict(desk, "Ban").click()
    await desk.answer("Ban Polite?", "Ban")
    await expect(theirs.heading).to_have_text("Polite is banned")
    await desk.link("Log").click()
    await desk.page.locator("li", has_text="Mod banned Polite").get_by_role("button", name="Undo").click()
    await desk.sees("undone")
    await expect(desk.page.locator(".rows li").first).to_contain_text("Mod undid this: Mod banned Polite.")
    await guest(server, token=rude.token)


async def test_a_hold_from_another_day_is_news_until_it_is_read(server, visit, guest):
    ada = await guest(server, name="Ada")
    await play_daily(ada, server)
    server.advance(86_400_000)
    tab = await visit(server, player=ada)
    await server.admin("hold", "Ada", *DAY)
    await tab.link("A result of yours is held. See why").click()
    await tab.sees("A moderator has held it")
    await tab.open("/")
    await tab.sees("1-day streak")
    await expect(tab.news).to_be_empty()


async def test_a_double_click_judges_one_case_and_not_the_one_that_takes_its_place(server, visit, guest):
    mod = await guest(server, name="Mod")
    for name in ("Ann", "Bob", "Cyd"):
        await mod.ask("report", player=(await guest(server, name=name)).player["id"])
    await server.admin("moderator", "Mod")
    desk = await visit(server, "/moderate", player=mod)
    box = await verdict(desk, "Dismiss").first.bounding_box()
    devtools, now = await desk.page.context.new_cdp_session(desk.page), await desk.page.evaluate("Date.now() / 1000")
    for count in (1, 2):
        click = {
            "x": box["x"] + 20,
            "y": box["y"] + 20,
            "button": "left",
            "clickCount": count,
            "timestamp": now + count / 5,
        }
        for kind in ("mousePressed", "mouseReleased"):
            await devtools.send("Input.dispatchMouseEvent", click | {"type": kind})
        await desk.sees("2 cases waiting")
    await desk.page.evaluate("import('/app/platform/connection.js').then(({ ask }) => ask('today'))")
    assert (await mod.ask("mod_queue"))["total"] == 2


async def test_a_search_finds_nicknames_and_events_to_hide_rename_and_end_and_the_log_says_so(server, visit, guest):
    host, mod = await guest(server, name="Hal"), await guest(server, name="Mod")
    await server.admin("moderator", "Mod")
    code = await make_event(host, name="Smelly club")
    entrant = await joined(guest, server, code, "Smelly Sam")
    account = entrant.player["name"]
    desk = await visit(server, "/moderate/players?text=smelly", player=mod, **PHONE)
    await desk.sees(f"{account}, in Smelly club")
    await expect(desk.link(account)).to_have_attribute("href", f"/moderate/{entrant.player['id']}")
    assert ((await desk.overflow())[0], await desk.cut_off()) == (0, [])
    await desk.button("Hide nickname: Smelly Sam").click()
    await entrant.push("event", lambda event: event["me"]["player"]["name"] != "Smelly Sam")
    await desk.button("Rename: Smelly club").click()
    await desk.page.keyboard.type("Chess club\n")
    await entrant.push("event", name="Chess club")
    await desk.sees("Nothing matches.")

    await desk.open(f"/moderate/players?text={code}")
    await desk.button("End: Chess club").click()
    await desk.answer("This cannot be undone", "End it")
    await entrant.push("event", state="finished")
    await expect(desk.button("End: Chess club")).to_have_count(0)
    await desk.link("Log").click()
    await expect(desk.page.locator(".rows li span")).to_contain_text(
        [
            "Mod ended an event of Hal.",
            "Mod renamed the event Smelly club of Hal to Chess club.",
            f"Mod hid the nickname Smelly Sam of {account}.",
        ]
    )


@pytest.mark.slow
async def test_a_removed_result_is_shown_as_removed_and_its_appeal_is_answered(server, visit, guest):
    ada = await guest(server, name="Ada")
    game = (await play_daily(ada, server))["game"]
    tab = await visit(server, player=ada, **PHONE)
    await expect(tab.button("Challenge a friend")).to_be_visible()
    await server.admin("remove-result", game, "--note", "<b>Copied</b>")
    await tab.sees("a moderator removed this result")
    await expect(tab.button("Challenge a friend")).to_have_count(0)
    for path in ("/stats", f"/player/{ada.player['id']}", f"/review/{game}"):
        await tab.open(path)
        await expect(tab.page.locator("main .tag:visible", has_text="removed").last).to_be_visible()
    await expect(tab.link("Race this game’s replay")).to_have_count(0)

    server.advance(86_400_000)
    await tab.open("/")
    await tab.link("A result of yours was removed. See why").click()
    await tab.sees("The reason given: “<b>Copied</b>”")
    await tab.button("Ask for a look").click()
    await tab.answer("You can ask once", "Ask")
    await tab.sees("You have asked for a look")
    await server.admin("dismiss", game)
    await tab.sees("this is the answer")
    await tab.open("/")
    await tab.sees("1-day streak")
    await expect(tab.news).to_be_empty()


async def test_a_private_result_is_reported_from_the_leaderboard(server, visit, guest):
    ada = await guest(server, name="Ada")
    await ada.ask("set_private", private=True)
    game = (await play_daily(ada, server))["game"]
    tab = await visit(server, "/leaderboard", **PHONE)
    await tab.page.locator(f"tbody a[href$='{game}']").click()
    await tab.sees("private")
    await expect(tab.page.locator(".board")).to_have_count(0)
    await tab.button("Report this result").click()
    await tab.answer("not told who", "Report")
    await expect(tab.toast).to_contain_text("Reported")
    assert game in await server.admin("queue")


async def test_a_renamed_player_is_told_once_whether_away_or_there(server, visit, guest):
    rude = await guest(server, name="Rude")
    await server.admin("rename", "Rude", "Polite")
    await rude.ask("account", follow=True)
    tab = await visit(server, "/stats", player=rude, **PHONE)
    await tab.answer(re.compile("A moderator changed your name.*Rude.*Polite"), "OK")
    await rude.push("account", lambda account: account["player"]["name"] == "Polite" and "renamed_from" not in account)
    await tab.go("/stats")
    await expect(tab.heading).to_have_text("Polite")
    await expect(tab.dialog).to_have_count(0)
    await server.admin("rename", "Polite", "Kind")
    await expect(tab.dialog).to_contain_text(re.compile("Polite.*Kind"))
    await server.admin("undo", (await server.admin("log")).split()[0])
    await expect(tab.dialog).to_have_count(0)


async def test_open_reviews_and_histories_let_go_of_a_name(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    game = (await play_daily(ada, server))["game"]
    await bo.ask("race_ghost", game=game)
    server.advance(3000)
    await bo.ask("race_resign", race=(await bo.push("race", state="running"))["race"])
    review, history = await visit(server, f"/review/{game}"), await visit(server, "/stats", player=bo)
    await review.sees("Ada")
    await history.sees("Ada’s replay")
    await ada.ask("rename", name="Ida")
    await review.sees("Ida")
    await history.sees("Ida’s replay")
    await ada.ask("set_private", private=True)
    await review.sees("private")
    await expect(review.page.locator("main")).not_to_contain_text("Ida")
    await ada.ask("delete_me")
    await history.sees("Deleted player’s replay")


async def test_news_of_a_rename_waits_for_a_game_and_a_removal_shows_on_a_watched_board(server, visit, guest):
    rude = await guest(server, name="Rude")
    tab = await visit(server, player=rude, **PHONE)
    await tab.play_daily()
    await server.admin("rename", "Rude", "Polite")
    await rude.push("account", renamed_from="Rude")
    server.advance(THINKING_MS)
    await tab.finish()
    await expect(tab.result).to_be_visible()
    await server.admin("remove-result", (await rude.ask("today"))["game"])
    await tab.open(f"/player/{rude.player['id']}")
    await tab.answer("A moderator changed your name", "OK")
    await expect(tab.page.locator(".spectated > header > .tag")).to_have_text("removed")
