"""What the server sends about friends."""

from typing import Literal

from msgspec import field

from prism_protocol.fields import Message, NoticeKind, Player, Record, Size


class Duel(Record):
    """One that is open. By its `step`, I have to `finish` my `game`, to `answer` theirs, or to `wait`."""

    game: str
    step: Literal["finish", "answer", "wait"]
    size: Size
    until: int


class Invitation(Record):
    """The lobby to which I last invited a friend."""

    race: str
    declined: bool


class Friend(Record):
    """A friend, and my score against them. A `private` one is never `online`, has not `played` and has no figures."""

    player: Player
    wins: int
    losses: int
    online: bool
    played: bool
    level: int | None = None
    private: bool = False
    duels: list[Duel] = field(default_factory=list)
    invitation: Invitation | None = None
    best_rush: int | None = None


class Friends(Message, tag="friends"):
    """My friends in the order to show, those whom I have `asked`, and those whom I have `blocked`."""

    friends: list[Friend]
    asked: list[Player]
    blocked: list[Player]


class FriendsToday(Message, tag="friends_today"):
    """How many of my friends have sorted the board of `day`, and the `latest` of them."""

    day: str
    played: int
    latest: Player | None


class WinsAndLosses(Record):
    """How often I placed ahead of another player, and behind."""

    wins: int
    losses: int


class HeadToHead(Message, tag="head_to_head"):
    """My score against a player."""

    player: Player
    wins: int
    losses: int


class Notice(Record):
    """Something that another player has done, and that concerns me."""

    notice: str
    kind: NoticeKind
    by: Player
    read: bool
    at: int
    until: int
    race: str | None = None
    game: str | None = None
    size: Size | None = None
    won: bool | None = None
    accepted: bool = False
    duel: bool = False
    unanswered: bool = False


class Notices(Message, tag="notices"):
    """Those that are still true, newest first."""

    notices: list[Notice]
    unread: int


class ExportedFriends(Record):
    """All that is stored about me and other players."""

    friends: list[Friend]
    asked: list[Player]
    blocked: list[Player]
    scores: list[HeadToHead]
    notices: list[Notice]
