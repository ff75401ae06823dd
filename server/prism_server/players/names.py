"""Names of players, groups and events."""

import random
import re
import unicodedata
from functools import cache

import regex

from prism_protocol import Refusal
from prism_server.platform.lookalikes import JOINERS, look_key, skeleton, without_unseen
from prism_server.players import limits

# The flag of a region, such as Scotland: a black flag, the region's code in tag characters, and the tag that ends them.
_TAGGED_FLAG = re.compile(
    "\U0001f3f4[\U000e0061-\U000e007a]{2}[\U000e0030-\U000e0039\U000e0061-\U000e007a]{1,4}\U000e007f"
)
# Unicode counts these as letters, marks or symbols, or has yet to assign them, but they draw nothing.
_BLANK = re.compile(
    "[\u115f\u1160\u17b4\u17b5\u2065\u2800\u3164\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e00ff\U000e01f0-\U000e0fff]"
)
_STACKED_MARKS = 4
# By the tables of `regex`, which are newer than Python's. Extended_Pictographic also has emoji yet to come.
_CONTROL = regex.compile(r"[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Zl}\p{Zp}]")
_VISIBLE = regex.compile(r"[\p{L}\p{N}\p{P}\p{S}\p{Extended_Pictographic}]")
# A joiner does not end a stack.
_TALL_STACK = regex.compile(rf"(?:\p{{M}}[{JOINERS}]*){{{_STACKED_MARKS + 1}}}")

# What clients show in place of a name, or that would speak for the server; and what they show in brackets after one.
_HOUSE_BOTS = [name + label for name in ("Dodo", "Zuzu", "Tiko", "Lumo", "Orbi", "Vega") for label in ("", " bot")]
_LABELS = "Prism bot", "Prism Sort", "Deleted player", "Moderator", "Operator", *_HOUSE_BOTS
_SUFFIXES = "you", "replay", "ghost", "host", "away", "held", "moderator"

_ADJECTIVES = """Amber Azure Bold Brisk Calm Clever Coral Dapper Deft Eager Gentle Glassy Golden Indigo Jade Jolly Keen
    Lively Lucid Mellow Nimble Opal Patient Quick Quiet Ruby Sage Steady Sunny Swift Tidy Violet"""
_ANIMALS = """Badger Beaver Bison Crane Dingo Dolphin Falcon Ferret Finch Fox Gecko Hare Heron Ibis Koala Lemur Lynx
    Magpie Marten Moose Newt Orca Otter Owl Panda Puffin Quail Raven Seal Tapir Walrus Wren"""


def clean_name(typed: str, most: int = limits.NAME_CHARACTERS) -> str:
    """The name as it will be stored, or a refusal with the reason."""
    for character in _TAGGED_FLAG.sub("", typed):
        if _CONTROL.match(character) and character not in JOINERS:
            raise Refusal.NAME_HAS_CONTROL.error(character=f"U+{ord(character):04X}")
        if _BLANK.match(character):
            raise Refusal.NAME_HAS_INVISIBLE.error(character=f"U+{ord(character):04X}")
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if len(name) > most:
        raise Refusal.NAME_TOO_LONG.error(most=most, length=len(name))
    if not _VISIBLE.search(name):
        raise Refusal.NAME_BLANK.error()
    if _TALL_STACK.search(name):
        raise Refusal.NAME_STACKS_MARKS.error(most=_STACKED_MARKS)
    return name


def name_key(name: str) -> str:
    """Equal for names that differ only in case, width or characters that draw nothing."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", without_unseen(name)).casefold())
    # Turkish pairs I with ı and İ with i, which casefold() does not know.
    return " ".join(folded.replace("ı", "i").replace("i\u0307", "i").split())


def spellings(name: str) -> set[str]:
    """In lower case: as it is written, and as it looks. Capitals look like other letters than small ones do."""
    return {name_key(name), look_key(name).lower(), skeleton(name_key(name)).lower()}


def is_like_a_label(name: str) -> bool:
    """Also with other punctuation, or a number after it."""
    wholes = {_letters(each) for each in spellings(re.sub(r"[\W\d_]+$", "", name)) | spellings(name)}
    bracketed = {_letters(inner) for each in spellings(name) for inner in re.findall(r"[(\[{<](.*?)[)\]}>]", each)}
    return bool(wholes & _spelt(_LABELS) or bracketed & _spelt(_SUFFIXES))


@cache
def _spelt(labels: tuple[str, ...]) -> set[str]:
    return {_letters(spelling) for label in labels for spelling in spellings(label)}


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def made_up_name(rng: random.Random, digits: int) -> str:
    name = f"{rng.choice(_ADJECTIVES.split())} {rng.choice(_ANIMALS.split())}"
    return f"{name} {rng.randrange(10 ** (digits - 1), 10**digits)}" if digits else name
