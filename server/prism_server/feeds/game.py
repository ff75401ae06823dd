"""One game and those who get pushes of it."""

import asyncio
from collections.abc import Sequence
from enum import IntFlag, auto
from typing import Literal, Protocol

from prism_protocol import replies
from prism_server.clock import Clock
from prism_server.feeds.fanout import Fanout
from prism_server.logic import days
from prism_server.logic.game import Action, Game
from prism_server.logic.views import Sight, add_line, game_frame
from prism_server.net.outbox import Push
from prism_server.session import Session
from prism_server.storage.games import Header
from prism_solver import Board


class Reason(IntFlag):
    """Why a session gets a game's pushes."""

    OWN = auto()
    WATCH = auto()
    RACE = auto()
    TV = auto()


class Follower(Protocol):
    """A race that shows a game's figures."""

    def announce(self) -> None: ...

    def player_waits(self) -> bool: ...


class GameFeed:
    __slots__ = (
        "_fanout",
        "_has_news",
        "_now",
        "_pushes",
        "_told",
        "_watchers_owed",
        "erased",
        "followers",
        "game",
        "header",
        "lock",
        "owners",
        "sight_lock",
        "users",
        "watchers",
    )
    recorded: Literal["ghost", "bot", "replay"] | None = None

    def __init__(self, header: Header, now: Clock) -> None:
        self.header = header
        self.game = Game(header.info)
        self.owners: tuple[Session, ...] = ()
        self.watchers: dict[Session, Sight] = {}
        self.followers: tuple[Follower, ...] = ()
        # Requests and races that need the feed kept, whoever views it.
        self.users = 0
        # A race may keep the feed of a game that is no longer stored.
        self.erased = False
        # Held from checking an action to applying it, and while catching up.
        self.lock = asyncio.Lock()
        # Held while asking who may see what, so that an older answer cannot overwrite a newer.
        self.sight_lock = asyncio.Lock()
        self._now = now
        self._has_news = self._watchers_owed = False
        self._told: Session | None = None
        self._pushes: dict[Sight, Push] | None = None
        self._fanout: Fanout | None = None

    def frame(self, sight: Sight) -> replies.Game:
        header, game, now = self.header, self.game, self._now()
        frame = game_frame(game, header.player, sight, now, ranked=self._is_ranked(now))
        frame.recorded = self.recorded
        if frame.status == "won":
            frame.share = header.share
        return frame

    def own_frame(self) -> replies.Game:
        frame = self.frame(Sight.OWNER)
        add_line(frame, self.game)
        return frame

    def frame_for(self, session: Session) -> replies.Game | None:
        if session in self.owners:
            return self.own_frame()
        sight = self.watchers.get(session, Sight.HIDDEN)
        return None if sight is Sight.HIDDEN else self.frame(sight)

    def push_to(self, session: Session) -> None:
        if frame := self.frame_for(session):
            session.outbox.push(Push(frame))

    def advance(self, log: Sequence[Action], header: Header | None = None) -> None:
        """Take in what was stored elsewhere."""
        for action in log:
            self.game.apply(action)
        if log or (header is not None and header != self.header):
            self._changed(header, told=None)

    def accept(self, action: Action, board: Board, header: Header | None, actor: Session) -> None:
        """Take in an action just stored here. Its actor gets the new state as a reply, and needs no push."""
        self.game.apply(action, board)
        self._changed(header, told=actor)

    def _changed(self, header: Header | None, told: Session | None) -> None:
        if header is not None:
            self.header, self.game.info = header, header.info
        self._has_news, self._told, self._pushes = True, told, None
        self._watchers_owed = True
        # A round under way sends the new state from now on, so waiting for `announce` would send it to some twice.
        if self._fanout is not None and self._fanout.under_way:
            self._reach_watchers()

    def announce(self) -> None:
        if not self._has_news:
            return
        told, self._told, self._has_news = self._told, None, False
        for session in self.owners:
            if session is not told:
                self.push_to(session)
        for race in self.followers:
            race.announce()
        if self.watchers and self._watchers_owed:
            self._reach_watchers()

    def _reach_watchers(self) -> None:
        self._watchers_owed = False
        self._fanout = self._fanout or Fanout(self._push_to_watcher, self._player_waits)
        self._fanout.reach(self.watchers)

    def _player_waits(self) -> bool:
        return self.lock.locked() or any(race.player_waits() for race in self.followers)

    def _push_to_watcher(self, session: Session) -> None:
        sight = self.watchers.get(session, Sight.HIDDEN)
        if sight is Sight.HIDDEN:
            return
        if self._pushes is None:
            self._pushes = {}
        if (push := self._pushes.get(sight)) is None:
            push = self._pushes[sight] = Push(self.frame(sight))
        session.outbox.push(push)

    def _is_ranked(self, now: int) -> bool:
        header, day = self.header, self.header.info.deal.day
        if header.info.kind != "daily" or day is None or self.game.run or header.revealed:
            return False
        return header.has_result if self.game.won else now < days.ranks_until(day)
