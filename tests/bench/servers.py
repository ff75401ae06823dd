"""The processes under test, and what they cost."""

import re
import statistics
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.bench.timed_server import shared_number
from tests.support.processes import ROOT
from tests.support.redis_process import RedisProcess
from tests.support.usage import cpu_s


class Measured:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])

    def cpu_s(self):
        """With its threads and its solver processes."""
        return cpu_s(self.process.pid)

    def memory_kib(self):
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])


@contextmanager
def _running(*arguments, env=None):
    command = [sys.executable, "-m", *map(str, arguments)]
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Measured(process)
        finally:
            process.kill()


def bare():
    return _running("tests.bench.bare_server")


def slow_link(port, round_trip_ms):
    return _running("tests.bench.slow_link", port, round_trip_ms)


def node(db, *options, port=0, launcher=("prism_cli",), env=None):
    return _running(*launcher, "serve", "--port", port, "--db", db, "--rate-limits", "off", *options, env=env)


def prism(folder, *options, **settings):
    """One node, on SQLite."""
    return node(Path(folder) / "prism.db", *options, **settings)


@contextmanager
def fresh_prism():
    with tempfile.TemporaryDirectory() as folder, prism(folder) as server:
        yield server


@contextmanager
def timed_prism(folder):
    """Its `take_longest_turn_ms()` gives the longest turn of its event loop since the last call."""
    longest_s = shared_number(path := Path(folder) / "longest-turn")

    def take_longest_turn_ms():
        seconds, longest_s[0] = longest_s[0], 0
        return seconds * 1000

    with prism(folder, launcher=("tests.bench.timed_server", path)) as server:
        server.take_longest_turn_ms = take_longest_turn_ms
        yield server


@contextmanager
def redis():
    with tempfile.TemporaryDirectory() as folder:
        server = RedisProcess(folder).start()
        try:
            yield server
        finally:
            server.kill()


def medians(rounds):
    """Of each figure, over rounds that each give several."""
    return [statistics.median(figure) for figure in zip(*rounds, strict=True)]


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def verdict(label, figure, target, unit="×", *, at_least=False):
    bound, met = ("least", figure >= target) if at_least else ("most", figure <= target)
    print(f"{label}: {figure:.2f}{unit} (target: at {bound} {target}{unit}) {'met' if met else 'MISSED'}", flush=True)
