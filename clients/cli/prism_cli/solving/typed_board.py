"""A board in a person's own colour names, and the check that it is one."""

from collections import Counter
from dataclasses import dataclass

from prism_cli.solving.choosing import USUAL_SPARES
from prism_cli.solving.words import colour_key, is_hidden_mark, is_plain_text, quoted
from prism_solver import CAPACITY, Board, BoardError
from prism_solver.notation import COLOUR_LETTERS, MAX_COLOURS, MAX_TUBES

_LONGEST_NAME = 40
_LONGEST_LIST = 6


@dataclass(frozen=True)
class TypedBoard:
    """A checked board, with the names that the person gave its colours."""

    board: Board
    # Each letter's colour, as the person first wrote it. Safe to print.
    names: dict[str, str]
    # What was skipped or assumed in reading it.
    notes: tuple[str, ...]


def build_board(tubes: list[list[str]], notes: list[str]) -> TypedBoard:
    """From each tube's colour names, floor first."""
    _check_tubes(tubes)
    names: dict[str, str] = {}
    for tube in tubes:
        for name in tube:
            names.setdefault(colour_key(name), name)
    _check_colours(tubes, names)

    # A board that is already in the game's letters keeps them.
    is_lettered = set(names) <= set(COLOUR_LETTERS.lower())
    letters = {key: key.upper() if is_lettered else COLOUR_LETTERS[index] for index, key in enumerate(names)}
    board = tuple("".join(letters[colour_key(name)] for name in tube) for tube in tubes)
    spares = len(board) - len(names)
    if spares == 0:
        board += ("",) * USUAL_SPARES
        notes = [*notes, "No empty tubes were given, so two are assumed. Write - for each to set another number."]
    elif spares < USUAL_SPARES:
        notes = [*notes, "This board has one spare tube, where most have two. Write - for any that is left out."]
    return TypedBoard(board, {letters[key]: name for key, name in names.items()}, tuple(notes))


def _check_tubes(tubes: list[list[str]]) -> None:
    if not any(tubes):
        raise BoardError("There are no balls here. Write a tube a line, floor first, like: red, blue, green, red")
    for number, tube in enumerate(tubes, 1):
        if hidden := next(filter(is_hidden_mark, tube), None):
            raise BoardError(
                f"Tube {number} has hidden balls ({quoted(hidden)}). "
                "The fewest pours can only be proven when every ball is known."
            )
        for name in tube:
            if not is_plain_text(name) or len(name) > _LONGEST_NAME:
                raise BoardError(f"Tube {number} holds {quoted(name)}, which cannot be the name of a colour.")
    for number, tube in enumerate(tubes, 1):
        if len(tube) > CAPACITY:
            raise BoardError(
                f"Tube {number} has {len(tube)} balls ({_listed([quoted(name) for name in tube])}), but a tube holds "
                f"{CAPACITY}. Write one tube a line, with commas between the balls if their names have spaces."
            )


def _check_colours(tubes: list[list[str]], names: dict[str, str]) -> None:
    counts = Counter(colour_key(name) for tube in tubes for name in tube)
    if wrong := [key for key, count in counts.items() if count != CAPACITY]:
        faults = "; ".join(_describe_count(key, names[key], tubes) for key in wrong[:_LONGEST_LIST])
        if len(wrong) > _LONGEST_LIST:
            faults += f"; and {len(wrong) - _LONGEST_LIST} more are wrong"
        in_mixed_tubes = {
            key for keys in (set(map(colour_key, tube)) for tube in tubes) if len(keys) > 1 for key in keys
        }
        stands_alone = not in_mixed_tubes.issuperset(wrong)
        advice = " If an empty tube is meant, write - for it." if stands_alone else ""
        raise BoardError(f"Each colour needs {CAPACITY} balls, but {faults}.{advice}")
    if len(names) > MAX_COLOURS:
        raise BoardError(f"The board has {len(names)} colours; the most is {MAX_COLOURS}.")
    if len(tubes) > MAX_TUBES:
        raise BoardError(f"The board has {len(tubes)} tubes; the most is {MAX_TUBES}.")


def _describe_count(key: str, name: str, tubes: list[list[str]]) -> str:
    found = [(number, ball) for number, tube in enumerate(tubes, 1) for ball in tube if colour_key(ball) == key]
    numbers = [str(number) for number in dict.fromkeys(number for number, _ in found)]
    where = f"tube{'s' if len(numbers) > 1 else ''} {_listed(numbers)}"
    if len(found) == 2 * CAPACITY and len({ball for _, ball in found}) == 2:
        where += "; letter case does not tell colours apart"
    return f"{quoted(name)} has {len(found)} ({where})"


def _listed(items: list[str]) -> str:
    more = len(items) - _LONGEST_LIST
    return ", ".join(items[:_LONGEST_LIST]) + (f" and {more} more" if more > 0 else "")
