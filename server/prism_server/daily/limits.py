"""The limits of the daily."""

# Older days count in the totals, and are in the history.
CALENDAR_DAYS = 400
# Others are read from SQL again.
CACHED_DAILIES = 16
