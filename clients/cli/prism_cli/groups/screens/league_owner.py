"""The menu of what only a group's owner may do."""

import re

from textual.app import App

from prism_cli.groups import leagues
from prism_cli.platform.errors import CommandError
from prism_cli.platform.screens.dialogs import ask, choose, confirm
from prism_cli.platform.screens.page import Page
from prism_protocol import Player
from prism_protocol.replies import League

# A table's first and last day, or neither.
Days = tuple[str | None, str | None]


async def ask_for_days(app: App[None], league: League, title: str, word_for_neither: str) -> Days | None:
    note = f"The first and the last day, or the word {word_for_neither}."
    if (text := await ask(app, title, note, leagues.season(league))) is None:
        return None
    if text.casefold() == word_for_neither:
        return None, None
    if found := re.fullmatch(r"(\S{1,10})\s+(?:to\s+)?(\S{1,10})", text):
        return found[1], found[2]
    raise CommandError(f"Give two days, such as {leagues.season(league)}.")


class OwnerMenu:
    """Asks what to change, and changes it. The page under it hears of the result as any member does."""

    def __init__(self, page: Page, league: League) -> None:
        self._page, self._app, self._client, self._league = page, page.app, page.client, league
        self._others = [member.player for member in league.members if member.player.id != league.owner]

    async def open(self) -> None:
        tasks = {"Rename": self._rename, "Set the season": self._set_season, "Replace the link": self._replace_link}
        if self._others:
            tasks |= {"Remove a member": self._remove, "Hand the group over": self._hand_over}
        if self._league.removed:
            tasks["Let a removed player back in"] = self._readmit
        if task := await choose(self._app, self._league.name, tasks):
            await task()

    async def _rename(self) -> None:
        if name := await ask(self._app, "Group name", "Up to 24 characters.", self._league.name):
            await self._client.group_rename(self._league.group, name)

    async def _set_season(self) -> None:
        if days := await ask_for_days(self._app, self._league, "Season", "monthly"):
            await self._client.group_set_season(self._league.group, first_day=days[0], last_day=days[1])
            self._app.notify("The season is set.")

    async def _replace_link(self) -> None:
        if await confirm(self._app, "Replace the link?", leagues.REPLACING_LINK):
            group = await self._client.group_replace_link(self._league.group)
            link = self._page.prism.session.share_link("group", group.group, by=self._client.player.id)
            self._page.prism.copy_link(link, "Copied the new link.")

    async def _remove(self) -> None:
        player = await self._pick("Remove", self._others)
        if player and await confirm(self._app, "Remove this member?", leagues.removing(player)):
            await self._client.group_remove(self._league.group, player.id)

    async def _hand_over(self) -> None:
        player = await self._pick("Hand over to", self._others)
        if player and await confirm(self._app, "Hand the group over?", leagues.handing_over(player)):
            await self._client.group_hand_over(self._league.group, player.id)

    async def _readmit(self) -> None:
        if player := await self._pick("Let back in", self._league.removed):
            await self._client.group_readmit(self._league.group, player.id)
            self._app.notify(f"{player.name} can join again, by the group's link.", markup=False)

    async def _pick(self, title: str, players: list[Player]) -> Player | None:
        return await choose(self._app, title, {player.name: player for player in players})
