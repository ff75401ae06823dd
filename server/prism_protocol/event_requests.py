"""What a client may send about events."""

from typing import ClassVar

from prism_protocol import replies
from prism_protocol.base_request import BaseRequest
from prism_protocol.fields import Count, Message, Moment, Number, Reference, Repeat, WebLink


class EventCreate(BaseRequest, tag="event_create"):
    """Make an event, and host it. Each of `rounds` is a size or `daily`."""

    answered_by = (replies.Event,)
    once_only = True

    name: str
    rounds: list[str]
    round_s: Number | None = None
    break_s: Number | None = None
    starts_at: Moment | None = None
    repeat: Repeat | None = None
    time_zone: Reference | None = None
    group: Reference | None = None
    made_up_names: bool = False


class GetEventPresets(BaseRequest, tag="event_presets"):
    """List the ready-made settings for an event."""

    answered_by = (replies.EventPresets,)
    only_reads = True


class GetEvents(BaseRequest, tag="events"):
    """List the events to come and under way that concern me, or with `past` those that have ended."""

    answered_by = (replies.Events,)
    only_reads = True

    group: Reference | None = None
    past: bool = False
    follow: bool | None = None


class AboutEvent(BaseRequest):
    """A request that names an event by its code."""

    answered_by: ClassVar[tuple[type[Message], ...]] = (replies.Event,)

    event: Reference


class EventJoin(AboutEvent, tag="event_join"):
    """Enter an event, or come back to it. From now on this connection is dealt each round's board."""

    nickname: str | None = None


class EventLeave(AboutEvent, tag="event_leave"):
    """Play no more rounds. Points that I have won stay."""


class EventStart(AboutEvent, tag="event_start"):
    """As a host, begin the first countdown."""


class EventSkip(AboutEvent, tag="event_skip"):
    """As a host of a series, leave out that start. The lobby waits for the one after it."""

    starts_at: Moment


class EventReschedule(AboutEvent, tag="event_reschedule"):
    """As a host, give an event in its lobby another start. The rest of its series follows from that."""

    starts_at: Moment
    time_zone: Reference | None = None


class EventPause(AboutEvent, tag="event_pause"):
    """As a host, hold the event at its next break, or let it go on."""

    paused: bool = True


class EventEndRound(AboutEvent, tag="event_end_round"):
    """As a host, end that round now."""

    round: Count


class EventEndBreak(AboutEvent, tag="event_end_break"):
    """As a host, end the break after that round now."""

    round: Count


class EventEnd(AboutEvent, tag="event_end"):
    """As a host, make this round the last; or in the lobby, call the event off."""


class EventLock(AboutEvent, tag="event_lock"):
    """As a host, let nobody new in and freeze the nicknames, or open the event again."""

    locked: bool = True


class EventMadeUpNames(AboutEvent, tag="event_made_up_names"):
    """As a host, give everybody a made-up nickname, or let them have their own again."""

    made_up_names: bool = True


class EventRemove(AboutEvent, tag="event_remove"):
    """As a host, take a player out, also of the events that follow. `player` is their id in this event."""

    player: Reference


class EventReadmit(AboutEvent, tag="event_readmit"):
    """As a host, undo a removal."""

    player: Reference


class GetEventEntrants(AboutEvent, tag="event_entrants"):
    """As a host, list everybody who has joined, also those who have left or been removed."""

    answered_by = (replies.EventEntrants,)
    only_reads = True


class EventUnlist(AboutEvent, tag="event_unlist"):
    """As a group's owner, take an event and its series off the group's list."""

    answered_by = (replies.Ok,)

    group: Reference


class EventRename(AboutEvent, tag="event_rename"):
    """As a host, change a player's nickname."""

    player: Reference
    nickname: str


class EventAgain(AboutEvent, tag="event_again"):
    """As a host of a finished event, open a new one with the same settings and people."""


class GetHostKey(AboutEvent, tag="event_host_key"):
    """As a host, make a key with which one other player becomes a host too."""

    answered_by = (replies.HostKey,)


class EventCohost(AboutEvent, tag="event_cohost"):
    """Become a host, by a key."""

    key: Reference


class GetEventStandings(AboutEvent, tag="event_standings"):
    """Read a page of the standings, or of those whose nicknames hold `search`."""

    answered_by = (replies.EventStandings,)
    only_reads = True

    offset: Count = 0
    limit: Count | None = None
    search: Reference | None = None
    newest_first: bool = False


class GetEventRecap(AboutEvent, tag="event_recap"):
    """Read how a round went, once it has ended."""

    answered_by = (replies.EventRecap,)
    only_reads = True

    round: Count


class GetEventCsv(AboutEvent, tag="event_csv"):
    """Read the standings as a spreadsheet."""

    answered_by = (replies.File,)
    only_reads = True


class GetEventCalendar(AboutEvent, tag="event_calendar"):
    """Read a scheduled event as a calendar file, whose entry leads to `link`."""

    answered_by = (replies.File,)
    only_reads = True

    link: WebLink | None = None


EventRequest = (
    EventCreate
    | GetEventPresets
    | GetEvents
    | EventJoin
    | EventLeave
    | EventStart
    | EventSkip
    | EventReschedule
    | EventPause
    | EventEndRound
    | EventEndBreak
    | EventEnd
    | EventLock
    | EventMadeUpNames
    | EventRemove
    | EventReadmit
    | GetEventEntrants
    | EventUnlist
    | EventRename
    | EventAgain
    | GetHostKey
    | EventCohost
    | GetEventStandings
    | GetEventRecap
    | GetEventCsv
    | GetEventCalendar
)
