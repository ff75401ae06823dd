"""From cells to a board in a person's own colour names, and the check that it is one."""

from collections import Counter
from itertools import chain
from typing import NamedTuple

from prism_protocol import Refusal
from prism_reader.claims import spares_for
from prism_reader.cutting import Cut
from prism_reader.words import DOUBTFUL_MARKS, HIDDEN_MARK, UNPRINTABLE, Cells, Options, colour_key, quoted, refused
from prism_solver import CAPACITY, Board
from prism_solver.notation import COLOUR_LETTERS, MAX_COLOURS, check_board

_LONGEST_NAME = 40
_LONGEST_LIST = 6


class TypedBoard(NamedTuple):
    """A checked board, and how it was read. All its text is safe to print."""

    board: Board
    # Each letter's colour, as the person first wrote it.
    names: dict[str, str]
    skipped: tuple[str, ...]
    # Words that were taken for empty places, and could have been colours.
    marks: tuple[str, ...]
    spares_assumed: bool
    top_row_assumed: bool = False


def build_board(cut: Cut, options: Options) -> TypedBoard:
    is_top_first = options.layout != "columns-floor-first" if cut.is_columns else options.top_first
    # A spreadsheet's unused cells are no places: the columns that no tube uses, and those after a tube's last.
    used = sorted({place for tube in cut.tubes for place, cell in enumerate(tube) if cell}, reverse=is_top_first)
    cells = [[tube[place] for place in used if any(tube[place:])] for tube in cut.tubes]
    keys = [list(map(colour_key, tube)) for tube in cells]
    doubted = [colour_key(options.empty)] if options.empty else DOUBTFUL_MARKS
    marks = [mark for mark in doubted if mark and mark in chain(*keys) and (options.empty or _is_padding(mark, keys))]
    names: dict[str, str] = {}
    tubes = [[names.setdefault(key, c) for c in tube if (key := colour_key(c)) not in ("", *marks)] for tube in cells]
    _check_tubes(cells, tubes)
    _check_counts(tubes)
    spares, is_assumed = spares_for(tubes, cut, options)
    # A board that is already in the game's letters keeps them.
    is_lettered = set(names) <= set(COLOUR_LETTERS.lower())
    letters = {names[key]: key.upper() if is_lettered else COLOUR_LETTERS[index] for index, key in enumerate(names)}
    board = ["".join(letters[name] for name in tube) for tube in tubes]
    wanted = len(names) + spares
    if (in_use := sum(map(bool, board))) > wanted:
        raise refused(Refusal.TOO_FEW_SPARES, least=in_use - len(names))
    for place in [place for place, tube in enumerate(board) if not tube][wanted - in_use :][::-1]:
        del board[place]
    check_board(whole := (*board, *[""] * (wanted - len(board))))
    named = {letter: name for name, letter in letters.items()}
    return TypedBoard(whole, named, tuple(map(quoted, cut.skipped)), tuple(map(quoted, marks)), is_assumed)


def _is_padding(mark: str, tubes: list[Cells]) -> bool:
    """Whether a word such as 0 stands for an empty place here, and not for a colour."""
    holders = [tube for tube in tubes if mark in tube]
    stands_alone = all(tube in ([mark], [mark] * CAPACITY) for tube in holders)
    if (count := sum(tube.count(mark) for tube in holders)) != CAPACITY:
        return stands_alone or count > CAPACITY + 1
    # Four could be a colour's. They are if one is under a ball, or if empty places are written in another way.
    is_buried = any(set(tube[tube.index(mark) :]) - {mark, ""} for tube in holders)
    # Programs often pad a tube with 0, and yet write an empty one as [].
    others = tubes if mark != "0" or stands_alone else [tube for tube in tubes if any(tube)]
    has_other_padding = any(len(tube) != CAPACITY or "" in tube for tube in others)
    # No level begins with a sorted colour 0.
    is_zeros = mark == "0" and stands_alone
    if is_buried or has_other_padding != is_zeros:
        return is_zeros
    raise refused(Refusal.EMPTY_OR_COLOUR, tube=tubes.index(holders[0]) + 1, word=quoted(mark))


def _check_tubes(cells: list[Cells], tubes: list[Cells]) -> None:
    if not (counts := Counter(chain(*tubes))):
        raise refused(Refusal.NO_BALLS_WRITTEN)
    for number, name in ((number, name) for number, balls in enumerate(tubes, 1) for name in balls):
        if HIDDEN_MARK.fullmatch(colour_key(name)):
            raise refused(Refusal.HIDDEN_BALLS, tube=number, word=quoted(name))
        if UNPRINTABLE.search(name) or len(name) > _LONGEST_NAME:
            raise refused(Refusal.NOT_A_COLOUR, tube=number, word=quoted(name))
    longest = max(map(len, tubes))
    places = max(sum(map(bool, written)) for written, balls in zip(cells, tubes, strict=True) if balls)
    if longest <= CAPACITY < places or (len(counts) > 1 and set(counts.values()) == {longest} != {CAPACITY}):
        raise refused(Refusal.OTHER_HEIGHT, height=places if places > CAPACITY else longest, most=CAPACITY)
    for number, (written, balls) in enumerate(zip(cells, tubes, strict=True), 1):
        if len(balls) > CAPACITY:
            listed = _listed([quoted(name) for name in balls])
            raise refused(Refusal.TUBE_OVERFULL, tube=number, count=len(balls), balls=listed, most=CAPACITY)
        gaps = [place for place, cell in enumerate(written) if colour_key(cell) not in map(colour_key, balls)]
        if gaps and gaps[0] < len(balls):
            word, is_upside_down = quoted(written[gaps[0]] or "-"), gaps[-1] < len(gaps)
            raise refused(Refusal.UPSIDE_DOWN if is_upside_down else Refusal.GAP_IN_TUBE, tube=number, word=word)


def _check_counts(tubes: list[Cells]) -> None:
    counts = Counter(chain(*tubes))
    wrong, faults = {name: count for name, count in counts.items() if count != CAPACITY}, []
    for name, count in wrong.items():
        holders = {number: tube for number, tube in enumerate(tubes, 1) if name in tube}
        if count > CAPACITY + 1 and len(wrong) > 2 and all(tube[-1] != name for tube in holders.values()):
            raise refused(Refusal.HIDDEN_BALLS, tube=min(holders), word=quoted(name))
        if len(wrong) == 1 and all(set(tube) == {name} for tube in holders.values()):
            raise refused(Refusal.STRAY_WORD, tube=min(holders), word=quoted(name), count=count)
        faults += [f"{quoted(name)} has {count} (tube{'s' * (len(holders) > 1)} {_listed([*map(str, holders)])})"]
    if wrong:
        twice, listed = 2 * CAPACITY in wrong.values(), _listed(faults, "; ")
        error = refused(Refusal.COLOUR_TWICE if twice else Refusal.MISCOUNTED, needed=CAPACITY, faults=listed)
        # `faults` is English, so translations word this instead.
        error.params["counts"] = _listed([f"{count} × {quoted(name)}" for name, count in wrong.items()])
        raise error
    if len(counts) > MAX_COLOURS:
        raise refused(Refusal.TOO_MANY_COLOURS, count=len(counts), most=MAX_COLOURS)


def _listed(items: list[str], between: str = ", ") -> str:
    return between.join(items[:_LONGEST_LIST] + ["…"] * (len(items) > _LONGEST_LIST))
