"""The `leaderboard` request, and pushes to those who follow a page."""

import asyncio
from collections import defaultdict
from dataclasses import dataclass
from functools import partial

import msgspec

from prism_protocol import RefusedError, replies, requests
from prism_protocol.fields import BoardKind
from prism_server import ids, limits, topics
from prism_server.bus.interface import Listener
from prism_server.context import Context
from prism_server.logic import days, ranking
from prism_server.net.outbox import Push
from prism_server.services.board_pages import BoardPages, Window
from prism_server.session import Session
from prism_server.storage import groups
from prism_server.storage.engine import chunks

_PUSH_GAP_S = 0.5
_FOLLOWERS_PER_READ = 200


@dataclass(eq=False)
class _Follow:
    session: Session
    kind: BoardKind
    day: str
    # One who named no day moves on to the next at midnight.
    keeps_up: bool
    group: str | None
    window: Window
    sent: int | None = None

    @property
    def board(self) -> str:
        return ranking.board_name(self.kind, self.day)


class Leaderboards:
    def __init__(self, context: Context, pages: BoardPages) -> None:
        self._context, self._pages = context, pages
        self._by_session: dict[Session, dict[BoardKind, _Follow]] = {}
        self._by_board: dict[str, tuple[set[_Follow], Listener]] = {}
        context.bus.subscribe(topics.ALL_BOARDS, lambda _payload: self._on_change(*self._by_board))

    async def read(self, session: Session, request: requests.GetLeaderboard) -> replies.Leaderboard:
        now = self._context.now()
        day = days.day_of(now) if request.day is None else days.parse_day(request.day, now)
        group = None if request.group is None else ids.as_typed(request.group)
        if group is not None and session.player not in await groups.members(self._context.db, group):
            raise RefusedError("not_found", "You are in no group with that code.")
        limit = limits.DEFAULT_LEADERBOARD_ROWS if request.limit is None else request.limit
        window = Window(session.player, min(limit, limits.LEADERBOARD_ROWS), request.offset, request.around)
        (page,) = await self._pages.read(request.board, day, group, [window])
        if request.follow is not None:
            self._unfollow(session, request.board)
        if request.follow:
            self._follow(_Follow(session, request.board, day, request.day is None, group, window, _digest(page)))
        return page

    def forget(self, session: Session) -> None:
        for kind in list(self._by_session.get(session, ())):
            self._unfollow(session, kind)

    def turn_day(self) -> None:
        today = days.day_of(self._context.now())
        for follow in [follow for follows in self._by_session.values() for follow in follows.values()]:
            if follow.keeps_up and follow.day != today:
                self._unfollow(follow.session, follow.kind)
                follow.day = today
                self._follow(follow)

    def _follow(self, follow: _Follow) -> None:
        board = follow.board
        self._by_session.setdefault(follow.session, {})[follow.kind] = follow
        if board not in self._by_board:
            self._by_board[board] = set(), partial(self._on_message, board)
            self._context.bus.subscribe(topics.board(board), self._by_board[board][1])
        self._by_board[board][0].add(follow)
        # It may have changed since it was read.
        self._on_change(board)

    def _unfollow(self, session: Session, kind: BoardKind) -> None:
        if (follow := self._by_session.get(session, {}).pop(kind, None)) is None:
            return
        session.outbox.withdraw(kind)
        if not self._by_session[session]:
            del self._by_session[session]
        follows, listener = self._by_board[follow.board]
        follows.remove(follow)
        if not follows:
            del self._by_board[follow.board]
            self._context.bus.unsubscribe(topics.board(follow.board), listener)

    def _on_message(self, board: str, _payload: bytes) -> None:
        self._on_change(board)

    def _on_change(self, *boards: str) -> None:
        for board in boards:
            self._context.chores.soon(partial(self._push, board), key=("push board", board))

    async def _push(self, board: str) -> None:
        alike: defaultdict[tuple[BoardKind, str, str | None], list[_Follow]] = defaultdict(list)
        for follow in self._by_board[board][0] if board in self._by_board else ():
            alike[follow.kind, follow.day, follow.group].append(follow)
        for (kind, day, group), follows in alike.items():
            members = None if group is None else set(await groups.members(self._context.db, group))
            for batch in chunks(follows, _FOLLOWERS_PER_READ):
                pages = await self._pages.read(kind, day, group, [follow.window for follow in batch])
                for follow, page in zip(batch, pages, strict=True):
                    if members is None or follow.session.player in members:
                        self._push_if_new(follow, page)
        # Changes that come during this wait are merged into the next push.
        await asyncio.sleep(_PUSH_GAP_S)

    def _push_if_new(self, follow: _Follow, page: replies.Leaderboard) -> None:
        still_followed = self._by_session.get(follow.session, {}).get(follow.kind) is follow
        if still_followed and follow.sent != (digest := _digest(page)):
            follow.sent = digest
            follow.session.outbox.push(Push(page))


def _digest(page: replies.Leaderboard) -> int:
    """Remembered in place of the page, which would cost kilobytes for each follower."""
    return hash(msgspec.msgpack.encode(page))
