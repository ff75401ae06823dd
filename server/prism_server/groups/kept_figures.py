"""The figures of a followed league's members, so that one finish costs the read of one player's season."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from prism_server.groups.leagues import Figures, read_figures
from prism_server.groups.rules import Season
from prism_server.platform.bus.interface import Bus, Listener
from prism_server.platform.database.engine import Reader
from prism_server.players.store import player_topic


class KeptFigures:
    """Keeps each member's figures until their topic is touched, and then calls `on_change`."""

    def __init__(self, bus: Bus, on_change: Callable[[], None]) -> None:
        self._bus, self._on_change = bus, on_change
        self._listeners: dict[str, Listener] = {}
        self._figures: dict[str, Figures] = {}
        self._days: tuple[Season, str] | None = None
        self._outdated: set[str] = set()

    async def read(self, db: Reader, players: Sequence[str], season: Season, today: str) -> Mapping[str, Figures]:
        """One call at a time."""
        self._listen_to(players)
        outdated, self._outdated = self._outdated, set()
        kept = self._figures if self._days == (season, today) else {}
        self._figures = {player: kept[player] for player in players if player in kept and player not in outdated}
        self._days = season, today
        self._figures |= await read_figures(db, [each for each in players if each not in self._figures], season, today)
        return self._figures

    def forget(self) -> None:
        self._days = None

    def close(self) -> None:
        """As that of a `TopicSet`."""
        self._listen_to([])
        self._on_change = lambda: None

    def _listen_to(self, players: Sequence[str]) -> None:
        for player in self._listeners.keys() - players:
            self._bus.unsubscribe(player_topic(player), self._listeners.pop(player))
        if gained := set(players) - self._listeners.keys():
            for player in gained:
                self._listeners[player] = partial(self._hear, player)
                self._bus.subscribe(player_topic(player), self._listeners[player])
            # They may have been renamed since they were listed.
            self._on_change()

    def _hear(self, player: str, _payload: bytes) -> None:
        self._outdated.add(player)
        self._on_change()
