"""The events that a connection hears of, and those whose boards it is dealt."""

from cachetools import FIFOCache

from prism_cli.client.states import event_key, is_entered
from prism_protocol.event_requests import EventJoin
from prism_protocol.replies import Event
from prism_protocol.requests import Request, Watch

# As many as the server lets one connection follow.
RESTORED_EVENTS = 8


class FollowedEvents:
    """The part of `Subscriptions` that is about events."""

    def __init__(self) -> None:
        self._watched: FIFOCache[str, Watch] = FIFOCache(RESTORED_EVENTS)
        self._playing: FIFOCache[str, EventJoin] = FIFOCache(RESTORED_EVENTS)

    def note(self, request: Request | None, event: Event) -> None:
        code = event_key(event.event)
        if request is not None:
            # Only `unwatch` takes a screen away.
            wants_screen = isinstance(request, Watch) and request.screen
            self._watched[code] = Watch(event=code, screen=wants_screen or self._watch(code).screen)
        if not is_entered(event) or event.state == "finished":
            self._playing.pop(code, None)
        elif isinstance(request, EventJoin):
            self._playing[code] = EventJoin(code)

    def drop(self, event: str) -> None:
        self._watched.pop(event_key(event), None)
        self._playing.pop(event_key(event), None)

    def drop_watched(self) -> None:
        self._watched.clear()

    def watches(self) -> list[Request]:
        codes = list(dict.fromkeys([*self._playing, *reversed(list(self._watched))]))[:RESTORED_EVENTS]
        return [self._watch(code) for code in reversed(codes)]

    def joins(self) -> list[Request]:
        return list(self._playing.values())

    def _watch(self, code: str) -> Watch:
        return self._watched.get(code) or Watch(event=code)
