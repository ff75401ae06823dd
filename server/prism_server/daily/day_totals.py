"""A player's calendar, their best run of each day, and their best streak."""

from bisect import bisect_left, bisect_right
from operator import attrgetter, itemgetter

from msgspec import Struct

from prism_protocol.replies import CalendarDay, DayStats
from prism_server.daily.store import DayRun
from prism_server.platform import days
from prism_server.platform.database.engine import Row

NAME = "days"
_DAY = attrgetter("day")


class DayTotals(Struct, array_like=True):
    """Of the rows of `store.day_runs`. Each list has the oldest first."""

    calendar: list[CalendarDay] = []
    # The days for which the calendar has another game than the daily itself.
    practised: set[str] = set()
    best_runs: list[DayStats] = []
    # The first and last day of each, counted from the epoch.
    streaks: list[tuple[int, int]] = []

    @property
    def best_streak(self) -> int:
        return max((last - first + 1 for first, last in self.streaks), default=0)

    @property
    def on_par(self) -> int:
        return sum(map(attrgetter("on_par"), self.best_runs))

    def add(self, row: Row) -> None:
        run = DayRun(*row)
        on_par = run.moves == run.par and not run.hints
        if run.moves is not None or not run.head_start:
            self._add_to_calendar(run, on_par=on_par)
        if run.moves is not None and run.time_ms is not None:
            self._add_run(DayStats(run.day, on_par, run.par, run.moves, run.time_ms))
        if run.kept_streak:
            self._add_to_streaks(days.start_of(run.day) // days.DAY_MS)

    def _add_to_calendar(self, run: DayRun, *, on_par: bool) -> None:
        """A sorted game goes before the rest, then the daily itself, then the latest."""
        calendar, place = self.calendar, bisect_left(self.calendar, run.day, key=_DAY)
        if place == len(calendar) or calendar[place].day != run.day:
            calendar.insert(place, CalendarDay(run.day, run.game, False, False))
            self.practised.add(run.day)
        shown, is_daily = calendar[place], run.kind == "daily"
        shown.on_par |= on_par
        if (run.finished, is_daily) >= (shown.sorted, run.day not in self.practised):
            shown.game, shown.sorted = run.game, bool(run.finished)
            (self.practised.discard if is_daily else self.practised.add)(run.day)

    def _add_run(self, run: DayStats) -> None:
        runs, place = self.best_runs, bisect_left(self.best_runs, run.day, key=_DAY)
        if place == len(runs) or runs[place].day != run.day:
            runs.insert(place, run)
        on_par = run.on_par or runs[place].on_par
        runs[place] = min(runs[place], run, key=attrgetter("best_moves", "best_time_ms"))
        runs[place].on_par = on_par

    def _add_to_streaks(self, day: int) -> None:
        start = bisect_left(self.streaks, day - 1, key=itemgetter(1))
        end = bisect_right(self.streaks, day + 1, key=itemgetter(0))
        joined = [day, *(each for streak in self.streaks[start:end] for each in streak)]
        self.streaks[start:end] = [(min(joined), max(joined))]
