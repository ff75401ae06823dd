"""How hard a daily may be, by its routine chance: the chance that a player who never looks ahead is on par."""

from prism_server.platform import days

# From Monday to Sunday.
_BANDS = ((0.6, 0.9), (0.3, 0.6), (0.3, 0.5), (0.15, 0.3), (0.1, 0.2), (0.03, 0.1), (0.0, 0.03))


def daily_band(day: str) -> tuple[float, float]:
    """From the least chance allowed up to, but not including, the most."""
    return _BANDS[days.weekday(day)]
