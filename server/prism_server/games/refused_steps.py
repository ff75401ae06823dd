"""Whatever a connection sent behind a refused action was meant for a board that never came to be."""

from weakref import WeakKeyDictionary

from cachetools import LRUCache

from prism_protocol import requests
from prism_protocol.codec import REQUESTS, Fields
from prism_server.platform import limits
from prism_server.platform.session import Session

_ACTION_TAGS = tuple(tag for tag, kind in REQUESTS.items() if issubclass(kind, requests.Act))


class RefusedSteps:
    """For each session and game, the lowest `seq` that was refused and has not been accepted since."""

    def __init__(self) -> None:
        self._refused: WeakKeyDictionary[Session, LRUCache[str, int]] = WeakKeyDictionary()

    def note(self, session: Session, fields: Fields) -> None:
        """Given every refused frame, whatever it holds."""
        game_id, seq = fields.get("game"), fields.get("seq")
        if fields.get("t") in _ACTION_TAGS and isinstance(game_id, str) and type(seq) is int and seq >= 1:
            refused = self._refused.setdefault(session, LRUCache(limits.FOLLOWED_OWN_GAMES))
            refused[game_id] = min(seq, refused.get(game_id, seq))

    def lowest(self, session: Session, game_id: str) -> int | None:
        refused = self._refused.get(session)
        return None if refused is None else refused.get(game_id)

    def clear(self, session: Session, game_id: str) -> None:
        if refused := self._refused.get(session):
            refused.pop(game_id, None)
