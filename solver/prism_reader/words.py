"""What one written word stands for: a colour, an empty place or a hidden ball."""

import re
import unicodedata
from typing import NamedTuple

import regex

from prism_protocol import Refusal
from prism_solver import BoardError

# A tube as it is written, with its empty places.
Cells = list[str]

EMPTY_WORDS = (
    "empty|none|null|nil|blank|free|spare|nan|n/a|leer|vide|vacío|vacio|vacía|vazio|vazia|vuoto|vuota|leeg"
    "|pusty|pusta|boş|kosong|trống|пусто|пустая|пустой|порожня|空|空き|空瓶|빈|فارغ|खाली"
)
# Colours on some boards, and empty places on others.
DOUBTFUL_MARKS = ("0", "e", "x", "na", "tom", "⬜", "⚪", "⬛", "⚫")
TUBE_WORDS = "tube|bottle|vial|flask|jar|glass|stack"
_EMPTY = re.compile(rf"[-_.–—−·∅ ]*|-1|(?:{EMPTY_WORDS})(?: (?:{TUBE_WORDS}))?\.?")
HIDDEN_MARK = re.compile(r"[?❓❔]+|.*\?\?.*|unknown|hidden|mystery")
# What a terminal may do more with than draw. Emoji newer than the tables are unassigned, and may stay.
UNPRINTABLE = regex.compile(r"(?![ \u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Z}]")


class Options(NamedTuple):
    """What the person says of their text. `empty` is the word for an empty place, and `level` counts from 1."""

    top_first: bool = False
    spares: int | None = None
    empty: str | None = None
    layout: str | None = None
    level: int | None = None


def colour_key(name: str) -> str:
    """Equal for the spellings of one colour: `Light Blue`, `lightblue`; `1`, `01`, `1.0`. Blank for an empty place."""
    if number := re.fullmatch(r"([0-9]+)(?:\.0+)?", name):
        return number[1].lstrip("0") or "0"
    name = " ".join(name.casefold().split())
    # `red _` is no spelling of red: its mark would be lost.
    key = re.sub("[-_\ufe0e\ufe0f]| (?![-_]*$)|(?<=i)\u0307", "", name.strip("*.").replace("ı", "i"))
    return "" if _EMPTY.fullmatch(name) else key or name


def may_be_mark(word: str, empty: str | None = None) -> bool:
    return colour_key(word) in (["", colour_key(empty)] if empty else ["", *DOUBTFUL_MARKS])


def normalise(text: str) -> str:
    """Folds full-width forms and odd spaces, and drops the invisible marks that copying leaves behind."""
    return regex.sub(r"(?!\u200d)\p{Cf}", "", unicodedata.normalize("NFKC", text))


def quoted(text: str, limit: int = 40) -> str:
    """A person's own text, made short and safe to print in a message."""
    text = " ".join(text.split())
    safe = UNPRINTABLE.sub(lambda char: f"<U+{ord(char[0]):04X}>", text[:limit])
    return f"'{safe}...'" if len(text) > limit else f"'{safe}'"


def refused(refusal: Refusal, **params: int | str) -> BoardError:
    return BoardError(refusal.error(**params).message, refusal.reason, **params)
