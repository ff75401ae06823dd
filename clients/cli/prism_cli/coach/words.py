"""Drills in words, the same in both clients."""

from prism_cli.games.words import pour
from prism_cli.platform.words import count
from prism_protocol.replies import Drill, DrillResult

DRILLS_IN_A_SET = 5
ANSWERED_ELSEWHERE = "You had answered this elsewhere, and that answer stands."
QUESTION = "Find the best move."


def drill_title(drill: Drill, number: int) -> str:
    about = "you went wrong here before" if drill.difficulty is None else f"rated {drill.difficulty}"
    return f"Drill {number} of {DRILLS_IN_A_SET}: {about}"


def question(drill: Drill) -> str:
    return f"{QUESTION} From here it can be sorted in {count(drill.fewest, 'move')}."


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
