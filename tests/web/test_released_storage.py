"""What a released commit's own page stored in a browser opens whole."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.support.releases import RELEASES, Release
from tests.web.tab import Tab

pytestmark = [pytest.mark.slow, pytest.mark.asyncio(loop_scope="session")]


@pytest.mark.parametrize("commit", RELEASES)
async def test_the_player_their_settings_and_their_game_outlast_an_upgrade(commit, browser, make_server, tmp_path):
    release = Release(commit, tmp_path / "release")
    old, new = make_server(env=release.env, cwd=release.folder), make_server()
    old.set_time("2027-01-04T12:00:00Z")
    async with await browser.new_context(service_workers="block", reduced_motion="reduce") as context:
        tab = await Tab(await context.new_page(), old.start().url).go("/settings")
        await tab.page.get_by_label("Dark").check()
        await tab.go("/")
        await tab.play_daily()
        first, second, *_ = await tab.best_line()
        await tab.pour(first)
        await tab.figures(Moves=1)
        await tab.settled()
        token = await tab.token()
        await asyncio.to_thread(old.stop)
        # The first release kept unsent pours for the life of the tab only.
        keeps_unsent = commit != RELEASES[0]
        await tab.pour(*[second] * keeps_unsent)
        await tab.page.close()

        new.port = old.port
        tab = await Tab(await context.new_page(), new.start().url).go("/")
        await tab.figures(Moves=1 + keeps_unsent)
        await tab.settled()
        assert await tab.token() == token
        await tab.go("/settings")
        await expect(tab.page.get_by_label("Dark")).to_be_checked()
        if keeps_unsent:
            # Its cookie alone brings the player back.
            await tab.page.evaluate("localStorage.clear()")
            await (await tab.go("/")).figures(Moves=2)
