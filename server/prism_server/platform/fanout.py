"""Pushing to a crowd a few at a time, so that the players' own requests get through in between."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Iterable

from prism_server.platform.session import Session

_PUSHES_PER_TURN = 6
_GIVE_WAY_S = 0.004


Send = Callable[[Session], None]


class Fanout:
    """Those who are owed a push. It keeps no callback of its owner's, which would make a reference cycle."""

    __slots__ = ("_owed",)

    def __init__(self) -> None:
        self._owed: OrderedDict[Session, None] = OrderedDict()

    @property
    def under_way(self) -> bool:
        return bool(self._owed)

    def reach(
        self, sessions: Iterable[Session], send: Send, action_pending: Callable[[], bool] = lambda: False
    ) -> None:
        """`send` pushes the state as it then is, so changes that come faster than a crowd is served are merged."""
        under_way = self.under_way
        self._owed.update(dict.fromkeys(sessions))
        if not under_way:
            self._serve_some(send, action_pending)

    def _serve_some(self, send: Send, action_pending: Callable[[], bool]) -> None:
        for _ in range(min(len(self._owed), _PUSHES_PER_TURN)):
            send(self._owed.popitem(last=False)[0])
        if not self._owed:
            return
        # A busy event loop would hold the GIL, and so starve the thread that is storing the player's action.
        if action_pending():
            asyncio.get_running_loop().call_later(_GIVE_WAY_S, self._serve_some, send, action_pending)
        else:
            asyncio.get_running_loop().call_soon(self._serve_some, send, action_pending)
