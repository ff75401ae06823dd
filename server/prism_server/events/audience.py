"""Who follows an event on this node, and how often each is told of it."""

import asyncio
from collections.abc import Iterable
from dataclasses import dataclass

from prism_protocol import replies
from prism_server.events import limits
from prism_server.events.views import EventView
from prism_server.platform.fanout import Fanout
from prism_server.platform.outbox import Push
from prism_server.platform.session import Session

# In ticks. Over half, so that no viewer gets three frames within one.
GAP_TICKS = 0.55


@dataclass(slots=True)
class _Follower:
    # The version and the place in the round that they last heard.
    told: tuple[int, int | None] | None = None
    quiet_until: float = 0.0
    has_timer: bool = False


class Audience:
    """Pushes the event as it then is, so whatever changes while a follower must wait comes as one frame."""

    def __init__(self, view: EventView, tick_s: float) -> None:
        self._view, self._tick_s, self._loop = view, tick_s, asyncio.get_running_loop()
        self._followers: dict[Session, _Follower] = {}
        self._by_player: dict[str, tuple[Session, ...]] = {}
        # Those who get `event_screen`, each with the last one that it got.
        self._screens: dict[Session, Push | None] = {}
        self._screen: Push | None = None
        self._screen_is_stale = True
        self._fanout = Fanout()
        self._crowd_is_behind, self._crowd_quiet_until = False, 0.0

    def __len__(self) -> int:
        return len(self._followers)

    @property
    def is_idle(self) -> bool:
        owed = self._crowd_is_behind or any(follower.has_timer for follower in self._followers.values())
        return not owed and not self._fanout.under_way

    def add(self, session: Session) -> None:
        if session not in self._followers:
            self._followers[session] = _Follower()
            self._by_player[session.player] = (*self._by_player.get(session.player, ()), session)

    def remove(self, session: Session) -> None:
        del self._followers[session]
        if others := tuple(each for each in self._by_player.pop(session.player) if each is not session):
            self._by_player[session.player] = others

    def show_screen(self, session: Session) -> None:
        self._screens[session] = None
        self._send_screen(session)

    def hide_screen(self, session: Session) -> None:
        self._screens.pop(session, None)

    def reply_to(self, session: Session) -> replies.Event:
        frame = self._view.frame(session.player)
        if follower := self._followers.get(session):
            follower.told, follower.quiet_until = (frame.version, frame.place), self._after_gap()
        return frame

    def tell_everyone(self, view: EventView) -> None:
        """Of a change in the event's course."""
        self._view, self._screen_is_stale = view, True
        self._reach_crowd()

    def tell(self, view: EventView, concerned: Iterable[str] = ()) -> None:
        """Of a change in its figures. Screens, hosts and those concerned hear soon, and the rest from `catch_up`."""
        self._view, self._screen_is_stale, self._crowd_is_behind = view, True, True
        sessions = [session for player in (*view.hosts, *concerned) for session in self._by_player.get(player, ())]
        self._fanout.reach([*sessions, *self._screens], self._send)

    def catch_up(self) -> None:
        """The larger the crowd, the less often, so that its frames cost the same each second whatever its size."""
        if self._crowd_is_behind and self._loop.time() >= self._crowd_quiet_until:
            self._reach_crowd()

    def _reach_crowd(self) -> None:
        ticks = len(self._followers) / limits.EVENT_FIGURE_FRAMES_PER_S
        self._crowd_is_behind, self._crowd_quiet_until = False, self._loop.time() + ticks * self._tick_s
        self._fanout.reach(self._followers, self._send)

    def _after_gap(self) -> float:
        return self._loop.time() + GAP_TICKS * self._tick_s

    def _send(self, session: Session) -> None:
        if (follower := self._followers.get(session)) is None or follower.has_timer:
            return
        news = self._view.event.version, self._view.place_of(session.player)
        if news == follower.told and session not in self._screens:
            return
        if self._loop.time() < follower.quiet_until:
            follower.has_timer = True
            self._loop.call_at(follower.quiet_until, self._end_wait, session, follower)
            return
        follower.quiet_until = self._after_gap()
        if news != follower.told:
            follower.told = news
            session.outbox.push(Push(self._view.frame(session.player)))
        if session in self._screens:
            self._send_screen(session)

    def _end_wait(self, session: Session, follower: _Follower) -> None:
        follower.has_timer, follower.quiet_until = False, 0.0
        self._fanout.reach([session], self._send)

    def _send_screen(self, session: Session) -> None:
        if self._screen_is_stale or self._screen is None:
            frame, self._screen_is_stale = self._view.screen(), False
            if self._screen is None or frame != self._screen.message:
                self._screen = Push(frame)
        if self._screens[session] is not self._screen:
            self._screens[session] = self._screen
            session.outbox.push(self._screen)
