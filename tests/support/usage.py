"""What processes have used, as Linux counts it."""

from contextlib import suppress
from pathlib import Path


def cpu_s(pid):
    """With its threads and its children. The scheduler counts in nanoseconds, where `stat` has only clock ticks."""
    seconds = 0
    # A thread or a child may end while it is being read.
    with suppress(FileNotFoundError, ProcessLookupError):
        for task in list(Path(f"/proc/{pid}/task").iterdir()):
            with suppress(FileNotFoundError, ProcessLookupError):
                seconds += int((task / "schedstat").read_text().split()[0]) / 1e9
                seconds += sum(map(cpu_s, (task / "children").read_text().split()))
    return seconds
