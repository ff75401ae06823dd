"""The lanes, the standings and the podium, as text of a given width."""

from typing import Literal

from rich.text import Text

from prism_cli.events import words as event_words
from prism_cli.games.screens.balls import BALLS
from prism_cli.games.screens.figures import short_name
from prism_cli.platform import words
from prism_cli.platform.screens.palette import ACCENT, BAD, GOOD, INK, MUTED, WARN
from prism_protocol import Player
from prism_protocol.replies import EventRow, EventScreen, Lane

WIDEST_LIST = 56
SIDE_BY_SIDE_FROM = 76
STEP_WIDTH = 22
# By rank, which players can share: the height of a step, and its metal.
_STEPS = {1: (3, WARN), 2: (2, INK), 3: (1, BALLS["J"].colour)}


def arrivals(players: list[Player], total: int, room: int) -> Text:
    """The newest names that fit in `room` cells."""
    names = Text()
    for shown, player in enumerate(players):
        name = words.named(player)
        if names.cell_len + Text(name).cell_len > room - len(" and 1,000 more"):
            return names.append(f" and {total - shown:,} more" if shown else "", MUTED)
        names.append(" · " if shown else "", MUTED).append(name)
    return names.append(f" and {total - len(players):,} more" if players and total > len(players) else "", MUTED)


def standings(rows: list[EventRow], me: str, width: int) -> list[Text]:
    width = min(width, WIDEST_LIST)
    return [
        Text.assemble(
            (f"{row.rank:>4} ", MUTED),
            _name(row, me, width - 21),
            _movement(row),
            (f"+{row.round_points}".rjust(6) if row.round_points else " " * 6, GOOD),
            (f"{row.points:>6}", "bold"),
        )
        for row in rows
    ]


def lanes(screen: EventScreen, me: str, width: int) -> list[Text]:
    room = min(width, WIDEST_LIST) - 12
    return [
        Text(" ").join([_name(lane, me, room - room // 2), _bar(lane, screen.par or 1, room // 2), _progress(lane)])
        for lane in screen.lanes
    ]


def running(screen: EventScreen, rows: list[EventRow], me: str, width: int) -> list[Text]:
    """The lanes, with the standings beside them if there is room."""
    if width < SIDE_BY_SIDE_FROM:
        return lanes(screen, me, width)
    half = min(width // 2, WIDEST_LIST)
    left = [Text("This round", MUTED), *lanes(screen, me, half)]
    right = [Text("     Standings", MUTED), *standings(rows, me, half)]
    left += [Text()] * (len(right) - len(left))
    right += [Text()] * (len(left) - len(right))
    return [_padded(lane, half) + _padded(row, half) for lane, row in zip(left, right, strict=True)]


def podium(rows: list[EventRow], me: str, width: int) -> list[Text]:
    step_width = min(STEP_WIDTH, (width - 2) // 3)
    columns = []
    for row in [*rows[1:2], *rows[:1], *rows[2:3]]:
        height, metal = _STEPS[min(row.rank, 3)]
        step = [Text(words.ordinal(row.rank).center(step_width), f"bold reverse {metal}")]
        step += [Text(" " * step_width, f"reverse {metal}")] * (height - 1)
        above = [_name(row, me, step_width, "center"), Text(f"{row.points:,}".center(step_width), metal)]
        columns.append([*[Text(" " * step_width)] * (3 - height), *above, *step])
    return [Text(" ").join(parts) for parts in zip(*columns, strict=True)]


def _name(row: EventRow | Lane, me: str, room: int, side: Literal["left", "center"] = "left") -> Text:
    name = short_name(row.player.name, event_words.label(row, me), room)
    if row.player.id == me:
        name.stylize(ACCENT)
    name.align(side, max(room, 0))
    return name


def _movement(row: EventRow) -> Text:
    climbed = 0 if row.was is None else row.was - row.rank
    mark = f"{'▲' if climbed > 0 else '▼'}{abs(climbed)}" if climbed else ""
    return Text.assemble((mark.rjust(4), GOOD if climbed > 0 else MUTED))


def _bar(lane: Lane, par: int, width: int) -> Text:
    done = max(0, width * (par - lane.remaining) // par)
    colour = GOOD if lane.points is not None else BAD if lane.stuck else ACCENT
    return Text.assemble(("■" * done, colour), ("·" * (width - done), MUTED))


def _progress(lane: Lane) -> Text:
    colour = GOOD if lane.points is not None else BAD if lane.stuck else MUTED
    return Text.assemble((event_words.progress(lane).ljust(10), colour))


def _padded(text: Text, width: int) -> Text:
    text = text.copy()
    text.align("left", width)
    return text
