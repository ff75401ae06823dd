"""A game is a deal and a numbered log of actions; everything else about it is worked out here."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from prism_protocol import RefusedError
from prism_protocol.fields import ActionKind, GameKind, Size, Status
from prism_server import limits
from prism_solver import Board, IllegalPourError, Pour, legal_pours, parse_board, pour


class Deal(NamedTuple):
    """A board with its proven par. `size` is None if a player supplied it, `day` unless it is a daily's."""

    tubes: str
    par: int
    size: Size | None
    day: str | None = None


@dataclass(slots=True)
class GameInfo:
    id: str
    player: str
    kind: GameKind
    deal: Deal
    race: str | None
    started_at: int


class Action(NamedTuple):
    """`remaining` is the least pours still needed afterwards. A hint keeps its advice in `src` and `dst`."""

    seq: int
    kind: ActionKind
    src: int | None
    dst: int | None
    remaining: int | None
    at: int

    @property
    def pour(self) -> Pour | None:
        return None if self.src is None or self.dst is None else (self.src, self.dst)

    @property
    def wins(self) -> bool:
        return self.remaining == 0


class Position(NamedTuple):
    board: Board
    remaining: int | None
    reached_by: Pour | None


class Departure(NamedTuple):
    """The first pour of a game that raised Fewest, and the board it was made on."""

    move: int
    board: Board
    pour: Pour


@dataclass(frozen=True)
class Finish:
    run: int
    moves: int
    pours: int
    hints: int
    time_ms: int
    at: int
    held: list[bool]
    departure: Departure | None


_SIGNATURES = {"undo": -1, "reset": -2, "hint": -3, "enter": -4}


def _signature(kind: ActionKind, tubes: Pour | None) -> int | None:
    """What was asked for, in two bytes: all that must be remembered of an action to know its repeat."""
    if kind != "pour" or tubes is None:
        return _SIGNATURES[kind]
    src, dst = tubes
    return src * 32 + dst if 0 <= src < 32 and 0 <= dst < 32 else None


class Game:
    __slots__ = ("_asked", "_departure", "hints", "info", "last", "line", "pours", "run", "run_started_at")

    def __init__(self, info: GameInfo, log: Iterable[Action] = ()) -> None:
        self.info = info
        self.line = [Position(parse_board(info.deal.tubes), info.deal.par, None)]
        self.run = self.pours = self.hints = 0
        self.run_started_at = info.started_at
        self.last: Action | None = None
        self._asked = array("h")
        self._departure: Departure | None = None
        for action in log:
            self.apply(action)

    @property
    def seq(self) -> int:
        return len(self._asked)

    @property
    def board(self) -> Board:
        return self.line[-1].board

    @property
    def remaining(self) -> int | None:
        return self.line[-1].remaining

    @property
    def moves(self) -> int:
        return len(self.line) - 1

    @property
    def fewest(self) -> int | None:
        remaining = self.line[-1].remaining
        return None if remaining is None else len(self.line) - 1 + remaining

    @property
    def won(self) -> bool:
        return self.line[-1].remaining == 0

    @property
    def status(self) -> Status:
        remaining = self.line[-1].remaining
        if remaining is not None:
            return "playing" if remaining else "won"
        return "dead_end" if legal_pours(self.board) else "dead_stop"

    @property
    def undos_to_life(self) -> int:
        return sum(position.remaining is None for position in self.line)

    @property
    def last_at(self) -> int:
        return self.info.started_at if self.last is None else self.last.at

    def elapsed_ms(self, now: int) -> int:
        # Another node's clock may be ahead of this one's, so time never runs back past the log.
        last_at = self.last_at
        return (last_at if now < last_at or self.line[-1].remaining == 0 else now) - self.run_started_at

    def is_repeat(self, seq: int, kind: ActionKind, tubes: Pour | None) -> bool:
        return 1 <= seq <= len(self._asked) and self._asked[seq - 1] == _signature(kind, tubes)

    def preview(self, seq: int, kind: ActionKind, tubes: Pour | None) -> Position:
        """Where an action would lead, or its refusal. After a pour, `remaining` is not yet known."""
        if seq != len(self._asked) + 1:
            raise RefusedError("stale_seq", f"The game is at step {self.seq}, so the next is {self.seq + 1}.")
        here = self.line[-1]
        if here.remaining == 0 and kind != "reset":
            raise RefusedError("game_over", "The board is sorted. Reset to play it again.")
        if seq > limits.ACTIONS_PER_GAME:
            raise RefusedError("forbidden", f"A game holds at most {limits.ACTIONS_PER_GAME:,} actions.")
        if tubes is not None:
            try:
                return Position(pour(here.board, *tubes), None, tubes)
            except IllegalPourError as error:
                raise RefusedError("illegal_pour", str(error)) from None
        if kind == "undo":
            if not self.moves:
                raise RefusedError("nothing_to_undo", "There is no pour to take back.")
            return self.line[-2]
        return self.line[-1 if kind == "hint" else 0]

    def apply(self, action: Action, board: Board | None = None) -> None:
        """`board` is where a pour leads, if that has been worked out already."""
        kind, tubes = action.kind, action.pour
        if kind == "pour":
            assert tubes is not None
            before = self.line[-1]
            if self._departure is None and pour_cost(before.remaining, action.remaining) != 0:
                self._departure = Departure(len(self.line), before.board, tubes)
            self.line.append(Position(board or pour(before.board, *tubes), action.remaining, tubes))
            self.pours += 1
        elif kind == "undo":
            self.line.pop()
        elif kind == "hint":
            self.hints += 1
        else:
            if self.won:
                self.run += 1
                self.pours = self.hints = 0
                self.run_started_at = action.at
            del self.line[1:]
        self._asked.append(_signature(kind, tubes) or 0)
        self.last = action

    def finish_by(self, winning: Action) -> Finish:
        """The run's figures, if `winning` is applied next."""
        remaining = [position.remaining for position in self.line] + [0]
        return Finish(
            run=self.run,
            moves=self.moves + 1,
            pours=self.pours + 1,
            hints=self.hints,
            time_ms=winning.at - self.run_started_at,
            at=winning.at,
            held=[pour_cost(before, after) == 0 for before, after in pairwise(remaining)],
            departure=self._departure,
        )


def pour_cost(before: int | None, after: int | None) -> int | None:
    """How much a pour raised Fewest, given the pours remaining around it; None if the board is dead after it."""
    return None if before is None or after is None else after + 1 - before
