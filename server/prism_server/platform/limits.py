"""The limits of connections, addresses and the node. Each feature has its own `limits.py`.

`make generate` writes the limits page from these files, so a limit's comment is for hosts: what it bounds, and what
happens past it.
"""

from typing import NamedTuple

KIB = 1024
MIB = 1024 * KIB


class Rate(NamedTuple):
    """A token bucket: `burst` at once, refilled at `per_second`."""

    per_second: float
    burst: float


# For the HTTP request or the upgrade. Then the socket is dropped.
REQUEST_WITHIN_S = 30.0
# A larger frame closes the connection with 1009. What nests too deep to decode is a `bad_frame`.
FRAME_BYTES = 4 * KIB
# Then the connection closes with 1008.
HELLO_WITHIN_S = 15.0
# With no request or push, a connection is pinged, and dropped if as long passes with no pong. On Linux it is also
# dropped when data goes unacknowledged for twice as long.
QUIET_S = 20.0
# Then `rate_limited`. A request is counted when its turn comes.
REQUESTS_PER_CONNECTION = Rate(per_second=30, burst=120)
# That the event loop spends on a player's requests, on any connections. Then each waits until those before it are paid
# for. A pour, undo or reset in an open game is free, unless a player supplied the board.
LOOP_SECONDS_PER_PLAYER = Rate(per_second=0.1, burst=0.3)
# The same for the solver and for long queries, which hold up others less.
OTHER_SECONDS_PER_PLAYER = Rate(per_second=0.25, burst=15)
# For all its players together.
LOOP_SECONDS_PER_ADDRESS = Rate(per_second=0.5, burst=20)
# For all its players together.
OTHER_SECONDS_PER_ADDRESS = Rate(per_second=1, burst=60)
# Further ones wait. Lifted with the rates.
REQUESTS_AT_ONCE_PER_PLAYER = 2
# Further ones wait. Lifted with the rates.
REQUESTS_AT_ONCE_PER_ADDRESS = 256
# With this many unanswered, the server stops reading the connection until it has caught up.
QUEUED_REQUESTS = 128
# With this much unread, only the latest state of each thing waits to be sent, and the next request waits too.
MERGE_PUSHES_ABOVE_BYTES = 64 * KIB
# A connection that is so far behind and reads nothing is dropped, with no close frame.
STALLED_READER_S = 30.0
# The other limits keep every reply smaller. The largest is the review of the longest run, in JSON.
REPLY_BYTES = 3 * MIB

# WebSockets. At the limit they are pinged, and if dead ones make no room the new one is closed with 1008. Lifted with
# the rates.
CONNECTIONS_PER_ADDRESS = 2048
# To answer that ping.
CROWDED_PONG_S = 3.0
# Other sockets; then the address's oldest is dropped. A proxy's counts once its request has named the client. Lifted
# with the rates.
HTTP_SOCKETS_PER_ADDRESS = 4096
# An address in `--venues` gets this many times the sockets, guests and work, but no more tries at codes.
VENUE_FACTOR = 8
# With `--venues`, a node whose open files cannot hold this many warns as it starts.
VENUE_PLAYERS = 1000
# Addresses or players, for each rate. The one unused for longest starts afresh.
REMEMBERED_BUCKETS = 50_000

# Open files that are kept for the database, Redis and the process itself.
RESERVED_FILES = 64
# And for the pipes of each solver process.
RESERVED_FILES_PER_WORKER = 8
# WebSockets never take these, or an eighth of the sockets if that is fewer.
SOCKETS_KEPT_FOR_HTTP = 2048

# With a longer one the server does not start.
SITE_NAME_CHARACTERS = 40
# With a longer one the server does not start.
CONTACT_CHARACTERS = 200
# With a longer one the server does not start.
PRIVACY_NOTICE_BYTES = 64 * KIB
# Further origins are refused with no line in the log.
LOGGED_ORIGINS = 16
# From the last visit. It is the most that browsers allow.
COOKIE_DAYS = 400

# Actions, and as many other writes. Then `busy`.
QUEUED_WRITES = 20_000
# Notes that wait for Redis. More are dropped, and other nodes find the change in SQL.
QUEUED_PUBLISHES = 20_000
# A solver process that is silent for this long, plus the time of its jobs, is replaced. Its batch is sent again with
# twice the time, and is `busy` after four tries.
WORKER_SILENT_S = 1.5
# A longer time in which no node stored anything is an outage.
OUTAGE_MS = 5_000
# From an outage's end, or from a `hello` since. A later finish is timed by when it arrives.
BACKLOG_MS = 3_000
# After this, a race or a round may end without those who have not come back.
RETURN_AFTER_OUTAGE_MS = 15_000
# Only after running this long since a jump forward or an outage does a node erase what has expired.
CLOCK_HOLDS_MS = 3_600_000
# Leaderboards in the process. The one unused for longest is rebuilt when it is needed.
CACHED_RANKINGS = 32
# Since a game's last action, or the end of a leaderboard's week. Then it is stored in less space, and reads the same.
PACKED_AFTER_DAYS = 7
# Each hour the excess goes, with all that is an hour old. A node further behind reads again all that it follows.
JOURNAL_ROWS = 100_000
# With less beside a SQLite file, `/readyz` fails.
LEAST_FREE_DISK_BYTES = 1 * MIB
