"""What only a group's owner may do."""

from collections.abc import Awaitable, Callable

from prism_protocol import Refusal, replies, requests
from prism_server.groups import membership, rules, store, views
from prism_server.groups.rules import Group
from prism_server.platform import ids
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players.naming import Naming

_LINK_LENGTH = 12


def new_link() -> str:
    return ids.spoken_code(_LINK_LENGTH)


class OwnerRequests:
    """Each checks who owns the group in the transaction that changes it, and replies with the group as it then is."""

    def __init__(self, node: Node, naming: Naming) -> None:
        self._db, self._now, self._naming = node.db, node.now, naming

    async def rename(self, session: Session, request: requests.GroupRename) -> replies.Group:
        name = self._naming.title(request.name)
        return await self._change(
            session, request.group, lambda tx, group: store.rename(tx, {group.code: name}, session.player)
        )

    async def replace_link(self, session: Session, request: requests.GroupReplaceLink) -> replies.Group:
        link = new_link()
        return await self._change(session, request.group, lambda tx, group: store.update(tx, group._replace(link=link)))

    async def set_season(self, session: Session, request: requests.GroupSetSeason) -> replies.Group:
        season = rules.parse_season(request.first_day, request.last_day)
        return await self._change(
            session, request.group, lambda tx, group: store.update(tx, group._replace(season=season))
        )

    async def hand_over(self, session: Session, request: requests.GroupHandOver) -> replies.Group:
        async def hand_over(tx: Tx, group: Group) -> None:
            members = await store.members(tx, group.code)
            if not any(member.player.id == request.player and not member.banned for member in members):
                raise Refusal.NO_SUCH_MEMBER.error()
            await store.update(tx, group._replace(owner=request.player))

        return await self._change(session, request.group, hand_over)

    async def remove(self, session: Session, request: requests.GroupRemove) -> replies.Group:
        async def remove(tx: Tx, group: Group) -> None:
            if request.player == group.owner:
                raise Refusal.OWNER_REMOVES_SELF.error()
            if await store.delete_member(tx, [group.code], request.player):
                await store.add_removal(tx, group.code, request.player, self._now())
            elif not await store.was_removed(tx, group.code, request.player):
                raise Refusal.NO_SUCH_MEMBER.error()

        return await self._change(session, request.group, remove)

    async def readmit(self, session: Session, request: requests.GroupReadmit) -> replies.Group:
        return await self._change(
            session, request.group, lambda tx, group: store.delete_removal(tx, group.code, request.player)
        )

    async def _change(
        self, session: Session, link: str, change: Callable[[Tx, Group], Awaitable[None]]
    ) -> replies.Group:
        async def apply(tx: Tx) -> replies.Group:
            group = await membership.owned_by(tx, link, session.player)
            await change(tx, group)
            return views.for_member(await store.by_code(tx, group.code) or group)

        return await self._db.write(apply)
