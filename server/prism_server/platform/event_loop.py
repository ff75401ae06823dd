"""The event loop on which a node runs."""

import asyncio
import sys


def new_event_loop() -> asyncio.AbstractEventLoop:
    """uvloop's, on the systems for which pyproject.toml installs it."""
    if sys.platform == "linux" or sys.platform == "darwin":
        import uvloop

        return uvloop.new_event_loop()
    return asyncio.new_event_loop()
