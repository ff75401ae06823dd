"""Consecutive actions as one value, of about three bytes for each. It is stored, so the layout cannot change.

Each action begins with a number: twice the milliseconds since the one before, plus one if it is unusual. The usual
action is a pour that lowers Fewest by one, and has one more byte, with its two tubes. Any other has four numbers:
its kind, and `src`, `dst` and `remaining`, each plus one, or 0 for none.
"""

from collections.abc import Iterator, Sequence

from prism_protocol.fields import ActionKind
from prism_server.games.rules import Action

_KINDS: tuple[ActionKind, ...] = "pour", "undo", "reset", "hint", "enter", "end"
_TUBES = 16
# A pause is kept modulo this, since early releases could log one below zero when the clock was set back.
_PAUSES = 1 << 64


def pack(actions: Sequence[Action]) -> bytes:
    """The last one's `seq` and `at` are left out, to be stored beside it."""
    packed, last_at, last_remaining = bytearray(), actions[0].at, None
    for _, kind, src, dst, remaining, at in actions:
        pause = (at - last_at) % _PAUSES
        is_best_pour = kind == "pour" and remaining is not None and remaining + 1 == last_remaining
        if is_best_pour and src is not None and dst is not None and max(src, dst) < _TUBES:
            _write(packed, 2 * pause)
            packed.append(src * _TUBES + dst)
        else:
            _write(packed, 2 * pause + 1)
            packed.append(_KINDS.index(kind))
            for number in (src, dst, remaining):
                _write(packed, 0 if number is None else number + 1)
        last_at, last_remaining = at, remaining
    return bytes(packed)


def unpack(packed: bytes, last_seq: int, last_at: int) -> list[Action]:
    stream, elapsed = iter(packed), 0
    found: list[tuple[ActionKind, int | None, int | None, int | None, int]] = []
    remaining: int | None = None
    for byte in stream:
        pause, is_unusual = divmod(_read(byte, stream), 2)
        elapsed += pause if pause < _PAUSES // 2 else pause - _PAUSES
        if is_unusual:
            kind = _KINDS[next(stream)]
            src, dst, remaining = (n - 1 if (n := _read(next(stream), stream)) else None for _ in range(3))
        else:
            assert remaining is not None
            kind, (src, dst), remaining = "pour", divmod(next(stream), _TUBES), remaining - 1
        found.append((kind, src, dst, remaining, elapsed))
    first_at = last_at - elapsed
    return [
        Action(seq, kind, src, dst, remaining, first_at + since_first)
        for seq, (kind, src, dst, remaining, since_first) in enumerate(found, last_seq - len(found) + 1)
    ]


def _write(packed: bytearray, number: int) -> None:
    """Seven bits to a byte, the lowest first. A byte's top bit says that more follow."""
    while number > 127:
        packed.append(number & 127 | 128)
        number >>= 7
    packed.append(number)


def _read(byte: int, rest: Iterator[int]) -> int:
    return byte if byte < 128 else byte - 128 + (_read(next(rest), rest) << 7)
