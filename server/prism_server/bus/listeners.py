"""Who on this node listens to which topic."""

import logging

from prism_server.bus.interface import Listener

log = logging.getLogger(__name__)


class Listeners:
    def __init__(self) -> None:
        # Tuples: small, and safe to walk while a listener subscribes or leaves.
        self._listeners: dict[str, tuple[Listener, ...]] = {}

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

    def topics(self) -> list[str]:
        return list(self._listeners)
