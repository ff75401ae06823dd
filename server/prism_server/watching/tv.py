"""TV, and following one player: the server chooses what is shown, and moves on by itself."""

import asyncio
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache

from prism_protocol import Player, RefusedError, replies
from prism_server.games import store as game_store
from prism_server.games.feature import Games
from prism_server.games.feed import GameFeed
from prism_server.games.views import Sight
from prism_server.platform.batcher import Batcher
from prism_server.platform.errors import BusyError, unless_deleted
from prism_server.platform.node import Node
from prism_server.platform.outbox import Push
from prism_server.platform.pacing import in_turns
from prism_server.platform.session import Session
from prism_server.players import store as player_store
from prism_server.players.rules import shown_as
from prism_server.races.feed import RaceFeed
from prism_server.races.feeds import RaceFeeds
from prism_server.watching.exhibition import Exhibition
from prism_server.watching.live import LiveList
from prism_server.watching.rules import IDLE_AFTER_MS, TV_WAITS_MS, has_just_ended, is_just_over, is_live

_FOLLOWED_PLAYER_IDLE_MS = 600_000
_VIEWERS_PER_TURN = 100


@dataclass
class Screen:
    """What one viewer is being shown. `following` is None on TV itself, and `feed` is one of the boards of `race`."""

    following: Player | None
    feed: GameFeed | None = None
    race: RaceFeed | None = None
    # Whether the player who is followed has since hidden their games.
    private: bool = False
    # The days whose board is hidden from them, so that no tick need ask again. It only keeps games off their screen.
    blind_on: set[str] = field(default_factory=set)

    @property
    def frame(self) -> replies.Tv:
        if self.feed is None:
            return replies.Tv("idle", None, self.following, self.private)
        frame = replies.Tv("live", self.feed.header.info.id, self.following)
        frame.race = self.race.race.code if self.race else None
        if isinstance(self.race, Exhibition):
            frame.mode = "bots"
        return frame


class Tv:
    """Chooses for each viewer on every tick: a race, else a game, else the house bots."""

    def __init__(self, node: Node, games: Games, races: RaceFeeds, live: LiveList) -> None:
        self._node, self._games, self._races, self._live = node, games, races, live
        # By feed, since a viewer holds two while it changes over.
        self._shown_games = games.feeds.new_kind()
        self._shown_race = races.new_kind()
        self.screens = node.subscriptions.new_kind(self._on_switch_off, watching=True)
        # The node's one, shared by all its viewers.
        self._exhibition: Exhibition | None = None
        self._lock = asyncio.Lock()
        self._arrivals: Batcher[None, tuple[Session, Screen], None] = Batcher(
            self._switch_on_together, node.db.pacer, most=_VIEWERS_PER_TURN
        )

    async def switch_on(self, session: Session, following: Player | None) -> replies.Tv:
        screen = Screen(following)
        await self._arrivals.ask(None, (session, screen))
        return screen.frame

    async def update(self) -> None:
        if self._exhibition is not None:
            self._exhibition.play_recordings()
        async for sessions in in_turns(self.screens.sessions(), _VIEWERS_PER_TURN):
            async with self._lock:
                await self._tune(sessions)
        async with self._lock:
            if self._exhibition is not None and not self._exhibition.watchers:
                self.close()

    async def forget_blindness(self, session: Session) -> None:
        # A new set, so that an answer that is on its way goes into the old one.
        if screen := self.screens.get(session):
            screen.blind_on = set()

    async def forget_all_blindness(self) -> None:
        for session in self.screens.sessions():
            await self.forget_blindness(session)

    def close(self) -> None:
        if self._exhibition is not None:
            self._exhibition.close()
        self._exhibition = None

    def _on_switch_off(self, session: Session, _screen: Screen) -> None:
        self._shown_race.end_all(session)
        self._shown_games.end_all(session)

    async def _switch_on_together(self, _kind: None, viewers: list[tuple[Session, Screen]]) -> None:
        async with self._lock:
            for session, screen in viewers:
                self.screens.add(session, screen)
            try:
                await self._tune([session for session, _ in viewers])
            except RefusedError:
                for session, _ in viewers:
                    self.screens.end(session)
                raise

    async def _tune(self, sessions: Sequence[Session]) -> None:
        followers: defaultdict[str, list[Session]] = defaultdict(list)
        at_race: defaultdict[RaceFeed, list[Session]] = defaultdict(list)
        moving_on: defaultdict[str, list[Session]] = defaultdict(list)
        in_need: dict[Session, Screen] = {}
        is_worth_showing = cache(self._is_worth_showing)
        for session in sessions:
            if (screen := self.screens.get(session)) is None:
                continue
            if screen.following is not None:
                followers[screen.following.id].append(session)
            elif screen.feed and _is_open(screen.feed, session) and (following := _next_game(screen.feed)):
                moving_on[following].append(session)
            elif not (screen.feed and _is_open(screen.feed, session) and is_worth_showing(screen.feed, screen.race)):
                in_need[session] = screen
            elif screen.race is not None:
                at_race[screen.race].append(session)
        for player, audience in followers.items():
            await self._show_player(player, audience)
        for game_id, audience in moving_on.items():
            with unless_deleted():
                async with self._games.feeds.using(game_id) as feed:
                    await self._show(audience, feed)
        for race, audience in at_race.items():
            if leading := _leading_board(race):
                await self._show(audience, leading, race)
        await self._show_live(in_need)
        if leaving := [session for session, screen in in_need.items() if not self._can_wait(session, screen)]:
            await self._show_bots(leaving)

    def _is_worth_showing(self, feed: GameFeed, race: RaceFeed | None) -> bool:
        if race is not None:
            return not isinstance(race, Exhibition) and self._is_on(race)
        is_raced = any(listed.race == feed.header.info.race for listed in self._live.listing.races)
        return not is_raced and (_is_played(feed, IDLE_AFTER_MS) or is_just_over(feed.game, feed.now()))

    def _is_on(self, feed: RaceFeed) -> bool:
        """However long its racers think, while one of them is there."""
        is_attended = any(not board.away for board in _boards_of_people(feed))
        is_running = feed.race.state == "running" and is_attended
        return not feed.private and (is_running or has_just_ended(feed.race, self._node.now()))

    def _can_wait(self, session: Session, screen: Screen) -> bool:
        """Whether a viewer for whom there is nothing better may stay with an idle board."""
        feed = screen.feed
        return feed is not None and screen.race is None and _is_open(feed, session) and _is_played(feed, TV_WAITS_MS)

    async def _show_player(self, player: str, audience: list[Session]) -> None:
        db = self._node.db
        profile = await player_store.find(db, player)
        following, private = shown_as(player, profile), profile is not None and profile.is_hidden
        for session in audience:
            if (screen := self.screens.get(session)) and (screen.following, screen.private) != (following, private):
                screen.following, screen.private = following, private
                session.outbox.push(Push(screen.frame))
        latest = await game_store.last_played(db, player)
        if latest is not None and self._node.steady_now() - latest[1] <= _FOLLOWED_PLAYER_IDLE_MS:
            with unless_deleted():
                async with self._games.feeds.using(latest[0]) as feed:
                    await self._show(audience, None if feed.header.private else feed)
                return
        await self._show(audience, None)

    async def _show_live(self, in_need: dict[Session, Screen]) -> None:
        """Give each the best that is open to them, and take them out of `in_need`."""
        listing = self._live.listing
        for race in listing.races:
            if race.state == "running" and (asking := _who_may_see(in_need, race.day, race.players)):
                with unless_deleted():
                    async with self._races.using(race.race) as race_feed:
                        boards = [_leading_board(race_feed), *_boards_of_people(race_feed)]
                        if self._is_on(race_feed) and (board := next(filter(None, boards), None)):
                            await self._show_where_open(asking, in_need, board, race_feed)
        raced = {race.race for race in listing.races}
        for game in listing.games:
            if not (game.idle or game.race in raced) and (asking := _who_may_see(in_need, game.day, [game.player])):
                with unless_deleted():
                    async with self._games.feeds.using(game.game) as feed:
                        if _is_played(feed, IDLE_AFTER_MS):
                            await self._show_where_open(asking, in_need, feed)

    async def _show_where_open(
        self, sessions: list[Session], in_need: dict[Session, Screen], feed: GameFeed, race: RaceFeed | None = None
    ) -> None:
        info, blind_on = feed.header.info, {session: in_need[session].blind_on for session in sessions}
        sights = await self._games.sights.of((session.player for session in sessions), info, feed.played_by)
        await self._show([session for session in sessions if sights[session.player] is Sight.OPEN], feed, race)
        for session in sessions:
            if sights[session.player] is Sight.OPEN:
                del in_need[session]
            elif sights[session.player] is Sight.BLIND and info.deal.day is not None:
                blind_on[session].add(info.deal.day)

    async def _show_bots(self, sessions: list[Session]) -> None:
        if self._exhibition is None or not self._exhibition.is_on(self._node.now()):
            self.close()
            # The next tick tries again.
            with suppress(BusyError):
                self._exhibition = await Exhibition.begin(self._node, self._games, self._races)
        shown = self._exhibition
        await self._show(sessions, next(iter(shown.boards.values())) if shown else None, shown)

    async def _show(self, sessions: list[Session], feed: GameFeed | None, race: RaceFeed | None = None) -> None:
        screens = {
            session: screen
            for session in sessions
            if (screen := self.screens.get(session)) and (screen.feed is not feed or screen.race is not race)
        }
        if not screens:
            return
        if feed is not None:
            await self._games.feeds.add_watchers(self._shown_games, list(screens), feed, feed)
        new_to_race: list[Session] = []
        others: list[Session] = []
        for session, screen in screens.items():
            # It may have been switched off during that wait.
            if self.screens.get(session) is not screen:
                continue
            if screen.feed is not feed:
                self._shown_games.end(session, screen.feed)
            if race is None:
                self._shown_race.end(session)
            is_new = race is not None and race is not screen.race and self._shown_race.add(session, race)
            (new_to_race if is_new else others).append(session)
            screen.feed, screen.race = feed, race
            session.outbox.push(Push(screen.frame))
        if feed is not None:
            feed.push_to_all(others)
        if race is not None and new_to_race:
            await race.add_watchers(new_to_race)


def _is_open(feed: GameFeed, session: Session) -> bool:
    return feed.watchers.get(session) is Sight.OPEN


def _next_game(feed: GameFeed) -> str | None:
    return None if (limit := feed.header.time_limit) is None else limit.next_game


def _is_played(feed: GameFeed, within_ms: int) -> bool:
    return not feed.away and is_live(feed.game, feed.now(), within_ms)


def _who_may_see(in_need: dict[Session, Screen], day: str | None, players: Iterable[Player]) -> list[Session]:
    """As far as is known without asking. Nobody is shown their own play."""
    own = {player.id for player in players}
    return [session for session, screen in in_need.items() if day not in screen.blind_on and session.player not in own]


def _boards_of_people(race: RaceFeed) -> list[GameFeed]:
    return [board for board in race.boards.values() if not (board.recorded or board.erased)]


def _leading_board(race: RaceFeed) -> GameFeed | None:
    """For programs that show one game. It is a person's, since they can do nothing else with a recording's id."""
    leader = race.frame().leader
    return next((board for board in _boards_of_people(race) if board.header.info.player == leader), None)
