"""Time in which no node ran, and what a timed game keeps of it."""

from typing import NamedTuple

from msgspec import Struct

from prism_server.platform import limits


class TimeMoved(NamedTuple):
    """The clock was set by `step_ms`, no node ran for `outage_ms`, or both. Deadlines move on by their sum."""

    step_ms: int
    outage_ms: int
    now: int

    @property
    def ms(self) -> int:
        return self.step_ms + self.outage_ms


class Outage(Struct, frozen=True):
    """`ms` is the sum of all that it has had, and `ended_at` is of the latest."""

    ms: int = 0
    ended_at: int = 0

    def after(self, moved: TimeMoved) -> "Outage":
        if moved.outage_ms:
            return Outage(self.ms + moved.outage_ms, moved.now)
        return Outage(self.ms, self.ended_at + moved.step_ms) if self.ms else self

    @property
    def all_back_at(self) -> int:
        """When everybody has had the time to reconnect."""
        return self.ended_at + limits.RETURN_AFTER_OUTAGE_MS if self.ms else 0

    def held_up(self, at: int, connected_ms: int) -> bool:
        """Whether a pour that came then, on a connection of that age, may have been waiting for the server."""
        return at <= self.all_back_at and min(at - self.ended_at, connected_ms) <= limits.BACKLOG_MS


NO_OUTAGE = Outage()
