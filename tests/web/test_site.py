"""The site's name, its contact and its privacy notice."""

import pytest
from playwright.async_api import expect

from tests.support.play import play_daily
from tests.web.tab import PHONE
from tests.web.test_lan import SHARE_SHEET

pytestmark = pytest.mark.asyncio(loop_scope="session")

NAME = 'Tri "</script>" & café'


async def test_with_no_options_the_notice_says_what_is_stored(server, visit):
    tab = await visit(server, "/help", **PHONE)
    await tab.link("Privacy").click()
    stored = "your games with the time of every pour", "One cookie", "logs it only when a limit", "but moderators can"
    for fact in (*stored, "names that you gave to events", "after 7 days", "A banned player can still download"):
        await tab.sees(fact)
    await expect(tab.page.locator("main")).not_to_contain_text("Contact")
    await tab.link("Export or delete your data").click()
    await expect(tab.button("Delete my data")).to_be_visible()


async def test_the_operator_s_words_are_shown_as_text(make_server, visit, guest, tmp_path):
    (notice := tmp_path / "notice.txt").write_text("We keep <b>little</b>.\n\nAsk us.\nAny time.", "utf-8")
    server = make_server("--site-name", NAME, "--contact", "hall@example.org", "--privacy-notice", notice).start()
    await play_daily(ada := await guest(server), server)
    tab = await visit(server, "/privacy", player=ada, before=SHARE_SHEET)
    await expect(tab.page).to_have_title(f"Privacy · {NAME}")
    await expect(tab.page.locator("#top b")).to_have_text(NAME)
    await expect(tab.page.locator(".as-typed")).to_have_text(["We keep <b>little</b>.", "Ask us. Any time."])
    await expect(tab.link("hall@example.org")).to_have_attribute("href", "mailto:hall@example.org")
    manifest = await tab.page.request.get(f"{server.url}/app.webmanifest")
    assert (await manifest.json())["name"] == NAME
    await tab.open("/")
    await tab.button("Share").click()
    assert (await tab.page.evaluate("shared[0]")).startswith(f"{NAME} 20")


async def test_a_contact_that_is_no_address_is_no_link(make_server, visit):
    tab = await visit(make_server("--contact", "javascript:a()@b").start(), "/settings")
    await tab.sees("Contact: javascript:a()@b")
    await expect(tab.link("javascript:a()@b")).to_have_count(0)
