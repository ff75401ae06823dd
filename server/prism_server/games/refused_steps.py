"""Whatever a connection sent behind a refused action was meant for a board that never came to be."""

from typing import NamedTuple

from prism_protocol import RefusedError, requests
from prism_protocol.codec import REQUESTS, Fields
from prism_server.games import limits
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import SubscriptionRegistry, Subscriptions

_ACTION_TAGS = tuple(tag for tag, kind in REQUESTS.items() if issubclass(kind, requests.Act))


class _Refused(NamedTuple):
    seq: int
    was_stale: bool


class RefusedSteps:
    """For each session and game, the lowest `seq` that was refused and has not been accepted since."""

    def __init__(self, registry: SubscriptionRegistry) -> None:
        self._refused: Subscriptions[_Refused] = registry.new_kind(most=limits.FOLLOWED_OWN_GAMES)
        self.clear = self._refused.end

    def lowest(self, session: Session, game_id: str) -> int | None:
        return None if (refused := self._refused.get(session, game_id)) is None else refused.seq

    def note(self, session: Session, fields: Fields, error: RefusedError) -> None:
        """Given every refused frame, whatever it holds."""
        game_id, seq = fields.get("game"), fields.get("seq")
        if fields.get("t") in _ACTION_TAGS and isinstance(game_id, str) and type(seq) is int and seq >= 1:
            old = self._refused.get(session, game_id) or _Refused(seq, was_stale=False)
            self._refused.add(session, _Refused(min(seq, old.seq), old.was_stale or error.code == "stale_seq"), game_id)

    def on_dealt(self, session: Session, game_id: str) -> None:
        """A race or a round pushes the game afresh. But what followed a stale action may still be on its way."""
        if (refused := self._refused.get(session, game_id)) and not refused.was_stale:
            self.clear(session, game_id)
