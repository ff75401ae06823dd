"""Starting and stopping the pushes that a watcher asks for."""

from prism_protocol import RefusedError, replies, requests
from prism_server import ids, limits
from prism_server.context import Context
from prism_server.feeds.game import Reason
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.races import RaceFeeds
from prism_server.services.leaderboards import Leaderboards
from prism_server.services.live import Live
from prism_server.services.tv import Tv
from prism_server.session import Session
from prism_server.storage import players


class Watching:
    def __init__(
        self, context: Context, games: GameFeeds, races: RaceFeeds, tv: Tv, live: Live, leaderboards: Leaderboards
    ) -> None:
        self._context, self._games, self._races, self._tv = context, games, races, tv
        self._feeds: dict[str, Tv | Live | Leaderboards] = {"tv": tv, "live": live, "leaderboard": leaderboards}

    async def watch(self, session: Session, request: requests.Watch) -> replies.Game | replies.Race | replies.Tv:
        match request.game, request.race, request.player:
            case str(game_id), None, None:
                return await self._watch_game(session, game_id)
            case None, str(code), None:
                return await self._watch_race(session, ids.as_typed(code))
            case None, None, str(player):
                return await self._follow(session, player)
        raise RefusedError("bad_frame", "Give exactly one of `game`, `race` and `player`.")

    async def watch_tv(self, session: Session, _request: requests.WatchTv) -> replies.Tv:
        return await self._tv.switch_on(session, None)

    async def unwatch(self, session: Session, request: requests.Unwatch) -> replies.Ok:
        if request == requests.Unwatch():
            self.forget(session)
        for feed in [feed for feed in session.games if feed.header.info.id == request.game]:
            self._games.remove(session, feed, Reason.WATCH)
        if race := session.races.get(ids.as_typed(request.race or "")):
            self._races.remove(session, race, watching=True)
        if request.feed is not None:
            self._feeds[request.feed].forget(session)
        return replies.Ok()

    def forget(self, session: Session) -> None:
        for feed in self._feeds.values():
            feed.forget(session)
        self._races.remove_all(session, watching=True)
        self._games.remove_all(session, Reason.WATCH)

    async def _watch_game(self, session: Session, game_id: str) -> replies.Game:
        watched = {feed.header.info.id: feed for feed, reasons in session.games.items() if reasons & Reason.WATCH}
        if game_id not in watched and len(watched) >= limits.WATCHED_GAMES:
            if (won := next((feed for feed in watched.values() if feed.game.won), None)) is None:
                raise _no_room(limits.WATCHED_GAMES, "games")
            self._games.remove(session, won, Reason.WATCH)
        async with self._games.using(game_id) as feed:
            await self._games.add_watcher(session, feed, Reason.WATCH)
            if frame := feed.frame_for(session):
                return frame
            self._games.remove(session, feed, Reason.WATCH)
        raise RefusedError("forbidden", "That game is private.")

    async def _watch_race(self, session: Session, code: str) -> replies.Race:
        watched = {each: feed for each, feed in session.races.items() if session in feed.watchers}
        if code not in watched and len(watched) >= limits.WATCHED_RACES:
            if (over := next((feed for feed in watched.values() if feed.race.state == "finished"), None)) is None:
                raise _no_room(limits.WATCHED_RACES, "races")
            self._races.remove(session, over, watching=True)
        async with self._races.using(code) as feed:
            await feed.add(session, watching=True)
            return feed.frame()

    async def _follow(self, session: Session, player: str) -> replies.Tv:
        profile = await players.load(self._context.db, player)
        if profile.private or profile.banned:
            raise RefusedError("forbidden", "That player's games are private.")
        return await self._tv.switch_on(session, profile.player)


def _no_room(most: int, things: str) -> RefusedError:
    return RefusedError("rate_limited", f"One connection can watch {most} live {things}. Stop watching one first.")
