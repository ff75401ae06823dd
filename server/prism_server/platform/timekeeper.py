"""The server's time: it follows the database's clock, and finds that clock's steps and the outages between nodes' runs.

The one row of the table `clock` has the time of any node's last pulse, and the sum of all steps. Whatever has passed
since that pulse is a step, which this node saw against its steady timer, or else time in which no node ran.
"""

import json
import logging
from contextlib import suppress
from functools import partial

from prism_server.platform import clock, limits
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import EngineError, first, value
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.outages import TimeMoved
from prism_server.platform.tasks import Work

log = logging.getLogger(__name__)

_PULSE_MS = 1_000
# Readings differ by less than this through delays alone.
_STEP_MS = 250
# A clock that was set back while no node ran hides how long that was. Games are given this much.
_UNMEASURED_MS = 15_000
_STORE = """
    INSERT INTO clock VALUES (1, ?, ?, ?, ?) ON CONFLICT (id)
    DO UPDATE SET at = excluded.at, steps = excluded.steps, jumps = excluded.jumps, reached = excluded.reached"""


class Timekeeper:
    """It reads the clock as each transaction begins, so that no write acts on a step or an outage unawares."""

    def __init__(self, steady: Clock = clock.steady_ms) -> None:
        self._steady, self._offset = steady, clock.wall_ms() - steady()
        self._pulsed_at: int | None = None
        self._has_started = False
        self._node: Node

    def now(self) -> int:
        return self._steady() + self._offset

    async def keep_time_for(self, node: Node) -> None:
        """Before anything else reads the time."""
        self._node, db = node, node.db
        node.clock_steps = await value(db, "SELECT steps FROM clock") or 0
        with suppress(EngineError):
            self._offset = await db.engine.time_ms() - self._steady()
        db.jobs.on_begin = self._read
        # A node on a full disk still starts, and serves what can be read.
        with suppress(BusyError):
            await self.pulse()
        self._has_started = True
        node.tasks.every(_PULSE_MS / 1000, self.pulse)

    async def pulse(self) -> None:
        async def nothing_else(_tx: Tx) -> None:
            pass

        self._pulsed_at = None
        await self._node.db.write(nothing_else)

    async def _read(self, tx: Tx) -> None:
        """The reading was taken at some point of the round trip. The offset moves only if no such point fits it."""
        node, asked = self._node, self._steady()
        reading = await node.db.engine.begin()
        heard = self._steady()
        moved = min(max(self._offset, reading - heard), reading - asked) - self._offset
        self._offset += moved
        if abs(moved) > _STEP_MS:
            node.clock_steps, self._pulsed_at = node.clock_steps + moved, None
            node.tasks.soon(node.clock_was_set.run)
        if self._pulsed_at is None or heard - self._pulsed_at > 2 * _PULSE_MS:
            await self._account_for(tx, reading)
            tx.after_commit(lambda: setattr(self, "_pulsed_at", asked))
        tx.clock_steps, tx.doubted_ms = node.clock_steps, node.doubted_ms
        tx.spans_outage = lambda: self.now() - reading > limits.OUTAGE_MS

    async def _account_for(self, tx: Tx, now: int) -> None:
        node, row = self._node, await first(tx, "SELECT at, steps, jumps, reached FROM clock")
        last, steps, stored_jumps, reached = row or (now, 0, "[]", now)
        gap, step = now - last, node.clock_steps - steps
        if gap < -_STEP_MS and gap < step - _STEP_MS:
            step = gap - _UNMEASURED_MS
        elif abs(step) <= _STEP_MS or gap < step - _STEP_MS:
            # Another node has accounted for it.
            step = 0
        outage = gap - step - _PULSE_MS if gap - step > limits.OUTAGE_MS else 0
        jumps = _still_doubted(json.loads(stored_jumps), gap - step - outage, step + outage)
        node.clock_steps = tx.clock_steps = steps + step
        node.doubted_ms = sum(ms for ms, _ in jumps)
        node.jump_held_ms = limits.CLOCK_HOLDS_MS - (jumps[-1][1] if jumps else 0)
        node.time_reached = max(reached, now - node.doubted_ms)
        await tx.rows(_STORE, now, node.clock_steps, json.dumps(jumps), node.time_reached)
        if step or outage:
            moved = TimeMoved(step, outage, node.now())
            await _run_apart(tx, partial(node.time_moved.run, tx, moved))
            # A start that finds nothing under way is no news.
            if tx.touched or self._has_started or step:
                tx.after_commit(lambda: _report(moved))


async def _run_apart(tx: Tx, work: Work) -> None:
    """A fault in it must not fail the pulse, or every later transaction would meet it again."""
    try:
        async with tx.all_or_nothing():
            await work()
    except EngineError:
        raise
    except Exception:
        log.exception("deadlines could not be moved")


def _still_doubted(jumps: list[list[int]], ran_ms: int, moved_ms: int) -> list[list[int]]:
    """Each is a forward jump, and the running time for which it has yet to hold. A step back cancels the latest.

    An outage counts as one, since a machine may start with its clock wrong.
    """
    jumps = [[ms, left - ran_ms] for ms, left in jumps if left > ran_ms]
    while moved_ms < 0 and jumps:
        ms, left = jumps.pop()
        if (moved_ms := moved_ms + ms) > 0:
            return [*jumps, [moved_ms, left]]
    return [*jumps, [moved_ms, limits.CLOCK_HOLDS_MS]] if moved_ms > 0 else jumps


def _report(moved: TimeMoved) -> None:
    if moved.step_ms:
        log.warning(
            "the clock was set %s by %.0f s", "back" if moved.step_ms < 0 else "forward", abs(moved.step_ms) / 1000
        )
    if moved.outage_ms:
        log.warning("no node ran for %.0f s; timed games under way get that time back", moved.outage_ms / 1000)
