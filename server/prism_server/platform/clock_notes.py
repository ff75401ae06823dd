"""Nodes note their time in the journal, so that one that starts after the clock was set back goes on from there."""

import asyncio
import logging
import re
from contextlib import suppress

from prism_server.platform.database.engine import value
from prism_server.platform.database.transaction import Tx
from prism_server.platform.errors import BusyError
from prism_server.platform.forward_clock import LONGEST_LEAD_MS, SLOW_PACE, ForwardClock, Reading
from prism_server.platform.node import Node

log = logging.getLogger(__name__)

_NOTE_EVERY_MS = 10_000
# A node may have run this long past its last note. Skipping it makes a game's time too long, and never too short.
_UNNOTED_MS = 15_000
# Readings differ by less than this through delays alone.
_STEP_MS = 1000
# A running node reads its source in one tick, and notes what it found in the next.
_TICKS_TO_NOTE_A_STEP = 3
_NOTE = re.compile(r"clock:(\d+):(-?\d+)")


class ClockNotes:
    """Sets a starting node's clock by the latest note, and then leaves notes of its own."""

    def __init__(self, node: Node, clock: ForwardClock) -> None:
        self._node, self._clock = node, clock
        self._noted: Reading | None = None
        self._seen = clock.read()

    async def start(self) -> None:
        """Before anything else reads the time."""
        note = await self._latest()
        if note is not None and self._was_set_back_since(note):
            await asyncio.sleep(_TICKS_TO_NOTE_A_STEP * self._node.config.tick_s)
            note = await self._latest()
        if note is not None:
            since_ms = self._clock.read().source - note.source
            passed_ms = _UNNOTED_MS if since_ms < -_STEP_MS else round(since_ms * SLOW_PACE)
            self._clock.go_on_from(note.now + passed_ms)
        # A node on a full disk still starts, and serves what can be read.
        with suppress(BusyError):
            await self._check()
        self._node.every_tick(self._check)

    def _was_set_back_since(self, note: Reading) -> bool:
        return _STEP_MS < note.source - self._clock.read().source <= LONGEST_LEAD_MS

    async def _latest(self) -> Reading | None:
        sql = "SELECT topics FROM changes WHERE topics LIKE '%clock:%' ORDER BY id DESC LIMIT 1"
        found = _NOTE.search(await value(self._node.db, sql) or "")
        return None if found is None else Reading(int(found[1]), int(found[2]))

    async def _check(self) -> None:
        reading, noted = self._clock.read(), self._noted
        self._report(reading)
        is_fresh = noted is not None and 0 <= reading.now - noted.now < _NOTE_EVERY_MS
        if noted is None or not is_fresh or abs(reading.lead_ms - noted.lead_ms) > _STEP_MS:
            self._noted = await self._node.db.write(self._note)

    async def _note(self, tx: Tx) -> Reading:
        reading = self._clock.read()
        tx.touch(f"clock:{reading.now}:{reading.source}")
        return reading

    def _report(self, reading: Reading) -> None:
        before, self._seen = self._seen, reading
        if reading.now < before.now - _STEP_MS:
            log.warning("the clock was set back by more than a day, and the server's time has followed it")
        elif reading.lead_ms > before.lead_ms + _STEP_MS:
            lead_s = reading.lead_ms / 1000
            log.warning(
                "the clock was set back: the server's time is %.0f s ahead of it, and will run slow for %.1f days."
                " To rejoin it at once, see docs/faults.md",
                lead_s,
                lead_s / (1 - SLOW_PACE) / 86_400,
            )
