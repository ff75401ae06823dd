"""What a client may send."""

from typing import Literal

from prism_protocol import replies
from prism_protocol.access_requests import AccessRequest
from prism_protocol.access_requests import GetDevices as GetDevices
from prism_protocol.access_requests import GetPasskeyChallenge as GetPasskeyChallenge
from prism_protocol.access_requests import GetRecoveryKey as GetRecoveryKey
from prism_protocol.access_requests import PasskeyAdd as PasskeyAdd
from prism_protocol.access_requests import PasskeyProof as PasskeyProof
from prism_protocol.access_requests import PasskeyRemove as PasskeyRemove
from prism_protocol.access_requests import SignOut as SignOut
from prism_protocol.base_request import BaseRequest as BaseRequest
from prism_protocol.coach_requests import CoachRequest
from prism_protocol.coach_requests import DrillAnswer as DrillAnswer
from prism_protocol.coach_requests import GetDrill as GetDrill
from prism_protocol.coach_requests import GetProgress as GetProgress
from prism_protocol.coach_requests import GetSolution as GetSolution
from prism_protocol.coach_requests import ReadBoard as ReadBoard
from prism_protocol.coach_requests import TryAgain as TryAgain
from prism_protocol.event_requests import EventAgain as EventAgain
from prism_protocol.event_requests import EventCohost as EventCohost
from prism_protocol.event_requests import EventCreate as EventCreate
from prism_protocol.event_requests import EventEnd as EventEnd
from prism_protocol.event_requests import EventEndBreak as EventEndBreak
from prism_protocol.event_requests import EventEndRound as EventEndRound
from prism_protocol.event_requests import EventJoin as EventJoin
from prism_protocol.event_requests import EventLeave as EventLeave
from prism_protocol.event_requests import EventLock as EventLock
from prism_protocol.event_requests import EventMadeUpNames as EventMadeUpNames
from prism_protocol.event_requests import EventPause as EventPause
from prism_protocol.event_requests import EventReadmit as EventReadmit
from prism_protocol.event_requests import EventRemove as EventRemove
from prism_protocol.event_requests import EventRename as EventRename
from prism_protocol.event_requests import EventRequest
from prism_protocol.event_requests import EventReschedule as EventReschedule
from prism_protocol.event_requests import EventSkip as EventSkip
from prism_protocol.event_requests import EventStart as EventStart
from prism_protocol.event_requests import EventUnlist as EventUnlist
from prism_protocol.event_requests import GetEventCalendar as GetEventCalendar
from prism_protocol.event_requests import GetEventCsv as GetEventCsv
from prism_protocol.event_requests import GetEventEntrants as GetEventEntrants
from prism_protocol.event_requests import GetEventPresets as GetEventPresets
from prism_protocol.event_requests import GetEventRecap as GetEventRecap
from prism_protocol.event_requests import GetEvents as GetEvents
from prism_protocol.event_requests import GetEventStandings as GetEventStandings
from prism_protocol.event_requests import GetHostKey as GetHostKey
from prism_protocol.fields import Count, Goal, LeaderboardKind, Number, Reference, Seats, Size, Strength, WebLink
from prism_protocol.friend_requests import BeginDuel as BeginDuel
from prism_protocol.friend_requests import Block as Block
from prism_protocol.friend_requests import FriendAdd as FriendAdd
from prism_protocol.friend_requests import FriendRemove as FriendRemove
from prism_protocol.friend_requests import FriendRequest
from prism_protocol.friend_requests import GetFriends as GetFriends
from prism_protocol.friend_requests import GetFriendsToday as GetFriendsToday
from prism_protocol.friend_requests import GetHeadToHead as GetHeadToHead
from prism_protocol.friend_requests import GetNotices as GetNotices
from prism_protocol.friend_requests import Invite as Invite
from prism_protocol.friend_requests import NoticeDismiss as NoticeDismiss
from prism_protocol.friend_requests import NoticesRead as NoticesRead
from prism_protocol.level_requests import GetLevels as GetLevels
from prism_protocol.level_requests import LevelSorted as LevelSorted
from prism_protocol.moderation_requests import Appeal as Appeal
from prism_protocol.moderation_requests import GetModLog as GetModLog
from prism_protocol.moderation_requests import GetModPlayer as GetModPlayer
from prism_protocol.moderation_requests import GetModQueue as GetModQueue
from prism_protocol.moderation_requests import ModAct as ModAct
from prism_protocol.moderation_requests import ModeratorsRequest as ModeratorsRequest
from prism_protocol.moderation_requests import ModSearch as ModSearch
from prism_protocol.moderation_requests import ModUndo as ModUndo
from prism_protocol.moderation_requests import RenameSeen as RenameSeen
from prism_protocol.moderation_requests import Report as Report
from prism_protocol.rush_requests import GetRush as GetRush
from prism_protocol.rush_requests import RushEnd as RushEnd
from prism_protocol.rush_requests import RushStart as RushStart


class Hello(BaseRequest, tag="hello"):
    """Come back by `key`, `passkey`, `token`, `code` or `cookie`, or else become a new guest."""

    answered_by = (replies.Welcome,)

    token: str | None = None
    name: str | None = None
    code: str | None = None
    key: str | None = None
    bot: bool = False
    passkey: PasskeyProof | None = None
    cookie: bool = False
    device: Reference | None = None
    away: bool = False
    even_if_banned: bool = False


class SetAway(BaseRequest, tag="set_away"):
    """Say that nobody is looking at this connection, as in a hidden tab, or that somebody is again."""

    answered_by = (replies.Ok,)

    away: bool


class Ping(BaseRequest, tag="ping"):
    """Answered at once, outside the order of requests."""

    answered_by = (replies.Pong,)


class GetToday(BaseRequest, tag="today"):
    """Describe today's board without showing it or starting its clock. `follow` pushes every change of it."""

    answered_by = (replies.Today,)
    only_reads = True

    follow: bool | None = None


class Play(BaseRequest, tag="play"):
    """Open my daily game or my game on a `level`, or begin a practice game by one of `size`, `day` and `deal`."""

    answered_by = (replies.Game,)
    once_only = ("size", "day", "deal")

    size: Size | None = None
    day: str | None = None
    deal: str | None = None
    level: Number | None = None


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
    """Review a finished run of a game; the first is run 0. `follow` pushes `outdated` if its player or mark changes."""

    answered_by = (replies.Review,)
    only_reads = True

    game: Reference
    run: Count = 0
    follow: bool = False


class GetLeaderboard(BaseRequest, tag="leaderboard"):
    """Read a page of a leaderboard; `follow` turns its pushes on or off."""

    answered_by = (replies.Leaderboard,)
    only_reads = True

    board: LeaderboardKind = "day"
    day: str | None = None
    group: Reference | None = None
    limit: Count | None = None
    offset: Count = 0
    around: bool = False
    follow: bool | None = None
    bots: bool = False
    friends: bool = False
    beside: bool = False


class GetStats(BaseRequest, tag="stats"):
    """Read my streak, totals and personal bests."""

    answered_by = (replies.Stats,)
    only_reads = True


class GetHistory(BaseRequest, tag="history"):
    """Read my games, newest first; `before` is the `next` of the page before. `follow` is as in `review`."""

    answered_by = (replies.History,)
    only_reads = True

    before: Reference | None = None
    follow: bool = False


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


class RaceFreeSeat(BaseRequest, tag="race_free_seat"):
    """As the host, take a player out of the lobby."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference
    player: Reference


class RaceResign(BaseRequest, tag="race_resign"):
    """Give up a race that has begun; the board stays mine to finish."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference


class RaceRematch(BaseRequest, tag="race_rematch"):
    """Sit down, ready, in the rematch of a finished race."""

    answered_by = (replies.Race,)

    race: Reference


class RaceDecline(BaseRequest, tag="race_decline"):
    """Say no to the rematch that has this code."""

    answered_by = (replies.Race,)

    race: Reference


class RaceFind(BaseRequest, tag="race_find"):
    """Wait for a quick match, on today's board or a fresh one of `size`. With `bots`, a declared bot will do."""

    answered_by = (replies.Queued,)

    size: Size | None = None
    bots: bool = False


class RaceCancel(BaseRequest, tag="race_cancel"):
    """Stop waiting for a quick match."""

    answered_by = (replies.Ok,)


class RaceGhost(BaseRequest, tag="race_ghost"):
    """Race the ghost of a finished game, now."""

    answered_by = (replies.Race,)
    once_only = True

    game: Reference
    run: Count = 0


class RaceBot(BaseRequest, tag="race_bot"):
    """Race a house bot now, on today's board or a fresh one of `size`. With a size and a `strength` it is rated."""

    answered_by = (replies.Race,)
    once_only = True

    size: Size | None = None
    strength: Strength | None = None


class RaceAddBot(BaseRequest, tag="race_add_bot"):
    """As the host, seat a house bot: by default, of those who have no seat, the one nearest my rating."""

    answered_by = (replies.Race,)
    once_only = True

    race: Reference
    strength: Strength | None = None


class GetLadder(BaseRequest, tag="ladder"):
    """List the house bots, and which of them I have beaten."""

    answered_by = (replies.Ladder,)
    only_reads = True


class GetChallenge(BaseRequest, tag="challenge"):
    """Describe the ghost behind a challenge link, without showing its board."""

    answered_by = (replies.Offer,)
    only_reads = True

    game: Reference
    run: Count = 0


class Watch(BaseRequest, tag="watch"):
    """Watch one of: a game, a race, whatever a player plays, or an event, which `screen` adds to."""

    answered_by = (replies.Game, replies.Race, replies.Tv, replies.Event)
    only_reads = True

    game: Reference | None = None
    race: Reference | None = None
    player: Reference | None = None
    event: Reference | None = None
    screen: bool = False


class WatchTv(BaseRequest, tag="tv"):
    """Watch the most interesting live game, moving on when it ends."""

    answered_by = (replies.Tv,)
    only_reads = True


class GetLive(BaseRequest, tag="live"):
    """List the live games and races; `follow` turns its pushes on or off."""

    answered_by = (replies.Live,)
    only_reads = True

    follow: bool | None = None


class GetProfile(BaseRequest, tag="profile"):
    """Describe a player, by id or by name."""

    answered_by = (replies.Profile,)
    only_reads = True

    player: Reference | None = None
    name: Reference | None = None


class Unwatch(BaseRequest, tag="unwatch"):
    """Stop the pushes that are named, or with no field all but those of my own games and race."""

    answered_by = (replies.Ok,)

    game: Reference | None = None
    race: Reference | None = None
    feed: Literal["leaderboard", "live", "tv"] | None = None
    event: Reference | None = None


class Reveal(BaseRequest, tag="reveal"):
    """Give up my rank on `day`, by default today, so that views of its board open."""

    answered_by = (replies.Ok,)

    day: str | None = None


class GetAccount(BaseRequest, tag="account"):
    """Read my name, rating, privacy and groups. `follow` pushes every change of them."""

    answered_by = (replies.Account,)
    only_reads = True
    despite_ban = True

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


class GetQr(BaseRequest, tag="qr"):
    """Make the QR code of a link."""

    answered_by = (replies.Qr,)
    only_reads = True

    link: WebLink


class SignOutOthers(BaseRequest, tag="sign_out_others"):
    """Void every token of mine but this connection's."""

    answered_by = (replies.Account,)


class GetExport(BaseRequest, tag="export"):
    """Read everything stored about me; `after` is the `next` of the page before."""

    answered_by = (replies.Export,)
    only_reads = True
    despite_ban = True

    after: Reference | None = None


class DeleteMe(BaseRequest, tag="delete_me"):
    """Erase me, my games and my results, for good."""

    answered_by = (replies.Ok,)
    despite_ban = True
    once_only = True


class GroupCreate(BaseRequest, tag="group_create"):
    """Found a private group of friends, as its owner."""

    answered_by = (replies.Group,)
    once_only = True

    name: str


class GetGroupInvitation(BaseRequest, tag="group_invitation"):
    """Describe the group behind a link. `by` is the id of the member who sent it."""

    answered_by = (replies.Group,)
    only_reads = True

    group: Reference
    by: Reference | None = None


class GroupJoin(BaseRequest, tag="group_join"):
    """Join a group by the code in its link."""

    answered_by = (replies.Group,)

    group: Reference


class GetLeague(BaseRequest, tag="league"):
    """Read the members of a group of mine, and its table: between two days, or else of its season."""

    answered_by = (replies.League,)
    only_reads = True

    group: Reference
    first_day: Reference | None = None
    last_day: Reference | None = None
    follow: bool | None = None
    changes: bool = False


class GetLeagueCsv(BaseRequest, tag="league_csv"):
    """Read a league's table as a CSV file."""

    answered_by = (replies.File,)
    only_reads = True

    group: Reference
    first_day: Reference | None = None
    last_day: Reference | None = None


class OwnersRequest(BaseRequest):
    """A change that only the group's owner may make."""

    answered_by = (replies.Group,)

    group: Reference


class GroupRename(OwnersRequest, tag="group_rename"):
    """Change a group's name."""

    name: str


class GroupReplaceLink(OwnersRequest, tag="group_replace_link"):
    """Give a group a new code, after which the old one leads nowhere."""

    once_only = True


class GroupSetSeason(OwnersRequest, tag="group_set_season"):
    """Set the days that a group's table counts. With neither, it counts each calendar month."""

    first_day: Reference | None = None
    last_day: Reference | None = None


class GroupHandOver(OwnersRequest, tag="group_hand_over"):
    """Make another member the owner."""

    once_only = True

    player: Reference


class GroupRemove(OwnersRequest, tag="group_remove"):
    """Put a member out of a group, and keep them out."""

    player: Reference


class GroupReadmit(OwnersRequest, tag="group_readmit"):
    """Let a player who was removed use the group's link again."""

    player: Reference


class GroupLeave(BaseRequest, tag="group_leave"):
    """Leave a group."""

    answered_by = (replies.Ok,)
    once_only = True

    group: Reference


Request = (
    Hello
    | SetAway
    | AccessRequest
    | CoachRequest
    | EventRequest
    | ModeratorsRequest
    | Report
    | Appeal
    | RenameSeen
    | Ping
    | GetToday
    | Play
    | FriendRequest
    | GetLevels
    | LevelSorted
    | RushStart
    | GetRush
    | RushEnd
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
    | RaceFreeSeat
    | RaceResign
    | RaceRematch
    | RaceDecline
    | RaceFind
    | RaceCancel
    | RaceGhost
    | RaceBot
    | RaceAddBot
    | GetLadder
    | GetChallenge
    | Watch
    | WatchTv
    | GetLive
    | GetProfile
    | Unwatch
    | Reveal
    | GetAccount
    | Rename
    | SetPrivate
    | GetDeviceCode
    | GetQr
    | SignOutOthers
    | GetExport
    | DeleteMe
    | GroupCreate
    | GetGroupInvitation
    | GroupJoin
    | GetLeague
    | GetLeagueCsv
    | GroupRename
    | GroupReplaceLink
    | GroupSetSeason
    | GroupHandOver
    | GroupRemove
    | GroupReadmit
    | GroupLeave
)
