from base64 import b64encode
from contextlib import AsyncExitStack

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.deploy.nginx import Nginx
from tests.support.wire import Wire, eventually
from tests.web.launching import chromium
from tests.web.relay import Relay
from tests.web.tab import DESKTOP, Tab

PATIENCE_MS = 30_000
expect.set_options(timeout=PATIENCE_MS)


async def close_tabs(browser):
    for context in browser.contexts:
        await context.close()


async def share_modules(page, origin):
    """Let a test's `import("/app/…")` give the module that the page runs from under its prefix, not a second copy."""
    devtools = await page.context.new_cdp_session(page)

    async def answer(paused):
        entry = await page.evaluate("document.querySelector('script[type=module]').src")
        module = entry.partition("/app/")[0] + paused["request"]["url"].removeprefix(origin)
        response = {
            "responseCode": 200,
            "responseHeaders": [{"name": "Content-Type", "value": "text/javascript"}],
            "body": b64encode(f'export * from "{module}";'.encode()).decode(),
        }
        await devtools.send("Fetch.fulfillRequest", {"requestId": paused["requestId"], **response})

    # Playwright's own `route` would turn off the browser's cache, and pause every other request too.
    devtools.on("Fetch.requestPaused", answer)
    await devtools.send("Fetch.enable", {"patterns": [{"urlPattern": f"{origin}/app/*"}]})


@pytest_asyncio.fixture(scope="package", loop_scope="session")
async def browser():
    """One Chromium for all these tests, which is why they share one event loop."""
    async with chromium() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def connect():
    """The suite's `connect`, on the browser's loop."""
    async with AsyncExitStack() as closing:

        async def connect(server):
            wire = await Wire.open(server.ws_url)
            closing.push_async_callback(wire.close)
            return wire

        yield connect


@pytest_asyncio.fixture(loop_scope="session")
async def visit(browser, make_server):
    """Open a tab: `await visit(server, "/race")`. Any script error, policy breach or foreign request fails the test.

    `player` is a bare client whose identity the tab takes, `beside` a tab whose browser profile it shares, and
    `before` a script to run ahead of the page's own. With `test_clock`, `page.clock` can move the page's time; put in
    after loading, that clock could not clear the page's real timers. Other options are Playwright's, for a new profile.
    Service workers cost CPU, so they are blocked unless `service_workers="allow"`.

    It asks for `make_server` so that tabs close before their servers stop; a late download would be a fault.
    """
    faults = []

    def note_console(message, server):
        # Chromium logs each failed attempt to reconnect, and each download that a relay cuts short.
        is_cut = "WebSocket connection" in message.text or (isinstance(server, Relay) and "net::ERR_" in message.text)
        # The cookie is set in the background, and a test may have stopped its server by then.
        is_cut |= "net::ERR_" in message.text and message.location["url"].endswith("/cookie")
        if message.type == "error" and not is_cut:
            faults.append(message.text)

    async def visit(server, path="/", *, player=None, beside=None, before=None, test_clock=False, **options):
        if player:
            stored = [{"name": "prism.token", "value": player.token}]
            options["storage_state"] = {"origins": [{"origin": server.url, "localStorage": stored}]}
        defaults = DESKTOP | {"reduced_motion": "reduce", "service_workers": "block", "locale": "en-GB"}
        context = beside.page.context if beside else await browser.new_context(**defaults | options)
        context.set_default_timeout(PATIENCE_MS)
        page = await context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack or error.message))
        page.on("console", lambda message: note_console(message, server))
        page.on("request", lambda request: server.url in request.url or faults.append(request.url))
        await share_modules(page, server.url)
        if test_clock:
            await page.clock.install()
        if before:
            await page.add_init_script(before)
        return await Tab(page, server.url).go(path)

    yield visit
    await close_tabs(browser)
    assert not faults


@pytest_asyncio.fixture(loop_scope="session")
async def relay(server, browser):
    relay = await Relay(server).start()
    yield relay
    await close_tabs(browser)
    await relay.close()


@pytest_asyncio.fixture(loop_scope="session")
async def nginx(tmp_path, browser, make_server):
    """Not yet started, since its nodes must first be told its address."""
    nginx = Nginx(tmp_path)
    yield nginx
    await close_tabs(browser)
    nginx.stop()


@pytest.fixture
def installed(visit):
    """Open a tab, and wait until the service worker has taken it over."""

    async def installed(server, **options):
        tab = await visit(server, service_workers="allow", **options)
        await eventually(lambda: tab.page.evaluate("navigator.serviceWorker.controller?.state === 'activated'"))
        await tab.forget_downloads()
        return tab

    return installed


@pytest.fixture
def practise(visit, guest, server):
    """Open a tab on a new player's practice game, and give it with that player's bare client and the game."""

    async def practise(board, through=None, **options):
        player = await guest(server)
        game = await player.ask("play", **board)
        tab = await visit(through or server, f"/game/{game['game']}", player=player, **options)
        return tab, player, game

    return practise
