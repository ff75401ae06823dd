"""One race and those who get pushes of it."""

import asyncio

from prism_protocol import Player, RefusedError, replies
from prism_server.context import Context
from prism_server.errors import BusyError
from prism_server.feeds.fanout import Fanout
from prism_server.feeds.game import GameFeed, Reason
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.recording import Recording
from prism_server.logic.race import Race, Seat
from prism_server.logic.race_views import player_in, race_frame, scripted_info
from prism_server.net.outbox import Push
from prism_server.session import Session
from prism_server.storage import players, races
from prism_server.storage.games import Header


class RaceFeed:
    def __init__(self, context: Context, game_feeds: GameFeeds, race: Race) -> None:
        self._context, self._game_feeds = context, game_feeds
        self.race = race
        self.private = False
        # Connections of those who sit in it, and of those who asked for the boards too; one can be both.
        self.seated: set[Session] = set()
        self.watchers: set[Session] = set()
        self.users = 0
        self._players: dict[str, Player] = {}
        self._games: dict[str, GameFeed] = {}
        self._push: Push | None = None
        self._lock = asyncio.Lock()
        self._fanout = Fanout(self._push_to_watcher, self.player_waits)
        self._dealt: set[Session] = set()
        self._owed_boards: set[Session] = set()
        self._closed = False

    def frame(self) -> replies.Race:
        return race_frame(self.race, self._players, {game_id: feed.game for game_id, feed in self._games.items()})

    async def refresh(self) -> None:
        async with self._lock:
            db = self._context.db
            race = await races.load(db, self.race.code)
            if self._push is None or race.revision != self.race.revision:
                people = [seat.ghost_of or seat.player for seat in race.seats]
                self._players |= await players.named(db, people)
                self.private = await players.any_private(db, people)
                for seat in race.seats:
                    await self._hold_game(race, seat)
                self.race = race
                self.play_recordings()
                self.announce()
            await self._hand_out_games()

    def play_recordings(self) -> None:
        for feed in self._games.values():
            if isinstance(feed, Recording) and not self._closed:
                feed.cut(self.race.ends_at or 0)
                feed.play()

    async def add(self, session: Session, *, watching: bool) -> None:
        if session.ended or (not watching and session in self.seated):
            return
        session.races[self.race.code] = self
        (self.watchers if watching else self.seated).add(session)
        session.outbox.push(Push(self.frame()))
        if watching:
            self._owed_boards.add(session)
        async with self._lock:
            await self._hand_out_games()

    def remove(self, session: Session, *, watching: bool) -> None:
        if watching and session in self.watchers:
            self.watchers.remove(session)
            self._owed_boards.discard(session)
            # One daily game can be in several races.
            still_watched = [race for race in session.races.values() if session in race.watchers]
            for game_id, feed in self._games.items():
                if not any(game_id in race._games for race in still_watched):
                    self._game_feeds.remove(session, feed, Reason.RACE)
        if not watching:
            self.seated.discard(session)
            self._dealt.discard(session)
        if session not in self.seated and session not in self.watchers:
            session.races.pop(self.race.code, None)

    def close(self) -> None:
        self._closed = True
        for feed in self._games.values():
            feed.followers = tuple(follower for follower in feed.followers if follower is not self)
            if isinstance(feed, Recording):
                feed.stop()
            else:
                self._game_feeds.release(feed)
        self._games = {}

    async def _hold_game(self, race: Race, seat: Seat) -> None:
        if seat.game is None or seat.game in self._games:
            return
        feed: GameFeed
        if seat.kind == "person":
            try:
                feed = await self._game_feeds.acquire(seat.game, fresh=True)
            except BusyError:
                raise
            except RefusedError:
                return  # Its player has been deleted.
        else:
            header = Header(scripted_info(race, seat), player_in(seat, self._players))
            feed = Recording(header, seat.script, seat.kind, self._context.now)
        feed.followers += (self,)
        self._games[seat.game] = feed
        self._owed_boards |= self.watchers

    async def _hand_out_games(self) -> None:
        """Push racers their own game, and watchers every game, once each."""
        for session in self.seated - self._dealt if self.race.state == "running" else ():
            seat = self.race.seat_of(session.player)
            if seat is not None and seat.game in self._games:
                self._dealt.add(session)
                session.refused.pop(seat.game, None)
                self._game_feeds.add_owner(session, self._games[seat.game])
                self._games[seat.game].push_to(session)
        for session in list(self._owed_boards):
            for feed in list(self._games.values()):
                if session in self.watchers:
                    await self._game_feeds.add_watcher(session, feed, Reason.RACE)
                    feed.push_to(session)
            self._owed_boards.discard(session)

    def player_waits(self) -> bool:
        return any(feed.lock.locked() for feed in self._games.values())

    def announce(self) -> None:
        frame = self.frame()
        if self._push is not None and frame == self._push.message:
            return
        self._push = Push(frame)
        for session in self.seated:
            session.outbox.push(self._push)
        self._fanout.reach(self.watchers)

    def _push_to_watcher(self, session: Session) -> None:
        if self._push is not None and session in self.watchers and session not in self.seated:
            session.outbox.push(self._push)
