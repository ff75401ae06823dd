"""A player's own settings and devices."""

from prism_protocol import Refusal, replies, requests
from prism_server.platform import ids, limits
from prism_server.platform.database.jobs import Job
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import store
from prism_server.players.changes import PlayerChanges
from prism_server.players.hooks import PlayerHooks
from prism_server.players.names import clean_name
from prism_server.players.reports import account_of
from prism_server.players.sessions import Sessions


class AccountRequests:
    """Answers the requests that change the asker's own player."""

    def __init__(self, node: Node, hooks: PlayerHooks, changes: PlayerChanges, sessions: Sessions) -> None:
        self._db, self._now = node.db, node.now
        self._hooks, self._changes, self._sessions = hooks, changes, sessions

    async def rename(self, session: Session, request: requests.Rename) -> replies.Account:
        name = clean_name(request.name)
        return await self._change(session, lambda tx: self._changes.rename(tx, session.player, name, self._now()))

    async def set_private(self, session: Session, request: requests.SetPrivate) -> replies.Account:
        return await self._change(
            session, lambda tx: self._changes.set_private(tx, session.player, request.private, self._now())
        )

    async def device_code(self, session: Session, _request: requests.GetDeviceCode) -> replies.DeviceCode:
        reply = replies.DeviceCode(f"{ids.spoken_code(4)}-{ids.spoken_code(4)}", self._now() + limits.DEVICE_CODE_MS)
        code_hash = ids.digest(ids.as_typed(reply.code))
        await self._db.write(lambda tx: store.set_device_code(tx, session.player, code_hash, reply.expires_at))
        return reply

    async def sign_out_others(self, session: Session, _request: requests.SignOutOthers) -> replies.Account:
        async def void_tokens(tx: Tx) -> None:
            # Two devices that sign each other out at once must not leave the player with no token at all.
            if await store.by_token(tx, session.token_hash) is None:
                raise Refusal.SIGNED_OUT.error()
            await store.keep_only_token(tx, session.player, session.token_hash)

        return await self._change(session, void_tokens)

    async def delete_me(self, session: Session, _request: requests.DeleteMe) -> replies.Ok:
        await self._db.write(lambda tx: self._changes.erase(tx, session.player, self._now()))
        return replies.Ok()

    async def _change(self, session: Session, change: Job[None]) -> replies.Account:
        async def apply(tx: Tx) -> replies.Account:
            await change(tx)
            return await account_of(tx, self._hooks, session.player)

        account = await self._db.write(apply)
        self._sessions.note_told(session, account)
        return account
