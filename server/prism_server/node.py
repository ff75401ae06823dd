"""One server's parts, put together: which service answers which request, and what is done on a timer."""

from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

from prism_protocol import requests
from prism_protocol.fields import Message
from prism_server.bus.interface import Bus
from prism_server.bus.local import LocalBus
from prism_server.chores import Chores
from prism_server.clock import Clock
from prism_server.config import Config
from prism_server.context import Context
from prism_server.feeds.games import GameFeeds
from prism_server.feeds.races import RaceFeeds
from prism_server.pool.pool import Pool
from prism_server.services import upkeep
from prism_server.services.accounts import Accounts
from prism_server.services.actions import Actions
from prism_server.services.board_pages import BoardPages
from prism_server.services.deals import Deals
from prism_server.services.ghosts import Ghosts
from prism_server.services.leaderboards import Leaderboards
from prism_server.services.live import Live
from prism_server.services.lobbies import Lobbies
from prism_server.services.matchmaker import Matchmaker
from prism_server.services.oracle import Oracle
from prism_server.services.playing import Playing
from prism_server.services.race_clock import RaceClock
from prism_server.services.records import Records
from prism_server.services.reviews import Reviews
from prism_server.services.sessions import Sessions
from prism_server.services.tv import Tv
from prism_server.services.watching import Watching
from prism_server.session import Session
from prism_server.storage import journal
from prism_server.storage.database import Database

Handler = Callable[[Session, Any], Awaitable[Message]]

_HOUR_MS = 3_600_000


class Node:
    def __init__(self, context: Context, last_change: int) -> None:
        self.context = context
        self._last_change = last_change
        self._hour: int | None = None

        self.oracle = oracle = Oracle(context)
        pages = BoardPages(context.db, context.bus.rankings)
        self._deals = deals = Deals(context, oracle)
        self._race_clock = RaceClock(context, deals, oracle)
        self.games = games = GameFeeds(context)
        self.races = races = RaceFeeds(context, games, self._race_clock.advance_soon)
        self._playing = playing = Playing(context, games, deals)
        self._leaderboards = leaderboards = Leaderboards(context, pages)
        self._live = live = Live(context, games, races)
        self._tv = Tv(context, games, live, pages)
        watching = Watching(context, games, races, self._tv, live, leaderboards)
        lobbies = Lobbies(context, races)
        ghosts = Ghosts(context, lobbies, deals)
        self._matchmaker = matchmaker = Matchmaker(context, ghosts)
        self.sessions = Sessions(context, games, races, playing, watching, matchmaker)
        accounts, records = Accounts(context), Records(context)

        # Pour, undo, reset and hint; then everything else.
        self.act = Actions(context, games, oracle).act
        self.handlers: dict[type[Message], Handler] = {
            requests.GetToday: playing.today,
            requests.Play: playing.play,
            requests.Resume: playing.resume,
            requests.Reveal: playing.reveal,
            requests.GetReview: Reviews(context, oracle).review,
            requests.GetLeaderboard: leaderboards.read,
            requests.GetStats: records.stats,
            requests.GetHistory: records.history,
            requests.GetExport: records.export,
            requests.RaceCreate: lobbies.create,
            requests.RaceJoin: lobbies.join,
            requests.RaceReady: lobbies.ready,
            requests.RaceStart: lobbies.start,
            requests.RaceLeave: lobbies.leave,
            requests.RaceResign: lobbies.resign,
            requests.RaceRematch: lobbies.rematch,
            requests.RaceBot: lobbies.race_bot,
            requests.RaceFind: matchmaker.find,
            requests.RaceCancel: matchmaker.cancel,
            requests.RaceGhost: ghosts.race,
            requests.GetChallenge: ghosts.challenge,
            requests.Watch: watching.watch,
            requests.WatchTv: watching.watch_tv,
            requests.Unwatch: watching.unwatch,
            requests.GetLive: live.read,
            requests.GetAccount: accounts.account,
            requests.Rename: accounts.rename,
            requests.SetPrivate: accounts.set_private,
            requests.GetDeviceCode: accounts.device_code,
            requests.SignOutOthers: accounts.sign_out_others,
            requests.DeleteMe: accounts.delete_me,
            requests.GroupCreate: accounts.group_create,
            requests.GroupJoin: accounts.group_join,
            requests.GroupLeave: accounts.group_leave,
        }

    async def start(self) -> None:
        context = self.context
        context.db.on_touched = self._publish
        await self._deals.prepare()
        # Each on its own, so that one that waits for Redis or the pool does not hold up the rest.
        duties = self._read_journal, self.games.reconcile, self._tend_races, self._update_live, self._follow_calendar
        for duty in duties:
            context.chores.every(context.config.tick_s, duty)
        context.chores.every(context.config.tick_s / 2, self._match)

    def stop_timers(self) -> None:
        self.races.close()
        self._tv.close()

    def _publish(self, topics: Iterable[str]) -> None:
        for topic in topics:
            self.context.bus.publish(topic)

    async def _read_journal(self) -> None:
        """Pass on what other nodes and `prism admin` changed, in case the bus did not."""
        db, bus = self.context.db, self.context.bus
        if not (changes := await journal.since(db, self._last_change)):
            return
        touched = {topic for change in changes if change.node != db.node for topic in change.topics.split()}
        # A gap: this node was cut off for longer than the journal reaches back.
        for topic in bus.topics() if changes[0].id > self._last_change + 1 else touched:
            bus.deliver(topic)
        self._last_change = changes[-1].id

    async def _tend_races(self) -> None:
        for feed in self.races.all():
            feed.play_recordings()
            if any(feed.race.seat_of(session.player) for session in feed.seated):
                self._race_clock.keep_open(feed.race)
        await self._race_clock.sweep()

    async def _match(self) -> None:
        self._matchmaker.match_soon()

    async def _update_live(self) -> None:
        await self._live.update()
        await self._tv.update()

    async def _follow_calendar(self) -> None:
        """The day turns, its grace ends and tomorrow is prepared all on the hour."""
        hour, chores = self.context.now() // _HOUR_MS, self.context.chores
        if hour == self._hour:
            return
        self._hour = hour
        chores.soon(self._deals.prepare)
        chores.soon(self._playing.announce_new_day)
        chores.soon(lambda: upkeep.tidy(self.context), key="tidy")
        self._leaderboards.turn_day()
        for session in self.sessions.all():
            if self._matchmaker.is_waiting(session) or any(session in feed.watchers for feed in session.games):
                self.sessions.review_soon(session)


@asynccontextmanager
async def open_node(config: Config, now: Clock) -> AsyncIterator[Node]:
    async with AsyncExitStack() as stack:
        db = await Database.open(config.db)
        stack.push_async_callback(db.close)
        bus = await _open_bus(config.redis, db.instance)
        stack.push_async_callback(bus.close)
        pool = Pool(config.workers)
        stack.push_async_callback(pool.close)
        chores = Chores(retry_s=config.tick_s)
        node = Node(Context(config, now, db, bus, pool, chores), await journal.latest(db))
        stack.callback(node.stop_timers)
        stack.push_async_callback(chores.close)
        await node.start()
        yield node


async def _open_bus(url: str | None, instance: str) -> Bus:
    if url is None:
        return LocalBus()
    from prism_server.bus.redis_bus import RedisBus
    from prism_server.bus.redis_link import RedisLink

    return RedisBus(await RedisLink.open(url, instance))
