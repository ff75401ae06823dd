"""The kinds of work for solver processes. Each has its own queue, so that a pour never waits behind long work."""

from enum import Enum, auto

from prism_server.platform import limits


class Lane(Enum):
    """How long a job is expected to take, which decides how it travels and when its process counts as frozen."""

    # One search on a small board.
    QUICK = auto()
    # Up to some dozens of those, such as dealing a board.
    SERIES = auto()
    SURVEY = auto()
    # A search that may use up `SLOW_SOLVE_S`.
    SLOW = auto()

    @property
    def jobs_per_batch(self) -> int:
        return _JOBS_PER_BATCH.get(self, 1)

    @property
    def spares_first_worker(self) -> bool:
        return self not in _JOBS_PER_BATCH

    @property
    def most_queued(self) -> int:
        return limits.QUEUED_SLOW_SOLVES if self is Lane.SLOW else limits.QUEUED_SOLVES

    @property
    def seconds_per_job(self) -> float:
        """Generous enough for the solver in Python."""
        return {Lane.QUICK: 0.02, Lane.SERIES: 0.5}.get(self, limits.SLOW_SOLVE_S)


_JOBS_PER_BATCH = {Lane.QUICK: 64, Lane.SERIES: 4}
