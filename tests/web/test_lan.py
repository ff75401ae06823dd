"""Links and QR codes as a host hands them out, and the page as a phone on a LAN gets it: over plain HTTP."""

import json
from types import SimpleNamespace

import pytest
from playwright.async_api import expect

from tests.support.play import play_daily
from tests.support.scanning import scan_screenshot
from tests.web.launching import INSECURE_HOST
from tests.web.tab import PHONE

pytestmark = pytest.mark.asyncio(loop_scope="session")

LAN = "http://192.168.1.20:8765"
WARNING = "Only this machine can open the link. To let others in, start the server with --host 0.0.0.0."
SHARE_SHEET = "window.shared = []; navigator.share = async ({ text }) => { shared.push(text); };"


def by_lan(server):
    return SimpleNamespace(url=server.url.replace("127.0.0.1", INSECURE_HOST))


async def host_a_race(visit, guest, server, through=None, **options):
    ada = await guest(server, name="Ada")
    code = (await ada.ask("race_create", size="easy"))["race"]
    return await visit(through or server, f"/race/{code}", player=ada, **options), ada, code


async def scan_the_screen(tab):
    await tab.button("Show QR code").click()
    await expect(tab.dialog.locator(".qr")).to_be_visible()
    await tab.at_rest()
    return scan_screenshot(await tab.page.screenshot())


async def test_a_host_on_loopback_hands_out_the_lan_address_everywhere(make_server, visit, guest):
    server = make_server("--public-url", LAN).start()
    tab, ada, code = await host_a_race(visit, guest, server, before=SHARE_SHEET, color_scheme="dark")
    await expect(tab.page.locator(".invite code")).to_have_text(f"{LAN}/race/{code}")
    await expect(tab.page.locator("main")).not_to_contain_text("Only this machine")
    ink = await tab.button("Show QR code").evaluate("button => getComputedStyle(button).color")
    await expect(tab.button("Show QR code").locator("path")).to_have_css("fill", ink)
    assert await scan_the_screen(tab) == f"{LAN}/race/{code}"
    await tab.answer("Scan to join", "OK")
    await tab.button("Share link").click()

    await ada.ask("race_leave", race=code)
    won = await play_daily(ada, server)
    await tab.open("/")
    await tab.button("Share").click()
    await tab.button("Challenge a friend").click()
    await tab.page.wait_for_function("() => shared.length === 3")
    links = [text.split()[-1] for text in await tab.page.evaluate("shared")]
    assert links == [f"{LAN}/race/{code}", LAN, f"{LAN}/challenge/{won['game']}"]
    await tab.open("/settings")
    await tab.button("Get a code").click()
    await tab.sees(f"{LAN}/signin")


async def test_a_link_to_loopback_is_shown_scanned_and_copied_with_a_warning(server, visit, guest):
    tab, _, code = await host_a_race(visit, guest, server, permissions=["clipboard-write"])
    await tab.sees(WARNING)
    assert await scan_the_screen(tab) == f"{server.url}/race/{code}"
    await tab.answer(WARNING, "OK")
    await tab.button("Share link").click()
    await expect(tab.toast).to_have_text(f"Copied to the clipboard. {WARNING}")


async def test_a_phone_passes_on_its_own_address_and_the_qr_code_makes_way_for_the_countdown(server, visit, guest):
    tab, ada, code = await host_a_race(visit, guest, server, by_lan(server), **PHONE)
    assert await scan_the_screen(tab) == f"{tab.origin}/race/{code}"
    await expect(tab.page.locator("body")).not_to_contain_text("Only this machine")
    bo = await guest(server)
    await bo.ask("race_join", race=code)
    for racer in (ada, bo):
        await racer.ask("race_ready", race=code)
    await expect(tab.dialog).to_have_count(0)


@pytest.mark.slow
async def test_a_phone_on_plain_http_plays_copies_its_result_saves_a_file_and_opens_every_view(server, visit):
    tab = await visit(by_lan(server), service_workers="allow", **PHONE)
    secure_only = "[isSecureContext, navigator.clipboard, navigator.share, navigator.wakeLock, crypto.randomUUID]"
    assert not any(await tab.page.evaluate(f"{secure_only}.map(Boolean)"))
    await tab.play_daily()
    await tab.finish()
    await tab.button("Share").click()
    text = await tab.page.get_by_label("Text to copy").input_value()
    assert text.endswith(f"\n{tab.origin}")
    await tab.answer("Copy this", "Copy")
    await expect(tab.toast).to_have_text("Copied to the clipboard.")
    reader = await visit(server, permissions=["clipboard-read"])
    assert await reader.page.evaluate("navigator.clipboard.readText()") == text

    await tab.page.reload()
    await tab.tile("Streak", "1")
    for path in ("/practice", "/race", "/match", "/watch", "/tv", "/leaderboard", "/stats", "/help", "/settings"):
        await tab.go(path)
        await expect(tab.heading).not_to_have_text("Can’t open this")
    async with tab.page.expect_download() as download:
        await tab.button("Download my data").tap()
    assert len(json.loads((await (await download.value).path()).read_text())["games"]) == 1
