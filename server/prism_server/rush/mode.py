"""Rush as a mode."""

from collections.abc import Sequence
from typing import NamedTuple

from prism_protocol import Refusal, replies
from prism_server.games.mode import Mode, Win
from prism_server.games.rules import Deal, Game, GameInfo, Header
from prism_server.platform.clock import Clock
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.rush import standings, store
from prism_server.rush.advancing import Advancing
from prism_server.rush.rules import Run, points
from prism_server.rush.views import mark_of_run


class _RushClock(NamedTuple):
    """A board's time limit."""

    run: Run
    board: int
    next_game: str | None

    @property
    def _is_in_play(self) -> bool:
        return self.next_game is None and not self.run.finished

    def is_up(self, game: Game, now: int) -> bool:
        return self._is_in_play and self.run.deadline(game) <= now

    def add_to(self, frame: replies.Game | replies.LiveGame, game: Game) -> None:
        run = self.run
        if self._is_in_play:
            figures = run.score + points(game), run.mistakes + game.mistakes, run.deadline(game)
        else:
            figures = run.score, run.mistakes, run.ends_at
        frame.rush = replies.RushFigures(run.id, self.board, *figures, bool(run.finished), self.next_game)


class RushMode(Mode):
    """Its boards take actions until time is up, and meanwhile its player gets no help."""

    def __init__(self, now: Clock, modes: Mode, advancing: Advancing) -> None:
        self._now, self._modes, self._advancing = now, modes, advancing

    async def check_hint(self, db: Reader, player: str, deal: Deal, game: GameInfo | None = None) -> None:
        await self.check_practice(db, player, deal)

    async def check_practice(self, db: Reader, player: str, deal: Deal) -> None:
        """Any board that could have been supplied might be a position of theirs, reordered or recoloured."""
        if deal.size is None and not self._modes.has_board(deal.tubes):
            run = (await store.latest(db, [player])).get(player)
            if run is not None and not run.finished:
                raise Refusal.NO_HELP_IN_RUSH.error()

    def check_ghost(self, game: GameInfo) -> None:
        if game.kind == "rush":
            raise Refusal.RUSH_GHOST.error()

    def name_of(self, game: GameInfo) -> str | None:
        return "A board from a Rush" if game.kind == "rush" else None

    def add_to_export(self, row: replies.PastGame, export: replies.Export) -> None:
        if row.score is not None:
            export.rush_results.append(row)

    async def describe(self, db: Reader, headers: Sequence[Header]) -> None:
        places = await store.places(db, [header.info.id for header in headers if header.info.kind == "rush"])
        for header in headers:
            if place := places.get(header.info.id):
                header.time_limit, header.mark = _RushClock(*place), mark_of_run(place.run, header.player)

    async def on_time_up(self, game: GameInfo) -> None:
        if game.kind == "rush":
            await self._advancing.advance(game.player)

    async def on_finish(self, tx: Tx, wins: Sequence[Win]) -> None:
        if cleared := [win for win in wins if win.info.kind == "rush"]:
            await self._advancing.deal_after(tx, cleared)

    async def on_hold_changed(self, tx: Tx, game: GameInfo, *, held: bool) -> None:
        if game.kind == "rush" and (run := await store.find(tx, game.id)):
            await standings.enter_again(tx, run, self._now())
