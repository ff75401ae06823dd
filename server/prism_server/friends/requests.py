"""The requests about friends and scores."""

from collections.abc import Awaitable, Callable
from functools import partial

from prism_protocol import replies, requests
from prism_server.friends import befriending, rules, score_store, store
from prism_server.friends.feed import FriendLists
from prism_server.leaderboards.feed import Roster, Subset
from prism_server.leaderboards.requests import LeaderboardRequests
from prism_server.platform import days
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.router import DeferredReply
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.races import store as race_store

# Given the asker, the other player and the time.
_Change = Callable[[Tx, str, str, int], Awaitable[None]]


class FriendRequests:
    """Each change is answered with the whole list."""

    def __init__(self, node: Node, lists: FriendLists, leaderboards: LeaderboardRequests) -> None:
        self._db, self._now, self._lists, self._leaderboards = node.db, node.now, lists, leaderboards
        self._adding = befriending.Adding(node)

    async def friends(self, session: Session, request: requests.GetFriends) -> replies.Friends:
        return await self._lists.answer(session, request.follow)

    async def add(self, session: Session, request: requests.FriendAdd) -> replies.Friends:
        return await self._change(session, request.player, self._adding.add)

    async def remove(self, session: Session, request: requests.FriendRemove) -> replies.Friends:
        return await self._change(session, request.player, befriending.remove)

    async def block(self, session: Session, request: requests.Block) -> replies.Friends:
        return await self._change(
            session, request.player, befriending.block if request.blocked else befriending.unblock
        )

    async def today(self, session: Session, _request: requests.GetFriendsToday) -> replies.FriendsToday:
        played, latest = await store.who_played(self._db, session.player, day := days.day_of(self._now()))
        profile = await player_store.find(self._db, latest) if latest else None
        return replies.FriendsToday(day, played, profile.player if profile else None)

    async def head_to_head(self, session: Session, request: requests.GetHeadToHead) -> replies.HeadToHead:
        db, me = self._db, session.player
        other = await befriending.somebody_else(db, me, request.player)
        wins, losses = await score_store.between(db, me, other.id)
        # A race is stored in the score at its end, up to a minute after its winner wants to know. It is read second,
        # so that one that ends meanwhile is not counted twice.
        running = [race for race in await race_store.seating_any(db, [me, other.id]) if rules.is_live(race)]
        decided = [pair for race in running for pair in rules.winners_and_losers(race)]
        return replies.HeadToHead(
            other.player, wins + decided.count((me, other.id)), losses + decided.count((other.id, me))
        )

    async def leaderboard(
        self, session: Session, request: requests.GetLeaderboard
    ) -> replies.Leaderboard | DeferredReply:
        subset = Subset(player_store.player_topic(session.player), partial(self._roster, session.player))
        return await self._leaderboards.read(session, request, subset)

    async def _roster(self, player: str) -> Roster:
        return Roster(None, [player, *await store.public_friends_of(self._db, player)])

    async def _change(self, session: Session, other: str, change: _Change) -> replies.Friends:
        await self._db.write(lambda tx: change(tx, session.player, other, self._now()))
        return await read_after_commit(session, lambda: self._lists.answer(session))
