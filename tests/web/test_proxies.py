"""The game under a path of another site, behind the shipped nginx example on an unusual port."""

import asyncio
import re

import pytest
from playwright.async_api import expect

from tests.cli.command import SMALL_DEAL, Command, best_lines
from tests.support.fetching import fetch
from tests.support.heads import meta_of
from tests.support.wire import eventually
from tests.web.tab import PHONE

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


def node_behind(nginx, make_server):
    return make_server("--public-url", nginx.url, "--trusted-proxies", "127.0.0.1").start()


async def links_outside(tab):
    links = await tab.page.locator("a").evaluate_all("links => links.map((link) => link.href)")
    return [link for link in links if not link.startswith(f"{tab.origin}/")]


@pytest.mark.parametrize("proxy_pass", ["http://prism", "http://prism/"], ids=["path kept", "path taken off"])
async def test_two_browsers_race_and_every_view_stays_under_the_path(nginx, make_server, visit, proxy_pass):
    nginx.start(node := node_behind(nginx, make_server), proxy_pass=proxy_pass)
    host = await visit(nginx, "/")
    for view in ("Play", "Watch", "Ranks", "You", "How to play", "Race"):
        await host.page.locator("#top").get_by_role("link", name=view, exact=True).click()
        await expect(host.page.locator("main:not([inert])")).to_be_attached()
        await expect(host.page.locator("#top [aria-current]")).to_have_accessible_name(view)
        assert await links_outside(host) == []
    await host.button("Make an invite link").click()
    link = await host.page.locator(".invite code").inner_text()
    assert link == host.page.url
    assert re.fullmatch(rf"{nginx.url}/race/\w+", link)
    assert (await meta_of(nginx, link.removeprefix(nginx.origin)))["og:image"] == f"{nginx.url}/preview.jpg"
    await host.button("Ready").click()
    rival = await visit(nginx, link.removeprefix(nginx.url), **PHONE)
    await rival.button("Join the race").click()
    await rival.sees("Get ready")
    node.advance(3000)
    await rival.finish()
    await rival.sees("You won")
    await host.page.reload()
    await expect(host.standings).to_contain_text("won")
    assert await links_outside(rival) == []
    assert "refused" not in node.output


async def test_a_host_s_page_and_screen_open_each_other_in_new_tabs_under_the_path(nginx, make_server, visit):
    nginx.start(node_behind(nginx, make_server))
    tab = await visit(nginx, "/host")
    await tab.button("Create the event").click()
    await expect(tab.link("Open the screen")).to_have_attribute("target", "_blank")
    host_s = tab.path
    screen = host_s.replace("/host", "/screen")
    await expect(tab.link("Open the screen")).to_have_attribute("href", nginx.url + screen)
    await tab.go(screen)
    await tab.page.mouse.move(9, 9)
    await expect(tab.link("Host’s page")).to_have_attribute("href", nginx.url + host_s)


async def test_the_cookie_and_the_service_worker_keep_to_the_path(nginx, make_server, installed):
    nginx.start(node := node_behind(nginx, make_server))
    tab = await installed(nginx)
    board, context = await tab.play_daily(), tab.page.context
    assert [cookie["path"] for cookie in await eventually(context.cookies)] == ["/prism"]
    assert await tab.page.evaluate("async () => (await navigator.serviceWorker.ready).scope") == f"{nginx.url}/"
    assert not await tab.page.evaluate("localStorage.getItem('prism.token')")
    await tab.page.evaluate("localStorage.clear()")
    await tab.page.goto(nginx.url)
    await tab.shows(board)
    await asyncio.to_thread(node.stop)
    await tab.go("/help")
    await expect(tab.heading).to_have_text("How to play")


async def test_the_node_s_own_port_still_works_and_hands_out_the_public_address(nginx, make_server, browser):
    node = node_behind(nginx, make_server)
    page = await browser.new_page()
    await page.goto(f"{node.url}/race")
    await page.get_by_role("button", name="Make an invite link").click()
    await expect(page.locator(".invite code")).to_contain_text(f"{nginx.url}/race/")


async def test_the_terminal_plays_by_tls_and_gives_public_links(nginx, make_server, tmp_path):
    nginx.start(node_behind(nginx, make_server))
    env = {"PRISM_CONFIG_DIR": str(tmp_path / "config"), "SSL_CERT_FILE": str(nginx.certificate)}
    server = "--server", f"https://127.0.0.1:{nginx.tls_port}/prism/"
    playing = await Command.start(*server, "play", "--deal", SMALL_DEAL, env=env)
    await playing.type(*best_lines(SMALL_DEAL))
    assert await playing.finish() == 0, playing.errors
    assert f"{nginx.url}/challenge/" in playing.output
    for path in ("/metrics", "/prism/metrics", "/prism/../metrics"):
        assert b"prism_connections" not in (await fetch(nginx, path))[2]


async def test_with_no_public_url_the_page_says_what_is_missing(nginx, make_server, browser):
    nginx.start(make_server().start())
    page = await browser.new_page()
    await page.goto(f"{nginx.url}/")
    await expect(page.get_by_text("--public-url")).to_be_visible()
    # It is said well before the page has made its last try.
    assert int((await page.evaluate("window.name")).split()[0]) < 8
