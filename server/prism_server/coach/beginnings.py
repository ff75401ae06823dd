"""How far back to look for the games that a player has sorted lately, since one may be sorted long after it began."""

from collections.abc import Sequence

from msgspec import Struct

from prism_server.games import totals
from prism_server.games.mode import Win
from prism_server.platform.database.engine import Row
from prism_server.platform.database.transaction import Tx
from prism_server.platform.days import DAY_MS

NAME = "beginnings"
_WEEK_MS = 7 * DAY_MS


class Beginnings(Struct, array_like=True):
    """Of the rows of `store.first_finishes`: by week, the oldest game that was first sorted in it."""

    oldest: dict[int, str] = {}

    def add(self, row: Row) -> None:
        game, finished_at = row
        self.oldest.setdefault(finished_at // _WEEK_MS, game)

    def of_finishes_since(self, moment: int) -> str:
        """No game with a lower id has been first sorted since then."""
        games = [game for week, game in self.oldest.items() if week >= moment // _WEEK_MS]
        return min(games) if games else max(self.oldest.values(), default="")


async def outdate(tx: Tx, wins: Sequence[Win]) -> None:
    if firsts := [win for win in wins if not win.finish.run]:
        await totals.outdate(tx, NAME, [(win.info.player, win.info.id) for win in firsts], firsts[0].finish.at)
