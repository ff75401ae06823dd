"""What a client may send."""

from typing import Literal

from prism_protocol.fields import BoardKind, Count, Goal, Message, Number, Reference, Seats, Size


class Hello(Message, tag="hello"):
    """Come back with `token`, join another device's player with `code`, or else become a new guest."""

    token: str | None = None
    name: str | None = None
    code: str | None = None


class Ping(Message, tag="ping"):
    """Answered at once, outside the order of requests."""


class GetToday(Message, tag="today"):
    """Describe today's board without showing it or starting its clock."""


class Play(Message, tag="play"):
    """Open my daily game, or begin a practice game by one of `size`, `day` and `deal`."""

    size: Size | None = None
    day: str | None = None
    deal: str | None = None


class Resume(Message, tag="resume"):
    """Open one of my games."""

    game: Reference


class Act(Message):
    """One step in a game; `seq` is the game's `seq` plus one."""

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


class GetReview(Message, tag="review"):
    """Review a finished run of a game; the first is run 0."""

    game: Reference
    run: Count = 0


class GetLeaderboard(Message, tag="leaderboard"):
    """Read a page of a leaderboard; `follow` turns its pushes on or off."""

    board: BoardKind = "day"
    day: str | None = None
    group: Reference | None = None
    limit: Count | None = None
    offset: Count = 0
    around: bool = False
    follow: bool | None = None


class GetStats(Message, tag="stats"):
    """Read my streak, totals and personal bests."""


class GetHistory(Message, tag="history"):
    """Read my games, newest first; `before` is the `next` of the page before."""

    before: Reference | None = None


class RaceCreate(Message, tag="race_create"):
    """Open a lobby, on today's board or a fresh one of `size`, and take its first seat."""

    size: Size | None = None
    goal: Goal | None = None
    seats: Seats | None = None


class RaceJoin(Message, tag="race_join"):
    """Take a seat in a lobby."""

    race: Reference


class RaceReady(Message, tag="race_ready"):
    """Say whether I am ready."""

    race: Reference
    ready: bool = True


class RaceStart(Message, tag="race_start"):
    """As the host, start with those who are ready."""

    race: Reference


class RaceLeave(Message, tag="race_leave"):
    """Give up my seat in a lobby."""

    race: Reference


class RaceResign(Message, tag="race_resign"):
    """Give up a race that has begun; the board stays mine to finish."""

    race: Reference


class RaceRematch(Message, tag="race_rematch"):
    """Sit down, ready, in the rematch of a finished race."""

    race: Reference


class RaceFind(Message, tag="race_find"):
    """Wait for a quick match, on today's board or a fresh one of `size`."""

    size: Size | None = None


class RaceCancel(Message, tag="race_cancel"):
    """Stop waiting for a quick match."""


class RaceGhost(Message, tag="race_ghost"):
    """Race the ghost of a finished game, now."""

    game: Reference


class RaceBot(Message, tag="race_bot"):
    """Race a bot now, on today's board or a fresh one of `size`."""

    size: Size | None = None


class GetChallenge(Message, tag="challenge"):
    """Describe the ghost behind a challenge link, without showing its board."""

    game: Reference


class Watch(Message, tag="watch"):
    """Watch one of: a game, a race, or whatever a player plays."""

    game: Reference | None = None
    race: Reference | None = None
    player: Reference | None = None


class WatchTv(Message, tag="tv"):
    """Watch the most interesting live game, moving on when it ends."""


class GetLive(Message, tag="live"):
    """List the live games and races; `follow` turns its pushes on or off."""

    follow: bool | None = None


class Unwatch(Message, tag="unwatch"):
    """Stop the pushes that are named, or with no field all but those of my own games and race."""

    game: Reference | None = None
    race: Reference | None = None
    feed: Literal["leaderboard", "live", "tv"] | None = None


class Reveal(Message, tag="reveal"):
    """Give up today's rank, so that views of today's board open."""


class GetAccount(Message, tag="account"):
    """Read my name, rating, privacy and groups."""


class Rename(Message, tag="rename"):
    """Change my name."""

    name: str


class SetPrivate(Message, tag="set_private"):
    """Hide my games from watchers and from use as ghosts, or show them again."""

    private: bool


class GetDeviceCode(Message, tag="device_code"):
    """Make a one-use code with which another device becomes me."""


class SignOutOthers(Message, tag="sign_out_others"):
    """Void every token of mine but this connection's."""


class GetExport(Message, tag="export"):
    """Read everything stored about me; `after` is the `next` of the page before."""

    after: Reference | None = None


class DeleteMe(Message, tag="delete_me"):
    """Erase me, my games and my results, for good."""


class GroupCreate(Message, tag="group_create"):
    """Found a private group of friends."""

    name: str


class GroupJoin(Message, tag="group_join"):
    """Join a group by the code in its link."""

    group: Reference


class GroupLeave(Message, tag="group_leave"):
    """Leave a group."""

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
    | GroupJoin
    | GroupLeave
)
