"""Erasing what nobody will come back to. Finishes and results are never erased."""

from prism_server import limits, topics
from prism_server.context import Context
from prism_server.logic import days
from prism_server.storage import erasure, journal
from prism_server.storage.transaction import Tx
from prism_server.transactions import people

# Small, so that players' writes get in between.
_PER_TRANSACTION = 50


async def tidy(context: Context) -> None:
    now = context.now()

    async def some(tx: Tx) -> bool:
        guests = await erasure.idle_guests(tx, now - limits.IDLE_GUEST_DAYS * days.DAY_MS, _PER_TRANSACTION)
        for guest in guests:
            await people.erase(tx, guest, now)
        before = now - limits.ABANDONED_PRACTICE_DAYS * days.DAY_MS
        owners = await erasure.erase_abandoned_practice(tx, before, _PER_TRANSACTION)
        for owner in owners:
            tx.touch(topics.player(owner))
        await erasure.erase_spent(tx, now, days.shift(days.day_of(now), -1))
        await journal.trim(tx)
        return bool(guests or owners)

    while await context.db.write(some):
        pass
