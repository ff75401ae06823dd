"""The limits of reports and of the moderators' pages."""

from prism_server.platform.limits import Rate

# Then `forbidden`.
REPORTS_PER_ADDRESS = Rate(per_second=30 / 3600, burst=60)
# In 24 hours; then `forbidden`.
REPORTS_PER_PLAYER_AND_DAY = 10
# In a report, an appeal or the log; then `bad_frame`.
NOTE_CHARACTERS = 200
# Older ones are in the export, and can still be appealed.
ACCOUNT_HELD_RESULTS = 20
# Each of holds, reports and entries of the log. The oldest are left out.
EXPORT_MODERATION_ROWS = 1_000
# Cases, entries, matches or results on a page. Use `offset` or `next`, or search more exactly.
MODERATION_ROWS = 20
# The rest are counted.
REPORTS_PER_CASE = 5
# The pauses that a result shows. The rest are in its review.
TIMED_ACTIONS = 200
