"""The one record of what each connection follows."""

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Generic, TypeVar

from prism_server.platform.session import Session

V = TypeVar("V")


class Subscriptions(Generic[V]):
    """The subscriptions of one kind. A session may hold several, under different keys."""

    def __init__(self, on_end: Callable[[Session, V], None] | None, most: int | None) -> None:
        self._on_end, self._most = on_end, most
        self._held: dict[Session, dict[Hashable, V]] = {}

    def add(self, session: Session, value: V, key: Hashable = None) -> bool:
        """It replaces the one under that key. False if the session has ended, so that nothing is left behind."""
        if session.ended:
            return False
        held = self._held.setdefault(session, {})
        replaced = held.pop(key, value)
        held[key] = value
        if replaced is not value and self._on_end:
            self._on_end(session, replaced)
        if self._most is not None and len(held) > self._most:
            self.end(session, next(iter(held)))
        return True

    def get(self, session: Session, key: Hashable = None) -> V | None:
        held = self._held.get(session)
        return None if held is None else held.get(key)

    def of(self, session: Session) -> Mapping[Hashable, V]:
        return self._held.get(session, {})

    def all(self) -> list[tuple[Session, V]]:
        return [(session, value) for session, held in self._held.items() for value in held.values()]

    def sessions(self) -> list[Session]:
        return list(self._held)

    def end(self, session: Session, key: Hashable = None) -> None:
        held = self._held.get(session, {})
        if key not in held:
            return
        value = held.pop(key)
        if not held:
            del self._held[session]
        if self._on_end:
            self._on_end(session, value)

    def end_all(self, session: Session) -> None:
        for key in list(self._held.get(session, ())):
            self.end(session, key)


class SubscriptionRegistry:
    """Every kind of subscription on a node."""

    def __init__(self) -> None:
        # The highest feature's first, since ending one of its subscriptions may end a lower feature's.
        self._kinds: list[Subscriptions[Any]] = []
        self._watching: list[Subscriptions[Any]] = []

    def new_kind(
        self, on_end: Callable[[Session, V], None] | None = None, *, watching: bool = False, most: int | None = None
    ) -> Subscriptions[V]:
        """`on_end` runs however one ends. A bare `unwatch` ends `watching` kinds. Past `most`, the oldest ends."""
        kind = Subscriptions(on_end, most)
        self._kinds.insert(0, kind)
        if watching:
            self._watching.insert(0, kind)
        return kind

    def end_watching(self, session: Session) -> None:
        for kind in self._watching:
            kind.end_all(session)

    def end_session(self, session: Session) -> None:
        session.ended = True
        for kind in self._kinds:
            kind.end_all(session)

    def __len__(self) -> int:
        return sum(len(kind.all()) for kind in self._kinds)
