"""Where higher features take part in a game's life."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from prism_protocol import replies
from prism_server.games.rules import Deal, Finish, GameInfo, Header
from prism_server.games.timing import Inhuman
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.hooks import Hook


class Start(NamedTuple):
    """A game that begins. `first_look` is true if its player has never seen the deal."""

    info: GameInfo
    first_look: bool


@dataclass(slots=True)
class Win:
    """A run that has just been won. Hooks fill in the fields that have defaults, and they are stored with it."""

    info: GameInfo
    finish: Finish
    first_look: bool
    # Whether its player is a declared one.
    bot: bool
    # The age of the connection that sent it, which tells a backlog after an outage.
    connected_ms: int
    held: Inhuman | None = None
    ranked: bool = False
    share: str | None = None
    # The day or size under which it may be offered as a ghost.
    ghost_pool: str | None = None


class GameHooks:
    """Those that are given a `Tx` run inside the transaction that stores the starts or the wins."""

    def __init__(self) -> None:
        self.started: Hook[[Tx, Sequence[Start]], None] = Hook()
        self.finished: Hook[[Tx, Sequence[Win]], None] = Hook()
        # A moderator has held a game (True) or released it.
        self.hold_changed: Hook[[Tx, GameInfo, bool], None] = Hook()

        # These refuse by raising. `before_practice` is given the player.
        self.before_practice: Hook[[Reader, str, Deal], None] = Hook()
        self.before_hint: Hook[[Reader, GameInfo], None] = Hook()
        # The day whose daily a supplied board is a copy of, if any.
        self.day_of_board: Hook[[str], str | None] = Hook()

        # Which of these viewers would gain an edge from seeing the game's balls.
        self.blind_viewers: Hook[[Reader, GameInfo, Sequence[str]], set[str]] = Hook()
        # Which of these viewers may see the game, as its rivals or as moderators, although its player is private.
        self.rivals: Hook[[Reader, GameInfo, Sequence[str]], set[str]] = Hook()

        # Each feature fills in its own fields. The last two are given the asker; a blind review gets none.
        self.headers: Hook[[Reader, Sequence[Header]], None] = Hook()
        self.review: Hook[[str, GameInfo, replies.Review], None] = Hook()
        self.history: Hook[[Reader, str, Sequence[replies.PastGame]], None] = Hook()
