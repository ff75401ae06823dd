"""Events and their standings as rows of text."""

from prism_cli.events import words as event_words
from prism_cli.platform import words
from prism_cli.platform.tables import Table, with_column
from prism_protocol.replies import Event, EventEntrant, EventRow, ListedEvent


def listing(events: list[ListedEvent], now: int) -> Table:
    rows = [
        [each.event, each.name, event_words.listed_state(each, now), str(len(each.rounds)), _marks(each)]
        for each in events
    ]
    return Table(["Code", "Event", "When", "Rounds", ""], rows)


def _marks(listed: ListedEvent) -> str:
    marks = [listed.hosting and "hosting", listed.joined and "joined", listed.repeat, listed.public and "public"]
    return ", ".join(mark for mark in [*marks, listed.group_name] if mark)


def leaders(event: Event, rows: list[EventRow] | None = None) -> list[EventRow]:
    """The first rows, and mine after them if it is not among them."""
    rows = event.top if rows is None else rows
    me = event.me
    return rows if me is None or any(row.player.id == me.player.id for row in rows) else [*rows, me]


def standings(rows: list[EventRow], me: str) -> Table:
    """With a column for each round, if the rows have their points."""
    played = max((len(row.rounds or []) for row in rows), default=0)
    cells = [
        [str(row.rank), event_words.name(row, me), str(row.points)]
        + [words.figure(won) for won in [*(row.rounds or []), *[None] * played][:played]]
        for row in rows
    ]
    return Table(["Rank", "Player", "Points", *(f"R{number + 1}" for number in range(played))], cells)


def entrants(people: list[EventEntrant], me: str) -> Table:
    """For a host. The last column has the nickname that a made-up one stands in for, if any does."""
    rows = [
        [
            words.named(each.player, "you" if each.player.id == me else None),
            "removed" if each.removed else "left" if each.left else "in",
            words.figure(each.rank),
            str(each.points),
        ]
        for each in people
    ]
    table = Table(["Player", "Status", "Rank", "Points"], rows)
    chosen = [each.chosen or "" for each in people]
    return with_column(table, "Own nickname", chosen) if any(chosen) else table
