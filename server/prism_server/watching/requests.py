"""Starting and stopping the pushes that a watcher asks for."""

from prism_protocol import Refusal, replies, requests
from prism_server.games import store as game_store
from prism_server.games.feeds import GameFeeds
from prism_server.leaderboards.feed import LeaderboardFeed
from prism_server.platform import ids
from prism_server.platform.hooks import Hook
from prism_server.platform.node import Node
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.races.feeds import RaceFeeds
from prism_server.watching import limits
from prism_server.watching.live import LiveList
from prism_server.watching.tv import Tv


class WatchRequests:
    """Answers `watch`, `tv` and `unwatch`."""

    def __init__(
        self, node: Node, games: GameFeeds, races: RaceFeeds, tv: Tv, live: LiveList, leaderboards: LeaderboardFeed
    ) -> None:
        self._node, self._games, self._races, self._tv = node, games, races, tv
        # Where higher features end what an `unwatch` names of theirs.
        self.unwatching: Hook[[Session, requests.Unwatch], None] = Hook()
        # By id.
        self._watched_games = games.new_kind(watching=True)
        self._end_feed = {
            "tv": tv.screens.end_all,
            "live": live.followers.end_all,
            "leaderboard": leaderboards.follows.end_all,
        }

    async def watch(self, session: Session, request: requests.Watch) -> replies.Game | replies.Race | replies.Tv:
        match request.game, request.race, request.player:
            case str(game_id), None, None:
                return await self._watch_game(session, game_id)
            case None, str(code), None:
                return await self._watch_race(session, ids.as_typed(code))
            case None, None, str(player):
                return await self._follow_player(session, player)
        raise Refusal.WATCH_ONE_THING.error()

    async def watch_tv(self, session: Session, _request: requests.WatchTv) -> replies.Tv:
        return await self._tv.switch_on(session, None)

    async def unwatch(self, session: Session, request: requests.Unwatch) -> replies.Ok:
        if request == requests.Unwatch():
            self._node.subscriptions.end_watching(session)
        if request.game is not None:
            self._watched_games.end(session, request.game)
        if request.race is not None:
            self._races.watched.end(session, ids.as_typed(request.race))
        if request.feed is not None:
            self._end_feed[request.feed](session)
        await self.unwatching.run(session, request)
        return replies.Ok()

    async def _watch_game(self, session: Session, game_id: str) -> replies.Game:
        watched = self._watched_games.of(session)
        if game_id not in watched and len(watched) >= limits.WATCHED_GAMES:
            if (won := next((key for key, feed in watched.items() if feed.game.is_over), None)) is None:
                raise Refusal.WATCHING_TOO_MANY_GAMES.error(most=limits.WATCHED_GAMES)
            self._watched_games.end(session, won)
        async with self._games.using(game_id) as feed:
            await self._games.add_watchers(self._watched_games, [session], feed, game_id)
            if frame := feed.frame_for(session):
                return frame
            self._watched_games.end(session, game_id)
        # It is hidden also if it has been erased and this node has yet to hear; then this raises the true refusal.
        await game_store.header(self._node.db, game_id)
        raise Refusal.GAME_PRIVATE.error()

    async def _watch_race(self, session: Session, code: str) -> replies.Race:
        watched = self._races.watched.of(session)
        if code not in watched and len(watched) >= limits.WATCHED_RACES:
            if (over := next((key for key, feed in watched.items() if feed.race.state == "finished"), None)) is None:
                raise Refusal.WATCHING_TOO_MANY_RACES.error(most=limits.WATCHED_RACES)
            self._races.watched.end(session, over)
        async with self._races.using(code) as feed:
            await self._races.watch(session, feed)
            return feed.frame()

    async def _follow_player(self, session: Session, player: str) -> replies.Tv:
        profile = await player_store.load(self._node.db, player)
        if profile.is_hidden:
            raise Refusal.PLAYER_PRIVATE.error()
        return await self._tv.switch_on(session, profile.player)
