"""The limits of Rush."""

from prism_server.platform.limits import Rate

# Rushes that are begun; then `rate_limited`.
RUSHES_PER_PLAYER = Rate(per_second=0.1, burst=20)
# In `stats`. The earliest drop out.
RUSH_DAYS = 400
# Of each size, that a node keeps ready.
BOARDS_DEALT_AHEAD = 2_000
