"""My history and a review's steps as rows, for either client to draw."""

from datetime import UTC, datetime

from prism_cli.games import words as game_words
from prism_cli.platform import words
from prism_cli.platform.tables import Table
from prism_protocol.replies import PastGame, Review


def history(games: list[PastGame]) -> Table:
    rows = [
        [
            datetime.fromtimestamp(game.started_at / 1000, UTC).strftime("%Y-%m-%d %H:%M"),
            game.kind,
            game_words.board_of(game),
            _moves(game),
            game_words.star_marks(game.stars),
            game_words.time_of(game) or words.DASH,
            _raced(game),
        ]
        for game in games
    ]
    return Table(["Begun (UTC)", "Kind", "Board", "Moves/Par", "Stars", "Time", "Race"], rows)


def brief_history(games: list[PastGame]) -> Table:
    """For 80 columns."""
    rows = [
        [begun, board, f"{stars} {moves}".removeprefix(f"{words.DASH} "), time, kind if race == words.DASH else race]
        for begun, kind, board, moves, stars, time, race in history(games).rows
    ]
    return Table(["Begun (UTC)", "Board", "Moves/Par", "Time", "Kind or race"], rows)


def _moves(game: PastGame) -> str:
    mark = f" {game.mark}" * (game.mark not in (None, "bot"))
    if game.score is not None:
        return f"score {game.score}{mark}"
    if game.moves is None:
        return "unfinished" if game.game else "not played"
    return f"{game.moves}/{game.par}{mark}" + " head start" * (game.head_start > 0)


def _raced(game: PastGame) -> str:
    if (raced := game.raced) is None:
        return words.DASH
    change = "" if raced.rating_change is None else f" ({raced.rating_change:+})"
    return f"{game_words.race_outcome(raced)}{change} v {', '.join(map(words.named, raced.rivals))}"


def steps(review: Review) -> Table:
    shows_time = game_words.shows_time(review)
    rows = [
        [
            *([words.clock(step.at_ms)] * shows_time),
            game_words.step(step),
            str(step.moves),
            words.figure(step.fewest),
            game_words.verdict(step),
        ]
        for step in review.steps
    ]
    return Table([*(["Time"] * shows_time), "Action", "Moves", "Fewest", ""], rows)
