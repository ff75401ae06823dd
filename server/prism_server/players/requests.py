"""A player's own settings."""

from prism_protocol import Refusal, replies, requests
from prism_server.platform.database.jobs import Job
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import device_store, store
from prism_server.players.changes import PlayerChanges
from prism_server.players.devices import own_device
from prism_server.players.erasure import Erasure
from prism_server.players.hooks import PlayerHooks
from prism_server.players.names import clean_name
from prism_server.players.naming import Naming
from prism_server.players.sessions import Sessions
from prism_server.players.summaries import account_of


class AccountRequests:
    """Answers the requests that change the asker's own player."""

    def __init__(
        self,
        node: Node,
        hooks: PlayerHooks,
        changes: PlayerChanges,
        erasure: Erasure,
        sessions: Sessions,
        naming: Naming,
    ) -> None:
        self._db, self._now, self._erasure = node.db, node.now, erasure
        self._hooks, self._changes, self._sessions, self._naming = hooks, changes, sessions, naming

    async def rename(self, session: Session, request: requests.Rename) -> replies.Account:
        name = clean_name(request.name)

        async def rename(tx: Tx) -> None:
            # A name that is stored stays, whatever has been forbidden since.
            if (profile := await store.load(tx, session.player)).name == name:
                return
            if profile.name_locked:
                raise Refusal.NAME_LOCKED.error()
            await self._changes.check_free(tx, profile, self._naming.person(name))
            await self._changes.change(tx, session.player, self._now(), name=name, renamed_from=None)

        return await self._change(session, rename)

    async def rename_seen(self, session: Session, request: requests.RenameSeen) -> replies.Account:
        async def note_told(tx: Tx) -> None:
            profile = await store.load(tx, session.player)
            # If the name has changed again meanwhile, that is still news.
            if profile.renamed_from is not None and profile.name == request.name:
                await store.update(tx, profile._replace(renamed_from=None))

        return await self._change(session, note_told)

    async def set_private(self, session: Session, request: requests.SetPrivate) -> replies.Account:
        return await self._change(
            session, lambda tx: self._changes.change(tx, session.player, self._now(), private=request.private)
        )

    async def sign_out_others(self, session: Session, _request: requests.SignOutOthers) -> replies.Account:
        async def void_tokens(tx: Tx) -> None:
            await own_device(tx, session)
            await device_store.delete_all_but(tx, session.player, session.token_hash)

        return await self._change(session, void_tokens)

    async def delete_me(self, session: Session, _request: requests.DeleteMe) -> replies.Ok:
        async def erase(tx: Tx) -> None:
            await own_device(tx, session)
            await self._erasure.erase(tx, session.player, self._now())

        await self._db.write(erase)
        return replies.Ok()

    async def _change(self, session: Session, change: Job[object]) -> replies.Account:
        async def apply(tx: Tx) -> replies.Account:
            await change(tx)
            return await account_of(tx, self._hooks, session.player)

        account = await self._db.write(apply)
        self._sessions.note_told(session, account)
        return account
