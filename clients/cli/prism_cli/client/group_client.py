"""The client's methods for groups and their leagues."""

from prism_cli.client.base import BaseClient
from prism_protocol import requests
from prism_protocol.replies import File, Group, League, Ok


class GroupClient(BaseClient):
    """Joins groups, reads their leagues, and does what an owner may. `group` is always the code in the link."""

    async def group_create(self, name: str) -> Group:
        return await self._ask(requests.GroupCreate(name), Group)

    async def group_invitation(self, group: str, *, by: str | None = None) -> Group:
        """Describe a group without joining it. If `by` is a member's id, the reply names them as `inviter`."""
        return await self._ask(requests.GetGroupInvitation(group, by), Group)

    async def group_join(self, group: str) -> Group:
        return await self._ask(requests.GroupJoin(group), Group)

    async def group_leave(self, group: str) -> None:
        await self._ask(requests.GroupLeave(group), Ok)

    async def league(
        self, group: str, *, first_day: str | None = None, last_day: str | None = None, follow: bool | None = None
    ) -> League:
        """Its members today, and its table between two days or else of its season."""
        return await self._ask(requests.GetLeague(group, first_day, last_day, follow, changes=bool(follow)), League)

    async def league_csv(self, group: str, *, first_day: str | None = None, last_day: str | None = None) -> File:
        return await self._ask(requests.GetLeagueCsv(group, first_day, last_day), File)

    async def group_rename(self, group: str, name: str) -> Group:
        return await self._ask(requests.GroupRename(group, name), Group)

    async def group_replace_link(self, group: str) -> Group:
        """The reply has the new code, and the old one works no more."""
        return await self._ask(requests.GroupReplaceLink(group), Group)

    async def group_set_season(self, group: str, *, first_day: str | None = None, last_day: str | None = None) -> Group:
        """With neither day, the season is each calendar month."""
        return await self._ask(requests.GroupSetSeason(group, first_day, last_day), Group)

    async def group_hand_over(self, group: str, player: str) -> Group:
        return await self._ask(requests.GroupHandOver(group, player), Group)

    async def group_remove(self, group: str, player: str) -> Group:
        return await self._ask(requests.GroupRemove(group, player), Group)

    async def group_readmit(self, group: str, player: str) -> Group:
        return await self._ask(requests.GroupReadmit(group, player), Group)
