"""The list that every server starts with: glin-profanity's, for the page's languages, made fit for names."""

import json
import unicodedata
from functools import cache
from importlib.metadata import distribution
from pathlib import Path

import regex

from prism_server.platform.lookalikes import skeleton, without_unseen
from prism_server.players import word_choices
from prism_server.players.blocked_words import AllowedWords, BlockedWords, is_unspaced
from prism_server.players.names import name_key

# The package's name for each of the page's languages.
LANGUAGES = {
    "en": "english",
    "es": "spanish",
    "pt": "portuguese",
    "de": "german",
    "fr": "french",
    "ja": "japanese",
    "zh-Hans": "chinese",
    "ar": "arabic",
}

# Such as "3P", "MF" and 幹: classes, initials, and parts of everyday words.
_TOO_SHORT = regex.compile(r"\p{Han}|[^\pL\d]*(?:[a-z\d][^\pL\d]*){1,2}")
# Without its signs "$hit" would be "hit". The plain word is listed too, and disguises are undone in the name.
_DISGUISED = regex.compile(r".*[@$!*].*")
# These occur by chance, as 性交 in 女性交流会, so they count only between spaces or changes of script.
_SHORT_UNSPACED = regex.compile(r"\p{Han}\w|[\p{Hiragana}\p{Katakana}ー]{1,4}")

# Each is one character that would unfold into a phrase, and make a name slow to check.
_BLESSINGS = regex.compile("[\ufdfa\ufdfb]")
_ACCENTS = regex.compile("[\u0300-\u036f\u064b-\u0652\u0670\u0640]")
_GREEK_OR_CYRILLIC = regex.compile(r"[\p{Greek}\p{Cyrillic}]")
_SPELT_OUT = regex.compile(r"(?<![\pL\pM\d])[\pL\d](?:[^\pL\pM\d]+[\pL\d](?![\pL\pM\d])){2,}")
_SCRIPT_RUN = regex.compile(r"[\p{Katakana}ー]+|[\p{Hiragana}ー]+|\p{Han}+")
_WORD_WITH_SIGNS = regex.compile(r"(?:[\pL\d@$]|!(?=[\pL\d]))+")
_SIGNS_AS_LETTERS = str.maketrans("013457@$!", "oieastasi")
_LAST_NUMBER = regex.compile(r"(?<=\pL{3}|\pL\d\pL+)\d{2,}\b")
_MASK = regex.compile(r"(?<=\pL)[*#@](?=\pL)")
_STRETCHED = regex.compile(r"(\pL)\1{2,}", regex.IGNORECASE)


class DefaultWords:
    """Sees through more disguises than an operator's list does, since it has been tried on real names."""

    def __init__(self) -> None:
        entries = {entry for language in LANGUAGES for entry in packaged(language)} - word_choices.LEFT_OUT
        entries = {entry for entry in entries if not _TOO_SHORT.fullmatch(entry) and not _DISGUISED.match(entry)}
        entries |= word_choices.MISSING
        anywhere = {entry for entry in entries if is_unspaced(entry) and not _SHORT_UNSPACED.fullmatch(entry)}
        # Not by look-alikes among Latin letters, by which "Como" is "corno" and "CUI" is "cul".
        self._words = BlockedWords(
            anywhere | word_choices.UNMISTAKABLE, exact=entries - anywhere, spell=lambda text: {name_key(text)}
        )
        self._harmless = AllowedWords(word_choices.HARMLESS)

    def are_in(self, name: str) -> bool:
        return self._words.are_in(*_undisguised(self._harmless.cut_from(name)))


@cache
def default_words() -> DefaultWords:
    return DefaultWords()


def packaged(language: str) -> list[str]:
    """Read as a file, since importing the package would load its filters and scanners too."""
    file = distribution("glin-profanity").locate_file(f"glin_profanity/data/dictionaries/{LANGUAGES[language]}.json")
    return [entry.lower() for entry in json.loads(Path(str(file)).read_bytes())["words"]]


def _undisguised(name: str) -> set[str]:
    """The name, and the name after each further disguise is undone. Every combination would be hundreds."""
    forms = [unicodedata.normalize("NFKC", _BLESSINGS.sub(" ", without_unseen(name)))]
    for undo in (_join_single_letters, _part_scripts, _without_accents, _in_latin, _part_number, _signs_as_letters):
        forms.append(undo(forms[-1]))
    unmasked = (_MASK.sub(vowel, forms[0]) for vowel in "aeiou")
    shortened = (_STRETCHED.sub(fewer, each) for each in (forms[0], forms[-1]) for fewer in (r"\1", r"\1\1"))
    return {*forms, *unmasked, *shortened}


def _join_single_letters(text: str) -> str:
    return _SPELT_OUT.sub(lambda letters: "".join(filter(str.isalnum, letters[0])), text)


def _part_scripts(text: str) -> str:
    return _SCRIPT_RUN.sub(r" \g<0> ", text)


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))


def _in_latin(text: str) -> str:
    # Unicode takes every upright stroke for an l, but in these scripts it is a capital i.
    return _GREEK_OR_CYRILLIC.sub(lambda letter: skeleton(letter[0]).replace("l", "I"), text)


def _part_number(text: str) -> str:
    """So that "Sh1t99" is read as a word and a number, and "Ana13" as no more than that."""
    return _LAST_NUMBER.sub(r" \g<0>", text)


def _signs_as_letters(text: str) -> str:
    """Reads "sh1t" and "a$$". A number by itself, such as 455, stays one."""
    return _WORD_WITH_SIGNS.sub(lambda run: run[0] if run[0].isdigit() else run[0].translate(_SIGNS_AS_LETTERS), text)
