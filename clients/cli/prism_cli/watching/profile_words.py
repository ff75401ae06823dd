"""A player's profile in words, the same in both clients."""

from datetime import UTC, datetime

from prism_cli.games import words as game_words
from prism_cli.games.mode import MODES
from prism_cli.platform import words
from prism_cli.platform.tables import Table
from prism_protocol.replies import Playing, Profile, Result, Totals

PRIVATE = "This player keeps their games private."


def totals(figures: Totals) -> str:
    rating = words.figure(figures.rating) + ("?" if figures.rating is not None and figures.provisional else "")
    dailies = f"Streak {figures.streak}  Best streak {figures.best_streak}  Dailies {figures.solved}"
    return f"{dailies}  On par {figures.on_par}  Rating {rating}"


def score(profile: Profile) -> str | None:
    if (ours := profile.score) is None or not ours.wins + ours.losses:
        return None
    return f"{words.score(ours.wins, ours.losses, profile.player.name)}."


def playing(game: Playing) -> str:
    figures = f"{words.count(game.moves, 'move')}, {game.sorted}/{game.colours} sorted"
    kind = "" if game.kind in MODES else f"{'race' if game.race else game.kind}, "
    return f"{kind}{game_words.board_of(game)}, {figures}"


def results(profile: Profile) -> Table:
    rows = [
        [
            datetime.fromtimestamp(result.started_at / 1000, UTC).date().isoformat(),
            game_words.board_of(result),
            _figures(result),
            game_words.star_marks(result.stars),
            game_words.time_of(result) or words.DASH,
            _outcome(result),
        ]
        for result in profile.results
    ]
    return Table(["Begun", "Board", "Moves/Par", "Stars", "Time", "Kind or place"], rows)


def _figures(result: Result) -> str:
    if result.score is not None:
        return f"score {result.score}"
    return words.DASH if result.moves is None else f"{result.moves}/{result.par}"


def _outcome(result: Result) -> str:
    if result.outcome is not None:
        rivals = f"v {result.against}" if result.against else f"of {result.racers}"
        outcome = game_words.race_outcome(result) + f" {rivals}" * (result.outcome in ("won", "placed"))
    else:
        outcome = result.kind + (f", {words.count(result.hints, 'hint')}" if result.hints else "")
    outcome += f", {result.mark}" * (result.mark not in (None, "bot"))
    return outcome if result.rating_change is None else f"{outcome}, {result.rating_change:+}"
