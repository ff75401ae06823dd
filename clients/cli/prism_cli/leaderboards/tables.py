"""A leaderboard as rows, for either client to draw."""

from prism_cli.games import counted_time
from prism_cli.platform import words
from prism_cli.platform.tables import Table
from prism_protocol.replies import Leaderboard, Row

_HEADINGS = {"time_ms": "Time"}
_PROVISIONAL = "? Only a few rated races so far. These ratings come after the others."


def _figure(row: Row, column: str) -> str:
    if column == "time_ms":
        return counted_time.clock(row)
    return words.figure(getattr(row, column, None)) + "?" * (column == "rating" and bool(row.provisional))


def leaderboard_rows(page: Leaderboard) -> list[Row]:
    """The page's rows, and mine in its place if it is not among them."""
    if page.me is None or any(row.player.id == page.me.player.id for row in page.rows):
        return page.rows
    return sorted([*page.rows, page.me], key=lambda row: row.rank)


def leaderboard(page: Leaderboard) -> Table:
    headings = [_HEADINGS.get(column, column.replace("_", " ").capitalize()) for column in page.columns]
    me = page.me.player.id if page.me else None
    rows = [
        [str(row.rank), words.named(row.player, "you" if row.player.id == me else None, row.mark)]
        + [_figure(row, column) for column in page.columns]
        for row in leaderboard_rows(page)
    ]
    return Table(["Rank", "Player", *headings], rows)


def footnote(page: Leaderboard) -> str | None:
    """What a mark on these rows means."""
    rows = leaderboard_rows(page)
    return _PROVISIONAL if any(row.provisional for row in rows) else counted_time.note(rows)


def distribution(page: Leaderboard) -> list[tuple[str, int]]:
    counts = page.distribution or []
    labels = ["par", *(f"+{over}" for over in range(1, len(counts) - 1)), f"{len(counts) - 1}+"]
    return list(zip(labels, counts, strict=False))
