"""From its destinations to the screens that show them."""

from textual.app import App

from prism_cli.client import Client
from prism_cli.games.screens.routes import GAME_PAGES
from prism_cli.levels import destinations as to
from prism_cli.levels.screens.chapters import ChaptersPage
from prism_cli.levels.screens.level import LevelPage
from prism_cli.platform.screens.page import Page, PageHost
from prism_cli.platform.screens.routing import page_for
from prism_protocol.replies import Game


@page_for.register
async def _chapters(wanted: to.Chapters, app: App[None], host: PageHost) -> Page | None:
    return ChaptersPage(await host.session.client.levels(), wanted.level)


def _page_if_level(_client: Client, game: Game) -> Page | None:
    return LevelPage(game) if game.level and not game.race else None


GAME_PAGES.append(_page_if_level)
