"""Where higher features take part in a player's life."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from typing import NamedTuple

from prism_protocol import replies, requests
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.slices import Rows, Slice
from prism_server.platform.database.transaction import Tx
from prism_server.platform.hooks import Hook
from prism_server.platform.session import Session
from prism_server.players.rules import Profile


class PlayerChange(NamedTuple):
    """A new name or privacy, a ban or its end, a declaration to be a bot, or a moderator's appointment or its end."""

    before: Profile
    after: Profile
    at: int


class PlayerHooks:
    """Those that are given a `Tx` run inside the transaction that makes the change."""

    def __init__(self) -> None:
        # Whatever grows with the player's history, a feature leaves to a `Chore`.
        self.changed: Hook[[Tx, PlayerChange], None] = Hook()
        # With the player and the time: what cannot wait. Highest first, since taking them out of a race, say, can write
        # to a leaderboard.
        self.erasing: Hook[[Tx, str, int], None] = Hook(highest_first=True)
        # Then each of these, with the same and a slice, for as long as it spends that.
        self.clearing: list[Callable[[Tx, str, int, Slice], Awaitable[object]]] = []
        # Then these, given the player. Foreign keys take the rest in one statement, so that must be few rows.
        self.growing_rows: list[Rows] = []
        # With the time, and by player whether they are now away. Some may be as they were.
        self.came_or_went: Hook[[Tx, Mapping[str, bool], int], None] = Hook()
        # SQL conditions on a row of `players`. With one of the first, others would be stranded if the player lost
        # their way in. With one of either, others would lose something if the player were erased as idle.
        self.in_charge: list[str] = []
        self.in_shared_records: list[str] = []
        # After a `hello`, and whenever anything about the session's player has changed, on any node.
        self.rechecking: Hook[[Session], None] = Hook()

        # Replies about a player, in which each feature fills in its own fields.
        self.welcome: Hook[[Reader, str, replies.Welcome], None] = Hook()
        self.account: Hook[[Reader, str, replies.Account], None] = Hook()
        # Besides its player's own, the topics that are touched when an account changes.
        self.account_topics: list[Callable[[replies.Account], Iterable[str]]] = []
        self.stats: Hook[[Reader, str, replies.Stats], None] = Hook()
        self.profile: Hook[[Reader, str, replies.Profile], None] = Hook()
        # Given the one who asks, also if the profile is private.
        self.profile_for_viewer: Hook[[Reader, str, replies.Profile], None] = Hook()
        # By id, for the lists of their friends. None of them is private.
        self.as_friends: Hook[[Reader, Mapping[str, replies.Friend]], None] = Hook()
        # For an export's first page, and for each of its pages.
        self.export: Hook[[Session, requests.GetExport, replies.Export], None] = Hook()
        self.export_page: Hook[[Session, requests.GetExport, replies.Export], None] = Hook()
