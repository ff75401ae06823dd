"""What a banned player is told, and can still do."""

import json

import pytest
from playwright.async_api import expect

from tests.support.passkeys import on_localhost
from tests.support.wire import best_line, eventually
from tests.web.events import downloaded
from tests.web.tab import PHONE
from tests.web.test_ways_in import NOTE_FRAMES, authenticator_of, is_now

pytestmark = pytest.mark.asyncio(loop_scope="session")

NOTE_OFFLINE = """new MutationObserver(() => {
    window.saidOffline ||= /offline/i.test(document.body?.textContent);
}).observe(document, { childList: true, subtree: true, characterData: true })"""


async def test_a_ban_in_mid_visit_is_explained_and_lifting_it_brings_the_page_back(make_server, visit, guest):
    server = make_server("--contact", "hall@example.org").start()
    ada = await guest(server, name="Ada")
    game = await ada.ask("play")
    tab = await visit(server, player=ada, before=NOTE_OFFLINE, **PHONE)
    await tab.shows(game["tubes"])
    await server.admin("ban", "Ada", "--note", "<i>Rude</i> names")
    await expect(tab.heading).to_have_text("Ada is banned")
    for words in (
        ", this player cannot play here.",
        "The reason given: “<i>Rude</i> names”",
        "Contact: hall@example.org",
    ):
        await tab.sees(words)
    _, text = await downloaded(tab, "Download my data")
    assert [each["summary"]["game"] for each in json.loads(text)["games"]] == [game["game"]]
    await tab.link("Privacy").click()
    await tab.link("Export or delete your data").click()
    await expect(tab.heading).to_have_text("Ada is banned")

    await server.admin("ban", "Ada", "--lift")
    await expect(tab.heading).to_have_text("Settings")
    await expect(tab.link("Play")).to_be_visible()
    assert await tab.page.evaluate("saidOffline") is False


async def test_a_banned_player_deletes_their_data_and_the_browser_plays_on(server, visit, guest, connect):
    ada = await guest(server, name="Ada")
    await server.admin("ban", "Ada")
    tab = await visit(server, player=ada, **PHONE)
    await tab.button("Delete my data").click()
    await tab.dialog.get_by_role("button", name="Delete my data").click()
    await tab.answer("Your player is deleted", "OK")
    await tab.play_daily()
    assert await (await connect(server)).refusal("hello", token=ada.token, even_if_banned=True) == "bad_token"


@pytest.mark.parametrize(("asked", "way"), [("recovery_key", "key"), ("device_code", "code")])
async def test_somebody_else_signs_in_on_a_banned_player_s_browser(server, visit, guest, asked, way):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    await server.admin("ban", "Ada")
    tab = await visit(server, player=ada, **PHONE)
    await tab.page.get_by_label("Recovery key or code").fill((await bo.ask(asked))[way])
    await tab.button("Sign in").click()
    await is_now(tab, bo)
    await tab.pour(best_line({"tubes": await tab.play_daily()})[0])
    await tab.settled()
    assert (await bo.ask("play"))["moves"] == 1
    await tab.page.reload()
    await tab.figures(Moves=1)


async def test_a_passkey_signs_in_on_a_banned_player_s_browser(server, visit, guest):
    ada, bo = await guest(server, name="Ada"), await guest(server, name="Bo")
    await server.admin("ban", "Ada")
    tab = await visit(on_localhost(server), "/keep", player=bo)
    await authenticator_of(tab)
    await tab.button("Add a passkey").click()
    await tab.sees("You can get back in")
    await tab.page.evaluate("token => localStorage.setItem('prism.token', token)", ada.token)
    await tab.go("/")
    await expect(tab.heading).to_have_text("Ada is banned")
    await tab.button("Use a passkey").click()
    await is_now(tab, bo)
    await tab.play_daily()


async def test_unsent_pours_wait_out_a_ban_and_are_sent_once(server, practise, relay):
    tab, player, game = await practise({"size": "easy"}, relay, before=NOTE_FRAMES)
    await tab.board()
    await tab.loses(relay)
    await tab.pour(*best_line(game)[:2])
    await server.admin("ban", player.player["id"])
    await tab.regains(relay)
    await tab.sees("is banned")
    await downloaded(tab, "Download my data")
    count_pours = "sent.filter(frame => JSON.parse(frame).t === 'pour').length"
    assert await tab.page.evaluate(count_pours) == 0

    await server.admin("ban", player.player["id"], "--lift")
    await tab.figures(Moves=2)
    await tab.settled()
    await eventually(lambda: tab.page.evaluate("!Object.keys(localStorage).some(key => key.includes('unsent'))"))
    assert await tab.page.evaluate(count_pours) == 2
