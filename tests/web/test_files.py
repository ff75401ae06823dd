"""What is served: its weight, its headers, and that it can be installed."""

import pytest

from tests.support.page_files import STATIC, as_on_disk

pytestmark = pytest.mark.asyncio(loop_scope="session")

FILES = [path for path in STATIC.rglob("*") if path.is_file()]
BUDGET_BYTES = 60_000
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".jpg": "image/jpeg",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


# For each file, the bytes of its body as they were sent, and all that the network carried for it this time.
DOWNLOADS = """() => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .map((file) => ({ path: new URL(file.name).pathname, body: file.encodedBodySize, carried: file.transferSize }))"""


async def downloads(tab):
    await tab.page.wait_for_load_state("networkidle")
    return await tab.page.evaluate(DOWNLOADS)


async def test_the_first_screen_is_under_60_kb_gzipped_with_play_pressed(server, visit):
    tab = await visit(server)
    await tab.play_daily()
    await tab.pour((await tab.best_line())[0])
    await tab.figures(Moves=1)
    sizes = {file["path"]: file["body"] for file in await downloads(tab)}
    assert {"", "app.joined.js", "app.joined.css"} <= {path.rpartition("/")[2] for path, size in sizes.items() if size}
    assert sum(sizes.values()) < BUDGET_BYTES, sizes


async def test_a_return_visit_asks_only_for_the_page_even_with_no_service_worker(server, visit):
    first = await visit(server)
    assert all(file["carried"] for file in await downloads(first) if file["path"].endswith(".js"))
    again = await downloads(await visit(server, beside=first))
    assert any(file["path"].endswith("/app.joined.js") for file in again)
    assert [file["path"] for file in again if file["carried"]] == ["/"]


async def test_every_file_is_served_with_its_type_and_an_etag(server, visit):
    client = (await visit(server)).page.request
    for path in FILES:
        address = f"{server.url}/{path.relative_to(STATIC).as_posix()}"
        response = await client.get(address)
        assert as_on_disk(await response.body()) == path.read_bytes()
        assert response.headers["content-type"].split(";")[0] == TYPES[path.suffix]
        assert (await client.get(address, headers={"If-None-Match": response.headers["etag"]})).status == 304
    index = await client.get(f"{server.url}/race/ABCD")
    assert index.headers["content-encoding"] == "gzip"
    assert "default-src 'none'" in index.headers["content-security-policy"]
    assert "unsafe" not in index.headers["content-security-policy"]


async def test_chromium_finds_it_installable(server, visit):
    page = (await visit(server)).page
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Prism Sort"
    errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    # A test's profile is a private window, from which nothing installs.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}


async def test_no_colour_needs_a_function_that_older_safaris_lack():
    sheets = {sheet.name: "light-dark(" in sheet.read_text() for sheet in STATIC.glob("app/**/*.css")}
    assert sheets["board.css"] is False
    assert not any(sheets.values())
