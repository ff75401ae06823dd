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


def day_entry(result: Result) -> str:
    order = f"{min(result.hints, 1)} {result.moves:05} {result.pours:05} {result.time_ms:09} {result.serial:010}"
    return held_if(result.held, f"{order} {result.hints} {result.game} {result.player}")


def _day_row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    _, moves, pours, time_ms, _, hints = map(int, fields[:6])
    return replies.Row(rank, player, moves=moves, pours=pours, hints=hints, time_ms=time_ms, game=fields[6])


def week_entry(results: Sequence[Result]) -> str:
    """More days first; then the day's order, on the week's totals."""
    last = max(results, key=lambda result: result.day)
    hints = sum(result.hints for result in results)
    over_par = sum(result.moves - result.par for result in results)
    pours = sum(result.pours for result in results)
    time_ms = sum(result.time_ms for result in results)
    order = f"{7 - len(results)} {min(hints, 1)} {over_par:05} {pours:05} {time_ms:09} {last.day} {last.serial:010}"
    return held_if(any(result.held for result in results), f"{order} {hints} {last.player}")


def _week_row(fields: Sequence[str], rank: int, player: Player) -> replies.Row:
    missed, _, over_par, pours, time_ms = map(int, fields[:5])
    hints = int(fields[7])
    return replies.Row(rank, player, days=7 - missed, hints=hints, over_par=over_par, pours=pours, time_ms=time_ms)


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


DAY = Kind("day", ("moves", "pours", "hints", "time_ms"), _day_row, first_day=lambda day: day)
WEEK = Kind("week", ("days", "hints", "over_par", "pours", "time_ms"), _week_row, first_day=days.monday_of)
# Each day has its own, so that a streak that lapses drops off with no work at midnight.
STREAK = Kind("streak", ("streak",), _streak_row, first_day=lambda day: day)
