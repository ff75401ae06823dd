"""The limits of drills and progress."""

from prism_server.platform.limits import Rate

# Drills and answers; then `rate_limited`.
DRILLS_PER_PLAYER = Rate(per_second=1, burst=60)
# The oldest do not return as drills.
RETURNING_MISTAKES = 100
# Older games are not plotted, and their mistakes do not return.
PROGRESS_WEEKS = 12
