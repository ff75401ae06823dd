"""The processes under test, and what they cost."""

import os
import re
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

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
    command, env = [sys.executable, "-m", *map(str, arguments)], os.environ | (env or {})
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Measured(process)
        finally:
            process.kill()


def bare():
    return _running("tests.bench.bare_server")


def slow_link(port, round_trip_ms):
    return _running("tests.bench.slow_link", port, round_trip_ms)


def node(db, *options, port=0, env=None, launcher=("prism_cli",)):
    return _running(*launcher, "serve", "--port", port, "--db", db, "--rate-limits", "off", *options, env=env)


def prism(folder, *options, **settings):
    """One node, on SQLite."""
    return node(Path(folder) / "prism.db", *options, **settings)


@contextmanager
def redis():
    with tempfile.TemporaryDirectory() as folder:
        server = RedisProcess(folder).start()
        try:
            yield server
        finally:
            server.kill()


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def verdict(label, figure, target, unit="×", *, at_least=False):
    bound, met = ("least", figure >= target) if at_least else ("most", figure <= target)
    print(f"{label}: {figure:.2f}{unit} (target: at {bound} {target}{unit}) {'met' if met else 'MISSED'}", flush=True)
