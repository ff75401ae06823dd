"""Which of the game's colours shows each of a person's own."""

import re
import unicodedata

from prism_reader.typed_board import TypedBoard
from prism_solver.notation import COLOUR_LETTERS

_NAMES = "red blue yellow green purple orange cyan pink white brown lime teal navy magenta grey"
COLOUR_NAMES = dict(zip(COLOUR_LETTERS, _NAMES.split(), strict=True))


def game_letters(typed: TypedBoard) -> dict[str, str]:
    """By the board's own letters. `red`, `R` and 🔴 become red, and other names get the colours that are left."""
    if all(name.upper() == letter for letter, name in typed.names.items()):
        return {letter: letter for letter in typed.names}
    letters: dict[str, str] = {}
    for letter, name in typed.names.items():
        free = (each for each, colour in COLOUR_NAMES.items() if each not in letters.values() and _means(name, colour))
        if found := next(free, None):
            letters[letter] = found
    unused = (each for each in COLOUR_LETTERS if each not in letters.values())
    return {letter: letters.get(letter) or next(unused) for letter in typed.names}


def _means(name: str, colour: str) -> bool:
    described = "" if name[0].isalnum() else unicodedata.name(name[0], "")
    return name.lower() in (colour, colour[0]) or re.search(rf"\b{colour}\b", described.lower()) is not None
