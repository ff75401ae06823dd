"""The client's methods for Rush."""

from prism_cli.client.base import BaseClient
from prism_protocol import requests
from prism_protocol.replies import Game, Rush


class RushClient(BaseClient):
    """`rush` is always an id."""

    def latest_rush(self, rush: str) -> Rush | None:
        return self._connection.states.rushes.get(rush)

    async def rush_start(self) -> Rush:
        """Begin one now, or take up the one that I have running. It and its boards are followed from then on."""
        return await self._ask(requests.RushStart(), Rush)

    async def rush(self, rush: str | None = None, *, follow: bool | None = None) -> Rush:
        """Anybody's, or with no id my latest, which can be followed."""
        return await self._ask(requests.GetRush(rush, follow), Rush)

    async def rush_end(self, rush: str) -> Rush:
        """Give up, with the score so far."""
        return await self._ask(requests.RushEnd(rush), Rush)

    async def wait_for_board(self, rush: str) -> Game | None:
        """The board to sort in the Rush that I follow, as soon as there is one; None once it is over."""

        def board_or_end() -> list[Game] | None:
            if (state := self.latest_rush(rush)) is None or state.state == "finished" or self._has_gone_on_from(state):
                return []
            game = self.latest_game(state.game)
            return [game] if game and game.status != "won" else None

        return next(iter(await self._connection.until(board_or_end)), None)

    def _has_gone_on_from(self, rush: Rush) -> bool:
        """Only my latest is pushed, so one that another device follows at once with a new one may get no last word."""
        heard = self._connection.states.rushes.values()
        return [each for each in heard if each.player.id == rush.player.id and each.state == "running"][-1] is not rush
