"""Which of the game's colours shows each of a person's own."""

import json
import re
import unicodedata
from importlib.resources import files

from prism_reader.typed_board import TypedBoard
from prism_reader.words import colour_key
from prism_solver.notation import COLOUR_LETTERS

_TABLE = json.loads((files("prism_reader") / "colour_names.json").read_bytes())
# For each language, English first: the names of each colour in the game's order, the usual one first.
_NAMES = [dict(zip(COLOUR_LETTERS, map(str.split, names.split(",")), strict=True)) for names in _TABLE.values()]
COLOUR_NAMES = {letter: names[0] for letter, names in _NAMES[0].items()}
# The colours that can stand in for each, nearest first.
_NEAR = dict(zip(COLOUR_LETTERS, "NJH GML FKI KLG NMH JC BLI NI OC FO DL GD BE HE IM".split(), strict=True))  # noqa: SIM905


def game_letters(typed: TypedBoard) -> dict[str, str]:
    """By the board's own letters. `red`, `R`, 赤 and 🔴 become red, and `dark red` something like it."""
    if all(name.upper() == letter for letter, name in typed.names.items()):
        return {letter: letter for letter in typed.names}
    own = {_plain(name): letter for letter, name in typed.names.items()}
    fits = [
        sorted((rank, ours, key) for ours in names for rank, key in enumerate(map(_plain, names[ours])) if key in own)
        for names in _NAMES
    ]
    # The language that knows most of the names goes first: 青 is blue in Japanese, and cyan in Chinese.
    fits.sort(key=lambda language: -len({key for *_, key in language}))
    wishes = [(own[key], ours) for language in fits for _, ours, key in language]
    wishes += [(letter, ours) for name, letter in own.items() for ours in _likeness(name)]
    for letter, name in typed.names.items():
        # A number or a letter names no colour. Any other name might, and is not shown as a common one.
        wishes += [(letter, ours) for ours in COLOUR_LETTERS[:: 1 if re.fullmatch("[A-Za-z]?[0-9]*", name) else -1]]
    letters: dict[str, str] = {}
    for letter, ours in wishes:
        if ours not in letters.values():
            letters.setdefault(letter, ours)
    return letters


def _likeness(name: str) -> str:
    """The colour whose name is the longest part of this one, and those near it."""
    known = ((_plain(key), ours) for names in _NAMES for ours in names for key in names[ours])
    parts = [(len(key), ours) for key, ours in known if key in name and len(key.encode()) > 1]
    return "".join(ours + _NEAR[ours] for _, ours in sorted(parts, reverse=True))


def _plain(name: str) -> str:
    """Without accents, Arabic's "the" or a last 色, "colour"."""
    return re.sub("^ال|色$|[\u0300-\u036f\u064b-\u0655]", "", unicodedata.normalize("NFD", colour_key(name)))
