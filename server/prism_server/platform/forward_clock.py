"""The server's time, which goes on when the clock that it follows is set back."""

import time
from collections.abc import Callable
from typing import NamedTuple

from prism_server.platform.clock import Clock

# While it is ahead, the server's time loses 1 ms in 4 s. A countdown's timer has 1 ms to spare, so it is never early.
SLOW_PACE = 1 - 1 / 4000
# Further ahead than this, the time was simply wrong, and keeping it would serve another day's board for years.
LONGEST_LEAD_MS = 86_400_000
_SLOW_MS_PER_S = 1000 * SLOW_PACE


class Reading(NamedTuple):
    """The server's time, and what its source said at that moment."""

    now: int
    source: int

    @property
    def lead_ms(self) -> int:
        return self.now - self.source


class ForwardClock:
    """The later of its source and a steady timer that runs slightly slow, so that the source always catches up."""

    def __init__(self, source: Clock, steady_s: Callable[[], float] = time.monotonic) -> None:
        self._source, self._steady_s = source, steady_s
        self._offset = source() - steady_s() * _SLOW_MS_PER_S

    def now(self) -> int:
        # The source first: a delay between the two can then only make the offset too small, which does no harm.
        source = self._source()
        steady = self._steady_s() * _SLOW_MS_PER_S
        own = steady + self._offset
        if source < own <= source + LONGEST_LEAD_MS:
            return int(own)
        self._offset = source - steady
        return source

    def read(self) -> Reading:
        return Reading(self.now(), self._source())

    def go_on_from(self, moment: int) -> None:
        """For a node that is starting. As ever, the source wins if it is later, or if `moment` is far too late."""
        self._offset = moment - self._steady_s() * _SLOW_MS_PER_S
