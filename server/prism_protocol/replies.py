"""What the server sends: a reply when the frame has `re`, else a push."""

from typing import Literal, Self

from msgspec import field

from prism_protocol.access_replies import Device as Device
from prism_protocol.access_replies import Devices as Devices
from prism_protocol.access_replies import Passkey as Passkey
from prism_protocol.access_replies import PasskeyChallenge as PasskeyChallenge
from prism_protocol.access_replies import RecoveryKey as RecoveryKey
from prism_protocol.coach_replies import Drill as Drill
from prism_protocol.coach_replies import DrillResult as DrillResult
from prism_protocol.coach_replies import ExportedDrills as ExportedDrills
from prism_protocol.coach_replies import MistakeCount as MistakeCount
from prism_protocol.coach_replies import Progress as Progress
from prism_protocol.coach_replies import ProgressWeek as ProgressWeek
from prism_protocol.coach_replies import ReturningMistake as ReturningMistake
from prism_protocol.coach_replies import RunsOut as RunsOut
from prism_protocol.coach_replies import Solution as Solution
from prism_protocol.coach_replies import WhyValues as WhyValues
from prism_protocol.coach_replies import WrittenBoard as WrittenBoard
from prism_protocol.errors import ErrorCode, Params, RefusedError
from prism_protocol.event_replies import Event as Event
from prism_protocol.event_replies import EventEntrant as EventEntrant
from prism_protocol.event_replies import EventEntrants as EventEntrants
from prism_protocol.event_replies import EventPreset as EventPreset
from prism_protocol.event_replies import EventPresets as EventPresets
from prism_protocol.event_replies import EventRecap as EventRecap
from prism_protocol.event_replies import EventRow as EventRow
from prism_protocol.event_replies import Events as Events
from prism_protocol.event_replies import EventScreen as EventScreen
from prism_protocol.event_replies import EventStandings as EventStandings
from prism_protocol.event_replies import ExportedEvent as ExportedEvent
from prism_protocol.event_replies import HostKey as HostKey
from prism_protocol.event_replies import Lane as Lane
from prism_protocol.event_replies import ListedEvent as ListedEvent
from prism_protocol.event_replies import Mistake as Mistake
from prism_protocol.event_replies import RecapStep as RecapStep
from prism_protocol.event_replies import Score as Score
from prism_protocol.fields import (
    ActionKind,
    GameKind,
    Goal,
    LeaderboardKind,
    Lesson,
    Mark,
    Message,
    Outcome,
    Player,
    RacerKind,
    RaceState,
    RatingReason,
    Record,
    Size,
    Status,
    UnratedReason,
    Why,
)
from prism_protocol.friend_replies import Duel as Duel
from prism_protocol.friend_replies import ExportedFriends as ExportedFriends
from prism_protocol.friend_replies import Friend as Friend
from prism_protocol.friend_replies import Friends as Friends
from prism_protocol.friend_replies import FriendsToday as FriendsToday
from prism_protocol.friend_replies import HeadToHead as HeadToHead
from prism_protocol.friend_replies import Invitation as Invitation
from prism_protocol.friend_replies import Notice as Notice
from prism_protocol.friend_replies import Notices as Notices
from prism_protocol.friend_replies import WinsAndLosses as WinsAndLosses
from prism_protocol.level_replies import Levels as Levels
from prism_protocol.level_replies import LevelTotals as LevelTotals
from prism_protocol.moderation_replies import Ban as Ban
from prism_protocol.moderation_replies import ExportedAction as ExportedAction
from prism_protocol.moderation_replies import ExportedReport as ExportedReport
from prism_protocol.moderation_replies import HeldResult as HeldResult
from prism_protocol.moderation_replies import ModCase as ModCase
from prism_protocol.moderation_replies import ModEntry as ModEntry
from prism_protocol.moderation_replies import ModEvent as ModEvent
from prism_protocol.moderation_replies import ModLog as ModLog
from prism_protocol.moderation_replies import ModMatches as ModMatches
from prism_protocol.moderation_replies import ModNickname as ModNickname
from prism_protocol.moderation_replies import ModPlayer as ModPlayer
from prism_protocol.moderation_replies import ModQueue as ModQueue
from prism_protocol.moderation_replies import ModReport as ModReport
from prism_protocol.moderation_replies import ModResult as ModResult
from prism_protocol.rush_replies import RankRise as RankRise
from prism_protocol.rush_replies import Rush as Rush
from prism_protocol.rush_replies import RushBoard as RushBoard
from prism_protocol.rush_replies import RushDay as RushDay
from prism_protocol.rush_replies import RushFigures as RushFigures
from prism_protocol.rush_replies import RushTotals as RushTotals


class Welcome(Message, tag="welcome"):
    """Who I am, the server's clock and day, and the race I am in."""

    token: str
    player: Player
    now: int
    day: str
    race: str | None
    share_url: str | None = None
    share_warning: str | None = None
    remembered: bool = False
    forgotten: bool = False
    public_url: str | None = None
    ban: Ban | None = None
    renamed_from: str | None = None


class Pong(Message, tag="pong"):
    """The server's clock. Pushed when that has been set."""

    now: int


class Ok(Message, tag="ok"):
    """Done."""


class Outdated(Message, tag="outdated"):
    """A review or a history that I follow has changed. All of them are followed no more, until they are asked again."""


class SignedOut(Message, tag="signed_out"):
    """My token is void, and the connection is about to close."""

    deleted: bool


class Error(Message, tag="error"):
    """The request was refused and changed nothing."""

    code: ErrorCode
    message: str
    reason: str
    params: Params

    @classmethod
    def of(cls, refusal: RefusedError) -> Self:
        return cls(refusal.code, refusal.message, refusal.reason, refusal.params)

    def as_exception(self) -> RefusedError:
        return RefusedError(self.code, self.message, self.reason, self.params)


class CatchUp(Record):
    """Yesterday's board, which still counts. `game` is mine on it, if begun; `streak` is what sorting it would make."""

    day: str
    size: Size
    game: str | None
    streak: int
    until: int


class Today(Message, tag="today"):
    """Today's board, still covered. Pushed when the day turns, and to those who follow it whenever it changes."""

    day: str
    size: Size
    next_day_at: int
    game: str | None
    finished: bool
    revealed: bool
    streak: int
    catch_up: CatchUp | None = None
    held: str | None = None
    removed: str | None = None


class Hint(Record):
    """A best pour and the moves left, or the undos back to a board that can be sorted."""

    src: int | None = None
    dst: int | None = None
    remaining: int | None = None
    undos: int | None = None


class ShareFigures(Record):
    """What a share text is made of. `marks` has its lines of squares."""

    size: Size
    moves: int
    pours: int
    undone: int
    hints: int
    time_ms: int
    streak: int
    marks: list[str]


class Game(Message, tag="game"):
    """The whole state of a game; `tubes` is null in a blind view."""

    game: str
    seq: int
    player: Player
    kind: GameKind
    size: Size | None
    day: str | None
    tubes: str | None
    par: int
    moves: int
    pours: int
    hints: int
    fewest: int | None
    sorted: int
    colours: int
    status: Status
    ranked: bool
    race: str | None
    run: int
    elapsed_ms: int
    last: tuple[int, int] | None = None
    undos: int | None = None
    hint: Hint | None = None
    share: str | None = None
    share_figures: ShareFigures | None = None
    deal: str | None = None
    line: list[tuple[int, int]] | None = None
    recorded: Literal["ghost", "bot"] | None = None
    unranked: str | None = None
    away: bool = False
    event: str | None = None
    round: int | None = None
    in_event: bool = False
    graph: list[int | None] | None = None
    mistakes: int = 0
    recoveries: int = 0
    mark: Mark | None = None
    why: Why | None = None
    why_values: WhyValues | None = None
    timed: bool = False
    head_start: int = 0
    counts_until: int | None = None
    stars: int | None = None
    level: int | None = None
    lesson: Lesson | None = None
    best_stars: int = 0
    rush: RushFigures | None = None


class Gone(Message, tag="gone"):
    """A game that I watch can be seen no more. `reason` is `private` or `deleted`."""

    game: str
    reason: str


class Racer(Record):
    """One seat of a race, and how far its racer has got."""

    player: Player
    kind: RacerKind
    ready: bool
    game: str | None
    moves: int
    pours: int
    fewest: int | None
    to_go: int | None
    sorted: int
    place: int | None
    resigned: bool
    time_ms: int | None
    rating: int | None
    rating_change: int | None
    away: bool
    mark: Mark | None
    outcome: Outcome | None = None
    joint: bool = False
    ghost_of: str | None = None
    rating_reason: RatingReason | None = None
    rating_cap: int | None = None


class Moment(Record):
    """A turn of a race, `at_ms` after its start. A mistake has its `cost` in moves."""

    kind: Literal["mistake", "dead_end", "lead", "win"]
    player: str
    at_ms: int
    cost: int | None = None


class Race(Message, tag="race"):
    """The whole state of a race."""

    race: str
    version: int
    state: RaceState
    starts_at: int | None
    ends_at: int | None
    friendly: bool
    rated: bool
    goal: Goal
    seats: int
    host: str | None
    daily: bool
    day: str | None
    size: Size | None
    colours: int | None
    par: int | None
    racers: list[Racer]
    order: list[str]
    leader: str | None
    rematch: str | None
    tube_count: int | None = None
    left_out: list[str] = field(default_factory=list)
    invited: list[Player] = field(default_factory=list)
    outage_ms: int = 0
    freed: list[str] = field(default_factory=list)
    declined: list[Player] = field(default_factory=list)
    unrated: UnratedReason | None = None
    duel: bool = False
    ladder: bool = False
    moments: list[Moment] = field(default_factory=list)


class HouseBot(Record):
    """One of the server's own bots. Its rating is fixed."""

    strength: int
    name: str
    rating: int


class Ladder(Message, tag="ladder"):
    """The house bots, weakest first; the strengths of those that I have `beaten`, and of the one to race `next`."""

    bots: list[HouseBot]
    beaten: list[int]
    next: int


class Queued(Message, tag="queued"):
    """I am waiting for a quick match."""

    size: Size | None
    unrated: UnratedReason | None = None


class Unqueued(Message, tag="unqueued"):
    """This connection waits no more: I now sit in `race`, or am `searching` on another, or cancelled there."""

    race: str | None
    searching: bool


class Offer(Message, tag="offer"):
    """A ghost to take with `race_ghost`, or a bot to take with `race_bot`."""

    kind: Literal["ghost", "bot"]
    size: Size | None
    day: str | None
    game: str | None
    player: Player | None
    moves: int | None
    time_ms: int | None
    shortened_ms: int | None = None
    meet_on: Size | None = None
    declared_bot: Player | None = None
    run: int = 0
    duel: bool = False
    house_bot: HouseBot | None = None


class Row(Record):
    """One player's place. Which figures it has depends on the leaderboard."""

    rank: int
    player: Player
    moves: int | None = None
    pours: int | None = None
    hints: int | None = None
    time_ms: int | None = None
    game: str | None = None
    days: int | None = None
    over_par: int | None = None
    streak: int | None = None
    rating: int | None = None
    provisional: bool | None = None
    counted_ms: int | None = None
    score: int | None = None
    mistakes: int | None = None
    # With a factory it is sent even when null, unlike the figures.
    mark: Mark | None = field(default_factory=lambda: None)


class Group(Message, tag="group"):
    """A private group of friends. `group` is the code in its link, which can be replaced; `id` never changes."""

    group: str
    name: str
    members: int
    inviter: Player | None = None
    id: str | None = None
    owner: str | None = None
    joined_at: int | None = None


class Member(Record):
    """A member of a group, and how far they are with today's board. The figures are those of a ranked finish."""

    player: Player
    played: bool
    begun: bool
    over_par: int | None
    hints: int | None
    mark: Mark | None = None


class SeasonRow(Record):
    """A member's place in a season, and the sums of their ranked dailies in it."""

    rank: int
    player: Player
    days: int
    on_par: int
    hints: int
    over_par: int
    pours: int
    time_ms: int
    mark: Mark | None = None
    counted_ms: int | None = None


class League(Message, tag="league"):
    """One of my groups: its members today, and its table from `first_day` to `last_day`."""

    group: str
    id: str
    name: str
    owner: str | None
    day: str
    members: list[Member]
    first_day: str
    last_day: str
    table: list[SeasonRow]
    season: tuple[str, str] | None
    removed: list[Player]


# The rows of a list from one index up to, but not including, another.
Slice = tuple[int, int]


class LeagueChange(Message, tag="league_change"):
    """The followed league's new `members` and `table`, as new rows among slices of the old, and the table's ranks."""

    members: list[Member | Slice]
    table: list[SeasonRow | Slice]
    ranks: list[int]


class File(Message, tag="file"):
    """Text to save as UTF-8, exactly as it is."""

    name: str
    media_type: str
    text: str


class Leaderboard(Message, tag="leaderboard"):
    """A page of a leaderboard, and my row."""

    board: LeaderboardKind
    day: str
    group: str | None
    total: int
    offset: int
    columns: list[str]
    rows: list[Row]
    me: Row | None
    percentile: int | None
    par: int | None
    distribution: list[int] | None
    members: int | None = None
    bots: int = 0
    held: int = 0
    only_bots: bool = False
    friends: bool = False
    rush_to_beat: int | None = None
    beside: bool = False


class SizeStats(Record):
    """My totals and bests on boards of one size."""

    size: Size
    finished: int
    on_par: int
    best_over_par: int
    best_time_ms: int
    mean_time_ms: int
    untimed: bool = False


class DayStats(Record):
    """A finished daily, with the best run of it."""

    day: str
    on_par: bool
    par: int
    best_moves: int
    best_time_ms: int


class CalendarDay(Record):
    """A day whose board I have played, in time or not, and the game to open for it."""

    day: str
    game: str
    sorted: bool
    on_par: bool


class Stats(Message, tag="stats"):
    """My streak, totals and personal bests."""

    streak: int
    best_streak: int
    solved: int
    on_par: int
    rating: int
    rated_races: int
    sizes: list[SizeStats]
    days: list[DayStats]
    calendar: list[CalendarDay] = field(default_factory=list)
    levels: LevelTotals | None = None
    rush: RushTotals | None = None


class PastRace(Record):
    """How a race of mine went. `place` and `outcome` are null until they are known."""

    rivals: list[Player]
    place: int | None
    resigned: bool
    ghost: bool = False
    against: RacerKind | None = None
    outcome: Outcome | None = None
    joint: bool = False
    rating: int | None = None
    rating_change: int | None = None


class PastGame(Record):
    """A game, a race or a whole Rush in my history. A race may have dealt me no game."""

    game: str | None
    kind: GameKind
    size: Size | None
    day: str | None
    race: str | None
    par: int | None
    started_at: int
    moves: int | None
    pours: int | None
    hints: int | None
    time_ms: int | None
    raced: PastRace | None = None
    event: str | None = None
    mark: Mark | None = None
    run: int = 0
    head_start: int = 0
    stars: int | None = None
    level: int | None = None
    score: int | None = None
    mistakes: int | None = None


class History(Message, tag="history"):
    """A page of my games."""

    games: list[PastGame]
    next: str | None


class Step(Record):
    """One action of a run, and the game just after it."""

    kind: ActionKind
    at_ms: int
    moves: int
    pours: int
    fewest: int | None
    sorted: int
    tubes: str | None = None
    pour: tuple[int, int] | None = None
    cost: int | None = None
    fatal: bool = False
    best: tuple[int, int] | None = None
    why: Why | None = None
    why_values: WhyValues | None = None
    runs_out: RunsOut | None = None


class Departure(Record):
    """The pour with which most players first left the perfect line."""

    move: int
    tubes: str
    pour: tuple[int, int]
    best: tuple[int, int]
    players: int


class DailyReview(Record):
    """How everyone else fared on a daily's board."""

    routine_chance: float
    players: int
    departure: Departure | None


class Review(Message, tag="review"):
    """A finished run, step by step; `deal` is null in a blind view."""

    game: str
    player: Player
    size: Size | None
    day: str | None
    run: int
    runs: int
    deal: str | None
    par: int
    colours: int
    moves: int
    pours: int
    hints: int
    time_ms: int
    steps: list[Step]
    line: list[int]
    perfect: list[tuple[int, int]] | None
    daily: DailyReview | None
    mark: Mark | None = None
    reportable: bool = False
    in_duel: bool = False
    in_event: bool = False
    head_start: int = 0
    stars: int | None = None
    level: int | None = None
    rush: str | None = None
    unsorted: bool = False


class LiveGame(Record):
    """A game in the live list."""

    game: str
    player: Player
    size: Size | None
    day: str | None
    race: str | None
    par: int
    moves: int
    fewest: int | None
    sorted: int
    colours: int
    watchers: int
    idle: bool = False
    level: int | None = None
    rush: RushFigures | None = None


class LiveRace(Record):
    """A race in the live list."""

    race: str
    state: RaceState
    size: Size | None
    day: str | None
    players: list[Player]
    watchers: int


class Live(Message, tag="live"):
    """The games and races being played now, the most interesting first."""

    games: list[LiveGame]
    races: list[LiveRace]


class Tv(Message, tag="tv"):
    """What TV, or the player I follow, shows now; pushes of that `game`, and of its `race`, come next."""

    mode: Literal["live", "bots", "idle"]
    game: str | None
    following: Player | None
    private: bool = False
    race: str | None = None


class Audience(Message, tag="audience"):
    """How many people watch the game or race that I do."""

    of: str
    watchers: int


class Totals(Record):
    """A player's dailies and rating. `rating` is null until they have run a rated race."""

    streak: int
    best_streak: int
    solved: int
    on_par: int
    rating: int | None
    rated_races: int
    provisional: bool


class Playing(Record):
    """The game that a player is in the middle of."""

    game: str
    kind: GameKind
    size: Size | None
    day: str | None
    race: str | None
    par: int
    moves: int
    fewest: int | None
    sorted: int
    colours: int
    level: int | None = None


class Result(Record):
    """A game that was sorted, or a race that is decided for its player, as in `history` but with no rival's name."""

    game: str | None
    kind: GameKind
    size: Size | None
    day: str | None
    race: str | None
    par: int | None
    started_at: int
    moves: int | None
    hints: int | None
    time_ms: int | None
    racers: int | None = None
    place: int | None = None
    resigned: bool = False
    rating_change: int | None = None
    against: RacerKind | None = None
    mark: Mark | None = None
    outcome: Outcome | None = None
    joint: bool = False
    run: int = 0
    stars: int | None = None
    level: int | None = None
    score: int | None = None
    mistakes: int | None = None


class Profile(Message, tag="profile"):
    """What anyone may know of a player. Of a private one, others get only the name."""

    player: Player
    private: bool
    totals: Totals | None
    playing: Playing | None
    results: list[Result]
    levels: LevelTotals | None = None
    score: WinsAndLosses | None = None
    best_rush: int | None = None


class Account(Message, tag="account"):
    """My name, rating, privacy and groups. Pushed when my name or privacy changes, or with `follow` anything."""

    player: Player
    private: bool
    rating: int
    rated_races: int
    devices: int
    groups: list[Group]
    has_results: bool = False
    has_played: bool = False
    recoverable: bool = False
    moderator: bool = False
    name_locked: bool = False
    in_charge: bool = False
    held: list[HeldResult] = field(default_factory=list)
    renamed_from: str | None = None


class DeviceCode(Message, tag="device_code"):
    """A code for `hello` on another device."""

    code: str
    expires_at: int


class Qr(Message, tag="qr"):
    """A QR code with its quiet zone, as rows of `1` for a dark module and `0` for a light one."""

    rows: list[str]


class LoggedAction(Record):
    """One entry of a game's log."""

    seq: int
    kind: ActionKind
    src: int | None
    dst: int | None
    at: int


class ExportedGame(Record):
    """A game of mine, with all that is needed to replay it."""

    summary: PastGame
    deal: str
    actions: list[LoggedAction]


class Removal(Record):
    """A group that has removed me, by its name."""

    name: str
    at: int


class Export(Message, tag="export"):
    """A page of everything stored about me. Later pages add only games and results."""

    account: Account
    created_at: int
    stats: Stats
    revealed_days: list[str]
    races: list[str]
    games: list[ExportedGame]
    next: str | None
    removed_from: list[Removal] = field(default_factory=list)
    events: list[ExportedEvent] = field(default_factory=list)
    ways_in: Devices | None = None
    held: list[HeldResult] = field(default_factory=list)
    reports: list[ExportedReport] = field(default_factory=list)
    moderation: list[ExportedAction] = field(default_factory=list)
    drills: ExportedDrills | None = None
    race_results: list[PastGame] = field(default_factory=list)
    levels: Levels | None = None
    bots_beaten: list[int] = field(default_factory=list)
    friends: ExportedFriends | None = None
    rush_results: list[PastGame] = field(default_factory=list)


Reply = (
    Welcome
    | Pong
    | Ok
    | Outdated
    | SignedOut
    | Error
    | Today
    | Game
    | Gone
    | Levels
    | Rush
    | Race
    | Event
    | EventScreen
    | EventStandings
    | EventEntrants
    | EventRecap
    | EventPresets
    | Events
    | HostKey
    | Queued
    | Unqueued
    | Offer
    | Ladder
    | Friends
    | FriendsToday
    | HeadToHead
    | Notices
    | Group
    | League
    | LeagueChange
    | File
    | Leaderboard
    | Stats
    | History
    | Review
    | Drill
    | DrillResult
    | Progress
    | WrittenBoard
    | Solution
    | Live
    | Tv
    | Audience
    | Profile
    | Account
    | DeviceCode
    | Devices
    | RecoveryKey
    | PasskeyChallenge
    | ModQueue
    | ModEntry
    | ModLog
    | ModMatches
    | ModPlayer
    | Qr
    | Export
)
