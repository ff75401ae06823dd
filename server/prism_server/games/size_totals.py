"""A player's totals for each size of board."""

import hashlib
from bisect import bisect_left
from collections.abc import Sequence

from msgspec import Struct, field

from prism_protocol import replies
from prism_protocol.fields import Size
from prism_server.games import totals
from prism_server.games.mode import Win
from prism_server.platform.database.engine import Row
from prism_server.platform.database.transaction import Tx
from prism_solver import SIZES

NAME = "sizes"
_DIGEST_BYTES = 8


class _Times(Struct, array_like=True):
    count: int = 0
    best_ms: int = 0
    sum_ms: int = 0

    def add(self, time_ms: int) -> None:
        self.best_ms = min(self.best_ms, time_ms) if self.count else time_ms
        self.count += 1
        self.sum_ms += time_ms


class _OfSize(Struct, array_like=True):
    best_over_par: int
    on_par: int = 0
    runs: _Times = field(default_factory=_Times)
    first_looks: _Times = field(default_factory=_Times)
    # A board counts once. So this has a digest of each, in order, whose last byte says if it has been sorted on par.
    boards: bytearray = field(default_factory=bytearray)

    def add_board(self, tubes: str, *, on_par: bool) -> None:
        boards, digest = self.boards, hashlib.blake2b(tubes.encode(), digest_size=_DIGEST_BYTES - 1).digest()
        starts = range(0, len(boards), _DIGEST_BYTES)
        start = (
            bisect_left(starts, bytearray(digest), key=lambda each: boards[each : each + _DIGEST_BYTES]) * _DIGEST_BYTES
        )
        if not boards.startswith(digest, start):
            boards[start:start] = digest + b"\0"
        if on_par and not boards[start + len(digest)]:
            boards[start + len(digest)] = 1
            self.on_par += 1

    def shown(self, size: Size) -> replies.SizeStats:
        times = self.first_looks if self.first_looks.count else self.runs
        figures = self.on_par, self.best_over_par, times.best_ms, times.sum_ms // times.count
        return replies.SizeStats(size, len(self.boards) // _DIGEST_BYTES, *figures, untimed=times is self.runs)


class SizeTotals(Struct, array_like=True):
    """Of the rows of `store.sized_runs`. The times are of unseen boards, unless there are none."""

    sizes: dict[Size, _OfSize] = {}

    def add(self, row: Row) -> None:
        _, size, tubes, over_par, hints, time_ms, is_first_look = row
        if size is None:
            return
        of_size = self.sizes.get(size) or self.sizes.setdefault(size, _OfSize(over_par))
        of_size.best_over_par = min(of_size.best_over_par, over_par)
        of_size.add_board(tubes, on_par=not (over_par or hints))
        of_size.runs.add(time_ms)
        if is_first_look:
            of_size.first_looks.add(time_ms)

    def shown(self) -> list[replies.SizeStats]:
        return [self.sizes[size].shown(size) for size in sorted(self.sizes, key=SIZES.__getitem__)]


async def outdate(tx: Tx, wins: Sequence[Win]) -> None:
    if sized := [win for win in wins if win.info.deal.size is not None]:
        await totals.outdate(tx, NAME, [(win.info.player, win.info.id) for win in sized], sized[0].finish.at)
