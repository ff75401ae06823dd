"""A game is a deal and a numbered log of actions; everything else about it is worked out here."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, Protocol

from prism_protocol import Player, Refusal, replies
from prism_protocol.fields import ActionKind, GameKind, Mark, Size, Status
from prism_server.games import limits
from prism_server.games.kinds import Traits, traits_of
from prism_server.games.line import Line, Position
from prism_server.games.timing import Inhuman, automation_reason
from prism_server.games.trail import Trail
from prism_server.players.rules import deleted_player
from prism_solver import CAPACITY, Board, IllegalPourError, Pour, is_same_deal, legal_pours, parse_board, pour
from prism_solver.mistakes import pour_cost


class Deal(NamedTuple):
    """A board with its proven par. `size` is None if a player supplied it, `day` unless it is a daily's."""

    tubes: str
    par: int
    size: Size | None
    day: str | None = None


@dataclass(slots=True)
class GameInfo:
    """What is fixed when a game begins, and the last race and the last event's round that it was played in."""

    id: str
    player: str
    kind: GameKind
    deal: Deal
    race: str | None
    started_at: int
    event: str | None = None
    round: int | None = None
    # How many of its first actions are pours that were made for the player, in trying again.
    head_start: int = 0
    # Its actions are timed by `Node.steady_now` of this, so that setting the clock does not change its time.
    clock_steps: int = 0

    @property
    def is_under_nickname(self) -> bool:
        """If so, nothing that others get may link it to its account. A daily is the account's, wherever it is dealt."""
        return self.kind == "event"

    @property
    def traits(self) -> Traits:
        return traits_of(self.kind)

    @property
    def is_on_our_board(self) -> bool:
        """False if a player may have supplied the deal."""
        return self.deal.size is not None or self.traits.deals_own_boards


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


class Departure(NamedTuple):
    """The first pour of a game that raised Fewest, and the board it was made on."""

    move: int
    board: Board
    pour: Pour


@dataclass(frozen=True)
class Finish:
    """The figures of a won run. `was_best` says of each pour on the line whether it kept Fewest.

    `mistakes_at` has the place on the line, from 0, of every pour that did not, even if it was undone.
    """

    run: int
    moves: int
    pours: int
    hints: int
    time_ms: int
    at: int
    was_best: list[bool]
    mistakes_at: list[int]
    departure: Departure | None
    inhuman: Inhuman | None
    # A run that has one is in no streak, calendar or record.
    head_start: int


class Label(Protocol):
    """What a mode adds to each frame of a game. Two that say the same are equal."""

    def add_to(self, frame: replies.Game) -> None: ...


class TimeLimit(Protocol):
    """A mode's clock on a game, which the game's own log may move. Two that say the same are equal."""

    @property
    def next_game(self) -> str | None:
        """The game on which its player has gone on."""

    def is_up(self, game: "Game", now: int) -> bool: ...

    def add_to(self, frame: replies.Game | replies.LiveGame, game: "Game") -> None: ...


@dataclass(slots=True)
class Header:
    """What is shown of a game that its log does not tell."""

    info: GameInfo
    player: Player
    private: bool = False
    is_finished: bool = False
    mark: Mark | None = None
    # If its first run is for a leaderboard: until when a finish counts, and whether one stands there.
    ranks_until: int | None = None
    has_result: bool = False
    # On a daily's board: why the game is not ranked, if that is not for its log or the time to say.
    unranked: str | None = None
    # The length of the stored log when this was read.
    last_seq: int = field(default=0, compare=False)
    # The player as their event shows them.
    entrant: Player | None = None
    labels: tuple[Label, ...] = ()
    time_limit: TimeLimit | None = None

    @property
    def shown_to_others(self) -> Player:
        return self.entrant or deleted_player("player") if self.info.is_under_nickname else self.player


# A whole day's games begin on one board.
_dealt_board = lru_cache(maxsize=16)(parse_board)
_SIGNATURES = {"undo": -1, "reset": -2, "hint": -3, "enter": -4, "end": -5}


def _signature(kind: ActionKind, tubes: Pour | None) -> int | None:
    """An action's kind and tubes in two bytes, which is enough to recognise it when it is sent again."""
    if kind != "pour" or tubes is None:
        return _SIGNATURES[kind]
    src, dst = tubes
    return src * 32 + dst if 0 <= src < 32 and 0 <= dst < 32 else None


class Game:
    """The state that a deal and its log lead to."""

    __slots__ = (
        "_mistakes_at",
        "_pauses_ms",
        "_signatures",
        "departure",
        "head_start",
        "hints",
        "info",
        "last",
        "line",
        "pours",
        "run",
        "run_started_at",
        "trail",
    )

    def __init__(self, info: GameInfo, log: Iterable[Action] = ()) -> None:
        self.info = info
        self.line = Line(_dealt_board(info.deal.tubes), info.deal.par)
        self.run = self.pours = self.hints = 0
        # How many of the pours that were made for the player have stood ever since.
        self.head_start = info.head_start
        self.run_started_at = info.started_at
        self.last: Action | None = None
        self.trail = Trail(info.deal.par)
        self._signatures = array("h")
        self._pauses_ms = array("f")
        self._mistakes_at = array("h")
        self.departure: Departure | None = None
        for action in log:
            self.apply(action)

    @property
    def seq(self) -> int:
        return len(self._signatures)

    @property
    def board(self) -> Board:
        return self.line.here.board

    @property
    def remaining(self) -> int | None:
        return self.line.here.remaining

    @property
    def last_remaining(self) -> int:
        """On a dead board, that of the last live one."""
        if (remaining := self.line.here.remaining) is not None:
            return remaining
        return next(each for each in reversed(self.line.all_remaining()) if each is not None)

    @property
    def moves(self) -> int:
        return self.line.moves

    @property
    def fewest(self) -> int | None:
        remaining = self.line.here.remaining
        return None if remaining is None else self.line.moves + remaining

    @property
    def won(self) -> bool:
        return self.line.here.remaining == 0

    @property
    def timed_out(self) -> bool:
        """Whether its mode has closed its log."""
        return self.last is not None and self.last.kind == "end"

    @property
    def is_over(self) -> bool:
        return self.won or self.timed_out

    @property
    def mistakes(self) -> int:
        """The run's pours that raised Fewest or killed the board, undone or not."""
        return len(self._mistakes_at)

    @property
    def stars(self) -> int:
        """Of a run that is won."""
        return stars_of(self.info.deal.par, self.moves, self.pours, self.hints, self.head_start)

    @property
    def status(self) -> Status:
        remaining = self.line.here.remaining
        if remaining is not None:
            return "playing" if remaining else "won"
        return "dead_end" if legal_pours(self.board) else "dead_stop"

    @property
    def undos_to_sortable(self) -> int:
        return self.line.all_remaining().count(None)

    @property
    def last_at(self) -> int:
        return self.info.started_at if self.last is None else self.last.at

    @property
    def last_mistake(self) -> tuple[Board, Pour, int] | None:
        """The last action, with the board and the pours left before it, if that was a pour that cost something."""
        # This spares most pours a look at the board before. The mistake at that place may have been undone, though.
        if self.last is None or self.last.kind != "pour" or self._mistakes_at[-1:].tolist() != [self.moves - 1]:
            return None
        before, tubes = self.line.previous(), self.last.pour
        left = before.remaining
        return (before.board, tubes, left) if tubes and left and is_mistake(left, self.remaining) else None

    def elapsed_ms(self, now: int) -> int:
        # Another node's clock may be ahead of this one's, so time never runs back past the log.
        last_at = self.last_at
        return (last_at if now < last_at or self.is_over else now) - self.run_started_at

    def is_repeat(self, seq: int, kind: ActionKind, tubes: Pour | None) -> bool:
        return 1 <= seq <= len(self._signatures) and self._signatures[seq - 1] == _signature(kind, tubes)

    def preview(self, seq: int, kind: ActionKind, tubes: Pour | None) -> Position:
        """Where an action would lead, or its refusal. After a pour, `remaining` is not yet known."""
        if self.timed_out:
            raise Refusal.TIME_UP.error()
        if seq != len(self._signatures) + 1:
            raise Refusal.WRONG_SEQ.error(seq=self.seq, next=self.seq + 1)
        here = self.line.here
        if here.remaining == 0 and self.info.traits.played_once:
            raise Refusal.PLAYED_ONCE.error()
        if here.remaining == 0 and kind != "reset":
            raise Refusal.GAME_WON.error()
        if seq > limits.ACTIONS_PER_GAME:
            raise Refusal.TOO_MANY_ACTIONS.error(most=limits.ACTIONS_PER_GAME)
        if tubes is not None:
            return Position(checked_pour(here.board, tubes), None, tubes)
        if kind == "undo":
            if not self.moves:
                raise Refusal.NOTHING_TO_UNDO.error()
            return self.line.previous()
        return here if kind == "hint" else self.line.start

    def apply(self, action: Action, board: Board | None = None) -> None:
        """`board` is where a pour leads, if that has been worked out already."""
        kind, tubes = action.kind, action.pour
        self._pauses_ms.append(action.at - self.last_at)
        if kind == "pour":
            assert tubes is not None
            before = self.line.here
            if is_mistake(before.remaining, action.remaining):
                self._mistakes_at.append(self.moves)
                self.departure = self.departure or Departure(self.moves + 1, before.board, tubes)
            self.line.add(tubes, board or pour(before.board, *tubes), action.remaining)
            self.pours += 1
            self.trail.add(self.fewest)
        elif kind == "undo":
            self.line.undo()
            # A pour that was made for the player is not one of theirs to take back.
            if self.head_start > self.moves:
                self.head_start, self.pours = self.moves, self.pours - 1
            self.trail.add(self.fewest)
        elif kind == "hint":
            # On a dead board it only repeats the way back, which every frame gives.
            self.hints += action.remaining is not None
        elif kind != "end":
            if self.won or kind == "enter":
                self.trail = Trail(self.info.deal.par)
            else:
                self.trail.add_reset(self.info.deal.par)
            self.pours -= self.head_start
            if self.won or self.info.traits.retried:
                self.pours = self.hints = 0
            if self.won:
                self.run += 1
                self.run_started_at = action.at
                del self._pauses_ms[:], self._mistakes_at[:]
            self.line.reset()
            self.head_start = 0
        self._signatures.append(_signature(kind, tubes) or 0)
        self.last = action

    def finish_by(self, winning: Action) -> Finish:
        """The run's figures, if `winning` is applied next."""
        remaining = [*self.line.all_remaining(), 0]
        return Finish(
            run=self.run,
            moves=self.moves + 1,
            pours=self.pours + 1,
            hints=self.hints,
            time_ms=winning.at - self.run_started_at,
            at=winning.at,
            was_best=[pour_cost(before, after) == 0 for before, after in pairwise(remaining)],
            mistakes_at=list(self._mistakes_at),
            departure=self.departure,
            inhuman=automation_reason(self.pours + 1, [*self._pauses_ms, winning.at - self.last_at]),
            head_start=self.head_start,
        )


def stars_of(par: int, moves: int, pours: int, hints: int, head_start: int) -> int:
    """One for sorting it, two on par, and three if there was also no help and no pour was taken back."""
    return 1 if moves > par else 2 if pours > moves or hints or head_start else 3


def mark_of(*, bot: bool, held: bool) -> Mark | None:
    return "bot" if bot else "held" if held else None


def why_unranked(header: Header, game: Game, now: int) -> str | None:
    """None if the game is ranked, or is on a board that has no leaderboard."""
    if header.ranks_until is None:
        return header.unranked and ("practice" if game.head_start else header.unranked)
    if game.run:
        return "removed" if header.mark == "removed" else "replay"
    counts = header.has_result if game.won else now < header.ranks_until
    return None if counts else header.unranked or "late"


def is_copy(one: str, other: str) -> bool:
    """Whether two deals are the same puzzle. Sorted tubes take no part in a solution, so adding some hides nothing."""
    boards = [tuple(tube for tube in parse_board(tubes) if tube != tube[:1] * CAPACITY) for tubes in (one, other)]
    return is_same_deal(*boards)


def is_mistake(before: int | None, after: int | None) -> bool:
    """Whether a pour raised Fewest or killed the board, given the pours remaining around it."""
    return before is not None and after != before - 1


def checked_pour(board: Board, tubes: Pour) -> Board:
    """As `pour`, but an illegal one is a refusal."""
    try:
        return pour(board, *tubes)
    except IllegalPourError as error:
        raise Refusal[error.reason.upper()].error(**error.params) from None
