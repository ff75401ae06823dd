"""Asking, accepting, removing and blocking."""

import time

from prism_protocol import Refusal
from prism_server.friends import duel_store, limits, notice_store, rules, store
from prism_server.friends.records import Notice
from prism_server.platform import ids
from prism_server.platform.buckets import Buckets
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.players import store as player_store
from prism_server.players.rules import Profile


async def somebody_else(db: Reader, me: str, player: str) -> Profile:
    if player == me:
        raise Refusal.NOT_YOURSELF.error()
    if (profile := await player_store.find(db, player)) is None or profile.banned:
        raise Refusal.NO_SUCH_PLAYER.error()
    return profile


async def check_friends(db: Reader, me: str, player: str) -> None:
    await somebody_else(db, me, player)
    if not any((await store.added(db, [(me, player)])).values()):
        raise Refusal.NOT_FRIENDS.error()


async def remove(tx: Tx, me: str, other: str, now: int) -> None:
    added = await store.added(tx, [(me, other), (other, me)])
    if not added:
        return
    if any(added.values()):
        await notice_store.delete_but_results(tx, me, other)
        duels = await duel_store.of_player(tx, me, now)
        await duel_store.delete(tx, [duel for duel in duels if other in (duel.player, duel.other)])
    elif (me, other) in added:
        await notice_store.hide_request(tx, other, me)
    else:
        await notice_store.hide_request(tx, me, other, dismissed_until=now + limits.DECLINED_FOR_MS)
    await store.remove(tx, me, other)
    store.touch(tx, me, other)


async def block(tx: Tx, me: str, other: str, now: int) -> None:
    await somebody_else(tx, me, other)
    if len({*await store.blocked_by(tx, me), other}) > limits.BLOCKED_PLAYERS:
        raise Refusal.TOO_MANY_BLOCKS.error(most=limits.BLOCKED_PLAYERS)
    await remove(tx, me, other, now)
    await notice_store.delete_results(tx, me, other)
    await store.set_blocked(tx, me, other, blocked=True)
    store.touch(tx, me)


async def unblock(tx: Tx, me: str, other: str, now: int) -> None:
    if await store.blocking(tx, [(me, other)]):
        # Or a request that I never saw would stay unanswered for weeks.
        await remove(tx, me, other, now)
        await store.set_blocked(tx, me, other, blocked=False)
        store.touch(tx, me)


class Adding:
    """To a player who is blocked, all of it looks as if they were not."""

    def __init__(self, node: Node) -> None:
        self._requests = Buckets(limits.FRIEND_REQUESTS_PER_PLAYER, enforced=node.config.rate_limits)

    async def add(self, tx: Tx, me: str, other: str, now: int) -> None:
        await somebody_else(tx, me, other)
        mine, theirs = (me, other), (other, me)
        added, blocks = await store.added(tx, [mine, theirs]), await store.blocking(tx, [mine, theirs])
        if mine in blocks:
            raise Refusal.YOU_BLOCKED_THEM.error()
        if mine in added:
            return
        if await store.count_added(tx, me) >= limits.FRIENDS:
            raise Refusal.TOO_MANY_FRIENDS.error(most=limits.FRIENDS)
        notice = Notice(other, me, "friend", "", ids.random_id(), now, now + rules.NOTICE_MS)
        if theirs in added:
            await notice_store.delete_but_results(tx, me, other)
        else:
            notice = await self._request(tx, notice._replace(from_stranger=1))
        if theirs not in blocks:
            await notice_store.put(tx, [notice])
        await store.add(tx, me, other, now, mutual=theirs in added)
        store.touch(tx, me)

    async def _request(self, tx: Tx, new: Notice) -> Notice:
        """Asking again is no news: a withdrawn request comes back as it was, and a declined one stays away."""
        if not self._requests.take(new.other, time.monotonic()):
            raise Refusal.TOO_MANY_FRIEND_REQUESTS.error()
        stored = await notice_store.of_players(tx, [new.player], new.at)
        if old := next((each for each in stored if (each.other, each.kind) == (new.other, "friend")), None):
            return old if old.hidden == "dismissed" else old._replace(hidden=None, expires_at=new.expires_at)
        if rules.is_one_too_many(new, stored):
            raise Refusal.ASKED_BY_TOO_MANY.error()
        return new
