"""Whether solving a board would give a deal away, however it has been reordered or recoloured."""

from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import permutations

from prism_solver.routine import routine_chance
from prism_solver.rules import CAPACITY, Board
from prism_solver.sameness import extend_recolouring
from prism_solver.search import survey
from prism_solver.table import UnknownPositionError

# An ending with fewer colours than this is every deal's, so it must have just the deal's number of sorted tubes.
_LEAST_COLOURS_TO_TELL = 4

# Unrelated deals share their last few pours. A position with this many left is almost never another deal's.
_LEAST_POURS_TO_TELL = 7

_survey = lru_cache(maxsize=2)(survey)


def gives_away(deal: Board, board: Board) -> bool:
    """Whether the deal leads to it, unless it is a short ending in which no pour that looks right is wrong."""
    if (position := as_position_of(deal, board)) is None:
        return False
    left = _survey(deal).fewest(position)
    return left is None or left >= _LEAST_POURS_TO_TELL or routine_chance(position, left) < 1


def as_position_of(deal: Board, board: Board) -> Board | None:
    """Empty tubes do not count, and nor do sorted ones, since they take no part in a solution."""
    for candidate in _in_colours_of(deal, board):
        with suppress(UnknownPositionError):
            _survey(deal).fewest(candidate)
            return candidate
    return None


def may_be_position_of(deal: Board, board: Board) -> bool:
    """This takes no survey, and rules out nearly every board."""
    return any(_in_colours_of(deal, board))


def _in_colours_of(deal: Board, board: Board) -> Iterator[Board]:
    """The board with the deal's tubes and colours, in each way in which its mixed tubes begin as dealt ones do."""
    colours = set("".join(deal))
    tubes = [tube for tube in board if tube != tube[:1] * CAPACITY]
    in_play = set("".join(tubes))
    is_too_small = len(in_play) < _LEAST_COLOURS_TO_TELL and len(set("".join(board))) != len(colours)
    empty_tubes = len(deal) - len(tubes) - (len(colours) - len(in_play))
    if is_too_small or len(in_play) > len(colours) or empty_tubes < 0:
        return
    # The longest go first, since they fit the fewest.
    mixed = sorted((tube for tube in tubes if len(set(tube)) > 1), key=lambda tube: -len(tube.rstrip(tube[-1])))
    for known in _recolourings(mixed, [tube for tube in deal if tube], {}):
        unknown, unused = in_play - set(known), colours - set(known.values())
        for images in permutations(unused, len(unknown)):
            recolouring = str.maketrans(known | dict(zip(unknown, images, strict=True)))
            done = [colour * CAPACITY for colour in unused - set(images)]
            yield (*(tube.translate(recolouring) for tube in tubes), *done, *[""] * empty_tubes)


def _recolourings(mixed: list[str], dealt: list[str], known: dict[str, str]) -> Iterator[dict[str, str]]:
    """Each way to give every mixed tube a dealt tube that begins as it does, up to its top run's first ball."""
    if not mixed:
        yield known
        return
    start = mixed[0][: len(mixed[0].rstrip(mixed[0][-1])) + 1]
    for index, tube in enumerate(dealt):
        if (extended := extend_recolouring(known, start, tube[: len(start)])) is not None:
            yield from _recolourings(mixed[1:], dealt[:index] + dealt[index + 1 :], extended)
