"""What a client may send."""

from typing import ClassVar, Literal

from prism_protocol import replies
from prism_protocol.fields import Count, Goal, LeaderboardKind, Message, Number, Reference, Seats, Size


class BaseRequest(Message):
    """What each request declares besides its fields. Clients, the schema and the page's types all go by this."""

    answered_by: ClassVar[tuple[type[Message], ...]]
    # True if a second copy would make two of something, or be refused for what the first did.
    # Names of fields mean that this is so only when one of them is given.
    once_only: ClassVar[bool | tuple[str, ...]] = False

    @property
    def safe_to_resend(self) -> bool:
        """Whether it may be sent again when its reply was lost."""
        if isinstance(self.once_only, bool):
            return not self.once_only
        return all(getattr(self, field) is None for field in self.once_only)


class Hello(BaseRequest, tag="hello"):
    """Come back with `token`, join another device's player with `code`, or else become a new guest."""

    answered_by = (replies.Welcome,)

    token: str | None = None
    name: str | None = None
    code: str | None = None


class Ping(BaseRequest, tag="ping"):
    """Answered at once, outside the order of requests."""

    answered_by = (replies.Pong,)


class GetToday(BaseRequest, tag="today"):
    """Describe today's board without showing it or starting its clock. `follow` pushes every change of it."""

    answered_by = (replies.Today,)

    follow: bool | None = None


class Play(BaseRequest, tag="play"):
    """Open my daily game, or begin a practice game by one of `size`, `day` and `deal`."""

    answered_by = (replies.Game,)
    once_only = ("size", "day", "deal")

    size: Size | None = None
    day: str | None = None
    deal: str | None = None


class Resume(BaseRequest, tag="resume"):
    """Open one of my games."""

    answered_by = (replies.Game,)

    game: Reference


class Act(BaseRequest):
    """One step in a game; `seq` is the game's `seq` plus one."""

    answered_by = (replies.Game,)

    game: Reference
    seq: Number


class Pour(Act, tag="pour"):
    """Pour tube `src` into tube `dst`."""

    src: Number
    dst: Number


class Undo(Act, tag="undo"):
    """Take back one pour."""


class Reset(Act, tag="reset"):
    """Return to the deal; after a win this begins a new run."""


class GetHint(Act, tag="hint"):
    """Ask for a best pour, or for the way back from a dead board."""


class GetReview(BaseRequest, tag="review"):
    """Review a finished run of a game; the first is run 0."""

    answered_by = (replies.Review,)

    game: Reference
    run: Count = 0


class GetLeaderboard(BaseRequest, tag="leaderboard"):
    """Read a page of a leaderboard; `follow` turns its pushes on or off."""

    answered_by = (replies.Leaderboard,)

    board: LeaderboardKind = "day"
    day: str | None = None
    group: Reference | None = None
    limit: Count | None = None
    offset: Count = 0
    around: bool = False
    follow: bool | None = None


class GetStats(BaseRequest, tag="stats"):
    """Read my streak, totals and personal bests."""

    answered_by = (replies.Stats,)


class GetHistory(BaseRequest, tag="history"):
    """Read my games, newest first; `before` is the `next` of the page before."""

    answered_by = (replies.History,)

    before: Reference | None = None


class RaceCreate(BaseRequest, tag="race_create"):
    """Open a lobby, on today's board or a fresh one of `size`, and take its first seat."""

    answered_by = (replies.Race,)
    once_only = True

    size: Size | None = None
    goal: Goal | None = None
    seats: Seats | None = None


class RaceJoin(BaseRequest, tag="race_join"):
    """Take a seat in a lobby."""

    answered_by = (replies.Race,)

    race: Reference


class RaceReady(BaseRequest, tag="race_ready"):
    """Say whether I am ready."""

    answered_by = (replies.Race,)

    race: Reference
    ready: bool = True


class RaceStart(BaseRequest, tag="race_start"):
    """As the host, start with those who are ready."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference


class RaceLeave(BaseRequest, tag="race_leave"):
    """Give up my seat in a lobby."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference


class RaceResign(BaseRequest, tag="race_resign"):
    """Give up a race that has begun; the board stays mine to finish."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference


class RaceRematch(BaseRequest, tag="race_rematch"):
    """Sit down, ready, in the rematch of a finished race."""

    answered_by = (replies.Race,)

    race: Reference


class RaceFind(BaseRequest, tag="race_find"):
    """Wait for a quick match, on today's board or a fresh one of `size`."""

    answered_by = (replies.Queued,)

    size: Size | None = None


class RaceCancel(BaseRequest, tag="race_cancel"):
    """Stop waiting for a quick match."""

    answered_by = (replies.Ok,)


class RaceGhost(BaseRequest, tag="race_ghost"):
    """Race the ghost of a finished game, now."""

    answered_by = (replies.Race,)
    once_only = True

    game: Reference


class RaceBot(BaseRequest, tag="race_bot"):
    """Race a bot now, on today's board or a fresh one of `size`."""

    answered_by = (replies.Race,)
    once_only = True

    size: Size | None = None


class GetChallenge(BaseRequest, tag="challenge"):
    """Describe the ghost behind a challenge link, without showing its board."""

    answered_by = (replies.Offer,)

    game: Reference


class Watch(BaseRequest, tag="watch"):
    """Watch one of: a game, a race, or whatever a player plays."""

    answered_by = (replies.Game, replies.Race, replies.Tv)

    game: Reference | None = None
    race: Reference | None = None
    player: Reference | None = None


class WatchTv(BaseRequest, tag="tv"):
    """Watch the most interesting live game, moving on when it ends."""

    answered_by = (replies.Tv,)


class GetLive(BaseRequest, tag="live"):
    """List the live games and races; `follow` turns its pushes on or off."""

    answered_by = (replies.Live,)

    follow: bool | None = None


class Unwatch(BaseRequest, tag="unwatch"):
    """Stop the pushes that are named, or with no field all but those of my own games and race."""

    answered_by = (replies.Ok,)

    game: Reference | None = None
    race: Reference | None = None
    feed: Literal["leaderboard", "live", "tv"] | None = None


class Reveal(BaseRequest, tag="reveal"):
    """Give up my rank on `day`, by default today, so that views of its board open."""

    answered_by = (replies.Ok,)

    day: str | None = None


class GetAccount(BaseRequest, tag="account"):
    """Read my name, rating, privacy and groups. `follow` pushes every change of them."""

    answered_by = (replies.Account,)

    follow: bool | None = None


class Rename(BaseRequest, tag="rename"):
    """Change my name."""

    answered_by = (replies.Account,)

    name: str


class SetPrivate(BaseRequest, tag="set_private"):
    """Hide my games from watchers and from use as ghosts, or show them again."""

    answered_by = (replies.Account,)

    private: bool


class GetDeviceCode(BaseRequest, tag="device_code"):
    """Make a one-use code with which another device becomes me."""

    answered_by = (replies.DeviceCode,)


class SignOutOthers(BaseRequest, tag="sign_out_others"):
    """Void every token of mine but this connection's."""

    answered_by = (replies.Account,)


class GetExport(BaseRequest, tag="export"):
    """Read everything stored about me; `after` is the `next` of the page before."""

    answered_by = (replies.Export,)

    after: Reference | None = None


class DeleteMe(BaseRequest, tag="delete_me"):
    """Erase me, my games and my results, for good."""

    answered_by = (replies.Ok,)
    once_only = True


class GroupCreate(BaseRequest, tag="group_create"):
    """Found a private group of friends."""

    answered_by = (replies.Group,)
    once_only = True

    name: str


class GetGroupInvitation(BaseRequest, tag="group_invitation"):
    """Describe the group behind a link. `by` is the id of the member who sent it."""

    answered_by = (replies.Group,)

    group: Reference
    by: Reference | None = None


class GroupJoin(BaseRequest, tag="group_join"):
    """Join a group by the code in its link."""

    answered_by = (replies.Group,)

    group: Reference


class GroupLeave(BaseRequest, tag="group_leave"):
    """Leave a group."""

    answered_by = (replies.Ok,)
    once_only = True

    group: Reference


Request = (
    Hello
    | Ping
    | GetToday
    | Play
    | Resume
    | Pour
    | Undo
    | Reset
    | GetHint
    | GetReview
    | GetLeaderboard
    | GetStats
    | GetHistory
    | RaceCreate
    | RaceJoin
    | RaceReady
    | RaceStart
    | RaceLeave
    | RaceResign
    | RaceRematch
    | RaceFind
    | RaceCancel
    | RaceGhost
    | RaceBot
    | GetChallenge
    | Watch
    | WatchTv
    | GetLive
    | Unwatch
    | Reveal
    | GetAccount
    | Rename
    | SetPrivate
    | GetDeviceCode
    | SignOutOthers
    | GetExport
    | DeleteMe
    | GroupCreate
    | GetGroupInvitation
    | GroupJoin
    | GroupLeave
)
