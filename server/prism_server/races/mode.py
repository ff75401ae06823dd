"""Races as a mode."""

from collections.abc import Sequence

from prism_protocol import Refusal, replies
from prism_server.games.mode import Mode, Win
from prism_server.games.rules import Deal, GameInfo, is_copy
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.races import racers, store
from prism_server.races.finishing import place_wins
from prism_server.races.ghosts import choose_ghost_pools


class RaceMode(Mode):
    """A racer gets no help with their race's board from hints, practice or other people's games."""

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        if game is not None and game.race is not None and (await store.load(db, game.race)).state == "running":
            raise Refusal.NO_HINTS_IN_RACE.error()
        # Another game on that deal would do as well, and a supplied board may be any position of it.
        racing = (await store.racer(db, player)).racing_deal
        if racing is not None and (racing == deal.tubes or deal.size is None):
            raise Refusal.NO_HINTS_IN_RACE.error()

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        racing = (await store.racer(db, player)).racing_deal
        if racing is not None and is_copy(deal.tubes, racing):
            raise Refusal.BOARD_OF_YOUR_RACE.error()

    async def blind_viewers(
        self, db: Reader, viewers: Sequence[str], deal: Deal, game: GameInfo | None = None
    ) -> set[str]:
        return await store.racing_on(db, viewers, deal.tubes)

    async def rivals(self, db: Reader, viewers: Sequence[str], game: GameInfo) -> set[str]:
        return set() if game.race is None else await store.who_raced(db, viewers, game.race)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        await place_wins(tx, wins)
        choose_ghost_pools(wins)

    async def on_hold_changed(self, tx: Tx, game: GameInfo, *, held: bool) -> None:
        await racers.on_hold_changed(tx, game, held)

    def add_to_export(self, row: replies.PastGame, export: replies.Export) -> None:
        if row.raced:
            export.race_results.append(row)
