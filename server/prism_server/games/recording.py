"""A game that plays itself from a script: a ghost or a bot."""

import asyncio
from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal

from prism_server.games.feed import GameFeed
from prism_server.games.rules import Action, Game, Header
from prism_server.platform.clock import Clock

_ACTIONS_PER_TURN = 500


class Recording(GameFeed):
    """A feed that applies its own actions as their times come, and stores nothing."""

    def __init__(
        self,
        header: Header,
        script: Sequence[Action],
        kind: Literal["ghost", "bot"],
        played_by: str | None,
        now: Clock,
    ) -> None:
        super().__init__(header, now)
        self.recorded, self.played_by = kind, played_by
        self._script = script
        self._timer: asyncio.TimerHandle | None = None

    def cut(self, at: int) -> None:
        """Play nothing later than this moment."""
        self._script = self._script[: self._count_by(at)]

    def play(self) -> None:
        """Catch up with the clock, and go on by itself from there."""
        self.stop()
        now = self.now()
        started_at = self.header.info.started_at
        due = self._script[self.game.seq : min(self._count_by(now), self.game.seq + _ACTIONS_PER_TURN)]
        self.advance([action._replace(at=started_at + action.at) for action in due])
        self.announce()
        if self.game.seq < len(self._script):
            wait_ms = started_at + self._script[self.game.seq].at - now
            self._timer = asyncio.get_running_loop().call_later(wait_ms / 1000, self.play)

    def rewind(self) -> None:
        """For when its start has been moved."""
        self.game = Game(self.header.info)

    def stop(self) -> None:
        if self._timer is not None:
            self._timer.cancel()

    def _count_by(self, moment: int) -> int:
        return bisect_right(self._script, moment - self.header.info.started_at, key=lambda action: action.at)
