"""Leaderboard entries.

An entry is one line of ASCII whose order as text is the order of the board, so that a sorted list and a Redis sorted
set rank alike. It also carries the figures of its row. Entries are stored: changing their layout needs a migration.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from prism_protocol import Player, replies
from prism_protocol.fields import BoardKind
from prism_server.logic import days

OVER_PAR_BUCKETS = 11
# Subtracted from where more is better.
_TOP = 99_999
# The fastest people make about three pours a second, and need a moment to read a board first.
_HUMAN_MS_PER_POUR = 250
_HUMAN_MS_TO_LOOK = 1_000


@dataclass(frozen=True)
class Result:
    """A ranked finish. `serial` is its place in the order in which that day's finishes were stored."""

    day: str
    player: str
    game: str
    par: int
    moves: int
    pours: int
    hints: int
    time_ms: int
    serial: int


def is_too_fast(pours: int, time_ms: int) -> bool:
    return time_ms < _HUMAN_MS_TO_LOOK + pours * _HUMAN_MS_PER_POUR


def board_name(kind: BoardKind, day: str) -> str:
    if kind == "rating":
        return kind
    return f"{kind}:{days.monday_of(day) if kind == 'week' else day}"


def day_entry(result: Result) -> str:
    order = f"{min(result.hints, 1)} {result.moves:05} {result.pours:05} {result.time_ms:09} {result.serial:010}"
    return f"{order} {result.hints} {result.game} {result.player}"


def week_entry(results: Sequence[Result]) -> str:
    """More days first; then the day's order, on the week's totals."""
    last = max(results, key=lambda result: result.day)
    hints = sum(result.hints for result in results)
    over_par = sum(result.moves - result.par for result in results)
    pours = sum(result.pours for result in results)
    time_ms = sum(result.time_ms for result in results)
    order = f"{7 - len(results)} {min(hints, 1)} {over_par:05} {pours:05} {time_ms:09} {last.day} {last.serial:010}"
    return f"{order} {hints} {last.player}"


def streak_entry(player: str, streak: int, reached_at: int) -> str:
    return f"{_TOP - streak:05} {reached_at:014} {player}"


def rating_entry(player: str, rating: int, reached_at: int, *, provisional: bool) -> str:
    return f"{_TOP - rating:05} {reached_at:014} {int(provisional)} {player}"


def player_of(entry: str) -> str:
    return entry.rpartition(" ")[2]


def row(kind: BoardKind, entry: str, rank: int, player: Player) -> replies.Row:
    fields = entry.split()
    if kind == "day":
        _, moves, pours, time_ms, _, hints = map(int, fields[:6])
        return replies.Row(rank, player, moves=moves, pours=pours, hints=hints, time_ms=time_ms, game=fields[6])
    if kind == "week":
        missed, _, over_par, pours, time_ms = map(int, fields[:5])
        hints = int(fields[7])
        return replies.Row(rank, player, days=7 - missed, hints=hints, over_par=over_par, pours=pours, time_ms=time_ms)
    if kind == "streak":
        return replies.Row(rank, player, streak=_TOP - int(fields[0]))
    return replies.Row(rank, player, rating=_TOP - int(fields[0]), provisional=fields[2] == "1")


def distribution_cuts(par: int) -> list[str]:
    """Points in a day's order that part its results by moves over par: those without hints, then those with."""
    return [f"{hinted} {par + over:05}" for hinted in (0, 1) for over in range(OVER_PAR_BUCKETS)]


def distribution(before_cuts: Sequence[int], total: int) -> list[int]:
    """Results for each number of moves over par, from how many entries come before each cut."""
    counts = [end - start for start, end in zip(before_cuts, [*before_cuts[1:], total], strict=True)]
    return [counts[over] + counts[OVER_PAR_BUCKETS + over] for over in range(OVER_PAR_BUCKETS)]


def percentile(rank: int, total: int) -> int:
    return 100 if total <= 1 else max(0, 100 * (total - rank) // (total - 1))
