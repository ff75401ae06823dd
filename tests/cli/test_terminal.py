"""The full-screen game in a real terminal."""

import os
import re
import shlex
import subprocess
import sys
import uuid

import pytest

from prism_cli.games.screens.board import TUBE_KEYS
from tests.cli.command import SMALL_DEAL, best_pours
from tests.support.play import THINKING_MS
from tests.support.programs import require_program
from tests.support.wire import eventually


class Terminal:
    def __init__(self):
        self._tmux = [
            require_program("tmux", package="tmux"),
            "-u",
            "-f",
            os.devnull,
            "-L",
            f"prism-{uuid.uuid4().hex}",
        ]

    def tmux(self, *arguments, check=True):
        return subprocess.run([*self._tmux, *arguments], capture_output=True, encoding="utf-8", check=check).stdout

    def run(self, *arguments, before=""):
        """Afterwards the shell says how the command ended, and whether it left the terminal's modes as they were."""
        prism = shlex.join([sys.executable, "-m", "prism_cli", *arguments])
        script = f'modes=$(stty -g); {before} {prism}; echo "status $?"; [ "$modes" = "$(stty -g)" ] && echo clean; cat'
        # pytest's readline exports a size, which would override the window's.
        unsized = "env", "-u", "COLUMNS", "-u", "LINES"
        self.tmux("new-session", "-d", "-x", "80", "-y", "24", *unsized, "sh", "-c", script)

    def screen(self, *flags):
        return self.tmux("capture-pane", "-p", *flags)

    def click(self, x, y):
        self.tmux("send-keys", "-l", f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{x + 1};{y + 1}m")

    async def sees(self, pattern):
        try:
            return await eventually(lambda: re.search(pattern, self.screen(), re.S), 60)
        except TimeoutError:
            raise AssertionError(f"never saw {pattern!r} in:\n{self.screen()}") from None

    async def is_left_clean(self):
        await self.sees("status 0\nclean")
        return self.tmux("display", "-p", "#{alternate_on} #{mouse_any_flag} #{cursor_flag}") == "0 0 1\n"


@pytest.fixture
def terminal():
    terminal = Terminal()
    yield terminal
    terminal.tmux("kill-server", check=False)


async def test_a_whole_race_from_the_covered_board_to_the_share_text(server, guest, terminal):
    terminal.run("--server", server.url, "--name", "Ada")
    await terminal.sees("Monday 4 January")
    terminal.tmux("send-keys", "r")
    await terminal.sees("Invite anyone")
    terminal.tmux("send-keys", "2")
    code = (await terminal.sees(r"/race/(\w+)"))[1]
    bo = await guest(server, name="Bo")
    await bo.ask("race_join", race=code)
    await bo.ask("race_ready", race=code)

    game = await bo.push("game")
    first, *rest = best_pours(game["tubes"])
    game = await bo.pour(game, first)
    await terminal.sees("Bo .* Moves 1")
    y, numbers = next((y, line) for y, line in enumerate(terminal.screen().split("\n")) if line.split() == [*"123456"])
    for tube in first:
        terminal.click(numbers.index(str(tube + 1)), y - 3)
    await bo.push("race", lambda race: [racer["moves"] for racer in race["racers"]] == [1, 1])
    server.advance(THINKING_MS)
    terminal.tmux("resize-window", "-x", "110", "-y", "35")
    await terminal.sees(r"^[^\n]{100}[^\n]*online")
    terminal.tmux("send-keys", "-l", "".join(TUBE_KEYS[tube] for pour in rest for tube in pour))
    await terminal.sees(r"on par.*Ada \(you\) .* 1st")
    await bo.finish(game)
    await terminal.sees("Race over.* 2nd")

    terminal.tmux("send-keys", "C-c")
    assert await terminal.is_left_clean()
    assert "Prism Sort" in terminal.screen()


async def test_with_no_color_a_piped_deal_is_played_without_any(server, terminal):
    terminal.run("play", "--server", server.url, "--deal", "-", before=f"echo {SMALL_DEAL} | NO_COLOR=1")
    await terminal.sees("Practice")
    terminal.tmux("send-keys", "-l", "".join(TUBE_KEYS[tube] for pour in best_pours(SMALL_DEAL) for tube in pour))
    await terminal.sees("Sorted in")
    styles = {
        int(number) for style in re.findall(r"\x1b\[([\d;]+)m", terminal.screen("-e")) for number in style.split(";")
    }
    assert {style for style in styles if style >= 30} <= {39, 49}
    terminal.tmux("send-keys", "q")
    assert await terminal.is_left_clean()
