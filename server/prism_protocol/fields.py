"""The value types that messages are made of, with the ranges that the codec enforces."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

Size = Literal["easy", "medium", "hard", "expert"]
Goal = Literal["sort", "par"]
Status = Literal["playing", "won", "dead_end", "dead_stop"]
GameKind = Literal["daily", "practice", "race", "event", "level", "duel", "rush"]
RaceState = Literal["lobby", "countdown", "running", "finished"]
EventState = Literal["lobby", "countdown", "running", "break", "finished"]
Repeat = Literal["daily", "weekly"]
RacerKind = Literal["person", "ghost", "bot"]
Outcome = Literal["won", "placed", "unfinished", "draw", "resigned"]
UnratedReason = Literal["seen", "bot", "held", "outage", "met_often", "daily"]
RatingReason = Literal["rival_left", "provisional", "daily", "bot", "expected", "reversed"]
LeaderboardKind = Literal["day", "week", "streak", "rating", "rush", "rush_best"]
ActionKind = Literal["pour", "undo", "reset", "hint", "enter", "end"]
Why = Literal["blocks", "split", "second_floor", "left_floor"]
Lesson = Literal["join", "opening", "last_empty", "same_floor", Why]
NoticeKind = Literal["friend", "invite", "duel", "result"]
Mark = Literal["bot", "held", "removed"]
HoldReason = Literal["too_fast", "metronome", "moderator"]
ReportCause = Literal["too_fast", "metronome", "flagged", "report", "appeal"]
ModEventAction = Literal["rename_event", "end_event", "hide_nickname"]
ModAction = Literal[
    "hold", "release", "remove", "restore", "dismiss", "ban", "unban", "rename", "free_name", ModEventAction
]
# A moderator's actions, their undoing, and what only the operator can do.
ModLogAction = Literal[ModAction, "undo", "appoint", "retire", "recover"]

# No control characters: a reference is looked up in SQL, which cannot hold a NUL everywhere.
Reference = Annotated[str, Meta(max_length=64, pattern=r"^[^\x00-\x1f]*$")]
WebLink = Annotated[str, Meta(max_length=256, pattern=r"^https?://[!-~]+$")]
Base64Url = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]+$")]
Number = Annotated[int, Meta(ge=-(2**31), lt=2**31)]
Count = Annotated[int, Meta(ge=0, lt=2**31)]
Moment = Annotated[int, Meta(ge=0, lt=2**53)]
MOST_SEATS = 8
Seats = Annotated[int, Meta(ge=2, le=MOST_SEATS)]
Strength = Annotated[int, Meta(ge=1, le=6)]


class Record(Struct, omit_defaults=True):
    """A map on the wire. A field with a default is left out while it has that value."""


class Message(Record, tag_field="t"):
    """One frame, without the `id` or `re` that the codec adds."""


class Player(Record):
    """A player as others see them. `bot` is true of a program; a house bot also has its `strength`."""

    id: str
    name: str
    bot: bool = False
    strength: int | None = None
