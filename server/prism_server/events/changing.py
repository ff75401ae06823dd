"""The one way in which an event's course is changed, so that whatever follows from a change happens with it."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import NamedTuple

import msgspec

from prism_server.events import store
from prism_server.events.entrants import Entrant
from prism_server.events.opening import open_next_in_series
from prism_server.events.rules import Event
from prism_server.platform.database.transaction import Tx


class EventChange(NamedTuple):
    """The event to alter in place, and a list for the entrants who were altered."""

    event: Event
    entrants: list[Entrant]


@asynccontextmanager
async def changing(tx: Tx, code: str, now: int) -> AsyncIterator[EventChange]:
    """Nothing is stored if nothing was altered."""
    event = await store.load(tx, code)
    as_read, state, change = msgspec.json.encode(event), event.state, EventChange(event, [])
    was_suspended, was_set_for = event.suspended, event.scheduled_at
    yield change
    if not change.entrants and msgspec.json.encode(event) == as_read:
        return
    await store.save(tx, event, change.entrants)
    if event.scheduled_at != was_set_for:
        tx.touch(store.listing_topic(code))
    if event.state == state and event.suspended == was_suspended:
        return
    await store.note_use(tx, [event])
    if state == "lobby":
        await store.take_off_group_if_hosts_removed(tx, code)
    if state == "running":
        tx.touch(store.ROUND_END_TOPIC)
    if state == "lobby" or event.state == "finished":
        tx.touch(store.listing_topic(code))
    if event.state == "finished" and event.repeats:
        await open_next_in_series(tx, event, now)
