"""A player's entries on all the leaderboards of one week, as one value. It is stored, so the layout cannot change."""

import zlib
from collections.abc import Mapping
from functools import lru_cache

from prism_server.platform import days

# Raw deflate, with a window of 4 KiB.
_WINDOW_BITS = -12
# Stands for the player's id, with which each entry ends.
_PLAYER = "\t"


@lru_cache(maxsize=64)
def week_of(leaderboard: str) -> str:
    """Its Monday. Empty for a leaderboard of all time, which is never packed."""
    day = leaderboard.partition(":")[2]
    return day and days.monday_of(day)


def pack(player: str, week: str, entries: Mapping[str, str]) -> bytes:
    text = "".join(f"{name} {entry.replace(player, _PLAYER)}\n" for name, entry in sorted(entries.items()))
    packer = zlib.compressobj(zlib.Z_BEST_COMPRESSION, wbits=_WINDOW_BITS, memLevel=4, zdict=_likely_text(week))
    return packer.compress(text.encode()) + packer.flush()


def unpack(player: str, week: str, packed: bytes) -> dict[str, str]:
    return dict(line.split(" ", 1) for line in _text(week, packed).replace(_PLAYER, player).splitlines())


def entry_on(leaderboard: str, player: str, packed: bytes) -> str:
    """Empty if they have none. It is quicker than unpacking them all."""
    rest = ("\n" + _text(week_of(leaderboard), packed)).partition(f"\n{leaderboard} ")[2]
    return rest.partition("\n")[0].replace(_PLAYER, player)


def _text(week: str, packed: bytes) -> str:
    return zlib.decompressobj(_WINDOW_BITS, zdict=_likely_text(week)).decompress(packed).decode()


@lru_cache(maxsize=64)
def _likely_text(week: str) -> bytes:
    """What deflate may refer to, so that the names of leaderboards cost next to nothing."""
    starts = "rush:{} 999", "week:{} 0 0 0000", "streak:{} 999", "day:{} 0 000"
    dates = [days.shift(week, later) for later in range(7)]
    return "".join(f" {_PLAYER}\n{start.format(day)}" for start in starts for day in dates).encode()
