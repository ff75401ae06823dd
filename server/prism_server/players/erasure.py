"""Erasing a player: out of sight at once, and then a slice at a time until their own row can go."""

from prism_server.platform import days, ids
from prism_server.platform.chores import Chore
from prism_server.platform.database.slices import Slice, until_done
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players import limits, store
from prism_server.players.hooks import PlayerHooks

# Even one who has left no rows takes some thirty statements.
_COST_OF_A_GUEST = 125


class Erasure:
    """Meanwhile the player's row is a banned one with no name or way in, which `store.is_erased` keeps out of reads."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._node, self._hooks = node, hooks
        node.chores.workers[store.ERASURE] = self._clear

    async def erase(self, tx: Tx, player: str, now: int) -> None:
        if await store.find(tx, player) is None:
            return
        await self._hooks.erasing.run(tx, player, now)
        await store.blank(tx, player, name=ids.random_id())
        await tx.announce(Chore(store.ERASURE, player))

    async def erase_idle_guests(self) -> None:
        needed = [*self._hooks.in_charge, *self._hooks.in_shared_records]

        async def erase_some(tx: Tx, slice_: Slice) -> None:
            before = self._node.settled_now() - limits.IDLE_GUEST_DAYS * days.DAY_MS
            for guest in await store.idle_guests(tx, before, needed, slice_.room_for(_COST_OF_A_GUEST)):
                await self.erase(tx, guest, self._node.now())
                slice_.spend(_COST_OF_A_GUEST)

        await until_done(self._node.db, erase_some)

    async def _clear(self, tx: Tx, chore: Chore, slice_: Slice) -> str | None:
        player, steps, first = chore.player or "", [*self._hooks.clearing, self._delete_rows], int(chore.reached or 0)
        for number, step in enumerate(steps[first:], first):
            await step(tx, player, self._node.now(), slice_)
            if slice_.is_spent:
                return str(number)
        # Once more from the start, in one go: a node that had not heard of the erasure may have written more.
        if first:
            return "0"
        await store.delete(tx, player)
        return None

    async def _delete_rows(self, tx: Tx, player: str, _now: int, slice_: Slice) -> None:
        # Most have none in most tables, and one statement finds which.
        tables = self._hooks.growing_rows
        sql = "SELECT " + ", ".join(f"EXISTS (SELECT 1 FROM {rows.table} WHERE {rows.where})" for rows in tables)
        (found,) = await tx.rows(sql, *[player] * len(tables))
        for rows, has_any in zip(tables, found, strict=True):
            if has_any and not slice_.is_spent:
                await rows.delete_some(tx, slice_, player)
