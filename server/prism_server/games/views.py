"""What each viewer is shown of a game. Every `game` frame is built here, so the blind view has one gate."""

from enum import Enum, auto
from functools import lru_cache

from prism_protocol import Player, replies
from prism_server.games.rules import Game
from prism_server.games.why import explain
from prism_solver import format_board, sorted_tubes


class Sight(Enum):
    """How much of a game a viewer may see. BLIND is its figures without its balls; HIDDEN is nothing."""

    OWNER = auto()
    OPEN = auto()
    BLIND = auto()
    HIDDEN = auto()


def game_frame(game: Game, player: Player, sight: Sight, now: int, *, ranked: bool) -> replies.Game:
    info, deal, last, moves = game.info, game.info.deal, game.last, game.moves
    board, remaining, reached_by = game.line.here
    sees_balls = sight is Sight.OWNER or sight is Sight.OPEN
    # Not all by keyword: with that many, CPython builds a dict for the call, which is a twentieth of a pour's cost.
    frame = replies.Game(
        info.id,
        game.seq,
        player,
        info.kind,
        deal.size,
        deal.day,
        format_board(board) if sees_balls else None,
        deal.par,
        moves=moves,
        pours=game.pours,
        hints=game.hints,
        fewest=None if remaining is None else moves + remaining,
        sorted=sorted_tubes(board),
        colours=colours_in(deal.tubes),
        status=game.status,
        ranked=ranked,
        race=info.race,
        run=game.run,
        elapsed_ms=game.elapsed_ms(now),
    )
    frame.head_start = game.head_start
    if info.race is not None or info.event is not None:
        frame.timed = True
    if info.event is not None:
        # The code would let a watcher in.
        if sight is Sight.OWNER:
            frame.event, frame.round = info.event, info.round
        else:
            frame.in_event = True
    if remaining is None:
        frame.undos = game.undos_to_sortable
    elif not remaining:
        frame.stars = game.stars
    if sees_balls and last is not None and last.kind == "pour":
        frame.last = reached_by
    if sight is not Sight.OWNER:
        add_trail(frame, game)
    elif info.traits.for_learning and (mistake := game.last_mistake):
        frame.why, frame.why_values = explain(*mistake)
    return frame


def add_trail(frame: replies.Game, game: Game) -> None:
    trail = game.trail
    if len(trail.graph) > 1:
        frame.graph, frame.mistakes, frame.recoveries = trail.graph.copy(), trail.mistakes, trail.recoveries


def add_line(frame: replies.Game, game: Game) -> None:
    frame.deal = game.info.deal.tubes
    frame.line = game.line.pours()


def hint_given(game: Game) -> replies.Hint | None:
    """The hint, while it is the game's last action."""
    if game.last is None or game.last.kind != "hint":
        return None
    if game.remaining is None:
        return replies.Hint(undos=game.undos_to_sortable)
    return replies.Hint(src=game.last.src, dst=game.last.dst, remaining=game.remaining)


@lru_cache(maxsize=256)
def colours_in(tubes: str) -> int:
    return (len(tubes) - tubes.count("/") - tubes.count("-")) // 4
