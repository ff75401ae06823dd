"""What each viewer is shown of a game. Every `game` frame is built here, so the blind view has one gate."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from prism_protocol import Player, replies
from prism_server.logic import days
from prism_server.logic.game import Deal, Game
from prism_solver import format_board, sorted_tubes


class Sight(Enum):
    OWNER = auto()
    OPEN = auto()
    BLIND = auto()
    HIDDEN = auto()


class Viewer(NamedTuple):
    """A player's stake in one deal."""

    began_its_day: bool
    done_with_its_day: bool
    racing_on_it: bool


def can_still_rank(viewer: Viewer, day: str | None, now: int) -> bool:
    if day is None or viewer.done_with_its_day or now >= days.ranks_until(day):
        return False
    return viewer.began_its_day or day >= days.day_of(now)


def would_help(viewer: Viewer, deal: Deal, now: int) -> bool:
    """Whether seeing play on this deal would give the viewer an edge."""
    return viewer.racing_on_it or can_still_rank(viewer, deal.day, now)


def game_frame(game: Game, player: Player, sight: Sight, now: int, *, ranked: bool) -> replies.Game:
    info, deal, last, moves = game.info, game.info.deal, game.last, game.moves
    board, remaining, reached_by = game.line[-1]
    frame = replies.Game(
        game=info.id,
        seq=game.seq,
        player=player,
        kind=info.kind,
        size=deal.size,
        day=deal.day,
        tubes=None,
        par=deal.par,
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
    if remaining is None:
        frame.undos = game.undos_to_life
    if sight is Sight.OWNER or sight is Sight.OPEN:
        frame.tubes = format_board(board)
        if last is not None and last.kind == "pour":
            frame.last = reached_by
    return frame


def add_line(frame: replies.Game, game: Game) -> None:
    frame.deal = game.info.deal.tubes
    frame.line = [position.reached_by for position in game.line if position.reached_by is not None]


def hint_given(game: Game) -> replies.Hint | None:
    """The hint, while it is the game's last action."""
    if game.last is None or game.last.kind != "hint":
        return None
    if game.remaining is None:
        return replies.Hint(undos=game.undos_to_life)
    return replies.Hint(src=game.last.src, dst=game.last.dst, remaining=game.remaining)


@lru_cache(maxsize=256)
def colours_in(tubes: str) -> int:
    return (len(tubes) - tubes.count("/") - tubes.count("-")) // 4
