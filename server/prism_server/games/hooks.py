"""Where higher features take part in a game's life."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Player, replies
from prism_server.games.mode import Win
from prism_server.games.modes import Modes
from prism_server.games.results import OwnResultsByKind
from prism_server.games.rules import GameInfo
from prism_server.games.store import Abandoned
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.hooks import Hook


class HistoryRows(NamedTuple):
    """Rows by keys that sort as games' ids do, and the players whom they name, by id.

    A mode's row whose key is a game's id stands in for that game's row.
    """

    rows: dict[str, replies.PastGame]
    named: dict[str, Player]


class GameHooks:
    """A way to play adds itself to `modes`. The hooks are for what is the same in all of them."""

    def __init__(self) -> None:
        self.modes = Modes()
        self.own_results: OwnResultsByKind = {}
        # After the modes, in the same transaction.
        self.finished: Hook[[Tx, Sequence[Win]], None] = Hook()
        # In the transaction that deletes them.
        self.expired: Hook[[Tx, Sequence[Abandoned]], None] = Hook()
        # Which of these viewers may see the game as moderators, although its player is private.
        self.moderators: Hook[[Reader, GameInfo, Sequence[str]], set[str]] = Hook()
        # Each feature fills in its own fields, given the asker. A blind review gets none.
        self.review: Hook[[str, GameInfo, replies.Review], None] = Hook()
        # A mode's own rows of a player's history: the latest so many before a key.
        self.history: Hook[[Reader, str, str | None, int], HistoryRows] = Hook()
