"""Making and changing players."""

import random
from collections.abc import Sequence
from typing import Any, NamedTuple

from prism_protocol import Refusal, RefusedError
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.lookalikes import look_key
from prism_server.platform.node import Node
from prism_server.players import device_store, store
from prism_server.players.device_store import Device
from prism_server.players.hooks import PlayerChange, PlayerHooks
from prism_server.players.names import made_up_name
from prism_server.players.naming import Naming
from prism_server.players.rules import Profile

_MOST_DIGITS = 9
_TRIES_FOR_AN_ALLOWED_NAME = 20
_RANDOM = random.Random()


class NewGuest(NamedTuple):
    """With no name, they get a made-up one."""

    name: str | None
    token_hash: str
    device: str | None = None
    bot: bool = False


class PlayerChanges:
    """The only way in which a player is made or changed, so that every feature hears of it."""

    def __init__(self, node: Node, hooks: PlayerHooks, naming: Naming) -> None:
        self._node, self._hooks, self._naming = node, hooks, naming

    async def create_guests(self, tx: Tx, guests: Sequence[NewGuest], now: int) -> list[Profile | RefusedError]:
        by_id = {ids.random_id(): guest for guest in guests}
        created: dict[str, Profile] = {}
        trying, seen = list(by_id), self._node.latest_now()
        # Made-up names get longer numbers as the short ones run out.
        for digits in range(_MOST_DIGITS):
            names = {player: by_id[player].name or self.made_up_name(digits) for player in trying}
            profiles = [Profile(each, name, False, False, now, seen, by_id[each].bot) for each, name in names.items()]
            created.update((profile.id, profile) for profile in await store.insert(tx, profiles))
            trying = [player for player in trying if player not in created and not by_id[player].name]
            if not trying:
                break
        await device_store.add(
            tx, [Device(by_id[each].token_hash, each, by_id[each].device, now, now) for each in created]
        )
        return [created.get(player) or await _why_taken(tx, guest.name or "") for player, guest in by_id.items()]

    async def check_free(self, tx: Tx, profile: Profile, name: str) -> None:
        """A name that was stored before may look like another, and can still have its case changed."""
        holder = await store.by_name(tx, name)
        if holder is not None and holder.id != profile.id:
            raise Refusal.NAME_TAKEN.error()
        if look_key(name) != look_key(profile.name) and await store.look_alike(tx, name, profile.id):
            raise Refusal.NAME_LOOKS_TAKEN.error()

    async def free_made_up_name(self, tx: Tx) -> str:
        for digits in range(_MOST_DIGITS):
            if not await store.look_alike(tx, name := self.made_up_name(digits), ""):
                break
        return name

    async def change(self, tx: Tx, player: str, now: int, **fields: Any) -> Profile:
        """`fields` are those of `Profile`."""
        before = await store.load(tx, player)
        after = before._replace(**fields)
        await store.update(tx, after)
        await self._hooks.changed.run(tx, PlayerChange(before, after, now))
        return after

    def made_up_name(self, digits: int) -> str:
        names = (made_up_name(_RANDOM, digits) for _ in range(_TRIES_FOR_AN_ALLOWED_NAME))
        return next((name for name in names if not self._naming.blocked.are_in(name)), ids.spoken_code(8))


async def _why_taken(tx: Tx, name: str) -> RefusedError:
    return (Refusal.NAME_TAKEN if await store.by_name(tx, name) else Refusal.NAME_LOOKS_TAKEN).error()
