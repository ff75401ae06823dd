"""However a race or its lobby ends, each screen says what happened and what to do next."""

import re

import pytest
from playwright.async_api import expect

from tests.support.play import THINKING_MS, costly_pour, count_down, lobby_with, own_game, start_race
from tests.web.tab import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


async def test_a_resignation_in_the_countdown_is_a_result_and_its_rematch_can_be_declined(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    tab, watcher = await visit(server, player=ada, **PHONE), await visit(server)
    code = await count_down([ada, bo], size="easy")
    await bo.ask("race_resign", race=code)
    for each, verdict in ((tab, "You won"), (watcher, "Ada won")):
        await each.open(f"/race/{code}")
        await expect(each.standings).to_contain_text(verdict)
        await expect(each.page.locator("main")).not_to_contain_text(re.compile("par 0|private|no such game"))

    rematch = await bo.ask("race_rematch", race=code)
    await tab.button("Decline the rematch").click()
    await bo.push("race", race=rematch["race"], state="finished")
    await tab.button("Rematch").click()
    await tab.sees("Invited")
    await bo.ask("race_decline", race=tab.path.removeprefix("/race/"))
    await tab.sees("Bo declined the rematch.")

    await tab.open("/stats")
    await tab.page.locator(".entry", has_text="Won · against Bo").click()
    await tab.sees("before the board was shown")


async def test_a_rating_that_did_not_move_is_no_part_of_the_rival_s_name(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    for racer in (ada, bo):
        await racer.ask("race_find", size="easy")
    await bo.ask("race_resign", race=(await bo.push("race", state="countdown"))["race"])
    tab = await visit(server, "/stats", player=ada, **PHONE)
    await expect(tab.page.locator(".entry", has_text="Won · against Bo")).to_contain_text("±0")


async def test_a_host_frees_a_seat_and_leaves_and_its_holder_is_told(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    code = await lobby_with(ada, bo)
    hers, his = [await visit(server, f"/race/{code}", player=player, **PHONE) for player in (ada, bo)]
    await hers.button("Remove Bo").click()
    await his.sees("You lost your seat")
    await expect(his.button("Join the race")).to_be_visible()
    await hers.button("Leave").click()
    await expect(hers.button("Find a rival")).to_be_visible()
    await his.sees("The lobby has closed.")


async def test_on_a_phone_an_unrated_match_says_so_and_one_who_did_not_finish_gets_a_place(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    tab = await visit(server, "/help", player=ada, **PHONE)
    for racer in (ada, bo):
        await racer.ask("play")
        await racer.ask("race_find")
    code = (await bo.push("race", state="countdown"))["race"]
    await tab.sees("Get ready")
    server.advance(3000)
    await expect(tab.advice).to_have_text("Unrated: one of you had seen this board.")
    server.advance(THINKING_MS)
    await bo.finish(await own_game(bo, code))
    server.advance(60_000)
    await expect(tab.standings.locator("h2")).to_have_text("You came 2nd")
    await bo.ask("race_rematch", race=code)
    await expect(tab.button("Decline the rematch")).to_be_in_viewport(ratio=1)
    await expect(tab.standings.locator("h2")).to_have_text("2nd")
    assert await tab.cut_off() == []


async def test_one_who_has_resigned_gets_no_hint_and_loses_no_pour_by_asking(server, visit, guest):
    racers = [await guest(server) for _ in range(3)]
    code, _ = await start_race(racers, server, size="easy")
    await racers[0].ask("race_resign", race=code)
    tab = await visit(server, f"/race/{code}", player=racers[0])
    await tab.sees("You resigned")
    await tab.board()
    await tab.press("h")
    await expect(tab.toast).to_have_text("There are no hints in a race.")

    # Away from its race's page, only the server knows that.
    game = (await own_game(racers[0], code))["game"]
    await tab.open(f"/game/{game}")
    src, dst = (await tab.best_line())[0]
    await tab.page.evaluate(
        """async ([game, src, dst]) => {
            const ownGame = (await import("/app/games/own-game.js")).knownGame(game);
            ownGame.act({ t: "hint" });
            ownGame.act({ t: "pour", src, dst });
        }""",
        [game, src, dst],
    )
    await racers[0].push("game", game=game, moves=1)
    await expect(tab.advice).to_have_text("There are no hints while the race runs.")


async def test_a_race_for_par_lists_and_sends_its_winning_run(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    _, (game, _) = await start_race([ada, bo], server, size="medium", goal="par")
    await ada.finish(await ada.act("reset", await ada.finish(await ada.pour(game, *costly_pour(game)))))
    tab = await visit(server, f"/player/{ada.player['id']}")
    await tab.page.locator(".entry", has_text=re.compile("on par.*Won · 2 players")).click()
    await tab.link("Race this game’s replay").click()
    await tab.sees(f"{game['par']} moves in")
    await tab.sees("That was attempt 2 at this board.")


async def test_one_who_resigned_in_the_countdown_sees_what_came_after_and_has_a_say_in_the_rematch(
    server, visit, guest
):
    ada, bo, cy = [await guest(server, name=name) for name in ("Ada", "Bo", "Cy")]
    code = await count_down([ada, bo, cy], size="easy")
    await cy.ask("race_resign", race=code)
    server.advance(3000)
    game = await own_game(bo, code)
    await bo.ask("race_resign", race=code)
    await bo.finish(await bo.act("reset", await bo.finish(game)))
    tab = await visit(server, f"/race/{code}", player=cy)
    his = tab.page.locator(".watched", has_text="Bo")
    await expect(his).to_contain_text("after the race")
    await expect(his.get_by_role("link", name="Review")).to_have_attribute("href", f"/review/{game['game']}?run=1")
    for racer in (ada, bo):
        rematch = await racer.ask("race_rematch", race=code)
    await tab.button("Decline the rematch").click()
    await ada.push("race", race=rematch["race"], state="countdown")


async def test_one_whom_the_host_removed_is_not_told_at_the_start_that_they_were_away(server, visit, guest):
    ada, bo, cy = [await guest(server) for _ in range(3)]
    code = await lobby_with(ada, bo)
    await ada.ask("race_free_seat", race=code, player=bo.player["id"])
    await cy.ask("race_join", race=code)
    for racer in (ada, cy):
        await racer.ask("race_ready", race=code)
    tab = await visit(server, f"/race/{code}", player=bo)
    await tab.sees("or the host freed it. You can watch.")
