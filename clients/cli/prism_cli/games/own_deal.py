"""A board that the player wrote, as a practice game in the colours they named."""

from prism_cli.games.destinations import Play
from prism_cli.solving.reading import read_typed_argument
from prism_cli.solving.report import notes
from prism_reader import Options
from prism_reader.palette import COLOUR_NAMES, game_letters
from prism_solver import format_board


def read_own_deal(argument: str, options: Options = Options()) -> Play:
    """Raises BoardError."""
    typed = read_typed_argument(argument, options)
    letters = game_letters(typed)
    deal = format_board(typed.board).translate(str.maketrans(letters))
    legend = []
    for letter, name in typed.names.items():
        shown = COLOUR_NAMES[letters[letter]]
        legend.append(f"{letters[letter]} = {name}" + ("" if name.lower() == shown else f" (shown {shown})"))
    is_in_our_letters = all(name.upper() == letters[letter] for letter, name in typed.names.items())
    return Play(deal=deal, remarks=(*notes(typed), *([] if is_in_our_letters else [f"Colours: {', '.join(legend)}"])))
