"""Why a pour cost something, in words."""

from collections.abc import Callable

from prism_cli.games.words import pour
from prism_cli.platform.words import count
from prism_protocol.replies import DrillResult, Game, Review, RunsOut, Step
from prism_solver import Pour

_MOST_LISTED_POURS = 4

# From a ball's letter to what it is called. The plain client draws the letters themselves.
BallName = Callable[[str], str]


def why(mistake: Game | Step | DrillResult, tubes: Pour, name: BallName = str) -> str:
    """Empty for a kind that is not known here."""
    if (values := mistake.why_values) is None:
        return ""
    ball, src, dst = name(values.colour), tubes[0] + 1, tubes[1] + 1
    room, run, floor = values.room, values.run, (values.floor or 0) + 1
    sentence = {
        "blocks": f"{ball} from tube {src} into {dst} looks right, but it takes room that is needed later.",
        "split": f"Tube {dst} had room for only {room} of the {run} {ball} balls on tube {src}, so they are split.",
        "second_floor": f"{ball} is at the bottom of tube {floor} already, so empty tube {dst} is wasted on it.",
        "left_floor": f"{ball} gave up its own tube, {src}, to lie on other colours in tube {dst}.",
    }.get(mistake.why or "", "")
    return sentence[:1].upper() + sentence[1:]


def runs_out(continuation: RunsOut | None, name: BallName) -> str:
    if continuation is None:
        return ""
    line, forced = continuation.line, continuation.forced
    pours = count(len(line), "best pour" if forced else "more pour")
    # A long list would not fit a screen's three rows, and says little without a picture.
    listed = f" ({', '.join(map(pour, line))})" if len(line) <= _MOST_LISTED_POURS else ""
    when = f"After {pours}{listed}," if line else "Straight away,"
    if forced is None:
        return f"{when} no pour makes progress."
    ball = name(continuation.colour or "")
    return f"{when} the {ball} on tube {forced[0] + 1} has no good place, and {pour(forced)} wastes a move."


def lesson(mistake: Step | DrillResult, name: BallName = str) -> str:
    if mistake.pour is None:
        return ""
    sentences = why(mistake, mistake.pour, name), runs_out(mistake.runs_out, name)
    return " ".join(filter(None, sentences))


def reasons(review: Review, name: BallName = str) -> dict[int, str]:
    """By the index of each step that has one."""
    return {index: lesson(step, name) for index, step in enumerate(review.steps) if step.why}
