"""The whole product at once: a browser and a terminal race today's board through a crash, with a watcher."""

import asyncio
import os
import sys

import pytest
import pytest_asyncio
from playwright.async_api import expect

from tests.support.play import THINKING_MS
from tests.support.wire import PATIENCE_S

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


class Terminal:
    def __init__(self, process):
        self.process = process

    def pour(self, *pours):
        self.process.stdin.write("".join(f"{src + 1} {dst + 1}\n" for src, dst in pours).encode())

    async def line(self, start):
        async with asyncio.timeout(2 * PATIENCE_S):
            async for line in self.process.stdout:
                if line.decode().startswith(start):
                    return line.decode().removeprefix(start).strip()
        raise AssertionError(f"the terminal ended without printing {start!r}")


@pytest_asyncio.fixture(loop_scope="session")
async def terminal(server, tmp_path):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "prism_cli", "race", "--plain", "--name", "Bo", "--server", server.url),
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
        env=os.environ | {"PRISM_CONFIG_DIR": str(tmp_path / "config")},
    )
    yield Terminal(process)
    if process.returncode is None:
        process.kill()
    await process.wait()


async def test_a_browser_and_a_terminal_race_through_a_crash_while_a_third_watches(server, visit, guest, terminal):
    invite = (await terminal.line("Invite:")).removeprefix(server.url)
    ada = await visit(server, invite, player=await guest(server, name="Ada"))
    watcher = await visit(server, invite)
    await ada.button("Join the race").click()
    assert await terminal.line("Board") == await ada.board()
    line = await ada.best_line()
    par = len(line)

    await ada.pour(*line[:3])
    await ada.figures(".stage", Moves=3, Par=par, Fewest=par)
    await terminal.line(f"Ada: Moves 3  Fewest {par}")
    terminal.pour(*line[:2])
    await terminal.line(f"Moves 2  Par {par}  Fewest {par}")
    for tab in (ada, watcher):
        await expect(tab.page.locator(".standings li", has_text="Bo")).to_contain_text("2 moves")
    await watcher.sees("The balls are hidden")

    server.kill()
    await expect(ada.trouble).to_contain_text("Offline")
    await ada.pour(line[3])
    terminal.pour(line[2])
    await asyncio.to_thread(server.start)
    await terminal.line(f"Moves 3  Par {par}  Fewest {par}")
    await expect(watcher.page.locator(".standings li", has_text="Ada")).to_contain_text("4 moves")

    server.advance(THINKING_MS)
    names = watcher.page.locator("tbody bdi")
    await ada.pour(*line[4:])
    await expect(ada.page.locator(".standings")).to_contain_text("You won")
    await expect(names).to_have_text(["Ada"])
    terminal.pour(*line[3:])
    await terminal.line("Race over.")
    await expect(names).to_have_text(["Ada", "Bo"])
    await expect(watcher.page.locator("tbody td:nth-child(4)")).to_have_text([str(par)] * 2)
    await expect(watcher.page.locator(".standings li b")).to_have_text(["1st", "2nd"])
    terminal.process.stdin.close()
    assert await asyncio.wait_for(terminal.process.wait(), PATIENCE_S) == 0
