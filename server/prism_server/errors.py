"""Failures that are not the player's doing."""

from prism_protocol import RefusedError


class OperatorError(Exception):
    """Something that whoever runs the server can mend. The message is one line and holds no secret."""


class BusyError(RefusedError):
    """A part of the server is behind or away. Nothing was applied, and trying again may work."""

    def __init__(self, part: str) -> None:
        super().__init__("busy", f"The server's {part} is busy. Try again in a moment.")
