"""Which game stands for each day in a player's calendar."""

from collections.abc import Iterable

from prism_protocol.replies import CalendarDay
from prism_server.daily.store import DayGame


def calendar_of(games: Iterable[DayGame]) -> dict[str, CalendarDay]:
    """By day, oldest first. A sorted game goes before the rest, then the daily itself, then the latest."""
    calendar: dict[str, CalendarDay] = {}
    for game in sorted(games, key=lambda game: (game.day, game.sorted, game.is_daily, game.game)):
        on_par = game.on_par or (game.day in calendar and calendar[game.day].on_par)
        calendar[game.day] = CalendarDay(game.day, game.game, game.sorted, on_par)
    return calendar
