"""News that arrives while the full-screen game is shutting down."""

import pytest
from textual.widget import Widget

from prism_cli.groups import destinations as to_groups
from prism_cli.leaderboards import destinations as to_leaderboards
from prism_cli.platform.screens.text_table import TextTable
from prism_cli.watching import destinations as to_watching
from tests.support.play import best_line, play_daily
from tests.support.wire import eventually


class LastToGo(Widget):
    """Holds its page open after the other widgets are removed, until some news has come."""

    DEFAULT_CSS = "LastToGo { display: none; }"

    def __init__(self, page, cause_news, kind):
        super().__init__()
        self._page, self._cause_news, self._kind = page, cause_news, kind
        self.heard = []

    async def on_unmount(self):
        await eventually(lambda: not self._page.query(TextTable))
        hear = self._page.hear
        self._page.hear = lambda event: (self.heard.append(type(event).__name__), hear(event))
        await self._cause_news()
        await eventually(lambda: self._kind in self.heard)


@pytest.mark.parametrize("kind", ["League", "Leaderboard", "Live"])
async def test_a_push_while_quitting_does_not_crash_the_page(server, screens, guest, kind):
    bo, cy = await guest(server, name="Bo"), await guest(server, name="Cy")
    group = (await bo.ask("group_create", name="Club"))["group"]
    await play_daily(cy, server)

    async def finish():
        await play_daily(bo, server)
        server.advance(5000)

    async def begin():
        game = await bo.ask("play", size="easy")
        await bo.pour(game, best_line(game)[0])
        server.advance(5000)

    destination, loaded, cause_news = {
        "League": (to_groups.League(), "0 of 2 played", finish),
        "Leaderboard": (to_leaderboards.Top(), "Cy", finish),
        "Live": (to_watching.Live(), "Nobody is playing now", begin),
    }[kind]
    async with screens(server) as ada:
        await ada.client.group_join(group)
        ada.app.go(destination)
        await ada.sees(loaded)
        last = LastToGo(ada.app.screen, cause_news, kind)
        await ada.app.screen.mount(last)
    assert kind in last.heard
