"""Who on this node listens to which topic."""

import asyncio
import logging

from prism_server.platform.bus.interface import Listener

log = logging.getLogger(__name__)


class Listeners:
    """The part of a bus that delivers within the process."""

    def __init__(self) -> None:
        # Tuples: small, and safe to walk while a listener subscribes or leaves.
        self._listeners: dict[str, tuple[Listener, ...]] = {}
        self._due: list[tuple[str, bytes]] = []

    def subscribe(self, topic: str, listener: Listener) -> None:
        self._listeners[topic] = (*self._listeners.get(topic, ()), listener)

    def unsubscribe(self, topic: str, listener: Listener) -> None:
        if others := tuple(other for other in self._listeners.get(topic, ()) if other != listener):
            self._listeners[topic] = others
        else:
            self._listeners.pop(topic, None)

    def deliver(self, topic: str, payload: bytes = b"") -> None:
        for listener in self._listeners.get(topic, ()):
            try:
                listener(payload)
            except Exception:
                log.exception("a listener to %s failed", topic)

    def _deliver_soon(self, topic: str, payload: bytes) -> None:
        """One callback of the loop serves all of a turn's messages."""
        if not self._due:
            asyncio.get_running_loop().call_soon(self._deliver_due)
        self._due.append((topic, payload))

    def _deliver_due(self) -> None:
        due, self._due = self._due, []
        for topic, payload in due:
            self.deliver(topic, payload)

    def topics(self) -> list[str]:
        return list(self._listeners)
