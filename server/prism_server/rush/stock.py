"""Boards that are dealt ahead, so that a win need not wait for the solver."""

from collections import defaultdict, deque
from functools import partial

from prism_server.games import lanes
from prism_server.games.mode import Mode
from prism_server.games.rules import Deal
from prism_server.platform.node import Node
from prism_server.rush import limits
from prism_server.rush.solver_jobs import rush_deal
from prism_solver import format_board


class Stock:
    """A board in it is nobody's and is stored nowhere. Each is given out once."""

    def __init__(self, node: Node, modes: Mode) -> None:
        self._node, self._modes = node, modes
        self._ready: defaultdict[int, deque[Deal]] = defaultdict(lambda: deque(maxlen=limits.BOARDS_DEALT_AHEAD))

    def take(self, colours: int) -> Deal | None:
        return self._ready[colours].pop() if self._ready[colours] else None

    def deal_ahead(self, player: str, colours: int) -> None:
        self._node.tasks.soon(partial(self.deal, colours), key=("deal for rush", player))

    async def deal(self, colours: int) -> None:
        board, par = await self._node.pool.run(rush_deal, colours, lane=lanes.SERIES)
        # There are few enough small boards that one may be another mode's, whose hints anybody can have.
        if not self._modes.has_board(tubes := format_board(board)):
            self._ready[colours].append(Deal(tubes, par, None))
