"""How much a search may spend."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Budget:
    """Limits on one search. The defaults cover 15 colours with two spare tubes, on either backend."""

    max_bytes: int = 1024**3
    max_seconds: float = 120.0

    def __post_init__(self) -> None:
        # Written so that NaN, which would switch a limit off, fails too.
        if not (self.max_bytes >= 0 and self.max_seconds >= 0):
            raise ValueError("A budget's max_bytes and max_seconds must be zero or more.")


class OverBudgetError(Exception):
    """The search stopped before it had an answer. This says nothing about whether the board can be sorted."""


def out_of_memory(budget: Budget) -> OverBudgetError:
    return OverBudgetError(f"The search needs more than its {budget.max_bytes:,} bytes of memory.")


def out_of_time(budget: Budget) -> OverBudgetError:
    return OverBudgetError(f"The search needs more than its {budget.max_seconds:g} seconds.")
