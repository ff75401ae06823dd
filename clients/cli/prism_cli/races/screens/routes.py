"""From its destinations to the screens that show them."""

from urllib.parse import quote

from textual.app import App

from prism_cli.client import Client, RefusedError
from prism_cli.games.screens.routes import GAME_PAGES
from prism_cli.platform.links import destination_at
from prism_cli.platform.screens.dialogs import choose, confirm
from prism_cli.platform.screens.invitation import accepts
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_cli.races import destinations as to
from prism_cli.races import seating
from prism_cli.races import words as race_words
from prism_cli.races.screens.ladder import LadderPage
from prism_cli.races.screens.lobby import LobbyPage
from prism_cli.races.screens.queue import QueuePage
from prism_cli.races.screens.race import RacePage
from prism_protocol.replies import Game


async def agrees_to_race(app: App[None], host: PageHost, wanted: to.Racing) -> bool:
    invitation, costs = await seating.preview(host.session.client, wanted)
    note = "\n\n".join([invitation, *costs] if invitation else costs)
    notices = host.session.client.latest_notices
    is_answer = (
        isinstance(wanted, to.JoinRace) and notices and any(each.race == wanted.race for each in notices.notices)
    )
    # A race can show the board and start its clock at once, so a link alone must not begin it.
    if invitation and isinstance(wanted, to.GhostRace):
        ghost = await host.session.client.challenge(wanted.game, run=wanted.run)
        return await accepts(app, host, "Duel" if ghost.duel else "Challenge", note, "Race", by=ghost.player)
    if invitation and isinstance(wanted, to.Invitation):
        return await accepts(app, host, "Invitation", note, "Race")
    if invitation and isinstance(wanted, to.BotInvitation):
        return bool(await choose(app, "Bot", {"Race": True, "Not now": False}, note))
    if costs:
        return await confirm(app, race_words.ALL_THE_SAME, note)
    if invitation and not is_answer:
        app.notify(invitation, markup=False)
    return True


@page_for.register
async def _ladder(wanted: to.Bots, app: App[None], host: PageHost) -> Page | None:
    return LadderPage()


@page_for.register
async def _queue(wanted: to.QuickMatch, app: App[None], host: PageHost) -> Page | None:
    return QueuePage(wanted) if await agrees_to_race(app, host, wanted) else None


@page_for.register
async def _seat(wanted: to.Seat, app: App[None], host: PageHost) -> Page | None:
    if not await agrees_to_race(app, host, wanted):
        return None
    try:
        return LobbyPage(await seating.take_seat(host.session.client, wanted))
    except RefusedError as refusal:
        if not (isinstance(wanted, to.JoinRace) and seating.can_only_be_watched(refusal)):
            raise
        host.warn(race_words.watching_instead(refusal))
        return await page_for(destination_at(f"/watch/{quote(wanted.race)}"), app, host)


def _page_if_racing(client: Client, game: Game) -> Page | None:
    return RacePage(game, game.race) if game.race is not None and game.race == client.seat else None


GAME_PAGES.append(_page_if_racing)
