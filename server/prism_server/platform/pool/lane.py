"""A kind of work for the pool. Each has its own queue, so that quick work never waits behind long work."""

from dataclasses import dataclass


@dataclass(frozen=True, eq=False)
class Lane:
    """How a feature's jobs travel, and when their process counts as frozen."""

    seconds_per_job: float
    most_queued: int
    # Jobs that go one at a time are long, and leave the first worker to the others.
    jobs_per_batch: int = 1
    # Its jobs go to the lowest idle worker, and all others to the highest.
    is_urgent: bool = False
    # False if its jobs have an allowance of their own.
    is_charged: bool = True
