"""The days that I have played."""

from datetime import date, timedelta

from rich.text import Text

from prism_cli.platform.screens.palette import ACCENT, LIT_GLASS, MUTED, WARN


def calendar(days: dict[str, str], today: date, weeks: int) -> Text:
    """A column for each week up to this one."""
    marks = {"begun": ("○ ", MUTED), "sorted": ("● ", ACCENT), "on par": ("★ ", WARN)}
    start = today - timedelta(days=today.weekday(), weeks=weeks - 1)
    lines = []
    for weekday, name in enumerate(("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")):
        dates = [start + timedelta(weeks=week, days=weekday) for week in range(weeks)]
        cells = [
            marks.get(days.get(day.isoformat(), ""), ("· ", LIT_GLASS)) if day <= today else ("  ", "") for day in dates
        ]
        lines.append(Text.assemble((f"{name} ", MUTED), *cells))
    lines.append(Text("    ") + Text("   ").join(Text.assemble(mark, (state, MUTED)) for state, mark in marks.items()))
    return Text("\n").join(lines)
