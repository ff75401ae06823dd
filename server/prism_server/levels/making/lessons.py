"""What a deal must offer to teach each lesson. No answer depends on the order of its tubes or on its colours."""

from collections.abc import Callable

from prism_server.levels.making.study import Study
from prism_solver import Board, Pour, legal_pours
from prism_solver.bound import bound, is_gain
from prism_solver.mistakes import Why, distinct_pours, why

# More than this share of the routine player's games, or of the failed ones, counts as "usual".
USUAL = 0.71


def _join(study: Study) -> bool:
    """Par allows no waste, and a best first pour has a run ready to join it: two runs, from eight colours up."""
    deal = study.deal
    tops = [tube[-1:] for tube in deal]
    openings = [move for move in distinct_pours(deal) if not study.is_mistake(deal, move)]
    ready = 1 if len(set("".join(deal))) < 8 else 2
    return study.pours_left(deal) == bound(deal) and any(tops.count(tops[src]) > ready for src, _ in openings)


def _opening(study: Study) -> bool:
    """Most first pours are mistakes, but none of the one colour that is most often on top or just under it."""
    deal = study.deal
    near_top = [ball for tube in deal for ball in set(tube[-2:])]
    counts = {tube[-1]: near_top.count(tube[-1]) for tube in deal if tube}
    commonest = [colour for colour, count in counts.items() if count == max(counts.values())]
    first_pours = distinct_pours(deal)
    wrong = [deal[move[0]][-1] for move in first_pours if study.is_mistake(deal, move)]
    return len(commonest) == 1 and commonest[0] not in wrong and 2 * len(wrong) > len(first_pours)


def _last_empty(study: Study) -> bool:
    """The usual slip fills the last empty tube."""
    return _usual_slip(study, lambda board, move: not board[move[1]] and board.count("") == 1)


def _same_floor(study: Study) -> bool:
    """The usual slip piles onto a tube that has the same colour at the bottom as another."""
    return _usual_slip(study, lambda board, move: _joins(board, move) and _shares_floor(board, move[1]))


def _blocks(study: Study) -> bool:
    """The usual slip joins two runs, on any other tube."""
    return _usual_slip(study, lambda board, move: _joins(board, move) and not _shares_floor(board, move[1]))


def _split(study: Study) -> bool:
    """Usually a time comes when no whole run can join another, but part of one can, and that is a mistake."""

    def trap(board: Board) -> bool:
        return not _can_join(board) and bool(_mistakes(study, board, "split"))

    return study.chance_of_meeting(trap) > USUAL


def _second_floor(study: Study) -> bool:
    """Usually a time comes when nothing can be joined, and a run of two or more would start a second tube."""

    def trap(board: Board) -> bool:
        if "" not in board or _can_join(board):
            return False
        return any(_run(board[src]) > 1 for src, _ in _mistakes(study, board, "second_floor"))

    return study.chance_of_meeting(trap) > USUAL


def _left_floor(study: Study) -> bool:
    """Usually a time comes when no tube is empty, and it is a mistake to empty one onto a run at least as long."""

    def trap(board: Board) -> bool:
        if "" in board:
            return False
        return any(len(board[src]) <= _run(board[dst]) for src, dst in _mistakes(study, board, "left_floor"))

    return study.chance_of_meeting(trap) > USUAL


TEACHES: dict[str, Callable[[Study], bool]] = {
    "join": _join,
    "opening": _opening,
    "last_empty": _last_empty,
    "same_floor": _same_floor,
    "blocks": _blocks,
    "split": _split,
    "second_floor": _second_floor,
    "left_floor": _left_floor,
}


def _usual_slip(study: Study, slip: Callable[[Board, Pour], bool]) -> bool:
    return study.chance_of_slipping(slip) > USUAL * study.chance_of_slipping(lambda board, move: True)


def _mistakes(study: Study, board: Board, kind: Why) -> list[Pour]:
    wrong = [move for move in distinct_pours(board) if study.is_mistake(board, move)]
    return [move for move in wrong if why(board, *move, study.pours_left(board)) == kind]


def _joins(board: Board, move: Pour) -> bool:
    return bool(board[move[1]]) and is_gain(board, *move)


def _can_join(board: Board) -> bool:
    return any(_joins(board, move) for move in legal_pours(board))


def _shares_floor(board: Board, place: int) -> bool:
    return sum(tube.startswith(board[place][0]) for tube in board) > 1


def _run(tube: str) -> int:
    return len(tube) - len(tube.rstrip(tube[-1]))
