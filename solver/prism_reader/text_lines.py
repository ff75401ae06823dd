"""From text to lines that each hold tubes, without the comments and rules around them."""

import re
from collections import Counter
from contextlib import suppress

from prism_protocol import Refusal
from prism_reader.choosing import Cut, best_cuts
from prism_reader.labels import layouts
from prism_reader.words import EMPTY_WORDS, TUBE_WORDS, Options, may_be_mark, refused
from prism_solver import CAPACITY, BoardError, parse_board

# Room for 18 tubes of long names and a heading. It keeps the trial of every reading quick.
_MAX_CHARACTERS = 4000
_MAX_LINES = 120

_COMMENT = re.compile(r"^(?:#+(?: |$)|//(?=.*\w)(?!.*/)).*| (?:#|//) .*")
_NOT_APPLICABLE = re.compile(r"(?<![\w/])#?n/a(?![\w/])", re.IGNORECASE)
_RULE = re.compile(r"[-=_*~+─━]{5,}|={2,}|```\w*|\|(?: ?:?-{3,}:? ?\|)+")
# Several numbered tubes on a line: `1: RBGR  2: BBGR`.
_INLINE_LABEL = re.compile(rf"(?:^|[,;]? +)((?:(?:{TUBE_WORDS}) ?)?[0-9]{{1,2}}(?::|\)(?= )))", re.IGNORECASE)
# `red`, `- light blue`, and `red 2` for a run of two.
_ONE_BALL = re.compile(
    rf"(?i)(?:[-*] )*(?!{TUBE_WORDS}|level|stage|```)([^][\s,;|/:]+|[^\W\d]+ [^\W\d]+)(?:(?<=\D) [x×]?([1-4]))?"
)
_DIVIDER = re.compile(r"(?m)^ *([-–—=_*.0]+) *\r?$")
# `[[]] * 2`, and a field such as `moves: []` or a last `notes:`.
_PERHAPS_EMPTY = re.compile(rf"(?im)\[\]\]? ?[*x×] ?[0-9]|^(?!{TUBE_WORDS}|{EMPTY_WORDS})[a-z_]{{4,}}:(?: ?\[\]|\s*\Z)")
_CELL = re.compile(r"[\[(]([^][(),;\n]*)[\])] *,? *")


def titled_levels(text: str) -> list[str]:
    """Each has what stands before the first, such as their height."""
    preface, *titled = re.split(r"(?im)^(?=[^\w\n]{0,9}(?:level|stage|puzzle)[^\w\n]{0,4}[0-9])", text)
    levels, pending = [], ""
    for each in titled:
        pending += each
        if _has_balls(each):
            levels.append(preface[-_MAX_CHARACTERS:] + pending)
            pending = ""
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
    if _ball_counts(_CELL.findall(text)):
        # `[r] [ ] [b]` becomes `r,-,b`.
        text = re.sub(r"(?m),\r?$", "", _CELL.sub(lambda cell: f"{cell[1].strip() or '-'},", text))
    cuts = best_cuts(layouts(_content_lines(_with_balls_joined(text))), text, options)
    comments = tuple(found[0] for line in text.splitlines() if (found := _COMMENT.search(line.strip(" "))))
    return [_with_doubt(cut._replace(unread=comments), text) for cut in cuts]


def _with_doubt(cut: Cut, text: str) -> Cut:
    """Notes what may be empty tubes or not, such as a line between every two tubes, or a last slash."""
    filled = [tube for tube in cut.tubes if not all(map(may_be_mark, tube))]
    shape = "".join("x" if tube in filled else "-" for tube in cut.tubes)
    if not cut.is_columns and re.fullmatch("-*x(-+x)+-*", shape) and (divider := _DIVIDER.search(text)):
        return cut._replace(tubes=filled, unclear=divider[1])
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
    lines = [(line.strip(" "), _ONE_BALL.fullmatch(line.strip())) for line in text.splitlines()]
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
    for written in text.splitlines():
        line = _COMMENT.sub("", re.sub("  +", "  ", written).strip(" \x1a")).rstrip(" ")
        line = _NOT_APPLICABLE.sub("-", line)
        # A spreadsheet's empty row is a line of tabs.
        if (line.strip() or line.count("\t") >= 3) and not _RULE.fullmatch(line):
            lines += _INLINE_LABEL.sub("\n\\1", line).split("\n")[1:] if _INLINE_LABEL.match(line) else [line]
    check_length(lines)
    return lines


def check_length(lines: list[str]) -> None:
    if sum(map(len, lines)) > _MAX_CHARACTERS or len(lines) > _MAX_LINES:
        raise refused(Refusal.TOO_MUCH_TEXT)
