"""From a destination to the screen that shows it."""

from textual.app import App

from prism_cli import destinations as to
from prism_cli import leagues, operations, seating
from prism_cli.client import Client, RefusedError
from prism_cli.tui.events import routes as event_routes
from prism_cli.tui.screens.drills import DrillPage
from prism_cli.tui.screens.game import GamePage
from prism_cli.tui.screens.invitations import agrees_to_join, agrees_to_race
from prism_cli.tui.screens.league import LeaguePage
from prism_cli.tui.screens.lobby import LobbyPage
from prism_cli.tui.screens.page import Page, PageHost
from prism_cli.tui.screens.player import PlayerPage
from prism_cli.tui.screens.queue import QueuePage
from prism_cli.tui.screens.record import HistoryPage, StatsPage
from prism_cli.tui.screens.review import ReviewPage
from prism_cli.tui.screens.top import TopPage
from prism_cli.tui.screens.watching import LivePage, WatchPage
from prism_protocol.replies import Game


async def page_for(app: App[None], host: PageHost, wanted: to.Destination) -> Page | None:
    session, client = host.session, host.session.client
    game = None if client.connected else _held_game(host, wanted)
    if game is None:
        session.check_online()
    if isinstance(wanted, to.AboutEvents):
        return await event_routes.page_for(app, host, wanted)
    match wanted:
        case to.Home():
            return None
        case to.Drills(why):
            return DrillPage(wanted, await client.drill(why=why))
        case to.Play() | to.Resume() | to.TryAgain():
            game = game or await operations.open_game(client, wanted)
            if isinstance(wanted, to.Play) and wanted.remarks:
                app.notify("\n".join(wanted.remarks), markup=False)
            return GamePage(game, game.race if game.race == client.seat else None)
        case to.QuickMatch():
            return QueuePage(wanted) if await agrees_to_race(app, host, wanted) else None
        case to.HostRace() | to.JoinRace() | to.BotRace() | to.GhostRace() | to.Rematch():
            return await _seat(host, wanted) if await agrees_to_race(app, host, wanted) else None
        case to.Watch():
            return WatchPage(wanted)
        case to.Live():
            return LivePage()
        case to.Top():
            return TopPage(wanted)
        case to.Stats():
            return StatsPage(await client.stats())
        case to.Player(player):
            return PlayerPage(await operations.read_profile(client, player))
        case to.History():
            return HistoryPage()
        case to.Review(try_again=int(number)):
            review = await operations.read_review(client, wanted)
            return await page_for(app, host, operations.before_mistake(review, number))
        case to.Review():
            return ReviewPage(await operations.read_review(client, wanted))
        case to.JoinGroup(code):
            if not await agrees_to_join(app, host, wanted):
                return None
            return await _group_page(client, code)
        case to.League(group, first_day, last_day):
            return LeaguePage(await leagues.one_of_my_groups(client, group), (first_day, last_day))


async def _group_page(client: Client, code: str) -> Page:
    group = await client.group_join(code)
    # A server that gives no id is too old to have leagues.
    return LeaguePage(group) if group.id else TopPage(to.Top(group=group.group))


def _held_game(host: PageHost, wanted: to.Destination) -> Game | None:
    """A game that has been open here plays on without the server."""
    games = host.session.games.held()
    match wanted:
        case to.Resume():
            games = [game for game in games if game.game == wanted.game]
        case to.Play(size=None, day=None, deal=None) if host.today is not None:
            games = [game for game in games if game.kind == "daily" and game.day == host.today.day]
        case to.Play(day=str(day)):
            games = [game for game in games if game.day == day]
        case _:
            return None
    return games[-1] if games else None


async def _seat(host: PageHost, wanted: to.Seat) -> Page:
    try:
        race = await seating.take_seat(host.session.client, wanted)
    except RefusedError as refusal:
        if not (isinstance(wanted, to.JoinRace) and seating.can_only_be_watched(refusal)):
            raise
        host.warn(f"{refusal} Watching instead.")
        return WatchPage(to.Watch(wanted.race))
    return LobbyPage(race)
