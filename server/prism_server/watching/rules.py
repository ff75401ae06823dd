"""What is live, and what is worth watching."""

import heapq
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

from prism_server.games.rules import Game
from prism_server.races.rules import Race
from prism_server.watching import limits

T = TypeVar("T")

LIVE_FOR_MS = 120_000
# With no action for this long a board is idle, and TV leaves it for one that is not.
IDLE_AFTER_MS = 15_000
# With none to turn to, TV waits this long for a player who may only be thinking.
TV_WAITS_MS = 45_000
_SHOW_END_MS = 3_000
SHOW_RESULT_MS = 6_000
# More than all else that makes a game interesting.
_IDLE_PENALTY = 1_000


class Candidate(NamedTuple, Generic[T]):
    """A game that may be listed. They sort by interest, and then oldest first, whatever order they were found in."""

    negated_interest: float
    id: str
    is_daily: bool
    game: T


def is_live(game: Game, now: int, within_ms: int = LIVE_FOR_MS) -> bool:
    return not game.is_over and now - game.last_at < within_ms


def is_just_over(game: Game, now: int) -> bool:
    return game.is_over and now - game.last_at < _SHOW_END_MS


def has_just_ended(race: Race, now: int) -> bool:
    return race.state == "finished" and abs(now - (race.ends_at or 0)) < SHOW_RESULT_MS


def interest(
    contest: bool, colours: int, par: int, moves: int, fewest: int | None, watchers: int, *, idle: bool
) -> float:
    """Contests and crowds first; then big boards that are being played well and are under way. Idle ones last."""
    on_course = 0 if fewest is None else 6 / (1 + fewest - par)
    crowd = 2 * watchers.bit_length()
    return 10 * contest + crowd + colours + on_course + min(moves, 3) - _IDLE_PENALTY * idle


def most_interesting(candidates: Sequence[Candidate[T]]) -> list[Candidate[T]]:
    """Dailies are blind to many viewers, so they may not crowd out every other game."""
    dailies = heapq.nsmallest(limits.LIVE_ROWS, (each for each in candidates if each.is_daily))
    others = heapq.nsmallest(limits.LIVE_ROWS, (each for each in candidates if not each.is_daily))
    return sorted(dailies + others)
