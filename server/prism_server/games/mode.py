"""What a mode, such as the daily or a race, has to say about games."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from prism_protocol import replies
from prism_server.games.rules import Deal, Finish, GameInfo, Header
from prism_server.games.timing import Inhuman
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx

# What tells of a game without being one of its frames.
Summary = replies.PastGame | replies.Review | replies.LiveGame | replies.Playing


class Start(NamedTuple):
    """A game that begins. `first_look` is true if its player has never seen the deal."""

    info: GameInfo
    first_look: bool


@dataclass(slots=True)
class Win:
    """A run that has just been won. Modes fill in the fields that have defaults, and they are stored with it."""

    info: GameInfo
    finish: Finish
    first_look: bool
    # Whether its player is a declared one.
    bot: bool
    # The age of the connection that sent it, which tells a backlog after an outage.
    connected_ms: int
    held: Inhuman | None = None
    ranked: bool = False
    # The day or size under which it may be offered as a ghost.
    ghost_pool: str | None = None


class Mode:
    """A way to play. It overrides the questions in which it has a say, and keeps its records in tables of its own.

    Every mode is asked about every game, since a player may meet one mode's deal in another: a race can be on the
    daily's board. Where a question has a `game`, that is None if only the deal is at stake.
    """

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        """Raise a refusal if the player may not have a hint, a solution or a drill on this deal."""

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        """Raise a refusal if the player may not begin another game on this deal."""

    def check_ghost(self, game: GameInfo) -> None:
        """Raise a refusal if nobody may race a replay of this game."""

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        """Those who would gain an edge from seeing the balls."""
        return set()

    async def rivals(self, db: Reader, viewers: Sequence[str], game: GameInfo) -> set[str]:
        """Those who may see the game although its player is private."""
        return set()

    async def have_seen(self, db: Reader, dealt: Sequence[tuple[str, Deal]]) -> set[tuple[str, Deal]]:
        """Those pairs in which the player knows the deal."""
        return set()

    async def day_of_board(self, tubes: str) -> str | None:
        """The day whose daily a supplied board is a copy of."""
        return None

    def has_board(self, tubes: str) -> bool:
        """Whether a deal is one of the mode's fixed boards, however a player came by it."""
        return False

    def name_of(self, game: GameInfo) -> str | None:
        """What a link's preview calls the game's board, if its size and day do not say."""
        return None

    def label_summary(self, tubes: str, summary: Summary) -> None:
        """Fill in the mode's own fields for a game on this deal."""

    def add_to_export(self, row: replies.PastGame, export: replies.Export) -> None:
        """File a row of the history, if it is one of the mode's own."""

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        """Fill in what these games are shown as: a rank, a nickname, or `labels` of the mode's own."""

    async def on_time_up(self, game: GameInfo) -> None:
        """An action has come after the game's `time_limit`. Close its log, unless the limit has moved meanwhile."""

    # These run inside the transaction that stores the change. Each uses a fixed number of statements for any batch.

    async def on_start(self, tx: Tx, starts: Sequence[Start]) -> None:
        """Games have begun."""

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        """Runs have been won. Lower modes have had their turn."""

    async def on_hold_changed(self, tx: Tx, game: GameInfo, *, held: bool) -> None:
        """A moderator has held a game, or released it."""
