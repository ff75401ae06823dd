"""The node's copy of a player's latest Rush, and the pushes of it and of its boards."""

import asyncio
from functools import partial

from prism_protocol import RefusedError, replies
from prism_server.games.feed import GameFeed
from prism_server.games.feeds import GameFeeds
from prism_server.platform import costs
from prism_server.platform.errors import BusyError
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_server.rush import store
from prism_server.rush.advancing import Advancing
from prism_server.rush.records import Records
from prism_server.rush.rules import Run, colours_of
from prism_server.rush.stock import Stock
from prism_server.rush.views import rush_frame


class RushFeed:
    """One player's. It observes the board in play, whose log moves the clock and the score."""

    def __init__(self, node: Node, feeds: "RushFeeds", player: str) -> None:
        self._node, self._feeds, self.player = node, feeds, player
        self.sessions: set[Session] = set()
        # Only while it runs.
        self.in_play: tuple[Run, GameFeed] | None = None
        self.frame: replies.Rush | None = None
        # Held from reading to telling, so that an older state is never sent after a newer.
        self.lock = asyncio.Lock()

    def on_change(self, _payload: bytes) -> None:
        self._node.tasks.soon(partial(self._feeds.refresh, self), key=self)

    def tell(self, frame: replies.Rush) -> None:
        if frame != self.frame:
            self.frame, push = frame, Push(frame)
            for session in self.sessions:
                session.outbox.push(push)

    def announce(self) -> None:
        if self.in_play is not None:
            run, board = self.in_play
            self.tell(rush_frame(run.counting(board.game), board.header.player))

    def action_pending(self) -> bool:
        return False


def _awaits_next(board: GameFeed) -> bool:
    """As when the node that stored the win had no board in stock, and then died."""
    return board.game.won and (limit := board.header.time_limit) is not None and limit.next_game is None


class RushFeeds:
    """A feed stays while its Rush runs, with followers or without, so that it is ended on time."""

    def __init__(self, node: Node, games: GameFeeds, advancing: Advancing, stock: Stock, records: Records) -> None:
        self._node, self._games, self._advancing, self._stock, self._records = node, games, advancing, stock, records
        self._feeds: dict[str, RushFeed] = {}
        self.followers = node.subscriptions.new_kind(self._on_end)

    async def follow(self, session: Session) -> replies.Rush | None:
        """Gives the player's latest, and pushes its board if it runs."""
        if (feed := self._feeds.get(session.player)) is None:
            feed = self._feeds[session.player] = RushFeed(self._node, self, session.player)
            self._node.bus.subscribe(store.rush_topic(feed.player), feed.on_change)
        # Ahead of the wait, so that the feed is not dropped meanwhile.
        self.followers.add(session, feed)
        if not session.ended:
            feed.sessions.add(session)
        await self.refresh(feed, newcomer=session)
        session.outbox.withdraw(replies.Rush)
        return feed.frame

    async def refresh(self, feed: RushFeed, newcomer: Session | None = None) -> None:
        try:
            async with feed.lock:
                with costs.to_the_end():
                    await self._read(feed, newcomer)
        except BusyError:
            raise
        except RefusedError:
            # Its player has been erased.
            self._show_board(feed, None)
        finally:
            self._drop_if_unused(feed)

    async def advance_those_due(self) -> None:
        now = self._node.now()
        for feed in list(self._feeds.values()):
            if feed.in_play is not None:
                run, board = feed.in_play
                if board.erased:
                    feed.on_change(b"")
                elif run.deadline(board.game) <= now or _awaits_next(board):
                    self._advancing.advance_soon(feed.player)

    async def _read(self, feed: RushFeed, newcomer: Session | None) -> None:
        if self._feeds.get(feed.player) is not feed:
            return
        run = (await store.latest(self._node.db, [feed.player])).get(feed.player)
        if run is None or run.finished:
            self._show_board(feed, None)
            if run is not None:
                feed.tell(await self._records.result(run, feed.player))
            return
        board = await self._games.acquire(run.game, fresh=newcomer is not None)
        is_new = feed.in_play is None or feed.in_play[1] is not board
        self._show_board(feed, (run, board))
        feed.announce()
        if is_new:
            self._stock.deal_ahead(feed.player, colours_of(run.board + 1))
        for session in feed.sessions:
            if is_new or session is newcomer:
                self._hand_over(session, board)

    def _show_board(self, feed: RushFeed, in_play: tuple[Run, GameFeed] | None) -> None:
        """It takes over the caller's hold on the new board."""
        if feed.in_play is not None:
            _, old = feed.in_play
            old.observers = tuple(each for each in old.observers if each is not feed)
            self._games.release(old)
        feed.in_play = in_play
        if in_play is not None:
            in_play[1].observers += (feed,)

    def _hand_over(self, session: Session, board: GameFeed) -> None:
        for game_id, earlier in list(self._games.own.of(session).items()):
            if earlier.header.info.kind == "rush" and earlier is not board:
                self._games.own.end(session, game_id)
        self._games.add_owner(session, board)
        board.push_to(session)

    def _on_end(self, session: Session, feed: RushFeed) -> None:
        feed.sessions.discard(session)
        self._drop_if_unused(feed)

    def _drop_if_unused(self, feed: RushFeed) -> None:
        if self._feeds.get(feed.player) is feed and not (feed.sessions or feed.in_play or feed.lock.locked()):
            del self._feeds[feed.player]
            self._node.bus.unsubscribe(store.rush_topic(feed.player), feed.on_change)
