"""Whether two boards are one deal in disguise."""

from prism_solver.rules import Board


def is_same_deal(a: Board, b: Board) -> bool:
    """Whether the filled tubes are the same in some order and colouring. Empty tubes do not count."""
    if _shapes(a) != _shapes(b):
        return False
    # Groups share no colour, and being alike is transitive, so a group can take the first match it finds.
    # Backtracking across groups would take factorial time on a board made of many equal ones.
    unmatched = _linked_groups(b)
    for group in _linked_groups(a):
        match = next((other for other in unmatched if len(other) == len(group) and _fits(group, other, {})), None)
        if match is None:
            return False
        unmatched.remove(match)
    return True


def _shapes(board: Board) -> list[list[int]]:
    """What no recolouring changes: which balls of each tube are alike."""
    return sorted([tube.index(ball) for ball in tube] for tube in board if tube)


def _linked_groups(board: Board) -> list[list[str]]:
    """Tubes linked by shared colours, each group ordered so that a tube brings in as few new colours as it can."""
    left = [tube for tube in board if tube]
    groups = []
    while left:
        group = [left.pop()]
        known = set(group[0])
        while linked := [tube for tube in left if not known.isdisjoint(tube)]:
            tube = min(linked, key=lambda tube: len(set(tube) - known))
            left.remove(tube)
            group.append(tube)
            known.update(tube)
        groups.append(group)
    return groups


def _fits(tubes: list[str], others: list[str], recolouring: dict[str, str]) -> bool:
    """Whether the recolouring can be extended to turn `tubes` into `others`.

    After a group's first tube each has a colour that is already placed, which leaves it three candidates at most.
    """
    if not tubes:
        return True
    for other in dict.fromkeys(others):
        extended = extend_recolouring(recolouring, tubes[0], other)
        if extended is not None:
            rest = others.copy()
            rest.remove(other)
            if _fits(tubes[1:], rest, extended):
                return True
    return False


def extend_recolouring(recolouring: dict[str, str], tube: str, other: str) -> dict[str, str] | None:
    """So that it also turns `tube` into `other`; None if it cannot."""
    if len(tube) != len(other):
        return None
    extended = recolouring.copy()
    for ball, image in zip(tube, other, strict=True):
        if extended.setdefault(ball, image) != image:
            return None
    return extended if len(set(extended.values())) == len(extended) else None
