"""What a client may send about friends."""

from typing import Annotated

from msgspec import Meta

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Reference, Size


class GetFriends(BaseRequest, tag="friends"):
    """List my friends. `follow` pushes every change."""

    answered_by = (replies.Friends,)
    only_reads = True

    follow: bool | None = None


class FriendAdd(BaseRequest, tag="friend_add"):
    """Ask a player to be my friend, or accept if they have asked."""

    answered_by = (replies.Friends,)

    player: Reference


class FriendRemove(BaseRequest, tag="friend_remove"):
    """End a friendship, take back my request or decline theirs."""

    answered_by = (replies.Friends,)

    player: Reference


class Block(BaseRequest, tag="block"):
    """Let nothing of a player's reach me; or, with `blocked: false`, end that."""

    answered_by = (replies.Friends,)

    player: Reference
    blocked: bool = True


class GetFriendsToday(BaseRequest, tag="friends_today"):
    """Count the friends who have sorted today's board."""

    answered_by = (replies.FriendsToday,)
    only_reads = True


class GetHeadToHead(BaseRequest, tag="head_to_head"):
    """Read my score against anybody."""

    answered_by = (replies.HeadToHead,)
    only_reads = True

    player: Reference


class Invite(BaseRequest, tag="invite"):
    """Invite a friend to the lobby that I sit in."""

    answered_by = (replies.Ok,)

    player: Reference
    race: Reference


class BeginDuel(BaseRequest, tag="duel"):
    """Play a fresh board whose ghost a friend then races. If I have begun one against them, it gives that."""

    answered_by = (replies.Game,)

    player: Reference
    size: Size = "medium"


class GetNotices(BaseRequest, tag="notices"):
    """List my notices. `follow` pushes every change, and outlasts an `unwatch`."""

    answered_by = (replies.Notices,)
    only_reads = True

    follow: bool | None = None


class NoticesRead(BaseRequest, tag="notices_read"):
    """Mark notices as read."""

    answered_by = (replies.Notices,)

    notices: Annotated[list[Reference], Meta(max_length=200)]


class NoticeDismiss(BaseRequest, tag="notice_dismiss"):
    """Remove a notice. That declines a request, an invitation or a duel."""

    answered_by = (replies.Notices,)

    notice: Reference


FriendRequest = (
    GetFriends
    | FriendAdd
    | FriendRemove
    | Block
    | GetFriendsToday
    | GetHeadToHead
    | Invite
    | BeginDuel
    | GetNotices
    | NoticesRead
    | NoticeDismiss
)
