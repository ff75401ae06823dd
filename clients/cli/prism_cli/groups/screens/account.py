"""My groups, in the account's menu."""

from functools import partial

from prism_cli.groups import destinations as to
from prism_cli.groups import leagues
from prism_cli.leaderboards.destinations import Top
from prism_cli.platform import words
from prism_cli.platform.screens.dialogs import ask, choose, confirm
from prism_cli.platform.screens.invitation import offer_name
from prism_cli.platform.screens.pasting import read_link
from prism_cli.players.screens.account import AccountPage, Task
from prism_protocol.replies import Account, Group


class GroupSection:
    """Making, joining, opening and leaving them."""

    def __init__(self, page: AccountPage) -> None:
        self._page = page

    def tasks(self) -> list[tuple[str, Task]]:
        return [("Create a group", self._create_group), ("Join a group", self._join_group)]

    def entries(self, account: Account) -> list[tuple[str, Task]]:
        return [
            (f"Group: {group.name}, {words.count(group.members, 'member')}", partial(self._open, group))
            for group in account.groups
        ]

    async def _create_group(self) -> None:
        if name := await ask(self._page.app, "Create a group", "What is it called?"):
            group = await self._page.client.group_create(name)
            await offer_name(self._page.app, self._page.prism)
            self._invite_to(group)

    async def _join_group(self) -> None:
        if text := await ask(self._page.app, "Join a group", "Type its code, or paste its link."):
            self._page.prism.go(read_link(text, "group", self._page.prism.session).destination())

    def _invite_to(self, group: Group) -> None:
        link = self._page.prism.session.share_link("group", group.group, by=self._page.client.player.id)
        self._page.app.copy_to_clipboard(link)
        self._page.report_link(link, leagues.LINK_COPIED)

    async def _open(self, group: Group) -> None:
        ways = {"Leaderboard": "top", "League": "league", "Invite": "invite", "Leave": "leave"}
        match await choose(self._page.app, group.name, ways):
            case "league":
                self._page.prism.go(to.League(group.group))
            case "top":
                self._page.prism.go(Top(group=group.group))
            case "invite":
                self._invite_to(group)
            case "leave":
                await self._leave_group(group.group)

    async def _leave_group(self, code: str) -> None:
        group = await leagues.one_of_my_groups(self._page.client, code)
        cost = leagues.cost_of_leaving(group, self._page.client.player.id)
        if cost is None or await confirm(self._page.app, f"Leave {group.name}?", cost):
            await self._page.client.group_leave(code)
