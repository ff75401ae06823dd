"""The leaderboards of days, weeks and streaks: the text of their entries, and the rows that it gives."""

from collections.abc import Sequence

from prism_protocol import Player, replies
from prism_server.daily.rules import Result
from prism_server.leaderboards.rules import Distribution, Kind, highest_first, read_highest_first, with_mark
from prism_server.platform import days

_OVER_PAR_BANDS = 11


def held_if(held: bool, entry: str) -> str:
    """An entry is held for as long as it counts a result that is."""
    return with_mark(entry, "held" if held else None)


def _times(results: Sequence[Result]) -> str:
    """The counted time, and the real one only if that is less. Its dash sorts before the digits of the next field."""
    counted, real = sum(result.counted_ms for result in results), sum(result.time_ms for result in results)
    return f"{counted:09}" if counted == real else f"{counted:09} -{real:09}"


def _read_times(fields: Sequence[str]) -> tuple[int, int, Sequence[str]]:
    """The counted and the real time, and the fields that follow them."""
    if fields[1].startswith("-"):
        return int(fields[0]), int(fields[1][1:]), fields[2:]
    return int(fields[0]), int(fields[0]), fields[1:]


def day_entry(result: Result) -> str:
    order = f"{min(result.hints, 1)} {result.moves:05} {result.pours:05} {_times([result])} {result.serial:010}"
    return held_if(result.held, f"{order} {result.hints} {result.game} {result.player}")


def _day_row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    _, moves, pours = map(int, fields[:3])
    counted_ms, time_ms, (_serial, hints, game, _player) = _read_times(fields[3:])
    return replies.Row(rank, player, moves, pours, int(hints), time_ms, game, counted_ms=counted_ms)


def week_entry(results: Sequence[Result]) -> str:
    """More days first; then the day's order, on the week's totals."""
    last = max(results, key=lambda result: result.day)
    hints = sum(result.hints for result in results)
    over_par = sum(result.moves - result.par for result in results)
    pours = sum(result.pours for result in results)
    totals = f"{7 - len(results)} {min(hints, 1)} {over_par:05} {pours:05} {_times(results)}"
    order = f"{totals} {last.day} {last.serial:010}"
    return held_if(any(result.held for result in results), f"{order} {hints} {last.player}")


def _week_row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    missed, _, over_par, pours = map(int, fields[:4])
    counted_ms, time_ms, (_day, _serial, hints, _player) = _read_times(fields[4:])
    row = replies.Row(rank, player, days=7 - missed, hints=int(hints), over_par=over_par, pours=pours)
    row.time_ms, row.counted_ms = time_ms, counted_ms
    return row


def streak_entry(player: str, streak: int, reached_at: int) -> str:
    return f"{highest_first(streak)} {reached_at:014} {player}"


def _streak_row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    return replies.Row(rank, player, streak=read_highest_first(fields[0]))


def over_par_distribution(par: int | None) -> Distribution:
    """A day's order has all results without hints and then all with, so each band is cut out of both."""
    cuts = [f"{hinted} {(par or 0) + over:05}" for hinted in (0, 1) for over in range(_OVER_PAR_BANDS)]
    return Distribution(par, cuts, _over_par_bands)


def _over_par_bands(before_cuts: Sequence[int], unmarked: int) -> list[int]:
    counts = [end - start for start, end in zip(before_cuts, [*before_cuts[1:], unmarked], strict=True)]
    return [counts[over] + counts[_OVER_PAR_BANDS + over] for over in range(_OVER_PAR_BANDS)]


DAY = Kind("day", ("moves", "pours", "hints", "time_ms"), _day_row, lambda day: day)
WEEK = Kind("week", ("days", "hints", "over_par", "pours", "time_ms"), _week_row, first_day=days.monday_of)
# Each day has its own, so that a streak that lapses drops off with no work at midnight.
STREAK = Kind("streak", ("streak",), _streak_row, first_day=lambda day: day)
