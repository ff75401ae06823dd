"""A link or a code that is pasted into a dialog."""

from prism_cli.platform.errors import CommandError
from prism_cli.platform.links import Link, bare_link, link_in
from prism_cli.platform.session import Session
from prism_protocol.addresses import Address, AddressError, parse_address


def read_link(text: str, kind: str, session: Session) -> Link:
    """A pasted link, or a bare code of this kind."""
    try:
        if bare := bare_link(text, kind):
            return bare
        address = parse_address(text)
        ours = [each for each in (session.address, session.share_address) if _is_under(address, each)]
        link = link_in(text, ours[0].path if ours else "")
    except AddressError as error:
        raise CommandError(str(error)) from None
    if link is None:
        raise CommandError("That address does not lead to a race, an event, a game, a group or a player.")
    if address.shortened(link.depth) not in ours:
        raise CommandError(f"That link is for another server. Open it with: prism --server {text}")
    return link


def _is_under(page: Address, server: Address) -> bool:
    return f"{page.page_url}/".startswith(f"{server.page_url}/")
