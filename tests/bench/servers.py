"""The processes under test, and what they cost."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from tests.support.processes import ROOT


class Measured:
    def __init__(self, process):
        self.process = process
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])

    def cpu_s(self):
        """With its threads and its solver processes."""
        tasks = Path(f"/proc/{self.process.pid}/task")
        children = [int(pid) for task in tasks.iterdir() for pid in (task / "children").read_text().split()]
        return sum(map(cpu_s_of, [self.process.pid, *children]))

    def memory_kib(self):
        return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{self.process.pid}/status").read_text())[1])


def cpu_s_of(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def _running(*arguments):
    with subprocess.Popen(
        [sys.executable, "-m", *map(str, arguments)], cwd=ROOT, stdout=subprocess.PIPE, text=True
    ) as process:
        try:
            yield Measured(process)
        finally:
            process.kill()


def bare():
    return _running("tests.bench.bare_server")


def prism(folder, *options, port=0):
    return _running(
        "prism_cli", "serve", "--port", port, "--db", Path(folder) / "prism.db", "--rate-limits", "off", *options
    )


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def verdict(label, figure, most, unit="×"):
    print(
        f"{label}: {figure:.2f}{unit} (target: at most {most}{unit}) {'met' if figure <= most else 'MISSED'}",
        flush=True,
    )
