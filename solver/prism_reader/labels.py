"""The ways to take the numbers, names, bullets and brackets off a text's tubes."""

import re
from statistics import mode

from prism_protocol import Refusal
from prism_reader.words import EMPTY_WORDS, TUBE_WORDS, colour_key, refused

# By the index of their line.
_Labels = dict[int, re.Match[str]]

_NUMBER = re.compile(
    r"""["|]?\ ?(?P<word>[^\W\d]*)[ _]?[#(\[]?(?P<number>[0-9]{1,2})"?
    (?: (?P<mark>\ ?(?:[)\]]?:|[.)\]](?![0-9])|=>?|->|→)) | \ ?[,;|\t] | \ [-–—](?=\ [^-–—._]) | \  | $ )""",
    re.VERBOSE,
)
_NAME = re.compile(r"\w[^:=,;|/\t]{0,30}[:=](?!.*[:=])")
_BULLET = re.compile(r"[-*+•] +|[*+•]$")
_EMPTY = rf"(?:{EMPTY_WORDS})s?(?: (?:{TUBE_WORDS})s?)?"
_EMPTY_COUNT = re.compile(rf"(?i)(?:\+ ?|and |plus )?(?:(\d|one|two|three) ?[x×]? {_EMPTY}|{_EMPTY} ?[:=x×] ?(\d))\.?")
_BRACKETS = (("[", "]"), ("(", ")"), ("{", "}"), ("<", ">"), ("【", "】"))


def layouts(lines: list[str]) -> list[list[str]]:
    """Each has the tubes without their labels. The likeliest is first."""
    listed = _unbulleted(lines)
    found = filter(None, [_bracketed(listed or lines), listed, *_unnumbered(lines)])
    return [_unnamed([each for line in layout for each in _written_out(line)]) for layout in found] or [[]]


def _written_out(line: str) -> list[str]:
    """`2 empty tubes` becomes two dashes."""
    if not (count := _EMPTY_COUNT.fullmatch(line)):
        return [line]
    number = (count[1] or count[2]).lower()
    return ["-"] * ({"one": 1, "two": 2, "three": 3}.get(number) or int(number))


def _labels(pattern: re.Pattern[str], lines: list[str]) -> _Labels:
    return {index: label for index, line in enumerate(lines) if (label := pattern.match(line))}


def _without(labels: _Labels, lines: list[str]) -> list[str]:
    """A label with nothing after it is an empty tube. If such labels stand above their tubes, it is left blank."""
    bare = [line[labels[i].end() :].strip(" ") if i in labels else line for i, line in enumerate(lines)]
    alone = {index for index in labels if not bare[index].strip(",;|\t ")}
    above = {index for index in alone if index + 1 not in {*labels, len(lines)}}
    return ["" if i in above and len(above) > 1 else "-" if i in alone else line for i, line in enumerate(bare)]


def _unnumbered(lines: list[str]) -> list[list[str]]:
    """The lines as they are too, unless a mark such as `1.` shows that a leading number is no ball."""
    found = _labels(_NUMBER, lines)
    word = mode([label["word"].casefold() for label in found.values()] or [""])
    labels = {index: label for index, label in found.items() if label["word"].casefold() == word}
    # `[1]` with nothing after it is a tube, not a label.
    if is_marked := sum(bool(label["mark"] and lines[i][label.end() :].strip(", ")) for i, label in labels.items()) > 1:
        labels = {index: label for index, label in labels.items() if label["mark"] or label["word"]}
    numbers = [int(label["number"]) for label in labels.values()]
    misplaced = [(number, due) for due, number in enumerate(numbers, int(numbers[:1] != [0])) if number != due]
    if misplaced and is_marked:
        raise refused(Refusal.OUT_OF_ORDER, number=misplaced[0][0], tube=misplaced[0][1])
    if misplaced or len(numbers) < 2:
        return [lines]
    bare = _without(labels, lines)
    # Among numbered tubes, `4 empty` is the fourth.
    return [bare] if is_marked or any(_EMPTY_COUNT.fullmatch(lines[index]) for index in labels) else [lines, bare]


def _unnamed(lines: list[str]) -> list[str]:
    """Without names such as `left:`, if they are the rule. A lone one that is unlike the others is a heading."""
    found = _labels(_NAME, lines)
    stems = [label[0][:-2] for label in found.values()]
    last = max((index for index, line in enumerate(lines) if not _NAME.fullmatch(line)), default=0)
    labels = {i: name for i, name in found.items() if name[0] != lines[i] or stems.count(name[0][:-2]) > 1 or i > last}
    return _without(labels, lines) if len(found) * 2 > len(lines) or len(set(stems)) < len(stems) else lines


def _unbulleted(lines: list[str]) -> list[str]:
    """Only if the other lines have none of their words: a dash before some tubes alone is padding."""
    labels = _labels(_BULLET, lines)
    listed = {word for index in labels for word in lines[index].casefold().split()}
    others = {word for index, line in enumerate(lines) if index not in labels for word in line.casefold().split()}
    return _without(labels, lines) if len(labels) > 1 and listed & others <= {"-"} else []


def _bracketed(lines: list[str]) -> list[str]:
    """A line for each innermost pair of the commonest brackets. What leads up to one on its line is only a label."""
    text = "\n".join(lines)
    opening, closing = max(_BRACKETS, key=lambda pair: text.count(pair[0]))
    tube = rf"\{opening}[^\{opening}\{closing}]*\{closing}"
    if len(re.findall(tube, text)) < 2:
        return []
    # A closing one alone may be a label's, as in `1)`.
    if text.count(opening) > text.count(closing):
        raise refused(Refusal.BRACKET_NOT_CLOSED, bracket=opening)
    found = []
    for enclosed, after, other_line in re.findall(rf"(?m)({tube})([^\{opening}\n]*)|^(?!.*{tube})(.+)", text):
        inside = re.sub(r",?\s*\n\s*", ",", enclosed[1:-1].strip())
        found += [inside if inside.strip(", ") else "-"] if enclosed else [other_line.strip("[](){},;|/\t ")]
        # Empty tubes may go without brackets.
        words = re.findall(r"[^][(){}\s,;|/]+", after)
        found += [] if any(map(colour_key, words)) else words
    return list(filter(None, found))
