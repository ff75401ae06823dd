"""A Rush's boards and my best by day, for either client to draw."""

from prism_cli.daily.sections import SECTIONS
from prism_cli.platform.tables import Table
from prism_cli.platform.words import count
from prism_protocol.replies import Rush, Stats

EIGHTHS = " ▁▂▃▄▅▆▇█"
CHART_ROWS = 3
# A bar and the gap after it. It has room for a day of the month.
DAY_CELLS = 3


def boards(rush: Rush) -> Table:
    rows = [
        [
            str(number),
            str(board.colours),
            f"{board.points}/{board.par}",
            str(board.mistakes),
            "sorted" if board.sorted else "unfinished",
        ]
        for number, board in enumerate(rush.boards, 1)
    ]
    return Table(["Board", "Colours", "Points/Par", "Mistakes", "Result"], rows)


def best_by_day(stats: Stats, width: int) -> list[str]:
    """A heading, and a bar for each of the latest days with a score that fit the width, over its day of the month."""
    if (totals := stats.rush) is None or not totals.days:
        return []
    margin = len(str(totals.best)) + 1
    days = totals.days[-max(1, (width - margin) // DAY_CELLS) :]
    top = max(day.score for day in days)
    heights = [max(1, round(8 * CHART_ROWS * day.score / top)) for day in days]
    rows = [
        [EIGHTHS[max(0, min(8, height - 8 * from_bottom))] * (DAY_CELLS - 1) for height in heights]
        for from_bottom in reversed(range(CHART_ROWS))
    ]
    rows.append([day.day[-2:] for day in days])
    chart = (f"{'' if index else top:<{margin}}{' '.join(row)}".rstrip() for index, row in enumerate(rows))
    return [f"Best Rush {totals.best}, of {count(totals.runs, 'attempt')}. By day, since {days[0].day}:", *chart]


SECTIONS.append(best_by_day)
