"""Real server processes on loopback."""

import os
import re
import socket
import subprocess
import time
import urllib.request
from datetime import datetime
from pathlib import Path

from tests.support import forked
from tests.support.nodes import prism

ROOT = Path(__file__).parents[2]


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition, what, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.02)
    return result


def children_of(process):
    return [int(pid) for pid in subprocess.run(["pgrep", "-P", str(process.pid)], capture_output=True).stdout.split()]


def http_get(url):
    """The body, fetched without any proxy that the environment names."""
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(url, timeout=10) as response:
        return response.read()


class ServerProcess:
    """One `prism serve`. Servers given the same folder share their database and their clock."""

    launcher = "tests.support.clocked_server"

    def __init__(self, folder, *options, env=None, cwd=ROOT, open_files=None):
        self.folder, self._cwd = Path(folder), cwd
        self.db = self.folder / "prism.db"
        self.options = options
        self.env = {key: value for key, value in os.environ.items() if not key.startswith("PRISM_")}
        self.env |= {"PRISM_DRAIN_SECONDS": "0", **(env or {})}
        if open_files is not None:
            self.env["OPEN_FILES"] = str(open_files)
        self.port = 0
        self.process = None
        self._log = None
        self._offset, self._step = self.folder / "clock-offset", self.folder / "clock-step"
        for file in (self._offset, self._step):
            if not file.exists():
                _write_at_once(file, 0)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def ws_url(self):
        return f"ws://127.0.0.1:{self.port}/ws"

    @property
    def output(self):
        return self._log.read_text()

    def metric(self, series):
        page = http_get(f"{self.url}/metrics").decode()
        return float(re.search(rf"^{re.escape(series)} (.+)", page, re.MULTILINE)[1])

    def start(self):
        """Start, or start again on the same port, and wait until it listens."""
        return self.launch().wait_until_listening()

    def launch(self):
        self._log = self.folder / f"server-{time.monotonic_ns()}.log"
        command = [self.launcher, self._offset, "serve"]
        command += ["--port", str(self.port), "--db", self.db, "--workers", "1", *self.options]
        with Path(os.devnull).open() as nothing, self._log.open("w") as log:
            streams = nothing.fileno(), log.fileno(), log.fileno()
            self.process = forked.start(*command, streams=streams, cwd=self._cwd, env=self.env)
        return self

    def wait_until_listening(self):
        def address():
            assert self.process.poll() is None, self.output
            return re.search(r"http://127\.0\.0\.1:(\d+)", self.output)

        self.port = int(wait_until(address, "the server prints its address")[1])
        return self

    async def admin(self, *arguments):
        status, output, errors = await prism("admin", *arguments, "--db", self.db)
        assert status == 0, errors
        return output

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        if self.process is not None and self.process.poll() is None:
            self.process.terminate()
            try:
                self.process.wait(20)
            finally:
                self.kill()

    def set_time(self, moment):
        """Move the server's clock to an ISO moment such as 2027-01-04T23:59:00Z; it runs on from there."""
        _write_at_once(self._offset, round((datetime.fromisoformat(moment).timestamp() - time.time()) * 1000))

    def advance(self, ms):
        """Jump ahead, past a countdown for instance. The server notices within a second."""
        _write_at_once(self._offset, int(self._offset.read_text()) + ms)

    def step_clock(self, ms):
        """Set the machine's clock, and PostgreSQL's, forward or back. What follows from that is up to the server."""
        _write_at_once(self._step, int(self._step.read_text()) + ms)


def _write_at_once(file, number):
    draft = file.with_suffix(".new")
    draft.write_text(str(number))
    draft.replace(file)
