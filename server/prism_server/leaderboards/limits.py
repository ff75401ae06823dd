"""The limits of leaderboards."""

# On a page, also of an event's standings. Use `offset`.
LEADERBOARD_ROWS = 100
# Unless a request has `limit`.
DEFAULT_LEADERBOARD_ROWS = 20
