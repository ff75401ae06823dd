"""The limits of friends, duels and notices."""

from prism_server.platform.limits import Rate

# With those whom the player has asked; then `forbidden`.
FRIENDS = 500
# Then `forbidden`.
BLOCKED_PLAYERS = 500
# Then `rate_limited`. Accepting is free.
FRIEND_REQUESTS_PER_PLAYER = Rate(per_second=60 / 3600, burst=40)
# To one player, of each kind. Further requests are `rate_limited`, and further results are not told.
STRANGERS_NOTICES_PER_DAY = 20
# Each of requests and results. Older ones wait behind them.
NOTICES_SHOWN = 30
# A friend request or a result is then deleted.
NOTICE_DAYS = 30
# Until then, a player who was declined can ask again but is not heard.
DECLINED_FOR_MS = 86_400_000
# An invitation then goes, even if its lobby is still open.
INVITATION_MS = 3_600_000
# After its sender has gone away. It is back if they return to their seat.
INVITATION_AWAY_MS = 120_000
# The duel is then dropped, with no score.
DUEL_FIRST_TURN_MS = 3_600_000
# For its answer. Likewise.
DUEL_DAYS = 7
# On one node, in the pushes that say who has come, gone or played. Past it, those come less often.
FRIEND_ROWS_PER_S = 20_000
