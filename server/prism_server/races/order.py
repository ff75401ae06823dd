"""Who leads a race, from the figures that even a blind view has."""

from collections.abc import Sequence

from prism_protocol.replies import Racer


def pours_to_go(moves: int, fewest: int | None, must_be_on: int | None) -> int | None:
    """None if they must first go back: from a dead end, or to the par that the race asks for."""
    return None if fewest is None or must_be_on not in (None, fewest) else fewest - moves


def running_order(racers: Sequence[Racer]) -> tuple[list[str], str | None]:
    """The players' ids, and that of whoever has won or is ahead of all the others."""
    order = sorted(racers, key=_position)
    is_led = len(order) > 1 and _position(order[0]) < _position(order[1])
    return [racer.player.id for racer in order], order[0].player.id if is_led else None


def _position(racer: Racer) -> tuple[bool, bool, bool, int]:
    """Finishers, then the others by the pours that they need, then those who resigned."""
    pours = None if racer.place or racer.resigned else racer.to_go
    return racer.resigned, racer.place is None, pours is None, racer.place or pours or 0
