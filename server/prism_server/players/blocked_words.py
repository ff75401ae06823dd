"""The operator's blocked words, and which names hold one."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import combinations, groupby

from prism_server.players.names import spellings

_WILDCARD = "*"


class BlockedWords:
    """A word is matched whole, so that "Scunthorpe" is safe. `*` at either end stands for any letters."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        self._patterns: set[str] = set()
        for entry in entries:
            # Chinese and Japanese put no spaces between words.
            unspaced = any(unicodedata.east_asian_width(each) == "W" for each in entry)
            before = _WILDCARD * (unspaced or entry.startswith(_WILDCARD))
            after = _WILDCARD * (unspaced or entry.endswith(_WILDCARD))
            words = {"".join(_words(each)) for each in spellings(entry.strip(_WILDCARD))}
            self._patterns.update(before + word + after for word in words if word)

    def are_in(self, name: str) -> bool:
        if not self._patterns:
            return False
        parted = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name)
        readings = [_words(each) for each in spellings(name) | spellings(parted)]
        # Digits may be part of a blocked word, or only stand beside one.
        readings += [[part for word in words for part in re.split(r"\d+", word) if part] for words in readings]
        return any(not self._patterns.isdisjoint(_patterns_matching(words)) for words in set(map(tuple, readings)))


def has_word(entry: str) -> bool:
    return bool(_words(entry.strip(_WILDCARD)))


def _words(text: str) -> list[str]:
    def is_in_word(character: str) -> bool:
        category = unicodedata.category(character)
        return category[0] in "LMN" or category == "So"

    # Composed, or a Korean syllable would be found inside one that only begins like it.
    return ["".join(run) for in_word, run in groupby(unicodedata.normalize("NFC", text), is_in_word) if in_word]


def _patterns_matching(words: tuple[str, ...]) -> Iterable[str]:
    """Words in a row count as one too, which finds both a phrase and "b.a.d"."""
    for start, stop in combinations(range(len(words) + 1), 2):
        joined = "".join(words[start:stop])
        yield from (joined, f"*{joined}", f"{joined}*", f"*{joined}*")
    for word in words:
        # Never between a letter and its mark.
        cuts = [index for index, character in enumerate(word) if not unicodedata.combining(character)]
        for start, stop in combinations([*cuts, len(word)], 2):
            yield f"*{word[start:stop]}*"
        for cut in cuts[1:]:
            yield from (f"{word[:cut]}*", f"*{word[cut:]}")
