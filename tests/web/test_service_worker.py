"""The page opens when the server cannot be reached, and a new release still arrives."""

import asyncio
import json
from contextlib import asynccontextmanager
from http import HTTPStatus

import pytest
from playwright.async_api import Error, expect
from websockets.asyncio.server import serve

from tests.support.next_release import environment_of_next_release
from tests.support.page_files import STATIC
from tests.support.page_release import release_of
from tests.support.wire import eventually

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]

RELEASE = release_of(STATIC)
KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
    [name, (await (await caches.open(name)).keys()).map((request) => new URL(request.url).pathname).sort()])))"""


def whole(release):
    paths = ["/app/app.joined.js", "/app/app.joined.css", "/icon.svg", *json.loads(release.files["/offline.json"])]
    return {f"prism:{release.prefix}": sorted(release.prefix + path for path in paths)}


async def keeps_only(tab, release):
    async def is_kept():
        return await tab.page.evaluate(KEPT) == whole(release)

    await eventually(is_kept)


async def opens_help(tab):
    await tab.go("/help")
    await expect(tab.heading).to_have_text("How to play")


@asynccontextmanager
async def proxy_in_place_of(server, status):
    """Stop the server, and answer everything on its port with this status."""
    await asyncio.to_thread(server.stop)
    async with serve(None, "127.0.0.1", server.port, process_request=lambda socket, _: socket.respond(status, "Proxy")):
        yield


@pytest.fixture
def upgrade(server, tmp_path):
    """Restart the server with the next release, and give that."""

    async def upgrade():
        await asyncio.to_thread(server.stop)
        server.env |= environment_of_next_release(tmp_path)
        await asyncio.to_thread(server.start)
        return release_of(tmp_path / "next" / "prism_web" / "static")

    return upgrade


@pytest.mark.own_server
async def test_with_the_server_stopped_the_page_opens_at_any_address_but_the_server_s_own(server, installed):
    tab = await installed(server)
    assert await tab.page.evaluate(KEPT) == whole(RELEASE)
    await asyncio.to_thread(server.stop)
    for path in ("/", "/race/ABC-DEF.", "/leaderboard?board=week"):
        response = await tab.page.goto(server.url + path)
        assert "default-src 'none'" in response.headers["content-security-policy"]
        await expect(tab.link("Play")).to_be_visible()
        await expect(tab.trouble).not_to_be_empty()
    await opens_help(tab)
    for path in ("/ws", "/healthz", "/readyz", "/metrics"):
        # A page of its own each, since the browser's error page would interrupt the next navigation.
        with pytest.raises(Error, match="ERR_CONNECTION_REFUSED"):
            await (await tab.page.context.new_page()).goto(server.url + path)


@pytest.mark.own_server
async def test_with_the_server_stopped_every_view_s_code_still_loads(server, installed):
    tab = await installed(server)
    await asyncio.to_thread(server.stop)
    await opens_help(tab)
    views = [f"{RELEASE.prefix}{path}" for path in json.loads(RELEASE.files["/offline.json"]) if path.endswith(".js")]
    assert await tab.page.evaluate(
        "async views => (await Promise.all(views.map((view) => import(view)))).length", views
    )


async def test_the_page_opens_when_the_network_hangs(relay, installed):
    tab = await installed(relay)
    # The server, hearing nothing, keeps the connection open. Were only replies lost, it would close it.
    relay.swallow("requests")
    await opens_help(tab)


@pytest.mark.own_server
async def test_the_page_opens_when_a_proxy_has_no_server_behind_it(server, installed):
    tab = await installed(server)
    async with proxy_in_place_of(server, HTTPStatus.BAD_GATEWAY):
        await opens_help(tab)


@pytest.mark.own_server
async def test_a_proxy_s_refusal_is_shown(server, installed):
    context = (await installed(server)).page.context
    async with proxy_in_place_of(server, HTTPStatus.FORBIDDEN):
        assert (await (await context.new_page()).goto(server.url)).status == HTTPStatus.FORBIDDEN


@pytest.mark.own_server
async def test_the_next_load_runs_a_new_release_which_then_replaces_the_kept_one(server, installed, upgrade):
    tab = await installed(server)
    assert not await tab.page.evaluate("globalThis.upgraded")
    release = await upgrade()
    await tab.go("/")
    assert await tab.page.evaluate("globalThis.upgraded")
    await keeps_only(tab, release)

    await asyncio.to_thread(server.stop)
    await tab.forget_downloads()
    await opens_help(tab)
    assert await tab.page.evaluate("globalThis.upgraded")


async def test_a_worker_whose_files_come_from_another_release_keeps_none_and_does_not_start(server, visit):
    hold_back = "navigator.serviceWorker.register = () => new Promise(() => {})"
    tab = await visit(server, service_workers="allow", before=hold_back)
    # As in a rolling restart, where the worker comes from one node and its files from another.
    other = RELEASE.files["/sw.js"].replace(RELEASE.prefix.encode(), b"/static/0123456789abcdef")
    await tab.page.context.route("**/sw.js", lambda route: route.fulfill(body=other, content_type="text/javascript"))
    state = await tab.page.evaluate("""async () => {
        const { installing } = await ServiceWorkerContainer.prototype.register.call(navigator.serviceWorker, "/sw.js");
        await new Promise((resolve) => installing.addEventListener("statechange", resolve));
        return installing.state;
    }""")
    assert (state, await tab.page.evaluate(KEPT)) == ("redundant", {"prism:/static/0123456789abcdef": []})


async def test_the_worker_is_asked_for_after_the_first_view_and_a_refusal_does_no_harm(server, visit):
    refuse = """navigator.serviceWorker.register = async () => {
        globalThis.viewWasDrawn = document.querySelector("main h1") !== null;
        throw new DOMException("Blocked.", "SecurityError");
    }"""
    tab = await visit(server, service_workers="allow", before=refuse)
    assert await tab.play_daily()
    assert await tab.page.evaluate("globalThis.viewWasDrawn")
