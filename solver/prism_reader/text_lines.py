"""From text to lines that each hold tubes, without the comments, rules, labels and brackets around them."""

import re
from collections import Counter
from contextlib import suppress
from itertools import chain, pairwise
from statistics import mode

from prism_protocol import Refusal
from prism_reader.cutting import Cut, best_cuts
from prism_reader.words import EMPTY_WORDS, TUBE_WORDS, Options, colour_key, may_be_mark, refused
from prism_solver import CAPACITY, BoardError, parse_board

# Room for 18 tubes of long names and a heading. It keeps the trial of every reading quick.
_MAX_CHARACTERS = 4000
_MAX_LINES = 120

_COMMENT = re.compile(r"(?m)^(?:#+(?: |$)|//(?=.*\w)(?!.*/)).*| +(?:#|//) .*")
_NOT_APPLICABLE = re.compile(r"(?<![\w/])#?n/a(?![\w/])", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~+─━]{5,}|={2,}|```\w*|\|(?: ?:?-{3,}:? ?\|)+")
# Several numbered tubes on a line: `1: RBGR  2: BBGR`.
_INLINE_LABEL = re.compile(rf"(?:^|[,;]? +)((?:(?:{TUBE_WORDS}) ?)?[0-9]{{1,2}}(?::|\)(?= )))", re.IGNORECASE)
# `red`, `- light blue`, and `red 2` for a run of two.
_ONE_BALL = re.compile(
    rf"(?i)(?:[-*] )*(?!{TUBE_WORDS}|level|stage|```)([^][\s,;|/:]+|[^\W\d]+ [^\W\d]+)(?:(?<=\D) [x×]?([1-4]))?"
)
_DIVIDER = re.compile(r"(?m)^[-–—=_*.0]+$")
# `[[]] * 2`, and fields: `moves: []` or a last `notes:` on a line, a `[]` beside a list of lists, `"tube5": null`.
_PERHAPS_EMPTY = re.compile(
    rf"(?im)\[\]\]? ?[*x×] ?[0-9]|^(?!{TUBE_WORDS}|{EMPTY_WORDS})[a-z_]{{4,}}:(?: ?\[\]|\s*\Z)"
    r"""|\]\s*\],[^][]*: ?\[\]|\b\w+\W?: ?\[\][^][]*\[\s*\[|\b\w*[0-9]['"]: ?(?:null|none)"""
)
# `"tubeCount": 5` among other fields, as in JSON under a title.
_SETTING = re.compile(rf"(?i)[{{,;]\s*(\W?\w*(?:{TUBE_WORDS}|empt|spare)[a-z_]*\W?[:=] ?\W?[0-9]{{1,2}})\b")
_CELL = re.compile(r"[\[(]([^][(),;\n]*)[\])] *,? *")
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


def titled_levels(text: str) -> list[str]:
    """Each has what stands before the first, such as their height."""
    preface, *titled = re.split(r"(?im)^(?=[^\w\n]{0,9}(?:level|stage|puzzle)[^\w\n]{0,4}[0-9])", text)
    ends = [end for end, each in enumerate(titled, 1) if _has_balls(each)]
    levels = [preface[-_MAX_CHARACTERS:] + "".join(titled[start:end]) for start, end in pairwise([0, *ends])]
    return levels if len(levels) > 1 else [text]


def _has_balls(text: str) -> bool:
    """Whether two words, or two characters outside prose, come about as often as colours do."""
    words = re.findall(r"[^][\s,;|/:.-]+", text)
    characters = [char for word in words if len(word) <= CAPACITY or len(word) >= 2 * len(set(word)) for char in word]
    return sum(count for _, count in Counter(words + characters).most_common(2)) >= 2 * CAPACITY - 1


def text_cuts(text: str, options: Options) -> list[Cut]:
    if len(text.strip()) > 16 * _MAX_CHARACTERS:
        raise refused(Refusal.TOO_MUCH_TEXT)
    with suppress(BoardError):
        return [Cut([list(tube) for tube in parse_board(text.strip())])]
    text = "\n".join(re.sub("  +", "  ", line).strip(" \x1a") for line in text.splitlines())
    if _ball_counts(_CELL.findall(text)):
        # `[r] [ ] [b]` becomes `r,-,b`.
        text = re.sub(r"(?m),$", "", _CELL.sub(lambda cell: f"{cell[1].strip() or '-'},", text))
    layouts = _layouts(_content_lines(_with_balls_joined(text)))
    cuts = best_cuts([_unnamed([*chain(*map(_written_out, layout))]) for layout in layouts], text, options)
    # A count may be that of empty tubes which are written too, so it is checked as a comment is.
    counts = [len(_written_out(line)) for line in layouts[0] if _EMPTY_COUNT.fullmatch(line)]
    unread = (*_COMMENT.findall(text), *_SETTING.findall(text), f"{sum(counts)} empty" if counts else "")
    return [_with_doubt(cut._replace(unread=unread), text) for cut in cuts]


def _with_doubt(cut: Cut, text: str) -> Cut:
    """Notes what may be empty tubes or not, such as a line between every two tubes, or a last slash."""
    filled = [tube for tube in cut.tubes if not all(map(may_be_mark, tube))]
    shape = "".join("x" if tube in filled else "-" for tube in cut.tubes)
    if not cut.is_columns and re.fullmatch("-*x(-+x)+-*", shape) and (divider := _DIVIDER.search(text)):
        return cut._replace(tubes=filled, unclear=divider[0])
    is_part_full = min(map(len, filled), default=0) < CAPACITY
    if is_part_full and "-" not in shape and (gap := re.search(r"[/=]\s*\Z|=\s+=", text)):
        return cut._replace(unclear=gap[0])
    return cut._replace(unclear=" ".join(_PERHAPS_EMPTY.findall(text)))


def _ball_counts(words: list[str]) -> Counter[str]:
    """Empty if the words are not single balls. Tubes hardly ever repeat, and balls must."""
    counts = Counter(word.casefold() for word in words if not may_be_mark(word))
    return counts if counts.total() >= max(2 * CAPACITY, 2 * len(counts)) else Counter()


def _with_balls_joined(text: str) -> str:
    """With a ball a line, each unbroken stretch becomes one line."""
    lines = [(line, _ONE_BALL.fullmatch(line.strip())) for line in text.splitlines()]
    if not (counts := _ball_counts([ball[1] for _, ball in lines if ball])):
        return text
    stretches: list[list[str]] = [[]]
    for line, ball in lines:
        if not ball or (len(line) > 2 and _DIVIDER.match(line)) or (counts[ball[1].casefold()] == 1 and not ball[2]):
            stretches += [[line.removeprefix("- ")], []]
        else:
            # In YAML, `- - red` begins a tube.
            stretches += [[]] * line.startswith("- - ")
            stretches[-1] += [ball[1]] * int(ball[2] or 1)
    # Fewer marks than a tube's places are each an empty tube.
    are_empty = [len(each) < CAPACITY and all(map(may_be_mark, each)) for each in stretches]
    return "\n".join(("\n" if empty else ",").join(each) for each, empty in zip(stretches, are_empty, strict=True))


def _content_lines(text: str) -> list[str]:
    lines = []
    for line in _NOT_APPLICABLE.sub("-", _COMMENT.sub("", text)).splitlines():
        # A spreadsheet's empty row is a line of tabs.
        if (line.strip() or line.count("\t") >= 3) and not _RULE.fullmatch(line):
            lines += _INLINE_LABEL.sub("\n\\1", line).split("\n")[1:] if _INLINE_LABEL.match(line) else [line]
    check_length(lines)
    return lines


def check_length(lines: list[str]) -> None:
    if sum(map(len, lines)) > _MAX_CHARACTERS or len(lines) > _MAX_LINES:
        raise refused(Refusal.TOO_MUCH_TEXT)


def _layouts(lines: list[str]) -> list[list[str]]:
    """Each has the tubes without their labels. The likeliest is first."""
    listed = _unbulleted(lines)
    return list(filter(None, [_bracketed(listed or lines), listed, *_unnumbered(lines)])) or [[]]


def _written_out(line: str) -> list[str]:
    """`2 empty tubes` becomes two dashes."""
    if not (count := _EMPTY_COUNT.fullmatch(line)):
        return [line]
    number = (count[1] or count[2]).lower()
    return ["-"] * ({"one": 1, "two": 2, "three": 3}.get(number) or int(number))


def _without(labels: list[re.Match[str]], lines: list[str]) -> list[str]:
    """A label with nothing after it is an empty tube. If such labels stand above their tubes, it is left blank."""
    bare = {label.string: label.string[label.end() :].strip(" ") for label in labels}
    alone = {line for line in bare if not bare[line].strip(",;|\t ")}
    above = [index for index, (line, below) in enumerate(pairwise(lines)) if line in alone and below not in bare]
    tubes = ["-" if line in alone else bare.get(line, line) for line in lines]
    return ["" if index in above and len(above) > 1 else tube for index, tube in enumerate(tubes)]


def _unnumbered(lines: list[str]) -> list[list[str]]:
    """The lines as they are too, unless a mark such as `1.` shows that a leading number is no ball."""
    found = list(filter(None, map(_NUMBER.match, lines)))
    word = mode([label["word"].casefold() for label in found] or [""])
    labels = [label for label in found if label["word"].casefold() == word]
    # `[1]` with nothing after it is a tube, not a label.
    if is_marked := sum(bool(label["mark"] and label.string[label.end() :].strip(", ")) for label in labels) > 1:
        labels = [label for label in labels if label["mark"] or label["word"]]
    numbers = [int(label["number"]) for label in labels]
    misplaced = [(number, due) for due, number in enumerate(numbers, int(numbers[:1] != [0])) if number != due]
    if misplaced and is_marked:
        raise refused(Refusal.OUT_OF_ORDER, number=misplaced[0][0], tube=misplaced[0][1])
    if misplaced or len(numbers) < 2:
        return [lines]
    bare = _without(labels, lines)
    # Among numbered tubes, `4 empty` is the fourth.
    return [bare] if is_marked or any(_EMPTY_COUNT.fullmatch(label.string) for label in labels) else [lines, bare]


def _unnamed(lines: list[str]) -> list[str]:
    """Without names such as `left:`, if they are the rule. A lone one that is unlike the others is a heading."""
    found = list(filter(None, map(_NAME.match, lines)))
    stems = [name[0][:-2] for name in found]
    last = max((index for index, line in enumerate(lines) if not _NAME.fullmatch(line)), default=0)
    labels = [name for name in found if name[0] not in lines[: last + 1] or stems.count(name[0][:-2]) > 1]
    return _without(labels, lines) if len(found) * 2 > len(lines) or len(set(stems)) < len(stems) else lines


def _unbulleted(lines: list[str]) -> list[str]:
    """Only if the other lines have none of their words: a dash before some tubes alone is padding."""
    labels = list(filter(None, map(_BULLET.match, lines)))
    listed = {word for label in labels for word in label.string.casefold().split()}
    others = {word for line in lines if not _BULLET.match(line) for word in line.casefold().split()}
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
