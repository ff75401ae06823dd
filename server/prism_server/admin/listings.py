"""The moderators' replies as text for the operator. Names and notes were cleaned when they were stored."""

from collections.abc import Sequence
from datetime import UTC, datetime
from math import log2

from msgspec.structs import asdict, replace

from prism_protocol import Player, replies
from prism_protocol.fields import ModLogAction, ReportCause
from prism_server.games.results import Result

_BARS = "▁▂▃▄▅▆▇█"
_SHORTEST_BAR_MS = 125
_CAUSES: dict[ReportCause, str] = {
    "too_fast": "held as too fast",
    "metronome": "held as too even",
    "flagged": "flagged as too fast, and not held",
    "report": "reported",
    "appeal": "a look asked for",
}
_DEEDS: dict[ModLogAction, str] = {
    "hold": "held a result of",
    "release": "released a result of",
    "remove": "removed a result of",
    "restore": "restored a result of",
    "dismiss": "dismissed the reports about",
    "ban": "banned",
    "unban": "lifted the ban of",
    "rename": "renamed",
    "free_name": "freed the name of",
    "rename_event": "renamed an event of",
    "end_event": "ended an event of",
    "hide_nickname": "hid a nickname of",
    "undo": "undid an action about",
    "appoint": "appointed as a moderator",
    "retire": "retired as a moderator",
    "recover": "made a recovery key for",
}


def queue(page: replies.ModQueue) -> str:
    lines = []
    for case in page.cases:
        lines += [_who(case.player), *(_result(case.result) if case.result else ["  their name"])]
        lines += [f"  {_when(each.at)}  {_report(each)}" for each in case.reports]
        lines += [f"  and {case.count - len(case.reports)} more"] * (case.count > len(case.reports)) + [""]
    shown = page.offset + len(page.cases)
    more = f" For the next: --offset {shown}" * (shown < page.total)
    return "\n".join([*lines, f"Cases waiting: {page.total}.{more}"])


def flagged(results: Sequence[tuple[str, Result]]) -> str:
    rows = [
        f"{result.day}  {result.player}  {result.pours:5}  {result.time_ms / 1000:7.1f}  {result.game}  {name}"
        for name, result in results
    ]
    heading = f"{'day':10}  {'player':12}  pours  seconds  {'game':19}  name"
    return "\n".join([heading, *rows]) if rows else "No result is flagged."


def players(found: Sequence[Player]) -> str:
    return "\n".join(f"{each.id}  {each.name}" for each in found)


def matches(found: replies.ModMatches) -> str:
    lines = [f"{each.player.id}  {each.player.name}, as {each.nickname} in {each.event}" for each in found.nicknames]
    return "\n".join(filter(None, [players(found.players), *lines]))


def player(found: replies.ModPlayer) -> str:
    states = {"banned": found.banned, "private": found.private, "moderator": found.moderator}
    states |= {"name locked": found.name_locked, f"rated {found.rating}": found.rating is not None}
    facts = [f"since {_when(found.created_at)}", f"seen {_when(found.seen_at)}", *filter(states.get, states)]
    return "\n".join(
        [_who(found.player), ", ".join(facts), *(line for each in found.results for line in _result(each))]
    )


def log(page: replies.ModLog) -> str:
    lines = [
        f"{each.entry}  {_when(each.at)}  {each.by.name if each.by else 'The operator'} {_deed(each)}"
        + f": {each.note}" * bool(each.note)
        + " (undone)" * each.undone
        for each in page.entries
    ]
    return "\n".join(lines + [f"For older ones: --before {page.next}"] * bool(page.next)) or "The log is empty."


def done(entry: replies.ModEntry) -> str:
    deed = _deed(entry)
    return f"{deed[0].upper()}{deed[1:]}." + f" To take it back: prism admin undo {entry.entry}" * entry.can_undo


def _deed(entry: replies.ModEntry) -> str:
    if entry.undid:
        return f"undid {entry.undid.entry}, which {_deed(replace(entry, undid=None, **asdict(entry.undid)))}"
    details = {
        f"game {entry.game}": entry.game,
        f"event {entry.event}": entry.event,
        f"was {entry.old_name}": entry.old_name,
        f"became {entry.new_name}": entry.new_name not in (None, entry.player.name),
    }
    return ", ".join([f"{_DEEDS[entry.action]} {_who(entry.player)}", *filter(details.get, details)])


def _who(who: Player) -> str:
    return f"{who.name} ({who.id}{', a bot' * who.bot})"


def _when(moment: int) -> str:
    return f"{datetime.fromtimestamp(moment // 1000, UTC):%Y-%m-%d %H:%M}"


def _report(report: replies.ModReport) -> str:
    by = f" by {report.by.name}" if report.by else ""
    return (
        _CAUSES[report.cause] + by + f" as {report.name}" * bool(report.name) + f": {report.note}" * bool(report.note)
    )


def _result(result: replies.ModResult) -> list[str]:
    """With a bar for each pause; a bar one step higher is a pause twice as long."""
    where, page = f"daily {result.day}" if result.ranked else f"race {result.race}", "review"
    if result.score is not None:
        where, page = f"{result.kind.capitalize()} of {result.score} on {result.day}", result.kind
    state = ", removed" if result.removed else ", held" if result.held else ""
    figures = f"{result.moves} moves (par {result.par}), {result.pours} pours, {result.time_ms / 1000:.1f} s"
    heights = (int(log2(max(1, pause / _SHORTEST_BAR_MS))) for pause in result.pauses_ms)
    bars = "".join(_BARS[min(height, len(_BARS) - 1)] for height in heights)
    return [f"  {result.game}  {where}: {figures}{state}", f"    {bars}  replay: /{page}/{result.game}"]
