"""Where higher features take part in the daily."""

from collections.abc import Sequence

from prism_server.platform.database.engine import Reader
from prism_server.platform.hooks import Hook

# Given players and a par: by player, the least time as which a result of theirs is ranked.
LeastTimes = Hook[[Reader, Sequence[str], int], dict[str, int]]
