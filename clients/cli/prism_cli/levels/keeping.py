"""Whether a player who has finished a chapter should be offered a way to keep their stars."""

from prism_cli.platform.session import Session


async def needs_key(session: Session) -> bool:
    """A key is no use for a game that lives on this computer alone."""
    return not session.is_local and not (await session.client.account()).recoverable
