"""Which names hold a word from a list."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from prism_server.players.names import name_key, spellings

_WILDCARD = "*"

Spell = Callable[[str], set[str]]


class BlockedWords:
    """A word is matched whole, so that "Scunthorpe" is safe. `*` at either end stands for any letters.

    An entry is also found across the words of a name. One of `exact` is not, so "anal" there lets "Ana L." in.
    """

    def __init__(self, entries: Iterable[str] = (), exact: Iterable[str] = (), spell: Spell = spellings) -> None:
        self._spell = spell
        self._patterns: set[str] = set()
        for entry in entries:
            before = _WILDCARD * (is_unspaced(entry) or entry.startswith(_WILDCARD))
            after = _WILDCARD * (is_unspaced(entry) or entry.endswith(_WILDCARD))
            self._patterns.update(before + "".join(words) + after for words in _spelt(entry.strip(_WILDCARD), spell))
        self._exact = {joint.join(words) for entry in exact for words in _spelt(entry, spell) for joint in ("", " ")}
        self._sorted = sorted({each.strip(_WILDCARD).replace(" ", "") for each in self._patterns | self._exact})

    def are_in(self, *names: str) -> bool:
        if not self._sorted:
            return False
        parted = (re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name) for name in names)
        readings = set(map(_words, {spelling for each in {*names, *parted} for spelling in self._spell(each)}))
        # Digits may be part of a blocked word, or only stand beside one.
        readings |= {tuple(re.sub(r"\d+", " ", " ".join(words)).split()) for words in readings}
        return any(map(self._are_among, readings)) or any(map(self._are_inside, set().union(*readings)))

    def _are_among(self, words: Sequence[str]) -> bool:
        """Words in a row count as one too, which finds both a phrase and "b.a.d"."""
        return any(
            " ".join(words[start:stop]) in self._exact or self._is_listed(text, at_start=True, at_end=True)
            for start, stop, text in self._candidates(words)
        )

    def _are_inside(self, word: str) -> bool:
        letters: list[str] = []
        for character in word:
            # A letter is never parted from its mark.
            letters.append(letters.pop() + character if letters and unicodedata.combining(character) else character)
        return any(
            self._is_listed(text, at_start=start == 0, at_end=stop == len(letters))
            for start, stop, text in self._candidates(letters)
        )

    def _candidates(self, pieces: Sequence[str]) -> Iterator[tuple[int, int, str]]:
        """Only the rows of pieces that begin some entry: one character can unfold into four words, so all are many."""
        for start in range(len(pieces)):
            text = ""
            for last in range(start, len(pieces)):
                text += pieces[last]
                place = bisect_left(self._sorted, text)
                if place == len(self._sorted) or not self._sorted[place].startswith(text):
                    break
                yield start, last + 1, text

    def _is_listed(self, text: str, *, at_start: bool, at_end: bool) -> bool:
        return (
            f"*{text}*" in self._patterns
            or (at_start and f"{text}*" in self._patterns)
            or (at_end and f"*{text}" in self._patterns)
            or (at_start and at_end and text in self._patterns)
        )


class AllowedWords:
    """Words and phrases that no list is matched against. Only as they are written: allowing "Pom" allows no "porn"."""

    def __init__(self, entries: Iterable[str] = ()) -> None:
        longest_first = sorted((unicodedata.normalize("NFKC", entry) for entry in entries), key=len, reverse=True)
        self._pattern = re.compile("|".join(map(_as_written, longest_first)) or "(?!)", re.IGNORECASE)

    def cut_from(self, name: str) -> str:
        rest, count = self._pattern.subn(" ", unicodedata.normalize("NFKC", name))
        return rest if count else name


def has_word(entry: str) -> bool:
    return bool(_words(entry.strip(_WILDCARD)))


def is_unspaced(entry: str) -> bool:
    """Chinese and Japanese put no spaces between words."""
    return any(unicodedata.east_asian_width(each) == "W" for each in entry)


def _as_written(entry: str) -> str:
    phrase = r"[\W_]*".join(map(re.escape, _words(entry)))
    if is_unspaced(entry):
        return phrase
    # Anywhere but between two letters of one word. A capital after a small letter begins a new one.
    edge = r"(?:(?<![^\W\d_])|(?![^\W\d_])|(?-i:(?<=[a-z])(?=[A-Z])))"
    return edge + phrase + edge


def _spelt(entry: str, spell: Spell) -> set[tuple[str, ...]]:
    """Skips a spelling that turns a letter into punctuation: ノ looks like /, and ポルノ would refuse ポルトガル."""

    def gaps(text: str) -> int:
        return sum(not _is_in_word(character) for character in text)

    most = gaps(name_key(entry))
    return {words for each in spell(entry) if gaps(each) <= most and (words := _words(each))}


def _words(text: str) -> tuple[str, ...]:
    # Composed, or a Korean syllable would be found inside one that only begins like it.
    runs = groupby(unicodedata.normalize("NFC", text), _is_in_word)
    return tuple("".join(run) for in_word, run in runs if in_word)


def _is_in_word(character: str) -> bool:
    return character.isalnum() or unicodedata.category(character) in ("Mn", "Mc", "Me", "So")
