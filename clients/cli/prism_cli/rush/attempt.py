"""A Rush of mine as it is played: its clock, its score and the board in play."""

import time
from typing import Self

from prism_cli.client import Event
from prism_cli.games.saving.open_games import open_games
from prism_cli.platform.session import Session
from prism_protocol.replies import Game, Rush, RushFigures

RUSH_MS = 180_000
HURRY_MS = 10_000


class Attempt:
    """The pushes of the Rush and the answers to its pours come in either order, so it goes by the later of the two."""

    def __init__(self, session: Session, rush: Rush, game: Game) -> None:
        self._session, self._client, self._first = session, session.client, rush
        self._take_board(game)

    @classmethod
    async def of(cls, session: Session, rush: Rush) -> Self | None:
        """Of one that is followed. None if it is over."""
        game = await session.client.wait_for_board(rush.rush)
        return None if game is None else cls(session, rush, game)

    @property
    def rush(self) -> Rush:
        return self._client.latest_rush(self._first.rush) or self._first

    @property
    def answered(self) -> RushFigures:
        """As of the last word on the board in play."""
        assert self.played.saved.rush is not None
        return self.played.saved.rush

    @property
    def figures(self) -> RushFigures:
        rush, answered = self.rush, self.answered
        # An outage moves the clock with no action.
        clock = answered if answered.mistakes > rush.mistakes else rush
        return RushFigures(rush.rush, answered.board, answered.score, clock.mistakes, clock.ends_at)

    @property
    def is_over(self) -> bool:
        """Not until the pours that were on their way are answered, so that the player hears of those first."""
        return self.rush.state == "finished" and not self.played.unsaved

    def move_on(self) -> bool:
        """To the next board, if it has come."""
        game = self._client.latest_game(self.rush.game)
        if game is None or game.game == self.played.saved.game or self.played.unsaved or self.is_over:
            return False
        self._take_board(game)
        return True

    def is_too_soon(self, pressed_at: float, reading_s: float) -> bool:
        """Whether a key was pressed before this board could be read, and so was not meant for it."""
        return pressed_at < self._board_came_at + reading_s

    async def give_up(self) -> None:
        await self.played.wait_for_answers()
        await self._client.rush_end(self.rush.rush)

    def is_overtaken_by(self, event: Event) -> bool:
        """Whether another device has begun a new one. This one's end is then not pushed, and must be asked for."""
        is_mine = isinstance(event, Rush) and event.player.id == self._client.player.id and event.rush != self.rush.rush
        return is_mine and self.rush.state == "running"

    def _take_board(self, game: Game) -> None:
        self.played = open_games(self._session).open(game)
        self._board_came_at = time.monotonic()
