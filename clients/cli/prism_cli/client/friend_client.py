"""The client's methods for friends, duels and notices."""

from collections.abc import Sequence

from prism_cli.client.base import BaseClient
from prism_protocol import requests
from prism_protocol.fields import Size
from prism_protocol.replies import Friends, FriendsToday, Game, HeadToHead, Notices, Ok


class FriendClient(BaseClient):
    """`player` is always an id."""

    @property
    def latest_friends(self) -> Friends | None:
        return self._connection.states.friends

    @property
    def latest_notices(self) -> Notices | None:
        return self._connection.states.notices

    async def friends(self, *, follow: bool | None = None) -> Friends:
        return await self._ask(requests.GetFriends(follow), Friends)

    async def friend_add(self, player: str) -> Friends:
        """Ask them, or accept if they have asked."""
        return await self._ask(requests.FriendAdd(player), Friends)

    async def friend_remove(self, player: str) -> Friends:
        """End a friendship, take back my request or decline theirs."""
        return await self._ask(requests.FriendRemove(player), Friends)

    async def block(self, player: str, *, blocked: bool = True) -> Friends:
        return await self._ask(requests.Block(player, blocked), Friends)

    async def friends_today(self) -> FriendsToday:
        return await self._ask(requests.GetFriendsToday(), FriendsToday)

    async def head_to_head(self, player: str) -> HeadToHead:
        return await self._ask(requests.GetHeadToHead(player), HeadToHead)

    async def invite(self, player: str, race: str) -> None:
        """A friend, to the lobby that I sit in."""
        await self._ask(requests.Invite(player, race), Ok)

    async def duel(self, player: str, *, size: Size = "medium") -> Game:
        """Begin my turn, or go on with it. They answer with `race_ghost`."""
        return await self._ask(requests.BeginDuel(player, size), Game)

    async def notices(self, *, follow: bool | None = None) -> Notices:
        return await self._ask(requests.GetNotices(follow), Notices)

    async def notices_read(self, notices: Sequence[str]) -> Notices:
        return await self._ask(requests.NoticesRead(list(notices)), Notices)

    async def notice_dismiss(self, notice: str) -> Notices:
        """That declines a request, an invitation or a duel."""
        return await self._ask(requests.NoticeDismiss(notice), Notices)
