"""Chromium, as the page's tests and its benchmark run it."""

import os
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.support.programs import require_program

# The headless shell is the same engine without a window, at half the CPU.
CHROMIUMS = os.environ.get("TEST_CHROMIUM", "chromium-headless-shell chromium chromium-browser google-chrome").split()
# A name for loopback that is no secure origin, and so has no service worker, like a server on a LAN.
INSECURE_HOST = "prism.lan"
_OPTIONS = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--disable-gpu",
    f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1",
]


@asynccontextmanager
async def chromium():
    program = require_program(*CHROMIUMS, package=CHROMIUMS[0])
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, chromium_sandbox=False, args=_OPTIONS)
        yield browser
        await browser.close()
