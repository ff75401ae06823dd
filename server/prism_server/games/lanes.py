"""The solver's kinds of work. Their times are generous enough for the solver in Python."""

from prism_server.games import limits
from prism_server.platform.pool.lane import Lane

# One search on a small board.
QUICK = Lane(0.02, limits.QUEUED_SOLVES, jobs_per_batch=64, is_urgent=True)
# Up to some dozens of those, such as dealing a board.
SERIES = Lane(0.5, limits.QUEUED_SOLVES, jobs_per_batch=4)
SURVEY = Lane(limits.SLOW_SOLVE_S, limits.QUEUED_SOLVES)
# A search that may use up its whole budget.
SLOW = Lane(limits.SLOW_SOLVE_S, limits.QUEUED_SLOW_SOLVES, is_charged=False)
