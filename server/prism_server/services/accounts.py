"""A player's own settings, devices and groups."""

from prism_protocol import RefusedError, replies, requests
from prism_server import ids, limits, topics
from prism_server.context import Context
from prism_server.logic.names import clean_name
from prism_server.session import Session
from prism_server.storage import groups, players
from prism_server.storage.database import Job
from prism_server.storage.engine import Reader
from prism_server.storage.transaction import Tx
from prism_server.transactions import people


async def account_of(db: Reader, player: str) -> replies.Account:
    profile = await players.load(db, player)
    devices, memberships = await players.count_tokens(db, player), await groups.of_player(db, player)
    return replies.Account(
        profile.player, profile.private, profile.skill.rating, profile.rated_races, devices, memberships
    )


class Accounts:
    def __init__(self, context: Context) -> None:
        self._db, self._now = context.db, context.now

    async def account(self, session: Session, _request: requests.GetAccount) -> replies.Account:
        return await account_of(self._db, session.player)

    async def rename(self, session: Session, request: requests.Rename) -> replies.Account:
        name = clean_name(request.name)
        return await self._change(session, lambda tx: people.rename(tx, session.player, name))

    async def set_private(self, session: Session, request: requests.SetPrivate) -> replies.Account:
        return await self._change(session, lambda tx: people.set_private(tx, session.player, request.private))

    async def device_code(self, session: Session, _request: requests.GetDeviceCode) -> replies.DeviceCode:
        reply = replies.DeviceCode(ids.device_code(), self._now() + limits.DEVICE_CODE_MS)
        code_hash = ids.digest(ids.as_typed(reply.code))
        await self._db.write(lambda tx: players.set_device_code(tx, session.player, code_hash, reply.expires_at))
        return reply

    async def sign_out_others(self, session: Session, _request: requests.SignOutOthers) -> replies.Account:
        async def void_tokens(tx: Tx) -> None:
            # Two devices that sign each other out at once must not leave the player with no token at all.
            if await players.by_token(tx, session.token_hash) is None:
                raise RefusedError("bad_token", "This device has been signed out.")
            await players.keep_only_token(tx, session.player, session.token_hash)
            tx.touch(topics.player(session.player))

        return await self._change(session, void_tokens)

    async def delete_me(self, session: Session, _request: requests.DeleteMe) -> replies.Ok:
        await self._db.write(lambda tx: people.erase(tx, session.player, self._now()))
        return replies.Ok()

    async def group_create(self, session: Session, request: requests.GroupCreate) -> replies.Group:
        name, code = clean_name(request.name), ids.group_code()

        async def found(tx: Tx) -> replies.Group:
            await groups.create(tx, code, name)
            return await _join(tx, code, session.player)

        return await self._db.write(found)

    async def group_join(self, session: Session, request: requests.GroupJoin) -> replies.Group:
        return await self._db.write(lambda tx: _join(tx, ids.as_typed(request.group), session.player))

    async def group_leave(self, session: Session, request: requests.GroupLeave) -> replies.Ok:
        await self._db.write(lambda tx: groups.remove(tx, ids.as_typed(request.group), session.player))
        return replies.Ok()

    async def _change(self, session: Session, change: Job) -> replies.Account:
        async def apply(tx: Tx) -> replies.Account:
            await change(tx)
            return await account_of(tx, session.player)

        account = await self._db.write(apply)
        # This connection has the reply, and needs no push of it.
        session.profile = session.profile._replace(name=account.player.name, private=account.private)
        return account


async def _join(tx: Tx, code: str, player: str) -> replies.Group:
    if (group := await groups.find(tx, code)) is None:
        raise RefusedError("not_found", "There is no group with that code.")
    memberships = await groups.of_player(tx, player)
    if group in memberships:
        return group
    if len(memberships) >= limits.GROUPS_PER_PLAYER:
        raise RefusedError("forbidden", f"You can be in {limits.GROUPS_PER_PLAYER} groups. Leave one first.")
    if group.members >= limits.MEMBERS_PER_GROUP:
        raise RefusedError("forbidden", f"That group is full: it has {limits.MEMBERS_PER_GROUP} members.")
    await groups.add(tx, code, player)
    return replies.Group(code, group.name, group.members + 1)
