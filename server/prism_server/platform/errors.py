"""Failures that are not the player's doing."""

from collections.abc import Iterator
from contextlib import contextmanager

from prism_protocol import Refusal, RefusedError


class OperatorError(Exception):
    """Something that whoever runs the server can mend. The message is one line and holds no secret."""


class BusyError(RefusedError):
    """A part of the server is behind or away. Nothing was applied, and trying again may work."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.code, refusal.template, refusal.reason)


@contextmanager
def unless_deleted() -> Iterator[None]:
    """Leave the block quietly if what it works on turns out to have been deleted."""
    try:
        yield
    except RefusedError as refusal:
        if refusal.code != "not_found":
            raise
