"""`rush_start`, `rush` and `rush_end`."""

import time
from functools import partial

from prism_protocol import Refusal, replies, requests
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.views import Sight
from prism_server.platform.after_commit import read_after_commit
from prism_server.platform.buckets import Buckets
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.rush import limits, store
from prism_server.rush.advancing import Advancing
from prism_server.rush.feed import RushFeeds
from prism_server.rush.records import Records
from prism_server.rush.rules import Run
from prism_server.rush.views import rush_frame


class RushRequests:
    """Begins, reads and gives up Rushes."""

    def __init__(self, node: Node, games: Games, advancing: Advancing, feeds: RushFeeds, records: Records) -> None:
        self._db, self._games, self._advancing, self._feeds, self._records = node.db, games, advancing, feeds, records
        self._allowances = Buckets(limits.RUSHES_PER_PLAYER, enforced=node.config.rate_limits)

    async def start(self, session: Session, _request: requests.RushStart) -> replies.Rush:
        last = await self._latest(session)
        if (last is None or last.finished) and not self._allowances.take(session.player, time.monotonic()):
            raise Refusal.RUSHES_TOO_FAST.error()
        await self._advancing.advance(session.player, begins=True)
        return await read_after_commit(session, partial(self._follow, session))

    async def read(self, session: Session, request: requests.GetRush) -> replies.Rush:
        if request.rush is not None:
            return await self._describe(session, await self._load(request.rush))
        if (run := await self._latest(session)) is None:
            raise Refusal.NO_RUSH_YET.error()
        if request.follow:
            return await self._follow(session)
        if request.follow is not None:
            self._feeds.followers.end(session)
        return await self._describe(session, run)

    async def end(self, session: Session, request: requests.RushEnd) -> replies.Rush:
        if (run := await self._load(request.rush)).player != session.player:
            raise Refusal.NOT_YOUR_GAME.error()
        if not run.finished:
            await self._advancing.advance(session.player, gives_up=run.id)
        return await read_after_commit(session, lambda: self.read(session, requests.GetRush(run.id)))

    async def _follow(self, session: Session) -> replies.Rush:
        if (frame := await self._feeds.follow(session)) is None:
            raise Refusal.JUST_DELETED.error()
        return frame

    async def _latest(self, session: Session) -> Run | None:
        return (await store.latest(self._db, [session.player])).get(session.player)

    async def _load(self, run_id: str) -> Run:
        if (run := await store.find(self._db, run_id)) is None:
            raise Refusal.NO_SUCH_RUSH.error()
        return run

    async def _describe(self, session: Session, run: Run) -> replies.Rush:
        asker, info = session.player, (await game_store.header(self._db, run.id)).info
        if (await self._games.sights.of([asker], info, run.player))[asker] is Sight.HIDDEN:
            raise Refusal.GAME_PRIVATE.error()
        if run.finished:
            return await self._records.result(run, asker)
        async with self._games.feeds.using(run.game, fresh=True) as board:
            return rush_frame(run.counting(board.game), board.header.player)
