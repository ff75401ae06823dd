"""How many requests a visit makes, and that joining the first screen's files changes nothing else."""

import pytest
import pytest_asyncio
from playwright.async_api import expect

from prism_server.platform.net.joining import declared_names
from tests.support.page_files import STATIC
from tests.support.page_release import release_of
from tests.web.counting import CountingRelay, open_first_screen, worker_is_installed

pytestmark = pytest.mark.asyncio(loop_scope="session")

FIRST_SCREEN = ["/", "/app/app.joined.css", "/app/app.joined.js", "/cookie", "/icon.svg", "/ws"]
# A Chromium with a window fetches these for itself, when it pleases.
BROWSER_S_OWN = {"/app.webmanifest", "/icon.png"}


@pytest_asyncio.fixture(loop_scope="session")
async def counted(server, browser):
    relay = await CountingRelay(server).start()
    async with await browser.new_context() as context:
        yield relay, context
    await relay.close()


def take_requests(relay):
    """A busy machine may make the page reconnect, which is no download."""
    paths, relay.paths = relay.paths, []
    return sorted([path for path in paths if path not in {*BROWSER_S_OWN, "/ws"}] + ["/ws"] * ("/ws" in paths))


@pytest.mark.parametrize("secure", [True, False], ids=["service worker", "insecure origin"])
async def test_a_first_visit_fetches_each_of_a_few_files_once_and_a_return_makes_two_requests(counted, secure):
    relay, context = counted
    first = await open_first_screen(context, relay.origin(secure=secure))
    assert await first.page.evaluate("'serviceWorker' in navigator") == secure
    if secure:
        await worker_is_installed(first)
    assert take_requests(relay) == sorted(FIRST_SCREEN + ["/offline.json", "/sw.js"] * secure)
    await first.page.close()

    again = await open_first_screen(context, relay.origin(secure=secure))
    if secure:
        # The check that a browser makes by itself some time after each visit.
        await again.page.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")
    assert take_requests(relay) == ["/", "/ws"]


async def test_a_view_loads_when_it_is_opened_and_shares_the_modules_that_are_running(counted):
    relay, context = counted
    tab = await open_first_screen(context, relay.origin(secure=False))
    take_requests(relay)
    await tab.link("Play").click()
    await expect(tab.heading).to_have_text("Play")
    assert set(take_requests(relay)) - {"/ws"} == {
        *(f"/app/games/{name}" for name in ("practice.js", "own-board/draft.js", "own-board/text.js")),
        *("/app/games/own-board/editor.css", "/app/platform/styles.js", "/app/platform/forms.js"),
        *("/app/daily/calendar.js", "/app/coach/habits.js", "/levels.json"),
        *(f"/app/levels/{name}" for name in ("chapters.js", "keeping.js", "list.js", "patience.js", "levels.css")),
        *(f"/app/rush/{name}" for name in ("cards.js", "latest.js", "words.js", "rush.css")),
    }


async def test_the_files_also_run_as_they_are_on_disk(counted):
    relay, context = counted
    origin = relay.origin(secure=False)
    await context.route(f"{origin}/", lambda route: route.fulfill(path=STATIC / "index.html"))
    await context.route(
        "**/*.{js,css,svg}", lambda route: route.fulfill(path=STATIC / route.request.url.split("/", 3)[3])
    )
    page = await context.new_page()
    await page.goto(origin)
    await page.get_by_role("link", name="How to play").first.click()
    await expect(page.get_by_role("heading", level=1)).to_have_text("How to play")
    assert await page.evaluate("document.styleSheets[0].cssRules[0].styleSheet.cssRules.length") > 0


async def test_a_joined_module_hides_no_global_that_another_might_mean(server, visit):
    """Joined, a module's top-level names are every module's."""
    names = declared_names(release_of(STATIC).files["/app/app.joined.js"].decode())
    globals_ = await (await visit(server)).page.evaluate("Object.getOwnPropertyNames(window)")
    assert set(names) & set(globals_) == set()


async def test_patching_gives_an_element_each_new_handler_and_takes_away_those_that_are_gone(server, visit):
    heard = await (await visit(server)).page.evaluate("""async () => {
        const { h, patch } = await import("/app/platform/dom.js");
        const [root, heard] = [h("div"), []];
        const note = (what) => () => heard.push(what);
        patch(root, h("input", { onchange: note("old change"), onkeydown: note("old key") }));
        const input = root.firstChild;
        patch(root, h("input", { onchange: note("change"), oninput: note("input") }));
        for (const type of ["change", "input", "keydown"]) input.dispatchEvent(new Event(type));
        return heard;
    }""")
    assert heard == ["change", "input"]
