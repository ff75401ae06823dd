"""My totals, bests and calendar, for either client to draw."""

from prism_cli.games import words as game_words
from prism_cli.platform import words
from prism_cli.platform.tables import Table
from prism_protocol.replies import Stats


def totals(stats: Stats) -> list[tuple[str, int]]:
    return [
        ("Streak", stats.streak),
        ("Best streak", stats.best_streak),
        ("Dailies solved", stats.solved),
        ("On par", stats.on_par),
        ("Rating", stats.rating),
        ("Rated races", stats.rated_races),
    ]


def sizes(stats: Stats) -> Table:
    rows = [
        [
            size.size,
            str(size.finished),
            str(size.on_par),
            game_words.against_par(size.best_over_par),
            words.clock(None if size.untimed else size.best_time_ms),
            words.clock(None if size.untimed else size.mean_time_ms),
        ]
        for size in stats.sizes
    ]
    return Table(["Size", "Finished", "On par", "Best", "Best time", "Average time"], rows)


def calendar(stats: Stats) -> dict[str, str]:
    """How far each day's board has got."""
    return {day.day: "on par" if day.on_par else "sorted" if day.sorted else "begun" for day in stats.calendar}
