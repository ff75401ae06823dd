"""Making, changing and erasing players."""

import random
from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Refusal, RefusedError
from prism_server.platform import days, ids, limits
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players import store
from prism_server.players.hooks import Change, PlayerHooks
from prism_server.players.names import made_up_name
from prism_server.players.rules import Profile

_MOST_DIGITS = 9
# Small, so that players' writes get in between.
_ERASURES_PER_TRANSACTION = 50


class NewGuest(NamedTuple):
    """With no name, they get a made-up one."""

    name: str | None
    token_hash: str


async def create_guests(tx: Tx, guests: Sequence[NewGuest], now: int) -> list[Profile | RefusedError]:
    by_id, rng = {ids.random_id(): guest for guest in guests}, random.Random()
    created: dict[str, Profile] = {}
    trying = list(by_id)
    # Made-up names get longer numbers as the short ones run out.
    for digits in range(_MOST_DIGITS):
        names = {player: by_id[player].name or made_up_name(rng, digits) for player in trying}
        created.update((profile.id, profile) for profile in await store.insert(tx, names, now))
        trying = [player for player in trying if player not in created and not by_id[player].name]
        if not trying:
            break
    await store.add_tokens(tx, {player: by_id[player].token_hash for player in created}, now)
    return [created.get(player) or Refusal.NAME_TAKEN.error() for player in by_id]


class PlayerChanges:
    """The only way in which a player is changed or erased, so that every feature hears of it."""

    def __init__(self, node: Node, hooks: PlayerHooks) -> None:
        self._node, self._hooks = node, hooks

    async def rename(self, tx: Tx, player: str, name: str, now: int) -> None:
        holder = await store.by_name(tx, name)
        if holder is not None and holder.id != player:
            raise Refusal.NAME_TAKEN.error()
        before = await store.load(tx, player)
        await self._apply(tx, Change(before, before._replace(name=name), now))

    async def set_private(self, tx: Tx, player: str, private: bool, now: int) -> None:
        before = await store.load(tx, player)
        await self._apply(tx, Change(before, before._replace(private=private), now))

    async def set_banned(self, tx: Tx, player: str, banned: bool, now: int) -> None:
        before = await store.load(tx, player)
        await self._apply(tx, Change(before, before._replace(banned=banned), now))

    async def erase(self, tx: Tx, player: str, now: int) -> None:
        await self._hooks.erasing.run(tx, player, now)
        await store.delete(tx, player)

    async def erase_idle_guests(self) -> None:
        now = self._node.now()

        async def erase_some(tx: Tx) -> bool:
            guests = await store.idle_guests(tx, now - limits.IDLE_GUEST_DAYS * days.DAY_MS, _ERASURES_PER_TRANSACTION)
            for guest in guests:
                await self.erase(tx, guest, now)
            return bool(guests)

        while await self._node.db.write(erase_some):
            pass

    async def _apply(self, tx: Tx, change: Change) -> None:
        await store.update(tx, change.after)
        await self._hooks.changed.run(tx, change)
