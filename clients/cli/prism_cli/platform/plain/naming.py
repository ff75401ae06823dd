"""Asking for a name of one's own."""

from collections.abc import AsyncIterator

from prism_cli.client import RefusedError
from prism_cli.platform.plain.console import is_typed, say
from prism_cli.platform.session import Session


async def offer_name(session: Session, lines: AsyncIterator[str]) -> None:
    """Only to a person whose name is still a made-up one."""
    while session.has_made_up_name and is_typed():
        present = session.client.player.name
        say(f"Your friends will see you as {present}. Type your own name, or press Enter to keep that.")
        try:
            await session.rename(await anext(lines, "") or present)
        except RefusedError as refusal:
            say(f"! {refusal}")
