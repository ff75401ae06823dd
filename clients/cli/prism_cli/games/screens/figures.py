"""A game's figures and its player's name, in one line."""

from rich.text import Text

from prism_cli.platform.screens.palette import BAD, GOOD, MUTED, WARN
from prism_protocol.replies import Game


def fewest_colour(fewest: int | None, par: int | None) -> str:
    return BAD if fewest is None else GOOD if fewest == par else WARN


def figures_line(game: Game, moves: int, fewest: str) -> Text:
    style = f"bold {fewest_colour(game.fewest, game.par)}"
    return Text.assemble(
        ("Moves ", MUTED), str(moves), ("  Par ", MUTED), str(game.par), ("  Fewest ", MUTED), (fewest, style)
    )


def short_name(name: str, label: str, room: int) -> Text:
    """A long name is cut, but never the label that marks a ghost or a bot."""
    text = Text(name, "bold")
    text.truncate(max(3, room - len(label)), overflow="ellipsis")
    return Text.assemble(text, (label, MUTED))
