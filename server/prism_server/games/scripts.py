"""Scripts: logs whose times count from 0, played back by ghosts, bots and TV."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, count, pairwise

from prism_server.games.rules import Action


def script_of(log: Sequence[Action], pauses: Iterable[int]) -> list[Action]:
    """A game's first run, with these pauses before its actions."""
    return [Action(seq, *action[1:-1], at) for seq, action, at in zip(count(1), _shown(log), accumulate(pauses))]


def from_run(log: Sequence[Action], started_at: int, run: int) -> tuple[Sequence[Action], int]:
    """The log as if it began with a later run, and when that did. The run must exist."""
    if not run:
        return log, started_at
    reset = [index + 1 for index, action in enumerate(log) if action.wins][run - 1]
    return log[reset + 1 :], log[reset].at


def pauses_of(log: Sequence[Action], started_at: int) -> list[int]:
    """Those of the game's own pace."""
    return [later - earlier for earlier, later in pairwise([started_at, *(action.at for action in _shown(log))])]


def cut_to(longest_ms: int, pauses: Iterable[int]) -> list[int]:
    return [pause if pause < longest_ms else longest_ms for pause in pauses]


def _shown(log: Iterable[Action]) -> Iterator[Action]:
    """Up to the first win. Hints are left out: they would show as moves that never came."""
    for action in log:
        if action.kind != "hint":
            yield action
            if action.remaining == 0:
                return
