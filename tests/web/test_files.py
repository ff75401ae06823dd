"""What is served: its weight, its headers, and that it can be installed."""

import gzip
from pathlib import Path

import pytest

import prism_web

STATIC = Path(prism_web.__file__).parent / "static"
FILES = [path for path in STATIC.rglob("*") if path.is_file()]
BUDGET_BYTES = 60_000
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".webmanifest": "application/manifest+json",
}


def test_the_whole_page_is_under_60_kb_gzipped():
    assert STATIC / "index.html" in FILES
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in FILES) < BUDGET_BYTES


@pytest.mark.asyncio(loop_scope="session")
async def test_every_file_is_served_with_its_type_and_an_etag(server, visit):
    client = (await visit(server)).page.request
    for path in FILES:
        address = f"{server.url}/{path.relative_to(STATIC).as_posix()}"
        response = await client.get(address)
        assert await response.body() == path.read_bytes()
        assert response.headers["content-type"].split(";")[0] == TYPES[path.suffix]
        assert (await client.get(address, headers={"If-None-Match": response.headers["etag"]})).status == 304
    index = await client.get(f"{server.url}/race/ABCD")
    assert index.headers["content-encoding"] == "gzip"
    assert "default-src 'none'" in index.headers["content-security-policy"]
    assert "unsafe" not in index.headers["content-security-policy"]


@pytest.mark.asyncio(loop_scope="session")
async def test_chromium_finds_it_installable(server, visit):
    page = (await visit(server)).page
    devtools = await page.context.new_cdp_session(page)
    manifest = await devtools.send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["name"] == "Prism Sort"
    errors = (await devtools.send("Page.getInstallabilityErrors"))["installabilityErrors"]
    # A test's profile is a private window, from which nothing installs.
    assert {error["errorId"] for error in errors} <= {"in-incognito"}
