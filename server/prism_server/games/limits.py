"""The limits of games, reviews and the solver."""

from prism_server.platform.limits import KIB, MIB, Rate

# Unfinished practice games; then `rate_limited`. No other game is refused.
OPEN_GAMES = 60
# From its start. Then a game stops counting, and can still be resumed.
GAME_COUNTS_AS_OPEN_MS = 3_600_000
# An unfinished practice game is then erased.
ABANDONED_PRACTICE_DAYS = 30
# Then `forbidden`.
ACTIONS_PER_GAME = 10_000
# On one connection. The longest-held game stops being pushed, and can still be played.
FOLLOWED_OWN_GAMES = 32
# Supplied boards that are read or solved; then `rate_limited`.
BOARDS_PER_PLAYER = Rate(per_second=0.5, burst=40)

# On a page. Use `next`.
HISTORY_GAMES = 30
# On a page. Use `next`.
EXPORT_GAMES = 100
# On a page, though a game is never split.
EXPORT_ACTIONS = 10_000
# Values of Fewest in a `game`. The earliest drop out, and their mistakes still count.
GRAPH_POINTS = 60
# Positions. Later mistakes have a cost but no `best`.
REVIEWED_MISTAKES = 500
# Different `blocks`. Later ones have no `runs_out`.
REVIEWED_CONTINUATIONS = 30

# In each of the solver's lanes; then `busy`.
QUEUED_SOLVES = 20_000
# A search on a supplied board that needs more moves to the slow lane.
QUICK_SOLVE_BYTES = 512 * KIB
# In the slow lane; then `busy`.
QUEUED_SLOW_SOLVES = 16
# A deal or a pour that needs more is `too_hard`, and never a dead end.
SLOW_SOLVE_BYTES = 256 * MIB
# Then `too_hard`.
SLOW_SOLVE_S = 10.0
# Then `rate_limited`, as is a second slow search while one runs.
SLOW_SOLVER_SECONDS_PER_PLAYER = Rate(per_second=0.1, burst=20)
# For a review's continuations, or to weigh a drill. The rest have no `runs_out`, and so hard a mistake is no drill.
COACHING_SEARCH_S = 2.0
# Dailies, besides the rounds that are running. Pours on an older one are searched.
CACHED_SURVEYS = 3
