"""What /metrics reports of play: finishes, and how many have played today."""

from collections import Counter as Tally
from collections.abc import Sequence
from functools import partial
from typing import get_args

from prometheus_client import Counter, Gauge

from prism_protocol.fields import GameKind
from prism_server.games import store
from prism_server.games.mode import Win
from prism_server.platform import days, ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node

_FINISHES = Counter("prism_finishes", "Boards that were sorted through this node.", ["kind"])
for _kind in get_args(GameKind):
    # So that the first one shows as a rise from 0.
    _FINISHES.labels(_kind)
_PLAYERS_TODAY = Gauge("prism_players_today", "Players who have begun a game since midnight UTC, on any node.")

# A game gets its id before it is stored. This long after, it has been stored or never will be.
_SETTLED_MS = 30_000
_STEP_MS = 15_000
_GAMES_PER_QUERY = 1_000


async def count_finishes(tx: Tx, wins: Sequence[Win]) -> None:
    for kind, count in Tally(win.info.kind for win in wins).items():
        tx.after_commit(partial(_FINISHES.labels(kind).inc, count))


class PlayersToday:
    """Counts from SQL, since a player may use several nodes. It reads each game once, and remembers no player."""

    def __init__(self, node: Node) -> None:
        self._db, self._now = node.db, node.now
        self._day_began = self._counted_to = ""
        self.count = 0
        _PLAYERS_TODAY.set_function(lambda: self.count)

    async def catch_up(self) -> None:
        settled = (self._now() - _SETTLED_MS) // _STEP_MS * _STEP_MS
        day_began, until = ids.timed_id_floor(settled - settled % days.DAY_MS), ids.timed_id_floor(settled)
        if day_began != self._day_began:
            self._day_began = self._counted_to = day_began
            self.count = 0
        while self._counted_to < until:
            last, firsts = await store.first_games(self._db, day_began, self._counted_to, until, _GAMES_PER_QUERY)
            self._counted_to = last or until
            self.count += firsts
