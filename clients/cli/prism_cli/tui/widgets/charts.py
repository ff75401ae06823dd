"""Small charts made of text."""

from datetime import date, timedelta

from rich.text import Text

from prism_cli.tui.palette import ACCENT, BAD, GOOD, INK, LIT_GLASS, MUTED, WARN

EIGHTHS = " ▁▂▃▄▅▆▇█"


def bars(counts: list[tuple[str, int]], width: int, mine: int | None) -> Text:
    most = max([1, *(count for _, count in counts)])
    lines = [
        Text.assemble(
            (f"{label:>3} ", MUTED),
            ("▇" * -(-count * width // most), ACCENT if index == mine else LIT_GLASS),
            f" {count}" if count else "",
            (" you" if index == mine else "", ACCENT),
        )
        for index, (label, count) in enumerate(counts)
    ]
    return Text("\n").join([Text("Moves against par", f"bold {MUTED}"), *lines])


def fewest_graph(fewest: list[int | None], par: int, cursor: int, width: int) -> Text:
    """Two rows of bars for Fewest after each step, and a row that points at the present one."""
    column = max(1, min(3, width // len(fewest)))
    shown = max(1, width // column)
    first = max(0, min(cursor - shown // 2, len(fewest) - shown))
    worst = max([par + 2, *(value for value in fewest if value is not None)])
    top, bottom, pointer = Text(), Text(), Text()
    for index, value in list(enumerate(fewest))[first : first + shown]:
        height = 16 if value is None else 3 + 11 * (value - par) // (worst - par)
        colour = BAD if value is None else GOOD if value == par else WARN
        for row, eighths in ((top, max(0, height - 8)), (bottom, min(8, height))):
            glyph = "╳" if value is None else EIGHTHS[eighths]
            row.append((glyph * max(1, column - 1)).ljust(column, " "), colour)
        pointer.append(("▲" if index == cursor else " ").ljust(column), INK)
    return Text("\n").join([top, bottom, pointer])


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
