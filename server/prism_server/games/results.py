"""A result that counts against other people, and so can be reported, held and removed."""

from typing import NamedTuple, Protocol

from prism_protocol.fields import GameKind, HoldReason
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class Result(NamedTuple):
    """`removed` is None unless it is on a leaderboard. One of several games has a `score`, and its figures are sums."""

    game: str
    kind: GameKind
    player: str
    day: str | None
    race: str | None
    started_at: int
    par: int
    moves: int
    pours: int
    time_ms: int
    finished_at: int
    held: HoldReason | None
    removed: int | None
    score: int | None = None


class OwnResults(Protocol):
    """The results that a mode keeps in its own tables. Each is known, and held, by the id of its first game."""

    async def exists(self, db: Reader, game: str) -> bool:
        """As `find`, without reading any log."""

    async def find(self, db: Reader, game: str) -> Result | None:
        """By any of its games."""

    async def latest(self, db: Reader, player: str, limit: int) -> list[Result]: ...

    async def flagged(self, db: Reader, limit: int) -> list[tuple[str, Result]]:
        """The latest that are held for their timing, with their players' names."""

    async def pauses_ms(self, db: Reader, game: str) -> list[int]:
        """The wait before each action."""

    def removed_sql(self) -> str:
        """A query for the `player`, `game` and `finished_at` of all that are removed."""

    async def set_removed(self, tx: Tx, game: str, now: int, *, removed: bool) -> None: ...


OwnResultsByKind = dict[GameKind, OwnResults]
