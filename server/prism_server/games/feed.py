"""One game and those who get pushes of it."""

import asyncio
from collections.abc import Iterable, Sequence
from typing import Literal, Protocol

from prism_protocol import replies
from prism_server.games.rules import Action, Game, Header, why_unranked
from prism_server.games.views import Sight, add_line, add_trail, game_frame, hint_given
from prism_server.platform.clock import Clock
from prism_server.platform.fanout import Fanout
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session
from prism_solver import Board


class Observer(Protocol):
    """Something that shows a game's figures within its own state, as a race does."""

    def announce(self) -> None: ...

    def action_pending(self) -> bool: ...


class GameFeed:
    """A node's one copy of a game, which pushes each change to its player's connections and to its watchers."""

    __slots__ = (
        "_actor",
        "_fanout",
        "_has_news",
        "_pushes",
        "_watchers_owed",
        "away",
        "erased",
        "game",
        "header",
        "lock",
        "now",
        "observers",
        "owners",
        "played_by",
        "sight_lock",
        "users",
        "watchers",
    )
    recorded: Literal["ghost", "bot"] | None = None

    def __init__(self, header: Header, now: Clock) -> None:
        self.header = header
        self.game = Game(header.info)
        # Whose privacy decides who may watch; nobody's for a bot.
        self.played_by: str | None = header.info.player
        self.owners: tuple[Session, ...] = ()
        self.watchers: dict[Session, Sight] = {}
        self.observers: tuple[Observer, ...] = ()
        # How many requests and observers need the feed kept, even if nobody views it.
        self.users = 0
        # An observer may keep the feed of a game that is no longer stored.
        self.erased = False
        # Whether its player has no connection. It is kept current only while others can see it.
        self.away = False
        # Held from checking an action to applying it, and while catching up.
        self.lock = asyncio.Lock()
        # Held while asking who may see what, so that an older answer cannot overwrite a newer.
        self.sight_lock = asyncio.Lock()
        # The clock that its log is timed by.
        self.now = now
        self._has_news = self._watchers_owed = False
        self._actor: Session | None = None
        self._pushes: dict[Sight, Push] | None = None
        self._fanout: Fanout | None = None

    def frame(self, sight: Sight) -> replies.Game:
        header, game, now = self.header, self.game, self.now()
        unranked = why_unranked(header, game, now)
        player = header.player if sight is Sight.OWNER else header.shown_to_others
        frame = game_frame(game, player, sight, now, ranked=header.ranks_until is not None and not unranked)
        frame.recorded, frame.mark, frame.unranked = self.recorded, header.mark, unranked
        for label in header.labels:
            label.add_to(frame)
        if header.time_limit is not None:
            frame.timed = True
            header.time_limit.add_to(frame, game)
        frame.away = self.away and sight is not Sight.OWNER
        return frame

    def own_frame(self) -> replies.Game:
        frame = self.frame(Sight.OWNER)
        add_line(frame, self.game)
        add_trail(frame, self.game)
        frame.hint = hint_given(self.game)
        return frame

    def frame_for(self, session: Session) -> replies.Game | None:
        if session in self.owners:
            return self.own_frame()
        sight = self.watchers.get(session, Sight.HIDDEN)
        return None if sight is Sight.HIDDEN else self.frame(sight)

    def push_to(self, session: Session) -> None:
        if frame := self.frame_for(session):
            session.outbox.push(Push(frame))

    def push_to_all(self, sessions: Iterable[Session]) -> None:
        """As `push_to`, with one encoding for all watchers of a sight."""
        self._pushes = None
        for session in sessions:
            if session in self.owners:
                self.push_to(session)
            else:
                self._push_to_watcher(session)

    def advance(self, log: Sequence[Action], header: Header | None = None) -> None:
        """Take in what was stored elsewhere."""
        for action in log:
            self.game.apply(action)
        if log or (header is not None and header != self.header):
            self._changed(header, actor=None)

    def set_away(self, away: bool) -> None:
        if away != self.away:
            self.away = away
            self._changed(None, actor=None)
            self.announce()

    def push_gone(self, sessions: Iterable[Session]) -> None:
        push = Push(replies.Gone(self.header.info.id, "deleted" if self.erased else "private"))
        for session in sessions:
            session.outbox.push(push)

    def accept(self, action: Action, board: Board, header: Header | None, actor: Session) -> None:
        """Take in an action just stored here. Its actor gets the new state as a reply, and needs no push."""
        self.game.apply(action, board)
        self._changed(header, actor)
        if self.watchers or self.observers or self.owners != (actor,):
            # On the next turn, so that the reply goes out first.
            asyncio.get_running_loop().call_soon(self.announce)
        else:
            self._has_news, self._actor = False, None

    def _changed(self, header: Header | None, actor: Session | None) -> None:
        if header is not None:
            self.header, self.game.info = header, header.info
        self._has_news, self._actor, self._pushes = True, actor, None
        self._watchers_owed = True
        # A fanout under way sends the new state from now on. Restarting it only in `announce` would send that twice.
        if self._fanout is not None and self._fanout.under_way:
            self._reach_watchers()

    def announce(self) -> None:
        if not self._has_news:
            return
        actor, self._actor, self._has_news = self._actor, None, False
        for session in self.owners:
            if session is not actor:
                self.push_to(session)
        for observer in self.observers:
            observer.announce()
        if self.watchers and self._watchers_owed:
            self._reach_watchers()

    def _reach_watchers(self) -> None:
        self._watchers_owed = False
        self._fanout = self._fanout or Fanout()
        self._fanout.reach(self.watchers, self._push_to_watcher, self._action_pending)

    def _action_pending(self) -> bool:
        return self.lock.locked() or any(observer.action_pending() for observer in self.observers)

    def _push_to_watcher(self, session: Session) -> None:
        sight = self.watchers.get(session, Sight.HIDDEN)
        if sight is Sight.HIDDEN:
            return
        if self._pushes is None:
            self._pushes = {}
        if (push := self._pushes.get(sight)) is None:
            push = self._pushes[sight] = Push(self.frame(sight))
        session.outbox.push(push)
