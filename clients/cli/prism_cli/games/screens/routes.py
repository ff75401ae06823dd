"""From its destinations to the screens that show them."""

from collections.abc import Callable

from textual.app import App

from prism_cli.client import Client
from prism_cli.games import destinations as to
from prism_cli.games import opening
from prism_cli.games.mode import whole_of
from prism_cli.games.saving.open_games import open_games
from prism_cli.games.screens.game import GamePage
from prism_cli.games.screens.history import HistoryPage
from prism_cli.games.screens.review import ReviewPage
from prism_cli.platform.destinations import Destination
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_protocol.replies import Game

# A mode with a screen of its own adds a function that gives it, for the games that are its to show.
GAME_PAGES: list[Callable[[Client, Game], Page | None]] = []


@page_for.register
async def _play(wanted: to.OwnGame, app: App[None], host: PageHost) -> Page | None:
    client = host.session.client
    game = (None if client.connected else held_game(host, wanted)) or await opening.open_game(client, wanted)
    if whole := whole_of(game):
        host.session.check_online()
        return await page_for(whole, app, host)
    if isinstance(wanted, to.Play) and wanted.remarks:
        app.notify("\n".join(wanted.remarks), markup=False)
    pages = (page for make in GAME_PAGES if (page := make(client, game)) is not None)
    return next(pages, None) or GamePage(game)


@page_for.register
async def _history(wanted: to.History, app: App[None], host: PageHost) -> Page | None:
    return HistoryPage()


@page_for.register
async def _review(wanted: to.Review, app: App[None], host: PageHost) -> Page | None:
    review = await opening.read_review(host.session.client, wanted, follow=True)
    if wanted.try_again is None:
        return ReviewPage(review)
    return await page_for(opening.before_mistake(review, wanted.try_again), app, host)


def held_game(host: PageHost, wanted: Destination) -> Game | None:
    """A game that has been open here plays on without the server."""
    games = open_games(host.session).held()
    match wanted:
        case to.Resume():
            games = [game for game in games if game.game == wanted.game]
        case to.ModeGame():
            games = [game for game in games if wanted.is_for(game)]
        case to.Play(size=None, day=None, deal=None) if host.today is not None:
            games = [game for game in games if game.kind == "daily" and game.day == host.today.day]
        case to.Play(day=str(day)):
            games = [game for game in games if game.day == day]
        case _:
            return None
    return games[-1] if games else None
