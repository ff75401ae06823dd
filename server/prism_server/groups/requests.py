"""Founding, joining and leaving groups, and reading their leaderboards."""

from functools import partial

from prism_protocol import Refusal, replies, requests
from prism_server.groups import store
from prism_server.leaderboards.feed import Subset
from prism_server.leaderboards.requests import LeaderboardRequests
from prism_server.platform import ids, limits
from prism_server.platform.database.database import Database
from prism_server.platform.database.transaction import Tx
from prism_server.platform.router import Later
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.names import clean_name

_CODE_LENGTH = 12


class GroupRequests:
    """Answers the requests that name a group."""

    def __init__(self, db: Database, leaderboards: LeaderboardRequests) -> None:
        self._db, self._leaderboards = db, leaderboards

    async def create(self, session: Session, request: requests.GroupCreate) -> replies.Group:
        name, code = clean_name(request.name), ids.spoken_code(_CODE_LENGTH)

        async def create_and_join(tx: Tx) -> replies.Group:
            await store.create(tx, code, name)
            return await _join(tx, code, session.player)

        return await self._db.write(create_and_join)

    async def invitation(self, _session: Session, request: requests.GetGroupInvitation) -> replies.Group:
        if (group := await store.find(self._db, ids.as_typed(request.group))) is None:
            raise Refusal.NO_SUCH_GROUP.error()
        is_member = request.by in await store.members(self._db, group.code)
        inviter = await player_store.find(self._db, request.by) if request.by and is_member else None
        return replies.Group(*group, inviter.player if inviter else None)

    async def join(self, session: Session, request: requests.GroupJoin) -> replies.Group:
        return await self._db.write(lambda tx: _join(tx, ids.as_typed(request.group), session.player))

    async def leave(self, session: Session, request: requests.GroupLeave) -> replies.Ok:
        await self._db.write(lambda tx: store.remove(tx, ids.as_typed(request.group), session.player))
        return replies.Ok()

    async def leaderboard(self, session: Session, request: requests.GetLeaderboard) -> replies.Leaderboard | Later:
        code = ids.as_typed(request.group or "")
        subset = Subset(code, store.group_topic(code), partial(store.members, self._db, code))
        return await self._leaderboards.read(session, request, subset)


async def _join(tx: Tx, code: str, player: str) -> replies.Group:
    if (group := await store.find(tx, code)) is None:
        raise Refusal.NO_SUCH_GROUP.error()
    memberships = await store.of_player(tx, player)
    if group in memberships:
        return replies.Group(*group)
    if len(memberships) >= limits.GROUPS_PER_PLAYER:
        raise Refusal.TOO_MANY_GROUPS.error(most=limits.GROUPS_PER_PLAYER)
    if group.members >= limits.MEMBERS_PER_GROUP:
        raise Refusal.GROUP_FULL.error(most=limits.MEMBERS_PER_GROUP)
    await store.add(tx, code, player)
    return replies.Group(code, group.name, group.members + 1)
