"""All the modes as one."""

from collections.abc import Sequence

from prism_protocol import replies
from prism_server.games import store
from prism_server.games.mode import Mode, Start, Summary, Win
from prism_server.games.rules import Deal, GameInfo, Header
from prism_server.platform import days
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx


class Modes(Mode):
    """Puts each question to every mode, the lowest first. One refusal refuses, and their sets are joined."""

    def __init__(self) -> None:
        self._all: list[Mode] = []

    def add(self, mode: Mode) -> None:
        self._all.append(mode)

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        for mode in self._all:
            await mode.check_hint(db, player, deal, game)

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        for mode in self._all:
            await mode.check_practice(db, player, deal)

    def check_ghost(self, game: GameInfo) -> None:
        for mode in self._all:
            mode.check_ghost(game)

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        return {viewer for mode in self._all for viewer in await mode.blind_viewers(db, viewers, deal, game)}

    async def rivals(self, db: Reader, viewers: Sequence[str], game: GameInfo) -> set[str]:
        return {viewer for mode in self._all for viewer in await mode.rivals(db, viewers, game)}

    async def have_seen(
        self, db: Reader, dealt: Sequence[tuple[str, Deal]], dealt_at: int = 0
    ) -> set[tuple[str, Deal]]:
        """So has anybody who has a game on the deal, in any mode. None but a daily was dealt before `dealt_at`."""
        made = [(player, deal.tubes, days.start_of(deal.day) if deal.day else dealt_at) for player, deal in dealt]
        # A day earlier, since the clock may have been set.
        played = await store.already_played(db, [(who, tubes, max(0, at - days.DAY_MS)) for who, tubes, at in made])
        seen = {pair for mode in self._all for pair in await mode.have_seen(db, dealt)}
        return seen | {(player, deal) for player, deal in dealt if (player, deal.tubes) in played}

    async def day_of_board(self, tubes: str) -> str | None:
        return next(filter(None, [await mode.day_of_board(tubes) for mode in self._all]), None)

    def has_board(self, tubes: str) -> bool:
        return any(mode.has_board(tubes) for mode in self._all)

    def name_of(self, game: GameInfo) -> str | None:
        return next(filter(None, (mode.name_of(game) for mode in self._all)), None)

    def label_summary(self, tubes: str, summary: Summary) -> None:
        for mode in self._all:
            mode.label_summary(tubes, summary)

    def add_to_export(self, row: replies.PastGame, export: replies.Export) -> None:
        for mode in self._all:
            mode.add_to_export(row, export)

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        for mode in self._all:
            await mode.describe(db, headers)

    async def on_time_up(self, game: GameInfo) -> None:
        for mode in self._all:
            await mode.on_time_up(game)

    async def on_start(self, tx: Tx, starts: Sequence[Start]) -> None:
        for mode in self._all:
            await mode.on_start(tx, starts)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        for mode in self._all:
            await mode.on_finish(tx, wins)

    async def on_hold_changed(self, tx: Tx, game: GameInfo, *, held: bool) -> None:
        for mode in self._all:
            await mode.on_hold_changed(tx, game, held=held)
