"""What the server sends about held results, reports and moderation."""

from typing import Literal

from msgspec import field

from prism_protocol.fields import GameKind, HoldReason, Message, ModLogAction, Player, Record, ReportCause


class Ban(Record):
    """Since when I am banned, if that is known, and the moderator's reason."""

    at: int | None
    note: str | None


class HeldResult(Record):
    """A result of mine that is held or removed. `look` says whether I have asked for one, and whether it was had."""

    game: str
    kind: GameKind
    day: str | None
    reason: HoldReason
    at: int
    look: Literal["not_asked", "asked", "upheld"]
    removed: bool = False
    note: str | None = None


class ModResult(Record):
    """A ranked daily, a race's finish or a Rush, for a moderator. `pauses_ms` has the wait before each action."""

    game: str
    kind: GameKind
    day: str | None
    race: str | None
    par: int
    moves: int
    pours: int
    time_ms: int
    finished_at: int
    pauses_ms: list[int]
    ranked: bool
    held: HoldReason | None
    removed: bool
    score: int | None = None


class ModReport(Record):
    """One reason to look at a name or a result. `by` is null if the server gave it; `name` is the name reported."""

    cause: ReportCause
    at: int
    by: Player | None
    note: str | None
    name: str | None


class ModCase(Record):
    """A result, or with none a name, that waits for a moderator. It has `count` reports, of which some are given."""

    player: Player
    result: ModResult | None
    count: int
    reports: list[ModReport]


class ModQueue(Message, tag="mod_queue"):
    """A page of the cases: appeals first, then what players have reported, then the rest."""

    total: int
    offset: int
    cases: list[ModCase]


class UndoneEntry(Record):
    """The entry that an `undo` took back. Its player, game and event are the undoing's."""

    entry: str
    by: Player | None
    action: ModLogAction
    old_name: str | None
    new_name: str | None


class ModEntry(Message, tag="mod_entry"):
    """One line of the moderators' log. `by` is null for the operator. An `undo` has the entry that it `undid`."""

    entry: str
    at: int
    by: Player | None
    action: ModLogAction
    player: Player
    game: str | None
    note: str | None
    undone: bool
    can_undo: bool
    old_name: str | None = None
    new_name: str | None = None
    undoes: ModLogAction | None = None
    event: str | None = None
    undid: UndoneEntry | None = None


class ModLog(Message, tag="mod_log"):
    """A page of the log, newest first."""

    entries: list[ModEntry]
    next: str | None


class ModEvent(Record):
    """An event, for a moderator. `host` is the account that made it; the operator's public events have none."""

    event: str
    name: str
    finished: bool
    host: Player | None


class ModNickname(Record):
    """A nickname in an event, and the account behind it."""

    nickname: str
    event: str
    event_name: str
    player: Player


class ModMatches(Message, tag="mod_matches"):
    """What matches a search. Banned and private players are found too."""

    players: list[Player]
    nicknames: list[ModNickname] = field(default_factory=list)
    events: list[ModEvent] = field(default_factory=list)


class ModPlayer(Message, tag="mod_player"):
    """What a moderator may know of a player."""

    player: Player
    banned: bool
    private: bool
    moderator: bool
    name_locked: bool
    created_at: int
    seen_at: int
    rating: int | None
    results: list[ModResult]


class ExportedReport(Record):
    """A report by me, or about me. One about me has no `note`, and never says who made it."""

    cause: ReportCause
    at: int
    mine: bool
    player: Player
    game: str | None
    note: str | None
    name: str | None
    open: bool


class ExportedAction(Record):
    """What a moderator or the operator did about me, or with `mine` what I did as a moderator."""

    action: ModLogAction
    at: int
    mine: bool
    player: Player
    game: str | None
    note: str | None
    old_name: str | None
    new_name: str | None
    undone: bool
    event: str | None = None
    undoes: ModLogAction | None = None
