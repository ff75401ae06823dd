"""My history and a review, printed once."""

from prism_cli.games import tables, why
from prism_cli.games import words as game_words
from prism_cli.games.mode import ask_modes
from prism_cli.games.plain import drawing
from prism_cli.platform import words
from prism_cli.platform.plain.console import say, say_table
from prism_cli.platform.tables import with_column
from prism_protocol.replies import PastGame, Review


def say_history(games: list[PastGame]) -> None:
    if games:
        say_table(with_column(tables.history(games), "Game", [game.game or words.DASH for game in games]))
    else:
        say("No games yet. `prism play` begins one.")


def say_review(review: Review, *, steps: bool = False) -> None:
    board = game_words.board_of(review)
    say(
        f"Review: {words.named(review.player, review.mark)}, {board}, attempt {review.run + 1} of {review.runs}",
        game_words.review_summary(review),
    )
    say(game_words.review_mistakes(review))
    say(*([f"Board {review.deal}", *drawing.board(review.deal)] if review.deal else [game_words.blind(review)]))
    table = tables.steps(review)
    if steps:
        for step, (*action, moves, fewest, verdict) in zip(review.steps, table.rows, strict=True):
            say(f"{'  '.join(action)}  Moves {moves}  Fewest {fewest}  {verdict}".rstrip())
            say(*(drawing.board(step.tubes) if step.tubes else []))
    else:
        say_table(table)
    reasons = why.reasons(review)
    for number, (index, reason) in enumerate(reasons.items(), 1):
        say(f"Mistake {number}, on move {review.steps[index].moves}: {reason}")
    if reasons:
        run = f" --run {review.run + 1}" if review.run else ""
        say(f"To play on from before one: prism review {review.game}{run} --try-again NUMBER")
    say(ask_modes(lambda mode: mode.review_note(review)))
    say(f"Shortest way: {', '.join(map(game_words.pour, review.perfect))}" if review.perfect else None)
    say(*(game_words.daily_review(review.daily) if review.daily else []))
