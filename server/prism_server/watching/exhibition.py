"""What TV shows when nobody is playing: two house bots on a fresh board.

It is a race's feed with two scripts. A node deals one when a viewer has nothing else, and drops it on the tick after
the last has left.
"""

import asyncio
import random

from prism_server.games.feature import Games
from prism_server.platform import ids
from prism_server.platform.node import Node
from prism_server.races.bots.playing import bot_script
from prism_server.races.bots.roster import BOTS
from prism_server.races.feed import RaceFeed
from prism_server.races.feeds import RaceFeeds
from prism_server.races.rules import Progress, Race, Seat
from prism_server.watching.rules import has_just_ended

# The weakest takes minutes over a board.
_WEAKEST_SHOWN = 2


class Exhibition(RaceFeed):
    """A race that is stored nowhere, and ends with its first finish."""

    @classmethod
    async def begin(cls, node: Node, games: Games, feeds: RaceFeeds) -> "Exhibition":
        """Between neighbours on the ladder, so that either may win."""
        weaker = random.randrange(_WEAKEST_SHOWN, max(BOTS))
        bots = [BOTS[weaker], BOTS[weaker + 1]]
        deal = await games.solver.fresh_deal("medium")
        scripts = await asyncio.gather(*(bot_script(node, deal, bot.strength) for bot in bots))
        race = Race(f"TV{ids.spoken_code(8)}", deal.size, daily=False, expires_at=0)
        race.start_against(bots, node.now())
        # With no countdown.
        race.starts_at = None
        race.begin(deal, node.now())
        for seat, script in zip(race.seats, scripts, strict=True):
            seat.game, seat.script = seat.player, script
        exhibition = cls(node, games, feeds.watched_games, race, on_change=lambda: None)
        await exhibition._take_in(race)
        return exhibition

    @property
    def winner(self) -> Seat:
        return min(self.race.seats, key=lambda seat: seat.script[-1].at)

    def is_on(self, now: int) -> bool:
        """Not if the clock has been set back to before its start."""
        race = self.race
        return (race.starts_at or 0) <= now < (race.ends_at or 0) or has_just_ended(race, now)

    def announce(self) -> None:
        race, board = self.race, self.boards.get(self.winner.game or "")
        if race.state == "running" and board is not None and board.game.won:
            race.record_finish(self.winner, Progress.of(board.game), board.game.last_at)
            race.end(board.game.last_at)
            race.revision += 1
            self.play_recordings()
        super().announce()
