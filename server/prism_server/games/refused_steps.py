"""Whatever a connection sent behind a refused action was meant for a board that never came to be."""

from prism_protocol import requests
from prism_protocol.codec import REQUESTS, Fields
from prism_server.games import limits
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import SubscriptionRegistry, Subscriptions

_ACTION_TAGS = tuple(tag for tag, kind in REQUESTS.items() if issubclass(kind, requests.Act))


class RefusedSteps:
    """For each session and game, the lowest `seq` that was refused and has not been accepted since."""

    def __init__(self, registry: SubscriptionRegistry) -> None:
        self._refused: Subscriptions[int] = registry.new_kind(most=limits.FOLLOWED_OWN_GAMES)
        self.lowest, self.clear = self._refused.get, self._refused.end

    def note(self, session: Session, fields: Fields) -> None:
        """Given every refused frame, whatever it holds."""
        game_id, seq = fields.get("game"), fields.get("seq")
        if fields.get("t") in _ACTION_TAGS and isinstance(game_id, str) and type(seq) is int and seq >= 1:
            self._refused.add(session, min(seq, self.lowest(session, game_id) or seq), game_id)
