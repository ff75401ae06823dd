"""What TV shows when nobody is playing: yesterday's best public game, begun again whenever it has ended."""

from collections.abc import Callable
from dataclasses import replace

from prism_server.daily.entries import DAY
from prism_server.games import store as game_store
from prism_server.games.feeds import GameFeeds
from prism_server.games.recording import Recording
from prism_server.games.rules import Header
from prism_server.games.scripts import cut_to, pauses_of, script_of
from prism_server.leaderboards.pages import Pages
from prism_server.leaderboards.rules import Window
from prism_server.platform import days, ids
from prism_server.platform.errors import unless_deleted
from prism_server.platform.node import Node
from prism_server.players import store as player_store
from prism_server.watching.rules import has_just_won

_LONGEST_PAUSE_MS = 4_000
_CANDIDATES = 10


class Replay:
    """The node's one replay, shared by all its viewers."""

    def __init__(self, node: Node, feeds: GameFeeds, pages: Pages, on_player_changed: Callable[[bytes], None]) -> None:
        self._node, self._feeds, self._pages, self._on_player_changed = node, feeds, pages, on_player_changed
        self._recording: Recording | None = None

    async def current(self) -> Recording | None:
        if self._recording is None or not await self._goes_on(self._recording):
            self.stop()
            await self._begin()
        return self._recording

    def stop_if_unwatched(self) -> None:
        if self._recording is not None and not self._recording.watchers:
            self.stop()

    def stop(self) -> None:
        recording, self._recording = self._recording, None
        if recording is not None:
            recording.stop()
            self._node.bus.unsubscribe(player_store.player_topic(recording.header.player.id), self._on_player_changed)

    async def _goes_on(self, recording: Recording) -> bool:
        """False if it is over, or its player has gone private or been erased. A new name is taken in."""
        profile = await player_store.find(self._node.db, recording.header.player.id)
        if profile is None or profile.is_hidden:
            return False
        await self._feeds.update(recording, replace(recording.header, player=profile.player))
        recording.play()
        return not recording.game.won or has_just_won(recording.game, recording.now())

    async def _begin(self) -> None:
        db, now = self._node.db, self._node.now()
        page = await self._pages.read(DAY, days.shift(days.day_of(now), -1), Window("", _CANDIDATES))
        for game_id in [row.game for row in page.rows if row.game is not None and row.mark is None]:
            with unless_deleted():
                log, header = await game_store.log_of(db, game_id), await game_store.header(db, game_id)
                if not header.private:
                    script = script_of(log, cut_to(_LONGEST_PAUSE_MS, pauses_of(log, header.info.started_at)))
                    info = replace(
                        header.info,
                        id=f"replay-{ids.random_id()}",
                        kind="practice",
                        race=None,
                        started_at=self._node.steady_now(),
                    )
                    self._recording = Recording(
                        Header(info, header.player), script, "replay", info.player, self._node.steady_now
                    )
                    self._node.bus.subscribe(player_store.player_topic(info.player), self._on_player_changed)
                    self._recording.play()
                    return
