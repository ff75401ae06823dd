"""Mistakes and drills in words, the same in both clients."""

from collections.abc import Callable

from prism_cli.words import count, pour
from prism_protocol.replies import Drill, DrillResult, Review, RunsOut, Step
from prism_solver import CAPACITY, Board, Pour, parse_board
from prism_solver import pour as make_pour

DRILLS_IN_A_SET = 5
_MOST_LISTED_POURS = 4
ANSWERED_ELSEWHERE = "You had answered this elsewhere, and that answer stands."
QUESTION = "Which pour keeps Fewest?"

# From a ball's letter to what it is called. The plain client draws the letters themselves.
BallName = Callable[[str], str]


def why(kind: str | None, board: Board, tubes: Pour, name: BallName = str) -> str:
    """Of the board before the pour. "" for an unknown kind."""
    source, target = (board[tube] for tube in tubes)
    ball, src, dst = source[-1], tubes[0] + 1, tubes[1] + 1
    run = len(source) - len(source.rstrip(ball))
    floor = next((number for number, tube in enumerate(board, 1) if tube.startswith(ball)), None)
    ball = name(ball)
    sentence = {
        "blocks": f"{ball} from tube {src} into {dst} looks right, but it takes room that is needed later.",
        "split": f"Tube {dst} had room for only {CAPACITY - len(target)} of the {run} {ball} balls on tube {src}, "
        "so the run is split.",
        "second_floor": f"{ball} is on the floor of tube {floor} already, "
        f"so empty tube {dst} is spent on a second floor.",
        "left_floor": f"{ball} left its only floor, in tube {src}, to lie on other colours in tube {dst}.",
    }.get(kind or "", "")
    return sentence[:1].upper() + sentence[1:]


def runs_out(board: Board, tubes: Pour, continuation: RunsOut | None, name: BallName) -> str:
    if continuation is None:
        return ""
    line, forced = continuation.line, continuation.forced
    pours = count(len(line), "best pour" if forced else "more pour")
    # A long list would not fit a screen's three rows, and says little without a picture.
    listed = f" ({', '.join(map(pour, line))})" if len(line) <= _MOST_LISTED_POURS else ""
    when = f"After {pours}{listed}," if line else "Straight away,"
    if forced is None:
        return f"{when} no pour makes progress."
    for move in (tubes, *line):
        board = make_pour(board, *move)
    ball = name(board[forced[0]][-1])
    return f"{when} the {ball} on tube {forced[0] + 1} has no good place, and {pour(forced)} wastes a move."


def lesson(board: Board, mistake: Step | DrillResult, name: BallName = str) -> str:
    if mistake.pour is None:
        return ""
    sentences = why(mistake.why, board, mistake.pour, name), runs_out(board, mistake.pour, mistake.runs_out, name)
    return " ".join(filter(None, sentences))


def reasons(review: Review, name: BallName = str) -> dict[int, str]:
    """By the index of each step that has one."""
    found = {}
    for index, step in enumerate(review.steps):
        if step.why and step.pour and (before := review.steps[index - 1].tubes if index else review.deal):
            found[index] = lesson(parse_board(before), step, name)
    return found


def drill_title(drill: Drill, number: int) -> str:
    about = "you went wrong here before" if drill.difficulty is None else f"rated {drill.difficulty}"
    return f"Drill {number} of {DRILLS_IN_A_SET}: {about}"


def question(drill: Drill) -> str:
    return f"{QUESTION} Fewest is {count(drill.fewest, 'pour')} from here."


def verdict(result: DrillResult) -> str:
    rating = "" if result.rating_change is None else f" Rating {result.rating} ({result.rating_change:+})."
    if result.right:
        return f"Right: {pour(result.pour)}.{rating}"
    damage = "is a dead end" if result.fatal else f"costs {count(result.cost or 0, 'move')}"
    return f"No: {pour(result.pour)} {damage}. Better: {pour(result.best)}.{rating}"


def set_summary(results: list[DrillResult]) -> str:
    days = next((result.returns_in_days for result in results if result.returns_in_days), None)
    change = sum(result.rating_change or 0 for result in results)
    missed = f" What you missed comes back in {count(days, 'day')}." if days else ""
    right = sum(result.right for result in results)
    return f"{right} of {len(results)} right. Drill rating {results[-1].rating} ({change:+}).{missed}"
