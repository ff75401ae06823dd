"""Playing a deal in a bot's style, which gives the script that a race or TV then plays back."""

import math
import random
from functools import cache

from prism_protocol.fields import ActionKind
from prism_server.games import lanes
from prism_server.games.rules import Action, Deal
from prism_server.games.solver_jobs import pours_left
from prism_server.platform.node import Node
from prism_server.races.bots.roster import BOTS, Style
from prism_solver import Board, Pour, parse_board, pour
from prism_solver.mistakes import PoursLeft, distinct_pours, pour_cost, why
from prism_solver.routine import routine_pours

# No hand is quicker, and no eye could follow it.
_SHORTEST_PAUSE_MS = 250
# So that even a bad day on a large board ends within a race.
_LONGEST_GAME_MS = 540_000
# With so few pours left there is nothing to think about.
_HOME_STRAIGHT = 4


async def bot_script(node: Node, deal: Deal, strength: int, *, on_par: bool = False) -> list[Action]:
    """A new game by that bot, which always ends in a win. With `on_par` it takes back every mistake."""
    return await node.pool.run(_script_job, deal, strength, on_par, lane=lanes.SERIES)


def _script_job(deal: Deal, strength: int, on_par: bool) -> list[Action]:
    style = BOTS[strength].style
    return play(deal, style._replace(keep_chance=0) if on_par else style, cache(pours_left), random.Random())


def play(deal: Deal, style: Style, left: PoursLeft, rng: random.Random) -> list[Action]:
    return _Attempt(deal, style, left, rng).script()


class _Attempt:
    """One game, from the first look to the win."""

    def __init__(self, deal: Deal, style: Style, left: PoursLeft, rng: random.Random) -> None:
        self._style, self._left, self._rng = style, left, rng
        self._line = [parse_board(deal.tubes)]
        self._actions: list[Action] = []
        self._pace = math.exp(style.form * max(-2, min(2, rng.gauss())))
        self._look_ms = style.look_ms * deal.par
        # Nobody makes the same mistake twice in a row, and this is also why a game ends.
        self._erred_with: set[int] = set()

    def script(self) -> list[Action]:
        while left := self._left(self._board):
            pause_ms = self._pause_ms(left)
            if left > _HOME_STRAIGHT and left not in self._erred_with and (mistake := self._tempting_pour(left)):
                self._erred_with.add(left)
                self._go_wrong(mistake, pause_ms)
            else:
                self._pour(self._best_pour(), pause_ms)
        squeeze = min(1, _LONGEST_GAME_MS / self._actions[-1].at)
        return [action._replace(at=round(action.at * squeeze)) for action in self._actions]

    @property
    def _board(self) -> Board:
        return self._line[-1]

    def _pause_ms(self, left: int) -> float:
        style = self._style
        if not self._actions:
            return self._look_ms + style.pour_ms
        if style.burst and left > 1 and (len(self._line) - 1) % style.burst == 0:
            return style.think_ms
        # The more even the beat, the less it quickens.
        return style.pour_ms * (1 - style.unevenness if left <= _HOME_STRAIGHT else 1)

    def _best_pour(self) -> Pour:
        """A routine one if that will do, as a person's would be."""
        pours = [*self._shuffled(routine_pours(self._board)), *self._shuffled(distinct_pours(self._board))]
        return next(move for move in pours if self._cost(move) == 0)

    def _tempting_pour(self, left: int) -> Pour | None:
        board, style, pours = self._board, self._style, []
        if self._rng.random() < style.trap_chance:
            pours += self._shuffled(routine_pours(board))
        if self._rng.random() < style.habit_chance:
            pours += self._shuffled([move for move in distinct_pours(board) if why(board, *move, left) in style.habits])
        return next((move for move in pours if self._cost(move) != 0), None)

    def _go_wrong(self, mistake: Pour, pause_ms: float) -> None:
        style, good, is_mild = self._style, len(self._line), self._cost(mistake) == 1
        self._pour(mistake, pause_ms)
        if is_mild and self._rng.random() < style.keep_chance:
            return
        for _ in range(self._rng.randint(0, style.blind_pours)):
            if (self._left(self._board) or 2) > 1 and (onward := routine_pours(self._board)):
                self._pour(self._rng.choice(onward), style.pour_ms)
        pause_ms = style.notice_ms
        while len(self._line) > good:
            self._line.pop()
            self._record("undo", None, pause_ms)
            pause_ms = style.pour_ms / 3

    def _pour(self, move: Pour, pause_ms: float) -> None:
        self._line.append(pour(self._board, *move))
        self._record("pour", move, pause_ms)

    def _record(self, kind: ActionKind, move: Pour | None, pause_ms: float) -> None:
        pause_ms *= self._pace * self._rng.lognormvariate(0, self._style.unevenness)
        at = (self._actions[-1].at if self._actions else 0) + max(_SHORTEST_PAUSE_MS, round(pause_ms))
        src, dst = move or (None, None)
        self._actions.append(Action(len(self._actions) + 1, kind, src, dst, self._left(self._board), at))

    def _cost(self, move: Pour) -> int | None:
        return pour_cost(self._left(self._board), self._left(pour(self._board, *move)))

    def _shuffled(self, pours: list[Pour]) -> list[Pour]:
        return self._rng.sample(pours, len(pours))
