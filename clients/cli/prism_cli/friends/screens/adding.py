"""Adding a friend, and inviting one to a lobby."""

from rich.text import Text
from textual.app import App

from prism_cli.client import Client
from prism_cli.friends import circle
from prism_cli.friends import words as friend_words
from prism_cli.platform import words
from prism_cli.platform.screens.dialogs import choose
from prism_cli.platform.screens.invitation import offer_name
from prism_cli.platform.screens.page import PageHost
from prism_cli.platform.screens.palette import MUTED, WARN
from prism_protocol import Player
from prism_protocol.replies import Race

_INVITATIONS_SHOWN = 3


async def add_friend(app: App[None], host: PageHost, player: Player) -> None:
    host.session.check_online()
    await offer_name(app, host)
    await host.session.client.friend_add(player.id)


def can_invite(client: Client, race: Race) -> bool:
    return circle.has_room(race) and bool(circle.not_seated(client, race))


async def invite_friend(app: App[None], host: PageHost, race: Race) -> None:
    client = host.session.client
    friends = sorted(circle.not_seated(client, race), key=lambda friend: not friend.online)
    choices = {words.named(each.player, "online" if each.online else None): each.player for each in friends}
    if player := await choose(app, "Invite whom?", choices):
        host.session.check_online()
        await client.invite(player.id, race.race)


def lobby_notes(client: Client, race: Race) -> list[Text]:
    invitations = [Text(line, WARN) for line in friend_words.invitations(client, race)[:_INVITATIONS_SHOWN]]
    has_more = can_invite(client, race) and len(circle.not_seated(client, race)) > len(circle.invited_to(client, race))
    return invitations + [Text("Press + to invite a friend.", MUTED)] * has_more
