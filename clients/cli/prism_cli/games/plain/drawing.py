"""Boards and figures as plain lines. Scripts read these, so the terminal's manual lists their forms."""

from prism_cli.games.words import time_of
from prism_cli.platform import words
from prism_protocol.replies import Game
from prism_solver import CAPACITY


def board(tubes: str) -> list[str]:
    columns = [tube.strip("-").ljust(CAPACITY) for tube in tubes.split("/")]
    rows = [" ".join(f"|{column[height]}|" for column in columns) for height in reversed(range(CAPACITY))]
    numbers = " ".join(f"{number:>2} " for number in range(1, len(columns) + 1))
    return [*rows, numbers.rstrip()]


def figures(game: Game, *, with_time: bool = True) -> str:
    line = f"Moves {game.moves}  Par {game.par}  Fewest {words.figure(game.fewest)}"
    line += f"  Sorted {game.sorted}/{game.colours}" if game.tubes is None else ""
    return f"{line}  Time {time}" if with_time and (time := time_of(game)) else line
