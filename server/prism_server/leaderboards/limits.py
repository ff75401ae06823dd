"""The limits of leaderboards."""

# On a page, also of an event's standings. Use `offset`.
LEADERBOARD_ROWS = 100
# Unless a request has `limit`.
DEFAULT_LEADERBOARD_ROWS = 20
# On one node, of the public pages that are followed. Past it, their followers take turns.
FOLLOWED_PAGES_PER_S = 500
# On one node, of the members ranked for followed pages of groups and friends. Past it, those come less often.
FOLLOWED_MEMBERS_PER_S = 20_000
# Of old leaderboards, in the process. A larger one is kept alone; the one unused for longest is read again when needed.
CACHED_PACKED_ENTRIES = 200_000
