"""Nodes of two versions behind one proxy, and a page that is open while its own version goes away."""

import asyncio

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.deploy.topology import Caddy
from tests.support.next_release import environment_of_next_release
from tests.web.tab import NO_TRIES_LEFT, Tab

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


@pytest_asyncio.fixture(loop_scope="session")
async def first_visit(browser, make_server):
    """As `visit`, but a file that is not found is no fault here; a script that throws still is."""
    contexts, errors = [], []

    async def first_visit(url, path="/", **options):
        contexts.append(await browser.new_context(service_workers="block", ignore_https_errors=True, **options))
        page = await contexts[-1].new_page()
        page.on("pageerror", errors.append)
        await page.goto(url + path, wait_until="commit")
        await expect(page.get_by_role("heading", level=1)).to_be_visible()
        return Tab(page, url)

    yield first_visit
    for context in contexts:
        await context.close()
    assert errors == []


async def is_upgraded(tab):
    return await tab.page.evaluate("!!globalThis.upgraded")


async def opens_whole_at_once(first_visit, url):
    for _ in range(3):
        tab = await first_visit(url, "/host", locale="de")
        await tab.page.locator("#top a[href$='/stats']").click()
        await expect(tab.page.locator("main:not([inert]) .calendar")).to_be_visible()
        # It did not get by through loading again.
        assert await tab.page.evaluate("window.name") == ""


async def test_behind_the_shipped_nginx_two_releases_give_whole_pages(nginx, make_server, first_visit, tmp_path):
    environments = {}, environment_of_next_release(tmp_path)
    nginx.start(*(make_server("--public-url", nginx.url, env=env).start() for env in environments))
    await opens_whole_at_once(first_visit, nginx.url)


async def test_behind_the_shipped_caddyfile_two_releases_give_whole_pages(make_server, first_visit, tmp_path):
    nodes = [make_server(env=env).start() for env in ({}, environment_of_next_release(tmp_path))]
    upstreams = " ".join(f"127.0.0.1:{node.port}" for node in nodes)
    with Caddy(tmp_path, {"PRISM_DOMAIN": "localhost", "PRISM_NODES": upstreams}) as caddy:
        await opens_whole_at_once(first_visit, f"https://localhost:{caddy.port}")


async def test_a_page_that_meets_two_releases_behind_a_proxy_runs_whole_once_the_upgrade_is_over(
    nginx, make_server, browser, tmp_path
):
    old, new = (
        make_server("--public-url", nginx.url, env=env).start() for env in ({}, environment_of_next_release(tmp_path))
    )
    nginx.start(old, new, without=["proxy_next_upstream"])
    tab = Tab(await browser.new_page(service_workers="block", locale="de"), nginx.url)
    async with tab.page.expect_response(lambda response: response.status == 404):
        await tab.page.goto(f"{nginx.url}/", wait_until="commit")
    await asyncio.to_thread(old.stop)
    await expect(tab.heading).to_be_visible()
    await tab.page.locator("#top a[href$='/stats']").click()
    await expect(tab.page.locator("main:not([inert]) .calendar")).to_be_visible()
    # Not before: by luck, a reload may have got all of the old release's first screen while that was stopping.
    assert await is_upgraded(tab)
    await expect(tab.page.locator("html")).to_have_attribute("lang", "de")


async def upgrade(server, tmp_path):
    await asyncio.to_thread(server.stop)
    server.env |= environment_of_next_release(tmp_path)
    await asyncio.to_thread(server.start)


@pytest.mark.own_server
@pytest.mark.parametrize(("view", "heading"), [("Ranks", "Leaderboard"), ("Play", "Play")])
async def test_an_open_page_plays_on_and_takes_the_new_release_at_its_next_view(
    server, first_visit, tmp_path, view, heading
):
    tab = await first_visit(server.url)
    await tab.play_daily()
    first, second, *_ = await tab.best_line()
    await tab.pour(first)
    await upgrade(server, tmp_path)
    await tab.pour(second)
    await tab.settled()
    await expect(tab.trouble).to_be_empty()
    assert not await is_upgraded(tab)
    await tab.link(view).click()
    await expect(tab.heading).to_have_text(heading)
    assert await is_upgraded(tab)
    await tab.page.go_back()
    await tab.figures(Moves=2)


@pytest.mark.own_server
async def test_a_page_whose_files_vanish_as_it_loads_loads_again(server, first_visit, tmp_path):
    tab = await first_visit(server.url)
    stale = await tab.page.request.get(server.url)
    await upgrade(server, tmp_path)
    await tab.page.route(f"{server.url}/", lambda route: route.fulfill(response=stale), times=1)
    await tab.page.reload(wait_until="commit")
    await expect(tab.button("Play")).to_be_visible()
    assert await is_upgraded(tab)


async def test_a_view_that_never_arrives_ends_in_a_message_and_not_in_endless_loading(server, browser):
    tab = await Tab(await browser.new_page(service_workers="block"), server.url).go("/")
    await tab.page.route("**/stats.js", lambda route: route.fulfill(status=502))
    await tab.page.evaluate(NO_TRIES_LEFT)
    await tab.link("You").click()
    await expect(tab.heading).to_have_text("Can’t open this")
    assert not await tab.page.evaluate("window.loadAgain()")
    await tab.page.close()
