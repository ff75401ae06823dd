"""The requests that only a moderator may make."""

from collections.abc import Awaitable, Callable, Sequence

from prism_protocol import Refusal, replies, requests
from prism_protocol.fields import Message
from prism_server.games.results import OwnResultsByKind
from prism_server.games.rules import GameInfo
from prism_server.moderation import reading, result_store
from prism_server.moderation.actions import Actions, ModerationCommand
from prism_server.moderation.rules import Entry
from prism_server.platform.database.engine import Reader
from prism_server.platform.database.transaction import Tx
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import device_store
from prism_server.players import store as player_store


class ModeratorRequests:
    """SQL is asked each time, so the right ends with the commit that takes it away."""

    def __init__(self, node: Node, actions: Actions) -> None:
        self._db, self._now, self._actions = node.db, node.now, actions
        self._own_results = actions.own_results

    async def answer(self, session: Session, request: requests.ModeratorsRequest) -> Message:
        db, me = self._db, session.player
        await _check_moderator(db, session)
        match request:
            case requests.GetModQueue():
                return await reading.queue(db, self._own_results, request.offset, as_operator=False)
            case requests.ModSearch():
                return await reading.search(db, request.text)
            case requests.GetModPlayer():
                return await reading.player(db, self._own_results, request.player)
            case requests.GetModLog():
                return await reading.log(db, request.player, request.before, as_operator=False)
            case requests.ModAct():
                command = ModerationCommand(
                    me, request.action, request.player, request.game, request.name, request.note, request.event
                )
                return await self._write(session, lambda tx: self._actions.carry_out(tx, command, self._now()))
            case requests.ModUndo(entry=entry):
                return await self._write(session, lambda tx: self._actions.undo(tx, me, entry, self._now()))

    async def _write(self, session: Session, job: Callable[[Tx], Awaitable[Entry]]) -> replies.ModEntry:
        async def write(tx: Tx) -> replies.ModEntry:
            await _check_moderator(tx, session)
            return (await reading.entries(tx, [await job(tx)], as_operator=False))[0]

        return await self._db.write(write)


async def moderators_who_may_see(
    own_results: OwnResultsByKind, db: Reader, info: GameInfo, viewers: Sequence[str]
) -> set[str]:
    """Of a private or banned player's games, they see only those that count against other people."""
    moderators = {each.id for each in (await player_store.find_all(db, viewers)).values() if each.moderator}
    return moderators if moderators and await result_store.exists(db, own_results, info.id) else set()


async def _check_moderator(db: Reader, session: Session) -> None:
    signed_in = await device_store.by_token(db, session.token_hash)
    if signed_in is None or not signed_in.profile.moderator or signed_in.profile.banned:
        raise Refusal.NOT_MODERATOR.error()
