"""The limits of watching."""

# On one connection. A won game makes way; if there is none, `rate_limited`.
WATCHED_GAMES = 32
# On one connection. A finished race makes way; if there is none, `rate_limited`.
WATCHED_RACES = 8
# Each of dailies, other games and races. The least interesting are left out.
LIVE_ROWS = 30
# Older ones are only in the player's own history.
PROFILE_RESULTS = 10
# A profile's results come from this many of the player's latest games.
PROFILE_GAMES_SEARCHED = 200
