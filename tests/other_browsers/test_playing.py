"""Whole games in the engines that the other page tests do not use.

The browsers' calls run in threads, so that the bare clients go on answering the server's pings.
"""

from asyncio import to_thread

import pytest

from tests.other_browsers.paint import wait_until_painted
from tests.support.messages import catalogue
from tests.support.play import own_game

pytestmark = [pytest.mark.slow, pytest.mark.timeout(300)]


def win(window, folder):
    wait_until_painted(window, folder / "board.png")
    return window.sort_board()


def win_the_daily(window, folder):
    window.go("/")
    window.press_button("Play")
    moves = win(window, folder)
    window.sees(".result", r"Perfect[^]*Rank\s+1 of 1")
    return moves


async def stored_daily(window, server, guest):
    player = await guest(server, token=await to_thread(window.token))
    return await player.ask("play")


async def test_webkit_plays_the_daily(webkit, server, guest, tmp_path):
    moves = await to_thread(win_the_daily, webkit, tmp_path)
    game = await stored_daily(webkit, server, guest)
    assert (game["status"], game["ranked"], game["pours"]) == ("won", True, moves)


async def test_firefox_plays_and_shares_the_daily_on_an_insecure_origin(firefox, server, guest, tmp_path):
    moves = await to_thread(win_the_daily, firefox, tmp_path)
    game = await stored_daily(firefox, server, guest)
    assert (game["status"], game["ranked"], game["pours"]) == ("won", True, moves)

    lacking = "[isSecureContext, 'clipboard' in navigator, 'share' in navigator, 'serviceWorker' in navigator]"
    assert await to_thread(firefox.evaluate, lacking) == [False] * 4
    await to_thread(firefox.press_button, "Share")
    text = await to_thread(firefox.wait_for, "document.querySelector('dialog[open] textarea')?.value")
    assert text == f"{game['share']}\n{firefox.origin}"


async def test_firefox_takes_an_invitation_and_wins_the_race_on_an_insecure_origin(firefox, server, guest, tmp_path):
    ada = await guest(server, name="Ada")
    code = (await ada.ask("race_create", size="easy"))["race"]
    await ada.ask("race_ready", race=code)

    await to_thread(firefox.go, f"/race/{code}")
    assert await to_thread(firefox.evaluate, "isSecureContext") is False
    await to_thread(firefox.fill, "Your name", "Zoë")
    await to_thread(firefox.press_button, "Join the race")
    moves = await to_thread(win, firefox, tmp_path)
    await ada.push("race", lambda race: any(racer["place"] for racer in race["racers"]))
    await ada.finish(await own_game(ada, code))

    racers = (await ada.push("race", state="finished"))["racers"]
    assert {racer["player"]["name"]: (racer["place"], racer["pours"]) for racer in racers} == {
        "Zoë": (1, moves),
        "Ada": (2, moves),
    }
    await to_thread(firefox.sees, ".standings", "1st[^]*Zoë[^]*2nd[^]*Ada")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_cookie_brings_a_player_back_and_is_renewed(engine, request):
    window = request.getfixturevalue(engine)
    window.go("/")
    token, cookie = window.token(), window.cookie()
    window.go("/healthz")
    window.evaluate("localStorage.clear()")
    soon = cookie["expiry"] - 300 * 86_400
    window.replace_cookie({name: cookie[name] for name in ("name", "value", "httpOnly", "sameSite")} | {"expiry": soon})
    window.go("/")
    assert window.token() == token
    assert window.cookie()["expiry"] >= cookie["expiry"]


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_page_waits_for_its_catalogue_and_opens_a_view_in_arabic(engine, request):
    window = request.getfixturevalue(engine)
    window.go("/healthz")
    window.evaluate("localStorage.setItem('prism.language', 'ar')")
    for path, heading in (("/", "Today’s board"), ("/practice", "Play")):
        window.go(path)
        window.sees("main h1", catalogue("ar")[heading])
    assert window.evaluate("document.dir") == "rtl"
