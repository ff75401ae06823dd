import os
from contextlib import AsyncExitStack

import pytest

from prism_cli.client import Client
from prism_cli.home import features
from tests.cli.command import Command, TypedCommand
from tests.cli.relay import Relay
from tests.cli.screens import open_app

# As the command does, so that links lead somewhere.
features.load("commands")


@pytest.fixture(autouse=True)
def own_folders(tmp_path, monkeypatch):
    """Nothing here may touch the real profile, or inherit a server or colours from the developer's shell."""
    for name in [name for name in os.environ if name.startswith("PRISM_")]:
        monkeypatch.delenv(name)
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("PRISM_CONFIG_DIR", str(tmp_path / "config"))
    monkeypatch.setenv("PRISM_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
async def cleanup():
    async with AsyncExitStack() as stack:
        yield stack


@pytest.fixture
def client(cleanup):
    """`await client(server)` is a connected library client."""
    return lambda server, **options: cleanup.enter_async_context(Client(server.url, **options))


@pytest.fixture
async def relay(server, cleanup):
    return await cleanup.enter_async_context(Relay(server.port))


@pytest.fixture
def start(cleanup):
    """`await start(server, "race")` is a running `prism` command on pipes, or with `typed=True` on a terminal."""

    async def start(server, *arguments, typed=False):
        kind = TypedCommand if typed else Command
        command = await kind.start(*(["--server", server.url] if server else []), *arguments)
        cleanup.push_async_callback(command.stop)
        return command

    return start


@pytest.fixture
def run(start):
    """`await run(server, "play", lines=["1 5"])` is a `prism` command that has ended."""

    async def run(server, *arguments, lines=(), status=0):
        command = await start(server, *arguments)
        await command.type(*lines)
        assert await command.finish() == status, command.output + command.errors
        return command

    return run


@pytest.fixture
def screens():
    """`async with screens(server) as player` is the full-screen game under Textual's pilot."""
    return open_app
