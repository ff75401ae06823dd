"""Every view on a small phone, with long names."""

import pytest
from playwright.async_api import expect

from prism_server.platform.days import DAY_MS
from tests.support.messages import catalogue
from tests.support.play import costly_pour, count_down, play_daily
from tests.support.wire import best_line
from tests.web.boards import TRAPPY
from tests.web.screens import LONG_NAMES, every_screen, set_text_size
from tests.web.tab import PHONE
from tests.web.test_catalogues import every_language_before_a_release

pytestmark = pytest.mark.asyncio(loop_scope="session")


async def tour_with_long_names(server, visit, guest, device, text_px=16):
    ada, bo = [await guest(server, name=name) for name in LONG_NAMES[:2]]
    daily = await play_daily(bo, server)
    await ada.finish(await ada.act("hint", await ada.ask("play")))
    live = await bo.ask("play", size="expert")
    await bo.pour(live, best_line(live)[0])
    own, others = [(await player.ask("group_create", name=LONG_NAMES[0]))["group"] for player in (ada, bo)]
    await bo.ask("group_join", group=own)
    await server.admin("moderator", ada.player["id"])
    await ada.ask("report", game=daily["game"])
    lobby = (await bo.ask("race_create", seats=8))["race"]
    race = await count_down([await guest(server, name=name) for name in LONG_NAMES[2:5]], size="expert")
    server.advance(3000)
    tab = await visit(server, player=ada, **device)
    await set_text_size(tab, text_px)
    for path, words in {
        "/": "2 of 2",
        f"/review/{daily['game']}": "Fewest by move",
        "/practice": "Past dailies",
        "/race": "Quick match",
        f"/race/{lobby}": "invites you",
        f"/race/{race}": "tubes sorted",
        f"/challenge/{daily['game']}": "challenges you",
        "/watch": "Expert",
        f"/watch/{live['game']}": "tubes sorted",
        f"/player/{bo.player['id']}": "Recent results",
        f"/group/{others}?by={bo.player['id']}": "invites you",
        f"/leaderboard?group={own}": "2 members",
        f"/group/{own}": "Today: 2 of 2",
        f"/group/{own}?manage": "Make owner",
        "/stats": "Personal bests",
        "/settings": "Your data",
        "/signin": "Recovery key",
        "/moderate": "Reported by",
        f"/moderate/{bo.player['id']}": "Daily of",
        "/leaderboard?board=week": "1 hint",
    }.items():
        await tab.open(path)
        await tab.sees(words)
        assert ((await tab.overflow())[0], await tab.cut_off()) == (0, []), path
    assert (await tab.page.locator("tr.mine .who a").bounding_box())["width"] > 80
    await tab.open(f"/race/{lobby}")
    return tab


@every_screen
async def test_every_view_fits_with_long_names(server, visit, guest, device):
    tab = await tour_with_long_names(server, visit, guest, device)
    await expect(tab.button("Join the race")).to_be_in_viewport(ratio=1)


@pytest.mark.slow
async def test_every_view_fits_with_long_names_in_text_of_twice_the_size(server, visit, guest):
    await tour_with_long_names(server, visit, guest, PHONE, text_px=32)


@every_language_before_a_release("de")
async def test_share_is_in_sight_under_the_fullest_result(server, visit, guest, language):
    ada = await guest(server)
    await play_daily(ada, server)
    server.advance(DAY_MS)
    await play_daily(await guest(server), server, hint=True, wasted=True)
    await play_daily(ada, server, hint=True)
    await ada.ask("race_create", size="easy")
    tab = await visit(server, player=ada, locale=language, **PHONE)
    for part in (tab.news.locator("a"), tab.result.locator("a[href='/keep']")):
        await expect(part).to_be_visible()
    await expect(tab.button(catalogue(language)["Share"])).to_be_in_viewport(ratio=1)


async def test_tapping_a_mistake_brings_the_board_into_view(server, visit, guest):
    ada = await guest(server)
    game = await ada.ask("play", **TRAPPY)
    game = await ada.pour(game, *costly_pour(game))
    await ada.pour(game, *best_line(game))
    tab = await visit(server, f"/review/{game['game']}", **PHONE)
    await tab.page.evaluate("scrollTo(0, 9999)")
    board = tab.page.locator(".review .play-area .board")
    await expect(board).not_to_be_in_viewport(ratio=0.9)
    await tab.page.locator(".mistake").tap()
    await expect(board).to_be_in_viewport(ratio=0.99)


async def test_a_touch_screen_shows_no_keys_under_the_tubes(practise):
    tab, _, _ = await practise({"size": "expert"}, **PHONE)
    await tab.board()
    labels = await tab.tubes.evaluate_all("tubes => tubes.map(tube => getComputedStyle(tube, '::after').content)")
    assert labels == [f'"{number}"' for number in range(1, 13)]
