"""What a change still has to do to old rows. It is stored with the change, so any node can finish it after a crash."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import NamedTuple

from prism_server.platform.database.database import Database
from prism_server.platform.database.engine import Reader, first
from prism_server.platform.database.slices import Slice, in_slices
from prism_server.platform.database.transaction import Tx
from prism_server.platform.tasks import BackgroundTasks


class Chore(NamedTuple):
    """To be announced in a transaction. A player's are done in that order, and so are those that have no player."""

    kind: str
    player: str | None
    detail: str = ""
    # How far it has got, in its worker's own terms.
    reached: str = ""


# Does a slice of a chore. Gives how far that has got, or None once it is done.
Worker = Callable[[Tx, Chore, Slice], Awaitable[str | None]]


class Chores:
    """The first slice is done at once, so a short history leaves nothing to store."""

    def __init__(self, db: Database, tasks: BackgroundTasks) -> None:
        self._db, self._tasks = db, tasks
        # By kind. The kinds are stored, so each keeps its name.
        self.workers: dict[str, Worker] = {}
        self._progress_last_tick: object = None
        db.jobs.listen(Chore, self._begin)

    async def finish(self) -> None:
        """Until none is left, or another process has taken over: two at once would leave others no rest."""
        left_at = None

        async def do_slice(tx: Tx, slice_: Slice) -> bool:
            nonlocal left_at
            if left_at not in (None, await _progress(tx)):
                return False
            await self._do_slice(tx, slice_)
            left_at = await _progress(tx)
            return left_at is not None

        if await _progress(self._db) is not None:
            await in_slices(self._db, do_slice)

    async def resume_if_stalled(self) -> None:
        progress = await _progress(self._db)
        if progress is not None and progress == self._progress_last_tick:
            self._tasks.soon(self.finish)
        self._progress_last_tick = progress

    async def _begin(self, tx: Tx, chore: Chore) -> None:
        if not await tx.rows("SELECT 1 FROM chores WHERE COALESCE(player, '') = ? LIMIT 1", chore.player or ""):
            if (reached := await self.workers[chore.kind](tx, chore, Slice())) is None:
                return
            chore = chore._replace(reached=reached)
        await tx.rows(
            "INSERT INTO chores VALUES ((SELECT COALESCE(MAX(serial), 0) + 1 FROM chores), ?,?,?,?, 0)", *chore
        )
        tx.after_commit(partial(self._tasks.soon, self.finish))

    async def _do_slice(self, tx: Tx, slice_: Slice) -> None:
        # Any player's, so that a chore that is long or that fails does not hold up the others.
        sql = """
            SELECT serial, kind, player, detail, reached FROM chores
            WHERE serial IN (SELECT MIN(serial) FROM chores GROUP BY player) ORDER BY random() LIMIT 1"""
        if (row := await first(tx, sql)) is None:
            return
        serial, chore = row[0], Chore(*row[1:])
        if (reached := await self.workers[chore.kind](tx, chore, slice_)) is None:
            await tx.rows("DELETE FROM chores WHERE serial = ?", serial)
        else:
            await tx.rows("UPDATE chores SET reached = ?, slices = slices + 1 WHERE serial = ?", reached, serial)


async def _progress(db: Reader) -> tuple[int, ...] | None:
    """It differs after each slice. None if there is no chore."""
    ((count, *sums),) = await db.rows("SELECT COUNT(*), SUM(serial), SUM(slices) FROM chores")
    return (count, *map(int, sums)) if count else None
