"""The ways to cut one line into tubes and balls. A blank cell comes out as ""."""

import re

import regex

from prism_reader.words import Cells, colour_key

TUBE_SEPARATORS = ("/", ";", "|", ",", "\t", " - ", "  ", " ")
_DELIMITER = re.compile(r" *(?:[,;|/\t、،>→]|->) *|  +")
_FRAMED = re.compile(r"^\|(.*)\|$")
_QUOTES = "\"'`‘’“”„«»"
_WRAPPING = "][(){}【】" + _QUOTES
_SHADES = "light|dark|pale|bright|deep|hot|sky|baby|neon"
# What one ball may look like. Where two fit equally well, the one that cuts less is meant.
BALL_PATTERNS = (
    r".+",  # sea green
    rf"(?i)[{_QUOTES}].*?[{_QUOTES}]|(?:(?:{_SHADES}) )?\S+",  # red light blue "sea green"
    r"\S+",  # red blue green
    r"[^-]+",  # red-blue-green
    rf"\S+(?= )|(?<= )\S+|(?![{_WRAPPING} ])\X",  # RBG or 🔴🔵🟢, unless spaces part the balls
)


def cut_tubes(line: str, separator: str | None) -> list[str]:
    if separator is None or not line.strip(",;|\t "):
        return [line]
    if separator in (" ", "  "):
        return [tube for tube in line.split(separator) if tube.strip()]
    tubes = _FRAMED.sub(r"\1", line).split(separator)
    # One separator after the last tube only closes it. Several stand around empty tubes.
    return tubes[:-1] if len(tubes) > 1 and not tubes[-1].strip() and tubes[-2].strip() else tubes


def cut_balls(tube: str, ball: str) -> Cells:
    """The pattern cuts only where no punctuation has: `1, 12` and `red, dark green` are two balls each."""
    cells = _DELIMITER.split(tube := _FRAMED.sub(r"\1", tube.strip(" ")).strip(" "))
    if sum(map(bool, _DELIMITER.split(re.sub(" +", " ", tube)))) < 2:
        cells = [each for c in cells for each in (regex.findall(ball, c) if colour_key(c.strip(_WRAPPING)) else [c])]
    return [re.sub(r"(?<=\w)\.$", "", cell.strip(_WRAPPING + " ")) for cell in cells]
