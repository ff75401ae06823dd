"""One race and those who get pushes of it."""

import asyncio
from collections import deque
from collections.abc import Callable, Sequence

from prism_protocol import Player, replies
from prism_server.games.feature import Games
from prism_server.games.feed import GameFeed
from prism_server.games.recording import Recording
from prism_server.games.rules import Header
from prism_server.platform import costs, ids
from prism_server.platform.errors import unless_deleted
from prism_server.platform.fanout import Fanout
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import chunks
from prism_server.platform.session import Session
from prism_server.platform.subscriptions import Subscriptions
from prism_server.players import store as player_store
from prism_server.players.rules import deleted_player, shown_as
from prism_server.races import store
from prism_server.races.moments import Moments
from prism_server.races.rules import Race, Seat
from prism_server.races.views import player_in, race_frame, scripted_info

_WATCHERS_PER_TURN = 50


class RaceFeed:
    """A node's one copy of a race. It holds its racers' game feeds, and hands them to racers and watchers."""

    def __init__(
        self,
        node: Node,
        games: Games,
        watched_games: Subscriptions[GameFeed],
        race: Race,
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` is called when the race or one of its players has changed, and `refresh` is due."""
        self._node, self._games, self._watched_games, self._on_change = node, games, watched_games, on_change
        self.race = race
        self.private = False
        # Connections of those who sit in it, and of those who asked for the boards too; one can be both.
        self.seated: set[Session] = set()
        self.watchers: set[Session] = set()
        # How many requests need the feed kept, even if nobody views it.
        self.users = 0
        # For the next moment at which the clock changes the race.
        self.timer: asyncio.TimerHandle | None = None
        self.players: dict[str, Player] = {}
        self._rematch: str | None = None
        # The racers' games, by id.
        self.boards: dict[str, GameFeed] = {}
        self._moments = Moments()
        self._push: Push | None = None
        self._lock = asyncio.Lock()
        self._fanout = Fanout()
        self._dealt: set[Session] = set()
        # Games, each with some of those who were watching when it began and have yet to be shown it.
        self._owed_boards: deque[tuple[GameFeed, Sequence[Session]]] = deque()
        self._topics: set[str] = set()
        self._outdated, self._closed = True, False
        self._listen_to(store.race_topic(race.code))

    def frame(self) -> replies.Race:
        frame = race_frame(self.race, self.players, self.boards, self._rematch)
        frame.moments = self._moments.of(frame)
        return frame

    async def refresh(self) -> None:
        async with self._lock:
            outdated, self._outdated = self._outdated, False
            try:
                race = await store.load(self._node.db, self.race.code)
                if outdated or race.revision != self.race.revision:
                    with costs.to_the_end():
                        await self._take_in(race)
            except BaseException:
                self._outdated = True
                raise
            self._deal_to_racers()
            # Not here, where every request about the race would wait for the crowd.
            if self._owed_boards:
                self._node.tasks.soon(self._show_owed_boards)

    def play_recordings(self) -> None:
        for feed in self.boards.values():
            if isinstance(feed, Recording) and not self._closed:
                feed.cut(self.race.ends_at or 0)
                feed.play()

    def add_seated(self, session: Session) -> None:
        self.seated.add(session)
        session.outbox.push(Push(self.frame()))
        self._deal_to_racers()

    async def add_watchers(self, sessions: Sequence[Session]) -> None:
        self.watchers.update(sessions)
        push = Push(self.frame())
        for session in sessions:
            session.outbox.push(push)
        for feed in list(self.boards.values()):
            await self._show_board(feed, sessions)

    def remove_watcher(self, session: Session) -> None:
        self.watchers.discard(session)
        for game_id in [feed.header.info.id for feed in self._watched_games.of(session).values()]:
            self._watched_games.end(session, (self.race.code, game_id))

    def remove_seated(self, session: Session) -> None:
        self.seated.discard(session)
        self._dealt.discard(session)

    def close(self) -> None:
        self._closed = True
        if self.timer is not None:
            self.timer.cancel()
        for topic in self._topics:
            self._node.bus.unsubscribe(topic, self._on_message)
        for feed in self.boards.values():
            feed.observers = tuple(observer for observer in feed.observers if observer is not self)
            if isinstance(feed, Recording):
                feed.stop()
            else:
                self._games.feeds.release(feed)
        self.boards = {}

    def action_pending(self) -> bool:
        return any(feed.lock.locked() for feed in self.boards.values())

    def announce(self) -> None:
        frame = race_frame(self.race, self.players, self.boards, self._rematch)
        self._moments.note(frame, self._node.now())
        frame.moments = self._moments.of(frame)
        if self._push is not None and frame == self._push.message:
            return
        self._push = Push(frame)
        for session in self.seated:
            session.outbox.push(self._push)
        self._fanout.reach(self.watchers, self._push_to_watcher, self.action_pending)

    def _listen_to(self, topic: str) -> None:
        if topic not in self._topics:
            self._topics.add(topic)
            self._node.bus.subscribe(topic, self._on_message)

    def _on_message(self, _payload: bytes) -> None:
        self._outdated = True
        self._on_change()

    async def _take_in(self, race: Race) -> None:
        # A finished race is not stored again when a racer is renamed or goes private.
        for player in race.named_players:
            self._listen_to(player_store.player_topic(player))
        profiles = await player_store.find_all(self._node.db, race.named_players)
        # Nor at once when one is erased.
        for player in race.named_players - profiles.keys():
            race.replace_player(player, deleted_player(ids.random_id()).id)
        people = {seat.played_by for seat in race.seats if seat.played_by is not None}
        named = people.union(race.invited, race.declined)
        players = {player: shown_as(player, profiles.get(player)) for player in named}
        rematch = await self._rematch_on_offer(race)
        # Now, since a pour in one game can call `frame`, which needs the names, while the next game is loading.
        self.players |= players
        for seat in race.seats:
            if seat.game is None:
                continue
            if seat.kind == "person":
                await self._hold_game(seat.game)
            else:
                profile = profiles.get(seat.played_by or "")
                hidden = seat.played_by is not None and (profile is None or profile.is_hidden)
                await self._hold_recording(seat, Header(scripted_info(race, seat), player_in(seat, players), hidden))
        self.race, self.players, self._rematch = race, players, rematch
        self.private = any(profile.is_hidden for profile in profiles.values() if profile.id in people)
        self.play_recordings()
        self.announce()

    async def _rematch_on_offer(self, race: Race) -> str | None:
        if race.rematch is None:
            return None
        self._listen_to(store.race_topic(race.rematch))
        rematch = (await store.load_all(self._node.db, [race.rematch])).get(race.rematch)
        return race.rematch if rematch is not None and rematch.is_on_offer else None

    async def _hold_game(self, game_id: str) -> None:
        if game_id not in self.boards:
            with unless_deleted():
                self._hold(await self._games.feeds.acquire(game_id, fresh=True))

    async def _hold_recording(self, seat: Seat, header: Header) -> None:
        feed = self.boards.get(header.info.id)
        if feed is None:
            assert seat.kind != "person"
            self._hold(Recording(header, seat.script, seat.kind, seat.played_by, self._node.now))
        elif feed.played_by != seat.played_by:
            # The ghost's player has been erased. Its figures go on in the race, and its board is shown no more.
            self._games.feeds.evict(feed)
        else:
            is_moved = header.info.started_at != feed.header.info.started_at
            await self._games.feeds.update(feed, header)
            if is_moved and isinstance(feed, Recording):
                feed.rewind()

    def _hold(self, feed: GameFeed) -> None:
        feed.observers += (self,)
        self.boards[feed.header.info.id] = feed
        self._owed_boards += ((feed, some) for some in chunks(list(self.watchers), _WATCHERS_PER_TURN))

    def _deal_to_racers(self) -> None:
        """Push racers their own game, once each."""
        for session in self.seated - self._dealt if self.race.state == "running" else ():
            seat = self.race.seat_of(session.player)
            if seat is not None and seat.game in self.boards:
                self._dealt.add(session)
                self._games.refused_steps.on_dealt(session, seat.game)
                self._games.feeds.add_owner(session, self.boards[seat.game])
                self.boards[seat.game].push_to(session)

    async def _show_owed_boards(self) -> None:
        while self._owed_boards:
            await self._show_board(*self._owed_boards[0])
            self._owed_boards.popleft()

    async def _show_board(self, feed: GameFeed, sessions: Sequence[Session]) -> None:
        sessions = [session for session in sessions if session in self.watchers]
        await self._games.feeds.add_watchers(self._watched_games, sessions, feed, (self.race.code, feed.header.info.id))
        feed.push_to_all(sessions)

    def _push_to_watcher(self, session: Session) -> None:
        if self._push is not None and session in self.watchers and session not in self.seated:
            session.outbox.push(self._push)
