"""A player on one connection, from `hello` on."""

from typing import TYPE_CHECKING

from prism_server.net.outbox import Outbox
from prism_server.storage.players import Profile

if TYPE_CHECKING:
    from prism_server.feeds.game import GameFeed, Reason
    from prism_server.feeds.race import RaceFeed


class Session:
    __slots__ = ("ended", "games", "outbox", "own_games", "player", "profile", "races", "refused", "token_hash")

    def __init__(self, profile: Profile, token_hash: str, outbox: Outbox) -> None:
        self.player = profile.id
        self.profile = profile
        self.token_hash = token_hash
        self.outbox = outbox
        self.ended = False
        # Every game that it gets pushes of, and why.
        self.games: dict[GameFeed, Reason] = {}
        # Those that it plays, the longest held first.
        self.own_games: dict[str, GameFeed] = {}
        self.races: dict[str, RaceFeed] = {}
        # By game, the lowest `seq` that was refused and has not been accepted since.
        self.refused: dict[str, int] = {}
