"""What a session needs of whatever keeps a player's actions until the server has answered them."""

from collections.abc import Callable
from typing import Protocol, Self

from prism_cli.client import Client


class Unsent(Protocol):
    """`server` is the name under which a profile knows the server."""

    # Called whenever the server has answered.
    on_answer: Callable[[], None]

    @classmethod
    def of(cls, client: Client, server: str, *, waits_out_busy: bool) -> Self: ...

    @staticmethod
    def note_of_kept(server: str, token: str) -> str | None:
        """What waits on disk for a server that cannot be reached."""

    async def send_kept(self) -> list[str]:
        """Send what an earlier command left, and give what the player should be told."""

    def unsaved_note(self) -> str | None: ...

    def parting_note(self) -> str | None: ...

    async def forget(self) -> None: ...

    async def stop(self) -> None: ...
