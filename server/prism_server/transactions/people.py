"""Making, renaming, banning and erasing players."""

import random

from prism_protocol import RefusedError
from prism_server import ids, topics
from prism_server.logic.names import made_up_name
from prism_server.storage import erasure, groups, players, races
from prism_server.storage import standings as entries
from prism_server.storage.players import Profile
from prism_server.storage.transaction import Tx
from prism_server.transactions import racing, standings

_MOST_DIGITS = 9


def _taken() -> RefusedError:
    return RefusedError("bad_name", "Another player has that name, or one that differs from it only in case.")


async def create_guest(tx: Tx, name: str | None, token_hash: str, now: int) -> Profile:
    # Made-up names get longer numbers as the short ones run out.
    tries = [name] if name else (made_up_name(random.Random(), digits) for digits in range(_MOST_DIGITS))
    for candidate in tries:
        if profile := await players.insert(tx, ids.random_id(), candidate, now):
            await players.add_token(tx, profile.id, token_hash, now)
            return profile
    raise _taken()


async def rename(tx: Tx, player: str, name: str) -> None:
    holder = await players.by_name(tx, name)
    if holder is not None and holder.id != player:
        raise _taken()
    await players.rename(tx, player, name)
    tx.touch(topics.ALL_BOARDS)
    await _show_change(tx, player)


async def set_private(tx: Tx, player: str, private: bool) -> None:
    await players.set_private(tx, player, private)
    await _show_change(tx, player)


async def set_banned(tx: Tx, player: str, banned: bool, now: int) -> None:
    await players.set_banned(tx, player, banned)
    profile = await players.load(tx, player)
    if banned:
        await racing.withdraw(tx, profile, now)
        await entries.withdraw(tx, player)
    else:
        await standings.restate_all(tx, profile)
    tx.touch(topics.player(player))


async def erase(tx: Tx, player: str, now: int) -> None:
    await racing.withdraw(tx, await players.load(tx, player), now)
    await entries.withdraw(tx, player)
    for group in await groups.of_player(tx, player):
        await groups.remove(tx, group.group, player)
    await erasure.erase_player(tx, player)
    tx.touch(topics.player(player))


async def _show_change(tx: Tx, player: str) -> None:
    tx.touch(topics.player(player))
    if code := (await players.load(tx, player)).race:
        await races.save(tx, await races.load(tx, code))
