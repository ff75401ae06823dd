"""Boards and figures as plain lines. Scripts read these, so docs/terminal.md lists their forms."""

from prism_cli import race_words, words
from prism_protocol.replies import Game, Race, Racer
from prism_solver import CAPACITY


def board(tubes: str) -> list[str]:
    columns = [tube.strip("-").ljust(CAPACITY) for tube in tubes.split("/")]
    rows = [" ".join(f"|{column[level]}|" for column in columns) for level in reversed(range(CAPACITY))]
    numbers = " ".join(f"{number:>2} " for number in range(1, len(columns) + 1))
    return [*rows, numbers.rstrip()]


def figures(game: Game) -> str:
    line = f"Moves {game.moves}  Par {game.par}  Fewest {words.figure(game.fewest)}"
    line += f"  Pours {game.pours}" if game.ranked else ""
    line += f"  Hints {game.hints}" if game.hints else ""
    return f"{line}  Sorted {game.sorted}/{game.colours}  Time {words.clock(game.elapsed_ms)}"


def progress(race: Race, racer: Racer, me: str) -> str:
    news = race_words.result(race, racer) or (
        f"Moves {racer.moves}  Fewest {words.figure(racer.fewest)}  Sorted {racer.sorted}/{race.colours}"
    )
    is_missed = racer.away and racer.place is None and not racer.resigned
    return f"{race_words.racer_name(racer, me)}: {news}" + ("  (away)" if is_missed else "")
