"""A board that the player wrote, as a practice game in the colours they named."""

from prism_cli.destinations import Play
from prism_cli.solving.reading import read_typed_argument
from prism_solver import format_board

COLOURS = {
    "red": "A",
    "blue": "B",
    "yellow": "C",
    "green": "D",
    "purple": "E",
    "orange": "F",
    "cyan": "G",
    "pink": "H",
    "white": "I",
    "brown": "J",
    "lime": "K",
    "teal": "L",
    "navy": "M",
    "magenta": "N",
    "grey": "O",
}


def read_own_deal(argument: str, *, top_first: bool = False) -> Play:
    """Raises BoardError."""
    typed = read_typed_argument(argument, top_first=top_first)
    if all(name.upper() == letter for letter, name in typed.names.items()):
        return Play(deal=format_board(typed.board), remarks=typed.notes)
    unused = dict(COLOURS)
    known = {letter: unused.pop(name.lower(), None) for letter, name in typed.names.items()}
    spare = iter(unused.values())
    letters = {letter: found or next(spare) for letter, found in known.items()}
    shown_as = {letter: colour for colour, letter in COLOURS.items()}
    legend = [
        f"{letters[letter]} = {name}" + ("" if known[letter] else f" (shown {shown_as[letters[letter]]})")
        for letter, name in typed.names.items()
    ]
    deal = format_board(typed.board).translate(str.maketrans(letters))
    return Play(deal=deal, remarks=(*typed.notes, f"Colours: {', '.join(legend)}"))
