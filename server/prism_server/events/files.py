"""An event as files to save: its results as a spreadsheet, and its start as a calendar entry."""

from datetime import UTC, datetime, timedelta

from prism_protocol import Refusal, replies
from prism_server.events.rules import COUNTDOWN_MS, Event
from prism_server.events.views import EventView
from prism_server.platform.file_names import file_name
from prism_server.platform.spreadsheets import CSV_MEDIA_TYPE, Cell, csv_text

# Calendars know zones by name; the rules in the file are for those that do not.
_YEARS_OF_ZONE_RULES = 3


def results_file(view: EventView) -> replies.File:
    event = view.event
    rounds = [f"Round {each}" for each in range(1, event.round + 1)]
    header = ["Rank", "Nickname", "Points", *rounds, "Total seconds"]
    rows: list[list[Cell]] = [
        [
            row.rank,
            row.player.name + " (bot)" * row.player.bot,
            row.points,
            *(row.rounds or ()),
            (row.time_ms or 0) / 1000,
        ]
        for row in map(view.full_row, view.standings.ranked())
    ]
    return replies.File(file_name(f"{event.settings.name} {event.code}", "csv"), CSV_MEDIA_TYPE, csv_text(header, rows))


def calendar_file(event: Event, link: str | None, now: int) -> replies.File:
    """A series is one entry, so saving it again from a later event of the series updates that entry."""
    # Here, since it is slow to import and most servers never need it.
    import icalendar

    settings = event.settings
    if event.scheduled_at is None:
        raise Refusal.EVENT_NOT_SCHEDULED.error()
    # The first code leads on to the latest, and outlasts the events that nobody played.
    link = link and link.replace(event.code, event.series)
    start, rounds = settings.local_time(event.scheduled_at), len(settings.rounds)
    longest_ms = rounds * (COUNTDOWN_MS + event.limit_ms) + (rounds - 1) * settings.break_s * 1000
    entry = icalendar.Event()
    entry.add("uid", f"{event.series}-{settings.first_at}@prism-sort")
    entry.add("dtstamp", datetime.fromtimestamp(now // 1000, UTC))
    entry.add("summary", settings.name)
    entry.add(
        "description", f"Prism Sort. Join at {link}" if link else f"Prism Sort. Join with the code {event.series}"
    )
    entry.add("dtstart", start)
    entry.add("duration", timedelta(minutes=-(-longest_ms // 60_000)))
    if link is not None:
        entry.add("url", link)
    if event.repeats and settings.repeat is not None:
        entry.add("rrule", {"freq": settings.repeat.upper()})
    elif event.state == "finished" and not event.rounds:
        entry.add("status", "CANCELLED")
    calendar = icalendar.Calendar({"prodid": "-//Prism Sort//Events//EN", "version": "2.0"})
    calendar.add_component(entry)
    year = timedelta(days=366)
    calendar.add_missing_timezones(start.date() - year, start.date() + _YEARS_OF_ZONE_RULES * year)
    return replies.File(file_name(settings.name, "ics"), "text/calendar;charset=utf-8", calendar.to_ical().decode())
