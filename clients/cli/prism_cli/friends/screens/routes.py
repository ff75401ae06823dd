"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.client import Client, RefusedError
from prism_cli.friends import circle
from prism_cli.friends import destinations as to
from prism_cli.friends.screens.adding import add_friend, lobby_notes
from prism_cli.friends.screens.duel import DuelPage
from prism_cli.friends.screens.friends import FriendsPage
from prism_cli.friends.screens.link import LinkPage
from prism_cli.games.screens.routes import GAME_PAGES
from prism_cli.platform.screens.invitation import accepts
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_cli.races import destinations as to_races
from prism_cli.races.screens.lobby import LOBBY_NOTES, LobbyPage
from prism_protocol.replies import Game


@page_for.register
async def _friends(wanted: to.Friends, app: App[None], host: PageHost) -> Page | None:
    circle.check_not_local(host.session)
    return FriendsPage()


@page_for.register
async def _add(wanted: to.AddFriend, app: App[None], host: PageHost) -> Page | None:
    client = host.session.client
    player = await circle.find_player(client, wanted.player)
    await client.friends()
    if player.id == client.player.id:
        return LinkPage()
    if circle.can_add(client, player):
        note = f"Add {player.name} as a friend, to race each other and keep the score."
        if not await accepts(app, host, "Friends", note, "Add them"):
            return None
        await add_friend(app, host, player)
    return FriendsPage()


@page_for.register
async def _race(wanted: to.RaceFriend, app: App[None], host: PageHost) -> Page | None:
    circle.check_not_local(host.session)
    friend = await circle.find_friend(host.session.client, wanted.player)
    if isinstance(page := await page_for(circle.FRESH_LOBBY, app, host), LobbyPage):
        try:
            await host.session.client.invite(friend.player.id, page.race.race)
        except RefusedError as refusal:  # The seat is taken by now, so its page must open.
            host.warn(str(refusal))
    return page


@page_for.register
async def _duel(wanted: to_races.Duel, app: App[None], host: PageHost) -> Page | None:
    return await page_for(await circle.my_turn(host.session, wanted), app, host)


def _page_if_duel(client: Client, game: Game) -> Page | None:
    return DuelPage(game) if game.kind == "duel" else None


GAME_PAGES.append(_page_if_duel)
LOBBY_NOTES.append(lobby_notes)
