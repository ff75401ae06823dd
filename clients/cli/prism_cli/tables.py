"""Replies laid out as rows of text, for either client to draw."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime

from prism_cli import words
from prism_protocol.replies import Leaderboard, Live, PastGame, Review, Row, Stats


@dataclass(frozen=True)
class Table:
    """Headings and rows of plain text."""

    columns: list[str]
    rows: list[list[str]]


_FIGURES: dict[str, Callable[[Row], str]] = {
    "Moves": lambda row: words.figure(row.moves),
    "Pours": lambda row: words.figure(row.pours),
    "Hints": lambda row: words.figure(row.hints or 0),
    "Time": lambda row: words.clock(row.time_ms),
    "Days": lambda row: words.figure(row.days),
    "Over par": lambda row: words.figure(row.over_par),
    "Streak": lambda row: words.figure(row.streak),
    "Rating": lambda row: words.figure(row.rating) + ("?" if row.provisional else ""),
}
_COLUMNS = {
    "day": ["Moves", "Pours", "Hints", "Time"],
    "week": ["Days", "Hints", "Over par", "Pours", "Time"],
    "streak": ["Streak"],
    "rating": ["Rating"],
}


def leaderboard_rows(page: Leaderboard) -> list[Row]:
    """The page's rows, and mine in its place if it is not among them."""
    if page.me is None or any(row.player.id == page.me.player.id for row in page.rows):
        return page.rows
    return sorted([*page.rows, page.me], key=lambda row: row.rank)


def leaderboard(page: Leaderboard) -> Table:
    columns = _COLUMNS.get(page.board, [])
    me = page.me.player.id if page.me else None
    rows = [
        [str(row.rank), words.named(row.player, "you" if row.player.id == me else None, row.mark)]
        + [_FIGURES[column](row) for column in columns]
        for row in leaderboard_rows(page)
    ]
    return Table(["Rank", "Player", *columns], rows)


def distribution(page: Leaderboard) -> list[tuple[str, int]]:
    counts = page.distribution or []
    labels = ["par", *(f"+{over}" for over in range(1, len(counts) - 1)), f"{len(counts) - 1}+"]
    return list(zip(labels, counts, strict=False))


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
            words.against_par(size.best_over_par),
            words.clock(None if size.untimed else size.best_time_ms),
            words.clock(None if size.untimed else size.mean_time_ms),
        ]
        for size in stats.sizes
    ]
    return Table(["Size", "Finished", "On par", "Best", "Best time", "Average time"], rows)


def calendar(stats: Stats) -> dict[str, str]:
    """How far each day's board has got. An older server tells only of the dailies that were finished."""
    days = {day.day: "on par" if day.on_par else "sorted" for day in stats.days}
    return days | {day.day: "on par" if day.on_par else "sorted" if day.sorted else "begun" for day in stats.calendar}


def history(games: list[PastGame]) -> Table:
    rows = [
        [
            datetime.fromtimestamp(game.started_at / 1000, UTC).strftime("%Y-%m-%d %H:%M"),
            "event" if game.event and game.kind == "race" else game.kind,
            words.board_name(game.size, game.day),
            "unfinished" if game.moves is None else f"{game.moves}/{game.par}" + " held" * (game.mark == "held"),
            words.figure(game.pours),
            words.clock(game.time_ms),
            _raced(game),
        ]
        for game in games
    ]
    return Table(["Begun (UTC)", "Kind", "Board", "Moves/Par", "Pours", "Time", "Race"], rows)


def brief_history(games: list[PastGame]) -> Table:
    """For 80 columns."""
    rows = [
        [begun, board, moves, time, kind if race == words.DASH else race]
        for begun, kind, board, moves, _, time, race in history(games).rows
    ]
    return Table(["Begun (UTC)", "Board", "Moves/Par", "Time", "Kind or race"], rows)


def _raced(game: PastGame) -> str:
    if (raced := game.raced) is None:
        return words.DASH
    result = "resigned" if raced.resigned else "racing" if raced.place is None else words.ordinal(raced.place)
    return f"{result} v {', '.join(map(words.named, raced.rivals))}"


def live(now: Live) -> Table:
    """The races, then the games."""
    races = [
        [
            " v ".join(map(words.named, race.players)),
            words.board_name(race.size, race.day),
            f"race, {race.state}",
            str(race.watchers),
        ]
        for race in now.races
    ]
    games = [
        [
            words.named(game.player),
            words.board_name(game.size, game.day),
            f"{words.count(game.moves, 'move')}, {game.sorted}/{game.colours} sorted{', idle' * game.idle}",
            str(game.watchers),
        ]
        for game in now.games
    ]
    return Table(["Playing", "Board", "Progress", "Watchers"], races + games)


def live_targets(now: Live) -> list[str]:
    return [race.race for race in now.races] + [game.game for game in now.games]


def steps(review: Review) -> Table:
    rows = [
        [words.clock(step.at_ms), words.step(step), str(step.moves), words.figure(step.fewest), words.verdict(step)]
        for step in review.steps
    ]
    return Table(["Time", "Action", "Moves", "Fewest", ""], rows)


def with_column(table: Table, name: str, cells: list[str]) -> Table:
    return Table([*table.columns, name], [[*row, cell] for row, cell in zip(table.rows, cells, strict=True)])
